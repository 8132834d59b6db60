//! The names that files give to rules.

use super::builder::Guess;
use super::cursor::plain_text;
use crate::{BoardGame, Cause};
use rules::gomoku::{RUN, Rule};

/// Renju goes by its openings' names too. The numbers are those of Gomocup's protocol.
const GOMOKU: [(Rule, &[&str]); 3] = [
    (Rule::Renju, &["renju", "rif", "yamaguchi", "taraguchi", "soosyrv", "sakata", "4"]),
    (Rule::Standard, &["standard", "exact", "1"]),
    (Rule::Freestyle, &["free", "fastgame", "0"]),
];
/// These say nothing of what wins. Editors that were made for Go write the last two into any game.
const NEUTRAL: [&str; 8] =
    ["othello", "reversi", "standard", "normal", "gomoku", "swap", "japanese", "chinese"];

/// Takes up the rule that a name stands for. A number after it is the run that wins: `freestyle 4`.
pub fn apply(name: &str, guess: &mut Guess) -> Result<(), Cause> {
    let plain = plain_text(name);
    let is_named = |known: &&str| match known.len() {
        1 => plain == *known,
        _ => plain.split([' ', ',', '(', '/']).any(|word| word.starts_with(known)),
    };
    let rule = GOMOKU.iter().find(|rule| rule.1.iter().any(is_named));
    match rule {
        _ if plain.starts_with("anti") => return Err(Cause::unsupported(name)),
        Some((rule, _)) if guess.kind == BoardGame::Gomoku => {
            guess.settings.set(Rule::KEY, rule.name());
            let run = plain.strip_prefix(rule.name()).and_then(|rest| rest.strip_prefix(' '));
            if let Some(run) =
                run.and_then(rules::parse_digits).filter(|&run| RUN.check(run).is_ok())
            {
                guess.settings.push_number(RUN.key, run);
            }
        }
        _ if plain.is_empty() || NEUTRAL.iter().any(is_named) => {}
        _ => return Err(Cause::unsupported(name)),
    }
    Ok(())
}
