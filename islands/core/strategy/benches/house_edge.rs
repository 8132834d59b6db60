//! Plays basic strategy through the real rules, and compares the house's edge with the published one and with our own odds.

#[path = "../tests/strategy/playing.rs"]
mod playing;

use rules::blackjack::Soft17;
use strategy::{PARTS, Terms};

const ROUNDS: u32 = 10_000_000;
/// In per cent, by the Wizard of Odds' calculator: six decks with a cut card, doubling after a split, splitting to
/// four hands but aces once, and late surrender.
const PUBLISHED: [f64; 2] = [0.354, 0.551];

fn main() {
    for (soft17, published) in Soft17::ALL.into_iter().zip(PUBLISHED) {
        let [edge, error] = playing::house_edge(soft17, ROUNDS).map(|share| 100.0 * share);
        let own = 100.0 * f64::from(Terms { soft17, surrender: true }.edge()) / PARTS;
        println!(
            "soft17={}: {edge:.3}% ± {error:.3}, published {published}%, our odds {own}%",
            soft17.name()
        );
        assert!([published, own].iter().all(|figure| (edge - figure).abs() < 3.0 * error));
    }
}
