//! A player who keeps to basic strategy.

use play::memory::Memory;
use rules::Game;
use rules::blackjack::{Blackjack, Chips, Event, Rules, Shoe, Soft17};
use strategy::{Situation, Terms};

const BET: u32 = 10;

/// What the house keeps of each bet over so many rounds, and the standard error of that.
pub fn house_edge(soft17: Soft17, rounds: u32) -> [f64; 2] {
    let rng = &mut Memory::new(1).store().device().rng();
    let shuffled = Blackjack::new(&Rules::Shoe(Shoe { soft17, bankroll: Chips::new(100_000) }));
    let (mut game, mut sum, mut squares) = (shuffled.clone(), 0.0, 0.0);
    for _ in 0..rounds {
        if game.is_spent() {
            game = shuffled.clone();
        }
        game.apply(Event::Bet(BET)).unwrap();
        while game.is_in_round() {
            let best = || Some(Situation::of(&game, Terms::of(&game))?.gains.best().event());
            game.apply(game.draw(rng).or_else(best).unwrap()).unwrap();
        }
        let kept = -f64::from(game.round_gain().halves) / f64::from(2 * BET);
        (sum, squares) = (sum + kept, squares + kept * kept);
    }
    let [mean, square] = [sum, squares].map(|sum| sum / f64::from(rounds));
    [mean, ((square - mean * mean) / f64::from(rounds)).sqrt()]
}
