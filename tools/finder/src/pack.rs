//! Making a whole pack, and proving one.

use crate::recipe::{Flaw, Proved, Recipe};
use crate::symmetry::shape;
use rand::{SeedableRng, rngs::SmallRng};
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use study::packs::{Puzzle, STARTERS, WEEKS};

/// The puzzles that a pack starts with. Any that are appended are not held to their order.
const ORDERED: u32 = STARTERS + 7 * WEEKS;

/// A pack with as many of each class as a `plan` says, and no puzzle that is in the pack `unlike`.
/// After each find, `report` is told the games played and what is still wanted.
pub fn find<K: Recipe>(
    plan: &[(K::Class, u32)],
    seed: u64,
    unlike: &str,
    mut report: impl FnMut(u64, &[(K::Class, u32)]),
) -> String {
    let (mut kind, mut rng) = (K::default(), SmallRng::seed_from_u64(seed));
    let mut seen: BTreeSet<_> =
        unlike.lines().filter_map(Puzzle::read).map(|puzzle| shape(&puzzle.position)).collect();
    let (mut wanted, mut found) = (plan.to_vec(), Vec::new());
    for games in 1.. {
        wanted.retain(|&(_, count)| count > 0);
        let classes: Vec<_> = wanted.iter().map(|&(class, _)| class).collect();
        if classes.is_empty() {
            break;
        }
        if let Some((class, puzzle, proved)) = kind.mine(&classes, &mut rng)
            && seen.insert(shape(&puzzle.position))
        {
            wanted.iter_mut().filter(|it| it.0 == class).for_each(|it| it.1 -= 1);
            found.push((proved.difficulty, puzzle));
            report(games, &wanted);
        }
    }
    found.sort_by_key(|&(difficulty, _)| difficulty);
    found.iter().map(|(_, puzzle)| puzzle.line() + "\n").collect()
}

/// Writes a pack to a new file. One that exists is refused before the pack is made, as a released
/// puzzle must keep its number.
pub fn create(file: &Path, pack: impl FnOnce() -> String) -> io::Result<()> {
    File::create_new(file)?.write_all(pack().as_bytes())
}

/// The proof of each line of a pack, or its flaw.
pub fn prove<K: Recipe>(pack: &str) -> impl Iterator<Item = Result<Proved, Flaw>> {
    let (mut kind, mut seen, mut before) = (K::default(), BTreeSet::new(), [0; 3]);
    (1..).zip(pack.lines()).map(move |(number, line)| {
        let puzzle = Puzzle::read(line).ok_or(Flaw::Unreadable)?;
        let proved = kind.prove(&puzzle)?;
        let before = core::mem::replace(&mut before, proved.difficulty);
        match () {
            () if !seen.insert(shape(&puzzle.position)) => Err(Flaw::Repeated),
            () if number > STARTERS && proved.is_obvious => Err(Flaw::Obvious),
            () if number <= ORDERED && proved.difficulty < before => Err(Flaw::OutOfOrder),
            () => Ok(proved),
        }
    })
}
