//! The coach's figures, in words.

use kit::browser::intl;
use kit::table::Advice;
use kit::{say, word};
use rules::blackjack::{self, Choice, Gain};

pub fn explain(advice: blackjack::Advice) -> Advice {
    let gain = |&(choice, Gain { value, exact }): &(Choice, Gain)| {
        let about =
            [("choice", &*word(choice.name())), ("gain", &intl::decimal(value, "decimal", "2"))];
        let text = say(if exact { "gain" } else { "gain-about" }, &about);
        // A choice and its figure stay on one line.
        text.chars().map(|c| if c == ' ' { '\u{a0}' } else { c }).collect()
    };
    let gains = advice.gains.iter().map(gain).collect::<Vec<String>>().join("; ");
    let best = advice.best().map_or("", Choice::name);
    let bust = intl::decimal(advice.bust, "percent", "0");
    let words = say("advice", &[("best", &word(best)), ("bust", &bust), ("gains", &gains)]);
    Advice { best, words }
}
