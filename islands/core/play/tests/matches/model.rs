//! Random runs over three tabs on each of two devices, checked against a plain list of what was played.

use crate::page::*;
use play::Notice;
use play::memory::Memory;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Seeded};
use rules::{Cell, below};
use std::collections::BTreeSet;
use std::rc::Rc;

const RUNS: u64 = 2000;
const STEPS: u32 = 50;
/// So few that copies often make the same move, part ways and end.
const CELLS: [&str; 7] = ["a1", "b1", "c1", "a2", "b2", "c2", "e5"];

/// A game's id, and its moves.
type Position = (String, String);

struct Device {
    memory: Rc<Memory>,
    tabs: [Gomoku; 3],
    /// What a player here moved to, with no word that it was not saved.
    seen_saved: BTreeSet<Position>,
    /// The player's own games that they saw end here.
    ended: BTreeSet<String>,
}

#[derive(Default)]
struct World {
    links: Vec<String>,
    files: Vec<String>,
    /// What someone has taken back, and nobody has played since.
    undone: BTreeSet<Position>,
    ever_ended: BTreeSet<String>,
    reopened: BTreeSet<String>,
    log: Vec<String>,
}

fn position(page: &Gomoku) -> Position {
    (page.session().origin().to_owned(), page.moves())
}

fn pick(list: &[String], rng: &mut Seeded) -> Option<String> {
    // The latest are the likeliest to matter.
    list.iter().rev().nth(below(rng, list.len().min(4) as u32) as usize).cloned()
}

fn step(device: &mut Device, world: &mut World, rng: &mut Seeded) {
    let (tab, memory) = (below(rng, 3) as usize, &device.memory);
    let page = &mut device.tabs[tab];
    let (before, was_over, act) = (position(page), page.is_over(), below(rng, 30));
    memory.notices.take();
    match act {
        0..=11 => {
            let cell = CELLS[below(rng, 7) as usize];
            if page.play(Cell::parse(cell).unwrap().into()) {
                let made = (before.0.clone(), before.1.clone() + cell);
                world.undone.remove(&made);
                if !memory.notices.borrow().contains(&Notice::NotSaving) {
                    device.seen_saved.insert(made);
                    device.ended.extend(
                        (page.is_over() && !page.session().guest).then(|| before.0.clone()),
                    );
                }
            }
        }
        12..=14 if page.can_undo() => {
            page.undo();
            world.reopened.extend(was_over.then(|| before.0.clone()));
            world.undone.insert(before.clone());
        }
        15 => page.redo(),
        16 => page.again(),
        17 => {
            *page = Gomoku::open(memory, [SMALL, "size=10&run=3&friend=2"][below(rng, 2) as usize])
        }
        18 | 19 => {
            world.links.push(page.link());
            page.mark_sent();
        }
        20..=22 => {
            pick(&world.links, rng).into_iter().for_each(|link| *page = Gomoku::open(memory, &link))
        }
        23 => world.files.push(export(memory)),
        24 => _ = pick(&world.files, rng).map(|file| import(memory, &file)),
        25 => *page = page.reloaded(),
        26 => *page = Gomoku::open(memory, "unknown"),
        27 => page.catch_up(below(rng, 2) == 0),
        28 => memory.room.set((below(rng, 2) == 0).then(|| below(rng, 3))),
        29 if below(rng, 4) == 0 => page.resign(),
        _ => {}
    }
    if !page.is_ready() {
        *page = Gomoku::open(memory, SMALL);
    }
    world.ever_ended.extend(page.is_over().then(|| position(page).0));
    world.log.push(format!("tab {tab}, act {act}: {before:?} -> {:?}", position(page)));
}

/// Returns how many of its games have more than one branch.
fn check(device: &mut Device, world: &World) -> usize {
    let (store, log) = (device.memory.store(), || world.log.join("\n"));
    let stored = [store.unfinished("gomoku"), store.finished("gomoku")].concat();
    // Once a move is taken back, it may go.
    device.seen_saved.retain(|seen| !world.undone.contains(seen));
    for (id, moves) in &device.seen_saved {
        let reached =
            stored.iter().any(|saved| saved.origin() == id && saved.moves.starts_with(moves));
        assert!(reached, "{id} {moves} is lost after\n{}", log());
    }
    let counted = endings(&device.memory, "gomoku").len();
    assert!(counted <= world.ever_ended.len(), "a game counts twice after\n{}", log());
    assert!(
        counted >= device.ended.difference(&world.reopened).count(),
        "a game is not counted after\n{}",
        log()
    );
    stored.iter().filter(|saved| saved.id != saved.origin()).count()
}

#[test]
fn no_saved_move_is_ever_lost_and_no_game_counts_twice() {
    let (mut branched, mut ended) = (0, 0);
    for seed in 0..RUNS {
        let (mut rng, mut world) = (Seeded::seed_from_u64(seed), World::default());
        let mut devices = [1, 2].map(|number| {
            let memory = Memory::new(2 * seed + number);
            Gomoku::open(&memory, SMALL).make(["a1", "a1 a2 b1"][seed as usize % 2]);
            let tabs = [(); 3].map(|()| Gomoku::open(&memory, ""));
            Device { memory, tabs, seen_saved: BTreeSet::new(), ended: BTreeSet::new() }
        });
        let (mut now, mut branches) = (devices[0].memory.clock.get() + 100, 0);
        for _ in 0..STEPS {
            let which = below(&mut rng, 2) as usize;
            world.log.push(format!("seed {seed}, device {which}:"));
            devices[which].memory.clock.set(now);
            step(&mut devices[which], &mut world, &mut rng);
            now += 1000;
            branches += check(&mut devices[which], &world);
        }
        branched += u64::from(branches > 0);
        ended += u64::from(!world.ever_ended.is_empty());
    }
    assert!(
        branched > RUNS / 4 && ended > RUNS / 4,
        "{branched} runs parted ways, and {ended} ended a game"
    );
}
