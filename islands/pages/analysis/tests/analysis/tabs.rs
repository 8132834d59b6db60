//! Three tabs edit, step, reload and import at random, and hear of each other late or never. Every move and
//! note that a person made must be stored, until a person who could see it removes it.

use analysis::model::Analysis;
use play::memory::Memory;
use rand::{SeedableRng, rngs::SmallRng};
use rules::{Cell, below};
use std::collections::BTreeSet;
use std::rc::Rc;
use study::BoardGame::Gomoku;
use study::library::{Keeping, Library, Origin};
use study::{Collection, Study};

/// Two games, and an empty board.
const LINKS: [&str; 3] = ["moves=h8h9&first=Ann", "moves=h8i9j10&from=abc", "size=15"];

/// A study's moves, each as the way to it, and the words of its notes, each after the way to its move.
fn contents(study: &Study) -> BTreeSet<String> {
    let of_node = |id| {
        let (way, note) = (study.moves_to(id), study.node(id).annotation.note());
        let words: Vec<String> =
            note.split_whitespace().map(|word| format!("{way} {word}")).collect();
        words.into_iter().chain((id != Study::ROOT).then_some(way))
    };
    (0..=study.move_count()).flat_map(of_node).collect()
}

struct World {
    device: Rc<Memory>,
    rng: SmallRng,
    tabs: [Analysis; 3],
    /// What must be in some stored study.
    made: BTreeSet<String>,
    /// Files that were saved earlier.
    files: Vec<String>,
    words: u32,
}

fn page(device: &Rc<Memory>) -> Analysis {
    Analysis::new(Gomoku, Library::new(device.store()))
}

impl World {
    fn below(&mut self, bound: usize) -> usize {
        below(&mut self.rng, bound as u32) as usize
    }

    fn stored(&self) -> BTreeSet<String> {
        let all = Library::new(self.device.store()).all(Gomoku);
        all.iter().flat_map(|saved| contents(&saved.study().unwrap())).collect()
    }

    /// A person's change, and what it adds. That must stay, unless it was on their screen already.
    fn edit(&mut self, tab: usize, edit: impl FnOnce(&mut Analysis), adds: Option<String>) {
        self.made.extend(adds.filter(|new| !contents(self.tabs[tab].study()).contains(new)));
        edit(&mut self.tabs[tab]);
    }

    /// Something that a person removes from what they see.
    fn remove(&mut self, tab: usize, remove: impl Fn(&mut Analysis)) {
        // What that would take away with no other tab.
        let mut alone = page(&Memory::new(0));
        alone.open_link(&self.tabs[tab].study().link()).unwrap();
        let seen = contents(alone.study());
        remove(&mut alone);
        seen.difference(&contents(alone.study())).for_each(|gone| _ = self.made.remove(gone));
        remove(&mut self.tabs[tab]);
    }

    fn look(&mut self, tab: usize, look: impl FnOnce(&mut Analysis)) {
        let before = self.device.values.borrow().clone();
        look(&mut self.tabs[tab]);
        assert!(*self.device.values.borrow() == before, "looking has changed storage");
    }

    fn step(&mut self) {
        let (tab, pick, device) = (self.below(3), self.below(1000), Rc::clone(&self.device));
        let here = self.tabs[tab].study().moves_to(self.tabs[tab].study().current());
        match self.below(20) {
            0..=5 => {
                let cell = Cell::at(pick % 4 * 30, 15);
                let way = [here, rules::Event::text(cell)].concat();
                let is_legal = self.tabs[tab].study().board().clone().play(cell).is_ok();
                self.edit(tab, |it| _ = it.choose(cell), is_legal.then_some(way));
            }
            6..=8 => {
                self.words += 1;
                let (study, word) = (self.tabs[tab].study(), format!("w{}", self.words));
                let note = format!("{} {word}", study.node(study.current()).annotation.note());
                self.edit(
                    tab,
                    |it| it.write(&|study| study.set_note(&note)).unwrap(),
                    Some(format!("{here} {word}")),
                );
            }
            9 => self.remove(tab, |it| it.write(&|study| study.set_note("")).unwrap()),
            10 => self.remove(tab, Analysis::delete),
            11 => self.tabs[tab].promote(),
            12..=14 => {
                self.look(tab, |it| it.step(&|study| study.go(pick % (study.move_count() + 1))))
            }
            15 => self.look(tab, |it| _ = it.catch_up()),
            16 => self.look(tab, |it| it.open_link(LINKS[pick % 3]).unwrap()),
            17 => self.look(tab, |it| {
                let memory = core::mem::replace(it, page(&device)).memory();
                it.recall(&memory);
            }),
            18 => self.files.push([Study::sgf, Study::pgn][pick % 2](self.tabs[tab].study())),
            _ => self.import(tab, pick),
        }
    }

    fn import(&mut self, tab: usize, pick: usize) {
        let Some(file) = self.files.get(pick % self.files.len().max(1)) else { return };
        let study =
            Collection::read(file, self.tabs[tab].study().start()).unwrap().open(0).unwrap();
        self.made.extend(contents(&study));
        self.tabs[tab].open_game(study, Origin::default());
        self.tabs[tab].keep();
    }
}

#[test]
fn no_move_or_note_is_ever_lost() {
    let mut made = 0;
    for seed in 0..60 {
        let device = Memory::new(seed);
        let tabs = [(); 3].map(|()| page(&device));
        let (made_here, files, rng) = (BTreeSet::new(), Vec::new(), SmallRng::seed_from_u64(seed));
        let mut world = World { device, rng, tabs, made: made_here, files, words: 0 };
        world.tabs.iter_mut().for_each(|tab| tab.open_link(LINKS[0]).unwrap());
        for step in 0..150 {
            world.step();
            let lost: Vec<_> = world.made.difference(&world.stored()).cloned().collect();
            assert!(lost.is_empty(), "seed {seed}, step {step}: {lost:?}");
            assert!(world.tabs.iter().all(|tab| tab.keeping() != Keeping::Refused));
        }
        made += world.made.len();
    }
    assert!(made > 1500, "{made}");
}
