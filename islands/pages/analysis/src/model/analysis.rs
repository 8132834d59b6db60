//! The study in hand, what the player is doing with it, and the ones that it has replaced.

use super::lesson::errors;
use super::{Editor, Lesson, Origin};
use play::store::value;
use rules::analysis::{Grade, Review};
use rules::{Cell, Pairs, ReadError, Side};
use study::{BoardGame, Cause, NodeId, Refusal, Start, Study, limits};

/// How many replaced studies can be brought back.
const MOST_EARLIER: usize = 20;
const LINK: &str = "link";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Exploring,
    Learning(Lesson),
    Editing(Box<Editor>),
}

#[derive(Clone)]
pub struct Analysis {
    study: Study,
    origin: Origin,
    mode: Mode,
    /// What was here before each replacement, deletion or promotion, the latest last.
    earlier: Vec<(Study, Origin)>,
    edition: u32,
}

impl Analysis {
    pub fn new(kind: BoardGame) -> Self {
        Self {
            study: Study::new(Start::usual(kind)),
            origin: Origin::default(),
            mode: Mode::Exploring,
            earlier: Vec::new(),
            edition: 0,
        }
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    pub fn kind(&self) -> BoardGame {
        self.study.start().kind()
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn is_exploring(&self) -> bool {
        self.mode == Mode::Exploring
    }

    /// Rises when the tree is replaced or rearranged, after which a node's id may name another move.
    pub fn edition(&self) -> u32 {
        self.edition
    }

    /// There is nothing in it that would be missed.
    pub fn is_blank(&self) -> bool {
        self.study.move_count() == 0 && self.study.start().position().is_none()
    }

    /// Its stored form.
    pub fn text(&self) -> String {
        let mut pairs = Pairs::default();
        pairs.push(LINK, &self.study.link());
        self.origin.write(&mut pairs);
        value::wrap(&pairs)
    }

    pub fn from_text(kind: BoardGame, text: &str) -> Result<Self, ReadError> {
        let pairs = value::unwrap(text, value::VERSION)?;
        let study = pairs.get(LINK).and_then(|link| Study::from_link(kind, link).ok());
        let study = study.ok_or_else(|| ReadError::key(LINK))?;
        Ok(Self { study, origin: Origin::read(&pairs), ..Self::new(kind) })
    }

    /// Goes on from one that was stored.
    pub fn adopt(&mut self, stored: Self) {
        self.replace(stored.study);
        self.origin = stored.origin;
    }

    /// Opens a fragment. One that is refused changes nothing.
    pub fn open_link(&mut self, fragment: &str) -> Result<(), Refusal> {
        let study = Study::from_link(self.kind(), fragment)?;
        let link = play::link::read_within(fragment, limits::LINK).unwrap_or_default();
        self.replace(study);
        self.origin = Origin::of_link(self.kind(), &link);
        Ok(())
    }

    /// Takes another study in hand. [`Analysis::undo`] brings this one back.
    pub fn replace(&mut self, study: Study) {
        self.set_aside();
        (self.study, self.origin) = (study, Origin::default());
    }

    /// An empty board of the same size and rules, with these moves played on it.
    pub fn start_anew(&mut self, moves: &[Cell]) {
        self.replace(Study::new(super::editor::without_position(self.study.start())));
        self.play_line(moves);
    }

    fn set_aside(&mut self) {
        if !self.is_blank() {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_EARLIER - 1));
            self.earlier.push((self.study.clone(), self.origin.clone()));
        }
        self.mode = Mode::Exploring;
        self.edition += 1;
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            (self.study, self.origin) = earlier;
            self.mode = Mode::Exploring;
            self.edition += 1;
        }
    }

    /// Moves through the tree.
    pub fn step(&mut self, step: &dyn Fn(&mut Study) -> bool) {
        if self.is_exploring() {
            step(&mut self.study);
        }
    }

    /// The node of the game that has this many moves behind it, or the game's last.
    pub fn node_at(&self, number: usize) -> NodeId {
        let game = self.study.path(self.study.end());
        game.into_iter().take(number).next_back().unwrap_or(Study::ROOT)
    }

    /// How many of the game's moves lead to the position on show, or to its variation.
    pub fn place(&self) -> usize {
        self.study.node(self.study.branching(self.study.current())).number
    }

    pub fn is_in_game(&self) -> bool {
        self.study.is_in_game(self.study.current())
    }

    /// A cell is chosen: a move is tried, an answer is given, or a piece is set.
    pub fn choose(&mut self, cell: Cell) -> Result<(), Cause> {
        match &mut self.mode {
            Mode::Exploring => self.study.play(cell).map(drop),
            Mode::Editing(editor) => {
                editor.touch(cell);
                Ok(())
            }
            Mode::Learning(lesson) if lesson.is_open() => {
                self.study.board().clone().play(cell).map_err(Cause::Illegal)?;
                if lesson.answer(cell) {
                    self.study.play(cell)?;
                }
                Ok(())
            }
            Mode::Learning(_) => Ok(()),
        }
    }

    /// Plays moves from the position on show, as far as they are possible.
    pub fn play_line(&mut self, moves: &[Cell]) {
        let _ = moves.iter().try_for_each(|&cell| self.study.play(cell).map(drop));
    }

    /// Plays a move in place of the one on show.
    pub fn play_instead(&mut self, cell: Cell) {
        self.study.back();
        self.play_line(&[cell]);
    }

    /// Removes the variation on show, from where it leaves the line above it.
    pub fn delete(&mut self) {
        if let Some(first) = self.deletable() {
            self.set_aside();
            self.study.delete(first);
        }
    }

    /// The first move that [`Analysis::delete`] would remove. In a game that is still being entered,
    /// that is the move on show.
    pub fn deletable(&self) -> Option<NodeId> {
        let (study, current) = (&self.study, self.study.current());
        let root = study.branching(current);
        let begins = |&id: &NodeId| {
            let parent = study.node(id).parent.unwrap_or(Study::ROOT);
            parent == root || study.node(parent).children.first() != Some(&id)
        };
        let first = if root == current {
            Some(current)
        } else {
            study.path(current).into_iter().rfind(begins)
        };
        first.filter(|&id| study.can_delete(id))
    }

    /// Makes the variation on show the game.
    pub fn promote(&mut self) {
        if !self.is_in_game() {
            self.set_aside();
            self.study.promote(self.study.current());
        }
    }

    /// The node of the next error after the position on show, or with `forwards` false, of the one before.
    pub fn error_from_here(&self, review: &Review, forwards: bool) -> Option<NodeId> {
        let mut numbers = errors(review, None, None);
        let number = match forwards {
            true => numbers.find(|&number| number > self.place()),
            false => {
                numbers.rfind(|&number| number < self.place() + usize::from(!self.is_in_game()))
            }
        };
        number.map(|number| self.node_at(number))
    }

    /// The node of a side's next error of a grade. After its last comes its first.
    pub fn error_of(&self, review: &Review, side: Side, grade: Grade) -> Option<NodeId> {
        let numbers = || errors(review, Some(side), Some(grade));
        let number = numbers().find(|&number| number > self.place()).or(numbers().next());
        number.map(|number| self.node_at(number))
    }

    /// Sets a side's first error as a position to solve. With no side, it is either's.
    pub fn learn(&mut self, review: &Review, side: Option<Side>) {
        self.set(Lesson::first(review, side));
    }

    /// Goes on to the next error, or after the last, back to exploring.
    pub fn learn_next(&mut self, review: &Review) {
        if let Mode::Learning(lesson) = &self.mode {
            self.set(lesson.next(review));
        }
    }

    fn set(&mut self, lesson: Option<Lesson>) {
        lesson.iter().for_each(|lesson| _ = self.study.go(self.node_at(lesson.place)));
        self.mode = lesson.map_or(Mode::Exploring, Mode::Learning);
    }

    pub fn show_answer(&mut self) {
        if let Mode::Learning(lesson) = &mut self.mode
            && let Some(best) = lesson.give_up()
        {
            self.play_line(&[best]);
        }
    }

    /// Begins to set up a position, from the one on show.
    pub fn edit(&mut self) {
        let editor = Editor::new(self.study.start(), self.study.board().position());
        self.mode = Mode::Editing(editor.into());
    }

    pub fn change_editor(&mut self, change: &dyn Fn(&mut Editor)) {
        if let Mode::Editing(editor) = &mut self.mode {
            change(editor);
        }
    }

    /// Begins a study from the position that was set up. One that the rules refuse stays, to be mended.
    pub fn finish_editing(&mut self) -> Result<(), ReadError> {
        if let Mode::Editing(editor) = &self.mode {
            self.replace(Study::new(editor.start()?));
        }
        Ok(())
    }

    /// Leaves a lesson, or the editor without its position.
    pub fn explore(&mut self) {
        self.mode = Mode::Exploring;
    }
}
