//! The player's own wins, draws and losses, against the computer at each level and against friends.

use kit::browser::intl;
use kit::{Word, say, word};
use play::FITTING_LEVEL;
use play::store::results::{Ending, Opponent};
use rules::Outcome;
use sycamore::prelude::*;

const RESULTS: [&str; 3] = ["won", "drawn", "lost"];

/// How many games ended in some way.
pub fn total(tally: &[(Ending, u32)], wanted: &dyn Fn(&Ending) -> bool) -> u32 {
    tally.iter().filter(|count| wanted(&count.0)).fold(0, |sum, count| sum.saturating_add(count.1))
}

/// One of [`RESULTS`], where the player had a side of their own.
fn for_me(outcome: Outcome, opponent: Opponent) -> Option<&'static str> {
    let (Opponent::Computer { side, .. } | Opponent::Friend { side }) = opponent else {
        return None;
    };
    Some(match outcome {
        Outcome::Won(winner) if winner == side => "lost",
        Outcome::Won(_) => "won",
        Outcome::Drawn => "drawn",
    })
}

/// The computer's level, or 0 for a friend.
fn level(ending: &Ending) -> Option<u8> {
    match ending.opponent {
        Opponent::Computer { level, .. } => Some(level),
        Opponent::Friend { .. } => Some(0),
        Opponent::Nobody => None,
    }
}

fn name(level: u8) -> String {
    if level == 0 { word("friends") } else { word(&format!("level-{level}")) }
}

pub fn opponents(tally: &[(Ending, u32)]) -> View {
    let played = |&wanted: &u8| total(tally, &|ending| level(ending) == Some(wanted)) > 0;
    let rows: Vec<View> = [1, 2, 3, 4, 5, FITTING_LEVEL, 0]
        .into_iter()
        .filter(played)
        .map(|level| row(tally, level))
        .collect();
    if rows.is_empty() {
        return View::new();
    }
    let (heads, best) =
        (Vec::from(RESULTS.map(|key| view! { th(scope="col") { Word(key=key) } })), best(tally));
    view! {
        (best)
        table(class="against") {
            thead { tr { th(scope="col") { Word(key="against") } (heads) } }
            tbody { (rows) }
        }
    }
}

fn row(tally: &[(Ending, u32)], wanted: u8) -> View {
    let cell = |result: &'static str| {
        let games = intl::number(total(tally, &|ending| {
            level(ending) == Some(wanted) && for_me(ending.outcome, ending.opponent) == Some(result)
        }));
        view! { td(data-result=result) { (games) } }
    };
    let (cells, name) = (Vec::from(RESULTS.map(cell)), name(wanted));
    let key = if wanted == 0 { "friend".to_owned() } else { wanted.to_string() };
    view! { tr(data-level=key) { th(scope="row") { (name) } (cells) } }
}

/// The highest level beaten. It says so if that took hints or undoing.
fn best(tally: &[(Ending, u32)]) -> Option<View> {
    let wins =
        tally.iter().map(|count| count.0).filter(|e| for_me(e.outcome, e.opponent) == Some("won"));
    let (level, alone) = wins
        .filter_map(|win| Some((level(&win)?, !win.assisted)))
        .filter(|it| it.0 != FITTING_LEVEL)
        .max()?;
    let text =
        say(if alone { "best-level" } else { "best-level-helped" }, &[("level", &name(level))]);
    let number = level.to_string();
    (level > 0).then(|| view! { p(class="best-level", data-best-level=number) { (text) } })
}
