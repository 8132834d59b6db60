//! The worker's protocol: a link with `game`, `ask` and `seed` in, and pairs out.

use crate::{Player, blackjack, gomoku, mastermind, othello, pig, review};
use rand::{SeedableRng, rngs::SmallRng};
use rules::{Event, Game, Pairs, Record};
use std::cell::{LazyCell, RefCell};

thread_local! {
    // A worker serves one page, so it only ever makes one of these.
    static OTHELLO: RefCell<othello::Engine> = RefCell::default();
    static GOMOKU: RefCell<gomoku::Engine> = RefCell::default();
    static PIG: LazyCell<pig::Odds> = LazyCell::new(|| pig::Odds::solve([pig::Policy::Best; 2]));
}

fn game<G: Game>(question: &Pairs) -> Option<G> {
    Some(Record::<G>::read(question).ok()?.game().clone())
}

/// Chances and gains travel as whole millionths, plus an `offset` that keeps them positive.
fn millionths(value: f64, offset: f64) -> u32 {
    ((value + offset) * 1e6).round() as u32
}

/// `None` for a question that cannot be read, or that has no answer in its position.
pub fn answer(question: &str) -> Option<Pairs> {
    let question = Pairs::parse(question).ok()?;
    let rng = &mut SmallRng::seed_from_u64(rules::mix(question.get("seed").unwrap_or("")));
    let mut reply = Pairs::default();
    match (question.get("game")?, question.get("ask")?) {
        ("othello", "solve") => {
            let solved = othello::solve_position(question.get("position")?)?;
            reply.push("score", &solved.score.to_string());
            reply.push("nodes", &solved.nodes.to_string());
        }
        ("othello", ask) => {
            return OTHELLO.with_borrow_mut(|engine| on_board(engine, ask, &question, rng));
        }
        ("gomoku", ask) => {
            return GOMOKU.with_borrow_mut(|engine| on_board(engine, ask, &question, rng));
        }
        ("pig", "advice") => {
            let advice = PIG.with(|odds| odds.advise(&game(&question)?))?;
            reply.push("best", if advice.hold > advice.roll { "hold" } else { "roll" });
            reply.push_number("chance", millionths(advice.hold.max(advice.roll), 0.0));
        }
        ("blackjack", "advice") => {
            let advice = blackjack::advise(&game(&question)?)?;
            reply.push_number("bust", millionths(advice.bust, 0.0));
            for (choice, gain) in advice.gains {
                reply.push(
                    "gain",
                    &format!("{choice} {} {}", millionths(gain.value, 10.0), u8::from(gain.exact)),
                );
            }
        }
        ("mastermind", "hint") => {
            reply.push("guess", &mastermind::hint(&game(&question)?, rng)?.digits())
        }
        ("mastermind", "review") => {
            for row in mastermind::review(&game(&question)?, rng) {
                let (left, contradicts) =
                    (row.left.min(u32::MAX.into()), row.contradicts.map_or(0, |row| row + 1));
                reply.push("row", &format!("{left} {} {contradicts}", u8::from(row.exact)));
            }
        }
        _ => return None,
    }
    Some(reply)
}

fn on_board<P: Player>(
    player: &mut P,
    ask: &str,
    question: &Pairs,
    rng: &mut SmallRng,
) -> Option<Pairs> {
    let record = Record::<P::Game>::read(question).ok()?;
    let effort = match ask {
        "move" => P::LEVELS[question.choice("level", &["1", "2", "3", "4", "5"]).ok()?],
        "hint" => P::timed(600),
        "review" => return Some(review::review(player, &record, rng)),
        _ => return None,
    };
    let mut reply = Pairs::default();
    reply.push("move", &player.choose(record.game(), effort, rng)?.cell.text());
    Some(reply)
}
