//! Two hands on the felt, for a rules page.

use kit::cards::card_name;
use kit::diagram::{Block, DiagramError, Drawing, Line};
use kit::word;
use maud::html;
use rules::cards::{Card, Deck};

const STEP: u32 = 66;
const ROW: u32 = 118;

/// The cards on a line, `None` for one that lies face down.
fn cards(line: &Line, deck: &mut Deck) -> Result<Vec<Option<Card>>, DiagramError> {
    let card =
        |code: &str| match Card::parse(code) {
            None if code == "back" => Ok(None),
            None => Err(line
                .error(format!("`{code}` is not a card; expected one like `AS`, `TH` or `back`"))),
            Some(card) if deck.take(card) => Ok(Some(card)),
            Some(_) => Err(line.error(format!("`{code}` appears twice"))),
        };
    line.value.split_whitespace().map(card).collect()
}

pub fn draw(block: &Block) -> Result<Drawing, DiagramError> {
    block.allow(&["dealer", "player"])?;
    let mut deck = Deck::full();
    let dealer = cards(block.require("dealer")?, &mut deck)?;
    let player = cards(block.require("player")?, &mut deck)?;
    let width = dealer.len().max(player.len()).max(2) as u32 * STEP + 26;
    let hands = [(word("dealer"), dealer), (word("you"), player)];
    let describe = |(owner, cards): &(String, Vec<Option<Card>>)| {
        let names: Vec<String> =
            cards.iter().map(|card| card.map_or_else(|| word("face-down"), card_name)).collect();
        format!("{owner}: {}.", names.join(", "))
    };
    let shapes = html! {
        rect.ground width=(width) height=(2 * ROW + 10) rx="12" {}
        @for (row, (owner, cards)) in (0..).zip(&hands) {
            text.owner x="16" y=(row * ROW + 22) { (owner) }
            @for (place, card) in (0..).zip(cards) {
                use data-card=[card.map(Card::code)]
                    href=(card.map_or("#card-back".to_owned(), |card| format!("#rank-{}", card.rank())))
                    transform=(format!("translate({} {})scale(.6)", 16 + place * STEP, row * ROW + 30)) {}
            }
        }
    };
    let description = hands.iter().map(describe).collect::<Vec<_>>().join(" ");
    Ok(Drawing { width, height: 2 * ROW + 10, shapes, description })
}
