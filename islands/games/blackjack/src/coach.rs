//! Advice: words first, and then the figures. The trainer gives the same words.

use crate::figures::cost_per_hundred;
use kit::browser::intl;
use kit::table::Advice;
use kit::words::sentences;
use kit::{say, word};
use rules::blackjack::{self, Blackjack, Choice, Gain};
use strategy::maxims::{Maxim, reason};
use strategy::{Cell, Row, Situation, Terms, value_code};

/// "Hard 16 against 10". `points` is the hand's total, where that may lie beyond the chart.
pub fn hand_name(Cell { row, up }: Cell, points: Option<u32>) -> String {
    let (key, value) = match row {
        Row::Hard(total) => ("hand-hard", points.unwrap_or(total)),
        Row::Soft(total) => ("hand-soft", points.unwrap_or(total)),
        Row::Pair(value) => ("hand-pair", value),
        Row::Insurance => return word("insurance"),
    };
    say(key, &[("value", &value_code(value)), ("up", &value_code(up))])
}

/// Why the chart's play is right.
pub fn why(faced: Situation) -> String {
    sentence(Maxim::of(faced).map_or_else(|| reason(faced), |maxim| maxim.key), faced)
}

fn sentence(key: &str, faced: Situation) -> String {
    let up = if faced.cell.up == 1 { word("rank-1") } else { faced.cell.up.to_string() };
    say(&["why-", key].concat(), &[("up", &up)])
}

/// At the six-deck table the coach goes by the chart.
pub fn by_the_chart(game: &Blackjack) -> Option<Advice> {
    let faced = game.rules().shoe().and_then(|_| Situation::of(game, Terms::of(game)))?;
    let (best, next) = (faced.gains.best(), faced.gains.second_best());
    let about =
        [("choice", &*word(next.name())), ("cost", &cost_per_hundred(faced.gains.cost(next)))];
    let words = [
        say("advice-best", &[("best", &word(best.name()))]),
        why(faced),
        say("advice-next", &about),
    ];
    Some(Advice { best: best.name(), words: sentences(&words) })
}

/// At one deck it goes by the cards that are left, so no rule of thumb is given.
pub fn by_the_deck(game: &Blackjack, advice: blackjack::Advice) -> Advice {
    let gain = |&(choice, Gain { value, exact }): &(Choice, Gain)| {
        let about =
            [("choice", &*word(choice.name())), ("gain", &intl::decimal(value, "decimal", "2"))];
        let text = say(if exact { "gain" } else { "gain-about" }, &about);
        // A choice and its figure stay on one line.
        text.chars().map(|c| if c == ' ' { '\u{a0}' } else { c }).collect()
    };
    let gains = advice.gains.iter().map(gain).collect::<Vec<String>>().join("; ");
    let usual =
        Situation::of(game, Terms::default()).filter(|it| Some(it.gains.best()) == advice.best());
    let why = usual.map_or_else(|| word("why-deck"), |faced| sentence(reason(faced), faced));
    let best = advice.best().map_or("", Choice::name);
    let bust = intl::decimal(advice.bust, "percent", "0");
    let figures = say("advice", &[("best", &word(best)), ("bust", &bust), ("gains", &gains)]);
    Advice { best, words: sentences(&[why, figures]) }
}
