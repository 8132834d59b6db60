//! Seeded studies of every kind.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use rules::{Cell, Pairs, Side};
use study::{BoardGame, Sign, Start, Study};

const STARTS: [(BoardGame, &str); 10] = [
    (BoardGame::Othello, ""),
    (BoardGame::Othello, ""),
    (BoardGame::Othello, "size=4"),
    (BoardGame::Othello, "size=6"),
    (BoardGame::Othello, "size=16"),
    (BoardGame::Gomoku, ""),
    (BoardGame::Gomoku, "rule=renju"),
    (BoardGame::Gomoku, "size=10&run=3"),
    (BoardGame::Gomoku, "size=20&run=4&rule=standard"),
    (BoardGame::Gomoku, "size=26"),
];
const WORDS: [&str; 12] = [
    "",
    "Ann",
    "Bo [2d]",
    "a\\b]",
    "Ä & Ö = 100%",
    "(;GM[1])",
    "Ｗｉｄｅ！",
    "two\nlines.",
    "🎲 #1",
    "{a} [%b c] ｝",
    "x\n[Event \"Y\"]",
    "a\u{2028}b",
];

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(SeedableRng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        rules::below(&mut self.0, bound as u32) as usize
    }

    pub fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())]
    }

    fn cell(&mut self, size: u8) -> Cell {
        Cell::at(self.below(usize::from(size).pow(2)), size)
    }

    fn start(&mut self) -> Start {
        let (kind, settings) = self.pick(&STARTS);
        let usual = Start::read(kind, &Pairs::parse(settings).unwrap()).unwrap();
        let mut position = usual.board().position();
        for _ in 0..self.below(40) * usize::from(self.below(3) == 0) {
            let piece = self.pick(&[None, Some(Side::One), Some(Side::Two)]);
            position.set(self.cell(position.size()), piece);
            position.turn = self.pick(&Side::BOTH);
        }
        usual.set_up(&position).unwrap_or(usual)
    }

    fn play(&mut self, study: &mut Study, moves: usize) {
        let size = study.board().size();
        for _ in 0..moves {
            let from = self.cell(size).index(size);
            let mut cells = Cell::all(size).skip(from).chain(Cell::all(size));
            cells.any(|cell| study.play(cell).is_ok());
        }
    }

    /// A game with names, notes and marks, in which variations were then tried, deleted and promoted.
    pub fn study(&mut self) -> Study {
        let (mut study, moves) = (Study::new(self.start()), self.below(70));
        self.play(&mut study, moves);
        let mut pairs = study.position_link(study.end());
        let middle = study.move_count() / 2;
        let of_middle =
            [format!("note.{middle}"), format!("tag.{middle}.N"), format!("tag.{middle}.clk")];
        let of_game =
            ["first", "second", "note.0", "tag.0.EV", "tag.0.GC", "tag.0.Time", "tag.0.ZZZ"];
        for key in of_game.into_iter().chain(of_middle.iter().map(|key| &**key)) {
            pairs.push(key, self.pick(&WORDS));
        }
        pairs.push("resigned", self.pick(&["", "", "1", "2"]));
        if self.below(4) == 0 {
            pairs.push("open", "1");
        }
        pairs.push("at", "0");
        study = Study::from_link(study.start().kind(), &pairs.text()).unwrap();
        for _ in 0..self.below(14) {
            let (node, moves) = (self.below(study.move_count() + 1), self.below(9));
            match self.below(8) {
                0 => _ = study.delete(node),
                1 => _ = study.promote(node),
                3 => study
                    .toggle_mark(self.cell(study.board().size()), self.pick(&Sign::ALL))
                    .unwrap(),
                turn => {
                    study.go(if turn == 2 { study.end() } else { node });
                    self.play(&mut study, moves);
                }
            }
        }
        study
    }
}
