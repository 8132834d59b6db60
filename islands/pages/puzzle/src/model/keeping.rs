//! Opening a puzzle where it was left. A game has one place for its numbered puzzles, and one for its dailies.

use super::attempt::{Attempt, Stage};
use super::progress::Progress;
use super::task::{Pack, Task};
use play::store::{Store, value};
use rules::{Cell, Event as _, Pairs, ReadError};
use study::BoardGame;

const MOVES: &str = "moves";

fn key(kind: BoardGame, is_daily: bool) -> String {
    value::key(kind.slug(), if is_daily { "daily-puzzle" } else { "puzzle" })
}

/// The puzzle that a link names. With none, it is the numbered one in hand, or the next to solve.
pub fn open(store: &Store, pack: &Pack, link: &Pairs) -> Result<Attempt, ReadError> {
    let (today, progress) = (store.device().today(), Progress::read(store, pack.kind.slug()));
    let named = pack.read(link, &today)?;
    let key = key(pack.kind, named.as_ref().is_some_and(|task| task.date.is_some()));
    let left = store.load(&key, |text| value::unwrap(text, value::VERSION));
    let left = left.ok().flatten().unwrap_or_default();
    let in_hand = pack.read(&left, &today).ok().flatten();
    let onward = || {
        let done = in_hand.as_ref().map_or(0, |task: &Task| task.number - 1);
        pack.numbered(progress.next_after(done, pack.count()))
    };
    let mut attempt = progress.attempt(named.or_else(onward).ok_or(ReadError::key("n"))?, &today);
    if in_hand.as_ref() == Some(&attempt.task) {
        let moves = left.get(MOVES).unwrap_or_default().split(',').map(Cell::parse);
        attempt.resume(&moves.collect::<Option<Vec<Cell>>>().unwrap_or_default());
    }
    // The page may have closed while the last of the defence was being shown.
    if attempt.stage() == Stage::Solved {
        Progress::enter(store, &attempt);
    }
    Ok(attempt)
}

pub fn keep(store: &Store, attempt: &Attempt) {
    let (task, mut left) = (&attempt.task, attempt.task.link());
    let moves: Vec<String> = attempt.sound().iter().map(|cell| cell.text()).collect();
    left.push(MOVES, &moves.join(","));
    store.set(&key(task.kind, task.date.is_some()), &value::wrap(&left));
    Progress::enter(store, attempt);
}
