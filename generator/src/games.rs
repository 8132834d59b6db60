//! The games that a site can publish, in the default order of the home page.

use kit::listing::Listing;

pub fn all() -> Vec<Listing> {
    vec![
        dice_a_roo::listing(),
        blackjack::listing(),
        Listing { pages: vec![analysis::page()], ..gomoku::listing() },
        Listing { pages: vec![analysis::page()], ..othello::listing() },
        mastermind::listing(),
        pig::listing(),
    ]
}
