//! Opening a puzzle where it was left. A game has one place for the numbered puzzle in hand, and one for the daily.
//! An unsolved puzzle that gives its place to another is put by, under a key of its own.

use super::attempt::{Attempt, Stage};
use super::progress::Progress;
use super::task::{Pack, Task};
use play::store::{Store, value};
use rules::puzzle::{MISTAKE, Theme};
use rules::{Cell, Event as _, Pairs, ReadError};
use study::{BoardGame, mistakes};

const MOVES: &str = "moves";
const THEME: &str = "theme";

fn key(kind: BoardGame, is_daily: bool) -> String {
    value::key(kind.slug(), if is_daily { "daily-puzzle" } else { "puzzle" })
}

fn put_by_key(kind: BoardGame, name: &str) -> String {
    value::key(kind.slug(), &["puzzle.", name].concat())
}

fn load(store: &Store, key: &str) -> Pairs {
    store.load(key, |text| value::unwrap(text, value::VERSION)).ok().flatten().unwrap_or_default()
}

fn theme_key(kind: BoardGame) -> String {
    value::key("switch", &[kind.slug(), "-theme"].concat())
}

/// The theme that the next puzzles keep to.
pub fn chosen_theme(store: &Store, pack: &Pack) -> Option<Theme> {
    Theme::named(&store.get(&theme_key(pack.kind))?).filter(|it| pack.all_themes().contains(it))
}

/// The mistake with this id, or else any that is due.
fn mistake(store: &Store, kind: BoardGame, id: &str) -> Option<Attempt> {
    let found =
        mistakes::find(store, kind, id).or_else(|| mistakes::due(store, kind).into_iter().next());
    found.map(Task::of_mistake).map(Attempt::new)
}

/// The puzzle that a link names. With none, it is the numbered one in hand, or the next to solve.
pub fn open(store: &Store, pack: &Pack, link: &Pairs) -> Result<Attempt, ReadError> {
    if let Some(attempt) = link.get(MISTAKE).and_then(|id| mistake(store, pack.kind, id)) {
        return Ok(attempt);
    }
    let wanted =
        link.get(THEME).map(|name| Theme::named(name).filter(|it| pack.all_themes().contains(it)));
    wanted.inspect(|theme| _ = store.set(&theme_key(pack.kind), theme.map_or("any", Theme::name)));
    let (today, progress) = (store.device().today(), Progress::read(store, pack.kind.slug()));
    let named = pack.read(link, &today)?;
    let key = key(pack.kind, named.as_ref().is_some_and(|task| task.date.is_some()));
    let left = load(store, &key);
    let in_hand = pack.read(&left, &today).ok().flatten();
    let onward = || {
        let unsolved =
            in_hand.clone().filter(|task| wanted.is_none() && !progress.has_solved(task));
        let theme = wanted.unwrap_or_else(|| chosen_theme(store, pack));
        unsolved.or_else(|| pack.numbered(progress.next(pack, theme)))
    };
    let mut attempt = progress.attempt(named.or_else(onward).ok_or(ReadError::key("n"))?, &today);
    let is_in_hand = in_hand.as_ref() == Some(&attempt.task);
    let left =
        if is_in_hand { left } else { load(store, &put_by_key(pack.kind, &attempt.task.name())) };
    if let Some(moves) = left.get(MOVES) {
        attempt.resume(
            &moves.split(',').map(Cell::parse).collect::<Option<Vec<Cell>>>().unwrap_or_default(),
        );
    }
    // The page may have closed while the last of the defence was being shown. A day's puzzle is begun by opening it.
    if attempt.stage() == Stage::Solved || attempt.on_time {
        Progress::enter(store, &attempt);
    }
    Ok(attempt)
}

pub fn keep(store: &Store, pack: &Pack, attempt: &Attempt) {
    if attempt.task.mistake.is_some() {
        return Progress::enter(store, attempt);
    }
    let (task, mut left) = (&attempt.task, attempt.task.link());
    let moves: Vec<String> = attempt.sound().iter().map(|cell| cell.text()).collect();
    left.push(MOVES, &moves.join(","));
    let place = key(task.kind, task.date.is_some());
    let other = load(store, &place);
    let is_unsolved =
        |other: &Task| other != task && !Progress::read(store, task.kind.slug()).has_solved(other);
    if let Ok(Some(earlier)) = pack.read(&other, "")
        && other.get(MOVES).is_some_and(|moves| !moves.is_empty())
        && is_unsolved(&earlier)
    {
        store.set(&put_by_key(task.kind, &earlier.name()), &value::wrap(&other));
    }
    if store.set(&place, &value::wrap(&left)) {
        store.device().remove(&put_by_key(task.kind, &task.name()));
    }
    Progress::enter(store, attempt);
}
