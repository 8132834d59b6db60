//! The games that a site can publish, in the default order of the home page.

use kit::listing::Listing;

pub fn all() -> Vec<Listing> {
    let coached = |game| Listing { engine: Some("engine-coach"), ..game };
    let analysed = |game: Listing, engine| Listing {
        engine: Some(engine),
        pages: vec![puzzle::page(), analysis::page()],
        plain_pages: vec![diagrams::worksheet::page(include_str!("../scripts/print.js"))],
        daily: Some(puzzle::daily(game.slug)),
        ..game
    };
    let trained = |game| Listing {
        pages: vec![trainer::page()],
        plain_pages: vec![trainer::chart_page(concat!(
            include_str!("../scripts/strategy.js"),
            include_str!("../scripts/print.js")
        ))],
        ..game
    };
    vec![
        dice_a_roo::listing(),
        trained(coached(blackjack::listing())),
        analysed(gomoku::listing(), "engine-gomoku"),
        analysed(othello::listing(), "engine-othello"),
        coached(mastermind::listing()),
        coached(pig::listing()),
    ]
}
