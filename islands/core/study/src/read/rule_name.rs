//! The names that files give to rules.

use super::builder::Guess;
use crate::cursor::plain_text;
use crate::{BoardGame, Cause, Start};
use rules::gomoku::{RUN, Rule};

/// Renju goes by its openings' names too, which have several spellings. The numbers are those of Gomocup's protocol.
const GOMOKU: [(Rule, &[&str]); 3] = [
    (Rule::Renju, &["renju", "rif", "yamaguchi", "tara", "soos", "sakata", "4"]),
    (Rule::Standard, &["standard", "exact", "1"]),
    (Rule::Freestyle, &["free", "fastgame", "0"]),
];
/// These say nothing of what wins. Editors that were made for Go write the last two into any game.
const NEUTRAL: [&str; 8] =
    ["othello", "reversi", "standard", "normal", "gomoku", "swap", "japanese", "chinese"];

/// A word of the name begins with `known`. A digit must be the whole name.
fn has(plain: &str, known: &str) -> bool {
    match known.len() {
        1 => plain == known,
        _ => plain.split([' ', ',', '(', '/']).any(|word| word.starts_with(known)),
    }
}

pub fn of_gomoku(name: &str) -> Option<Rule> {
    let plain = plain_text(name);
    GOMOKU.iter().find(|rule| rule.1.iter().any(|known| has(&plain, known))).map(|rule| rule.0)
}

/// Whether a file's own name for its rule says what `start` is played by, and so can be written back.
pub fn names_rule(name: &str, start: &Start) -> bool {
    let mut guess = Guess { kind: start.kind(), settings: Default::default(), mirrored: false };
    let is_telling = start.rule().is_none() || of_gomoku(name).is_some();
    is_telling
        && apply(name, &mut guess).is_ok()
        && guess.start().is_some_and(|it| it.rule_name() == start.rule_name())
}

/// Takes up the rule that a name stands for. A number after it is the run that wins: `freestyle 4`.
pub fn apply(name: &str, guess: &mut Guess) -> Result<(), Cause> {
    let plain = plain_text(name);
    match of_gomoku(name) {
        _ if plain.starts_with("anti") => return Err(Cause::unsupported(name)),
        Some(rule) if guess.kind == BoardGame::Gomoku => {
            guess.settings.set(Rule::KEY, rule.name());
            let run = plain.strip_prefix(rule.name()).and_then(|rest| rest.strip_prefix(' '));
            if let Some(run) =
                run.and_then(rules::parse_digits).filter(|&run| RUN.check(run).is_ok())
            {
                guess.settings.push_number(RUN.key, run);
            }
        }
        _ if plain.is_empty() || NEUTRAL.iter().any(|known| has(&plain, known)) => {}
        _ => return Err(Cause::unsupported(name)),
    }
    Ok(())
}
