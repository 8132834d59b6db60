//! The bet: typed or built from chips, and checked on Deal.

use crate::figures::amount;
use crate::flow::BlackjackPlay;
use crate::shoe;
use kit::browser::{element, input, intl, sound};
use kit::controls::TextField;
use kit::{Action, Button, Table, say, word};
use rules::blackjack::{BadBet, Blackjack, Phase, Shoe, read_bet};
use sycamore::prelude::*;
use sycamore::web::events::KeyboardEvent;

pub const CHIPS: [u32; 4] = [1, 5, 25, 100];
const OPENING_BET: u32 = 10;
const CLEAR: &str = "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6";

/// The bet that is being put together.
#[derive(Clone, Copy)]
pub struct Bet {
    table: Table<BlackjackPlay>,
    text: Signal<String>,
    /// The bet that the table put in the field, until the player changes it. A first chip replaces it.
    offered: Signal<String>,
    refused: Signal<bool>,
    /// A refused bet takes the focus back.
    field: NodeRef,
}

impl Bet {
    pub fn new(table: Table<BlackjackPlay>) -> Self {
        let (text, refused) = (create_signal(OPENING_BET.to_string()), create_signal(false));
        let offered = create_signal(text.get_clone());
        let bet = Self { table, text, offered, refused, field: create_node_ref() };
        bet.offer_last();
        bet
    }

    pub fn is_open(&self) -> bool {
        let is_seated = !shoe::has_left(&self.table.session());
        self.table.can_play() && is_seated && self.table.game().phase() == Phase::Betting
    }

    fn amount(&self) -> Result<u32, BadBet> {
        read_bet(&self.text.get_clone(), self.table.game().bets())
    }

    /// A player who is broke is given a fresh bankroll in its place.
    pub fn deal(self) {
        if self.table.game().is_broke() {
            return self.table.change(&|game| game.amend(&shoe::take_fresh_bankroll));
        }
        self.refused.set(self.amount().is_err());
        let Ok(amount) = self.amount() else {
            return element::select(self.field);
        };
        self.table.update(|game| shoe::deal(game, amount));
        if element::has_focus_within("#bet") {
            self.table.focus_home();
        }
    }

    pub fn deal_label(self) -> String {
        let game = self.table.game();
        match game.rules().shoe() {
            Some(_) if game.is_broke() => {
                say("fresh-bankroll", &[("cash", &amount(Shoe::FRESH_BANKROLL))])
            }
            Some(_) if self.amount() == Ok(game.last_bet()) => word("repeat-bet"),
            _ => word("deal"),
        }
    }

    /// Puts the last bet in the field, as far as the cash goes. What was typed before any round stays.
    fn offer_last(self) {
        let offer = create_selector(move || {
            let session = self.table.session();
            let game = session.game();
            let most = if game.phase() == Phase::Betting { game.cash() } else { u32::MAX };
            let bet = if game.rounds() == 0 { OPENING_BET } else { game.last_bet().min(most) };
            (bet, game.rounds(), session.round + session.chapter)
        });
        create_effect(move || {
            if let (bet, rounds, matches) = offer.get()
                && (rounds, matches) != (0, 0)
            {
                self.text.set(bet.to_string());
                self.offered.set(bet.to_string());
            }
        });
    }
}

/// The bet field with its chips.
#[component(inline_props)]
pub fn Betting(bet: Bet) -> View {
    let error = create_selector(move || match bet.amount() {
        Err(why) if bet.refused.get() && bet.is_open() => explain(why, &bet.table.game()),
        _ => String::new(),
    });
    let deal_on_enter = move |event: KeyboardEvent| {
        if input::key(&event) == "Enter" && !event.repeat() && bet.is_open() {
            bet.deal();
        }
    };
    let clear = move || {
        bet.refused.set(false);
        bet.text.take();
    };
    let chips = Vec::from(CHIPS.map(|value| view! { Chip(bet=bet, value=value) }));
    view! {
        div(class="betting until-over") {
            TextField(
                key="bet",
                text=bet.text,
                error=error,
                node=bet.field,
                inputmode="numeric",
                autocomplete="off",
                enterkeyhint="go",
                readonly=move || bet.table.is_ready() && !bet.is_open(),
                on:input=move |_| _ = bet.offered.take(),
                on:keydown=deal_on_enter,
            )
            (chips)
            Button(id="clear-bet", class="tool", action=Action::new(move || bet.is_open(), clear), label="clear-bet", icon=CLEAR)
        }
    }
}

#[component(inline_props)]
fn Chip(bet: Bet, value: u32) -> View {
    let add = move || {
        let text = Some(bet.text.get_clone()).filter(|text| *text != bet.offered.take());
        let so_far = text.and_then(|text| read_bet(&text, 1..=u32::MAX).ok()).unwrap_or(0);
        bet.text.set(so_far.saturating_add(value).min(*bet.table.game().bets().end()).to_string());
        bet.table.make_sound(sound::CHIPS);
    };
    let add = Action::new(move || bet.is_open(), add).repeating();
    let (chip, label) = (value.to_string(), say("add-chip", &[("value", &value.to_string())]));
    view! { Button(class="chip", action=add, data-chip=chip, aria-label=label) { (value) } }
}

fn explain(why: BadBet, game: &Blackjack) -> String {
    let (cash, limits) = (game.cash(), game.rules().limits());
    let [least, most] = [limits.start(), limits.end()].map(|&limit| intl::number(limit));
    let is_limited = why == BadBet::TooLow && *limits.start() > 1
        || why == BadBet::TooHigh && *limits.end() <= cash;
    match why {
        _ if is_limited => say("bet-limits", &[("least", &least), ("most", &most)]),
        BadBet::Blank => word("bet-blank"),
        BadBet::NotWhole => word("bet-not-whole"),
        BadBet::TooLow => word("bet-too-low"),
        BadBet::TooHigh => say("bet-too-high", &[("cash", &intl::number(cash))]),
    }
}
