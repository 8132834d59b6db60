//! The felt: both hands, the pot, the cash and the deck.

use crate::Island;
use crate::betting::CHIPS;
use crate::status::{card_name, round_result, total};
use kit::{El, Table, el, word};
use rules::blackjack::{Blackjack, Hand};
use rules::cards::Card;
use rules::text;

/// Four aces, four twos and three threes make 21. One more place is spare.
const MOST_CARDS: usize = 12;

pub fn view(table: &'static Table<Island>) -> El {
    let figure = |selector, label, value: fn(&Blackjack) -> u32| {
        let value = el(selector).text_with(move || value(&table.game()).to_string());
        el("p.figure").child(el("span").word(label)).child(value)
    };
    let figures = el("div.figures")
        .child(figure("span#cash", "cash", Blackjack::cash))
        .child(figure("span#pot", "pot", Blackjack::pot).child(pot(table)))
        .child(figure("span#cards-left", "cards-left", Blackjack::cards_left).child(
            el("span.deck").attr_with("style", || text!["--left:", table.game().cards_left()]),
        ));
    let dealer = hand(table, "dealer", |game| (game.dealer().to_vec(), game.has_face_down()));
    let player = |place: usize| {
        let cards = move |game: &Blackjack| {
            (game.hands().get(place).map(|hand| hand.cards.clone()).unwrap_or_default(), false)
        };
        hand(table, "you", cards)
            .flag("hidden", move || place > 0 && table.game().hands().len() < 2)
            .flag("data-active", move || {
                table.game().hands().len() > 1 && table.game().active() == Some(place)
            })
    };
    // Deal takes the focus out of the bet field, where the keys would be typed, and leaves it here.
    let hands = el("div#player")
        .attr("role", "group")
        .label("your-cards")
        .attr("tabindex", "-1")
        .node_ref(table.home);
    el("div.felt")
        .maybe("data-result", || {
            let game = table.game();
            let settled = game.hands().iter().any(|hand| hand.verdict.is_some());
            settled.then(|| {
                ["lost", "tied", "won"][(round_result(&game).0 as i8 + 1) as usize].to_owned()
            })
        })
        .child(el("div#dealer").child(dealer))
        .child(table.status())
        .child(hands.children([0, 1].map(player)))
        .child(figures)
}

/// A hand and its total. `held` gives its face-up cards, and whether one more lies face down.
fn hand(
    table: &'static Table<Island>,
    owner: &str,
    held: impl Fn(&Blackjack) -> (Vec<Card>, bool) + Copy + 'static,
) -> El {
    // Each place is drawn by itself, so that a new card leaves the others where they lie.
    let lay = move |cards: El, place: usize| {
        let lying = move || {
            let (cards, face_down) = held(&table.game());
            let hidden = (face_down && place == cards.len()).then_some(None);
            cards.get(place).map(|&card| Some(card)).or(hidden)
        };
        // The round is part of the key, so that the same card in the next round is dealt afresh.
        let key = move || lying().map(|card| code(card) + &table.game().rounds().to_string());
        cards.rebuild(
            move || key().unwrap_or_default(),
            move |_| lying().map(card).into_iter().collect(),
        )
    };
    let points = move || {
        let (game, (cards, _)) = (table.game(), held(&table.game()));
        if cards.is_empty() { String::new() } else { total(&game, &cards) }
    };

    el("div.hand")
        .child(el("p").child(el("span").word(owner)).child(el("span.total").text_with(points)))
        .child((0..MOST_CARDS).fold(el("div.cards"), lay))
}

fn code(card: Option<Card>) -> String {
    card.map_or_else(|| "back".to_owned(), Card::code)
}

/// A card, or the back of one.
fn card(card: Option<Card>) -> El {
    let (name, face) = match card {
        Some(card) => (card_name(card), ["#rank-", &card.rank().to_string()].concat()),
        None => (word("face-down"), "#card-back".to_owned()),
    };
    let picture = el("svg").attr("viewBox", "0 0 100 140").child(el("use").attr("href", &face));
    el("div.card")
        .attr("data-card", &code(card))
        .attr("role", "img")
        .attr("aria-label", &name)
        .child(picture)
}

/// The stake as a stack of chips. It slides in on a bet, and out to the winner.
fn pot(table: &'static Table<Island>) -> El {
    let staked = || table.game().hands().iter().map(|hand: &Hand| hand.bet).sum::<u32>();
    let chips = move |_: &str| {
        let (mut left, mut stack) = (staked(), Vec::new());
        while let Some(&chip) = CHIPS.iter().rfind(|&&chip| chip <= left && stack.len() < 7) {
            stack.push(el("span.chip").attr("data-chip", &chip.to_string()));
            left -= chip;
        }
        stack
    };
    let key = move || text![table.game().rounds(), " ", staked()];
    el("span.stack").attr("aria-hidden", "true").rebuild(key, chips)
}
