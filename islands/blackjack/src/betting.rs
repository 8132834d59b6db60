//! The bet: typed or built from chips, and checked on Deal.

use crate::Island;
use kit::browser::{element, input, intl, sound};
use kit::page::controls::{Action, text_field};
use kit::{El, Signal, Table, effect, el, memo, node_ref, say, signal, word};
use rules::blackjack::{BadBet, Event, Phase, read_bet};

pub const CHIPS: [u32; 4] = [1, 5, 25, 100];
const OPENING_BET: u32 = 10;

/// The bet field with its chips, and Deal.
pub fn views(table: &'static Table<Island>) -> (El, El) {
    // A refused bet takes the focus back.
    let field = node_ref();
    let (text, refused) = (signal(OPENING_BET.to_string()), signal(false));
    let open = || table.can_play() && table.game().phase() == Phase::Betting;
    let bet = move || read_bet(&text.get(), table.game().cash());
    offer_last_bet(table, text);
    let error = memo(move || match bet() {
        Err(why) if refused.get() && open() => explain(why, table.game().cash()),
        _ => String::new(),
    });
    let deal = Action::new(open, move || {
        refused.set(bet().is_err());
        match bet() {
            Ok(bet) if element::has_focus_within("#bet") => {
                table.play(Event::Bet(bet));
                table.home.focus();
            }
            Ok(bet) => _ = table.play(Event::Bet(bet)),
            Err(_) => field.select(),
        }
    });
    let on_enter = table.shortcut("d", deal.clone());
    let input = el("input")
        .attr("inputmode", "numeric")
        .attr("autocomplete", "off")
        .attr("enterkeyhint", "go")
        .node_ref(field)
        .flag("readonly", move || table.is_ready() && !open())
        .bind(text)
        .on("keydown", move |event| {
            if input::key(event) == "Enter" && !input::is_repeat(event) {
                on_enter.run();
            }
        });
    let chip = |value: u32| {
        let add = move || {
            let so_far = read_bet(&text.get(), u32::MAX).unwrap_or(0);
            text.set(so_far.saturating_add(value).min(table.game().cash()).to_string());
            table.make_sound(sound::CHIPS);
        };
        let (chip, value) =
            (Action::new(open, add).repeating().button("button.chip"), value.to_string());
        chip.attr("data-chip", &value)
            .attr("aria-label", &say("add-chip", &[("value", &value)]))
            .text(&value)
    };
    let clear = Action::new(open, move || {
        refused.set(false);
        text.set(String::new());
    });
    let row =
        el("div.betting").child(text_field("bet", input, error)).children(CHIPS.map(chip)).child(
            clear
                .button("button#clear-bet.tool")
                .icon("clear-bet", "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6"),
        );
    (row, deal.button("button#deal.button primary big").word("deal"))
}

/// Puts the last bet in the field, as far as the cash goes. What was typed before any round stays.
fn offer_last_bet(table: &'static Table<Island>, text: Signal<String>) {
    let offer = memo(|| {
        let session = table.session();
        let game = session.game();
        let most = if game.phase() == Phase::Betting { game.cash() } else { u32::MAX };
        let bet = if game.rounds() == 0 { OPENING_BET } else { game.last_bet().min(most) };
        (bet, game.rounds(), session.round)
    });
    effect(move || {
        if let (bet, rounds, matches) = offer.get()
            && (rounds, matches) != (0, 0)
        {
            text.set(bet.to_string());
        }
    });
}

fn explain(why: BadBet, cash: u32) -> String {
    match why {
        BadBet::Blank => word("bet-blank"),
        BadBet::NotWhole => word("bet-not-whole"),
        BadBet::TooLow => word("bet-too-low"),
        BadBet::TooHigh => say("bet-too-high", &[("cash", &intl::number(cash))]),
    }
}
