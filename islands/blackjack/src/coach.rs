//! The coach's figures, in words.

use kit::browser::intl;
use kit::table::Advice;
use kit::{say, word};
use rules::{Pairs, whole};

/// Gains arrive as millionths, with this added to keep them positive.
const OFFSET: f64 = 10.0;

pub fn explain(reply: &Pairs) -> Option<Advice> {
    let share = |millionths: u32| f64::from(millionths) / 1e6;
    let (mut gains, mut best) = (String::new(), (0, ""));
    for (_, gain) in reply.iter().filter(|pair| pair.0 == "gain") {
        let mut parts = gain.split(' ');
        let (choice, value, exact) =
            (parts.next()?, whole::<u32>(parts.next()?)?, parts.next()? == "1");
        let about = [
            ("choice", &*word(choice)),
            ("gain", &*intl::decimal(share(value) - OFFSET, "decimal", "2")),
        ];
        gains += if gains.is_empty() { "" } else { "; " };
        // A choice and its figure stay on one line.
        gains.extend(
            say(if exact { "gain" } else { "gain-about" }, &about)
                .chars()
                .map(|c| if c == ' ' { '\u{a0}' } else { c }),
        );
        if value > best.0 {
            best = (value, choice);
        }
    }
    let bust = intl::decimal(share(reply.number("bust", 0).ok()?), "percent", "0");
    let words = say("advice", &[("best", &word(best.1)), ("bust", &bust), ("gains", &gains)]);
    Some(Advice { best: best.1.to_owned(), words })
}
