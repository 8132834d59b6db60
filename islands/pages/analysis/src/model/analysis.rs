//! The study in hand, and what the player is doing with it. Each change is stored before it is shown.

use super::history::History;
use super::lesson::errors;
use super::{Editor, Errors, Lesson};
use rules::analysis::{Grade, Review};
use rules::gomoku::Rule;
use rules::{Cell, ReadError, Side};
use study::library::{Keeping, Library, OpenStudy, Origin};
use study::{BoardGame, Cause, NodeId, Refusal, Sign, Start, Study, limits};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Exploring,
    Learning(Lesson),
    Editing(Box<Editor>),
}

#[derive(Clone)]
pub struct Analysis {
    library: Library,
    open: OpenStudy,
    mode: Mode,
    /// While exploring, a chosen cell gets this mark and no move.
    pen: Option<Sign>,
    history: History,
    edition: u32,
}

impl Analysis {
    /// An empty board. It asks nothing of the library yet.
    pub fn new(kind: BoardGame, library: Library) -> Self {
        let open = OpenStudy::new(Study::new(Start::usual(kind)));
        Self {
            library,
            open,
            mode: Mode::Exploring,
            pen: None,
            history: History::default(),
            edition: 0,
        }
    }

    pub fn study(&self) -> &Study {
        &self.open.study
    }

    pub fn kind(&self) -> BoardGame {
        self.study().start().kind()
    }

    pub fn origin(&self) -> &Origin {
        &self.open.origin
    }

    pub fn keeping(&self) -> Keeping {
        self.open.keeping()
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn is_exploring(&self) -> bool {
        self.mode == Mode::Exploring
    }

    pub fn pen(&self) -> Option<Sign> {
        self.pen.filter(|_| self.is_exploring())
    }

    /// Rises when the tree is replaced or rearranged, after which a node's id may name another move.
    pub fn edition(&self) -> u32 {
        self.edition
    }

    /// What a page must remember to open it again.
    pub fn memory(&self) -> String {
        self.open.memory()
    }

    /// Opens what a page remembered, or a link to a stored study. Says whether there was such a study.
    pub fn recall(&mut self, memory: &str) -> bool {
        OpenStudy::recall(&self.library, self.kind(), memory)
            .map(|open| self.replace(open))
            .is_some()
    }

    /// Opens the study that was changed last, if there is one.
    pub fn resume_latest(&mut self) {
        OpenStudy::latest(&self.library, self.kind())
            .into_iter()
            .for_each(|open| self.replace(open));
    }

    /// Opens the game in a fragment. One that is refused changes nothing.
    pub fn open_link(&mut self, fragment: &str) -> Result<(), Refusal> {
        let study = Study::from_link(self.kind(), fragment)?;
        let link = play::link::read_within(fragment, limits::LINK).unwrap_or_default();
        self.open_game(study, Origin::of_link(self.kind(), &link));
        Ok(())
    }

    /// Opens a game, with its study if it has one.
    pub fn open_game(&mut self, study: Study, origin: Origin) {
        self.replace(OpenStudy::of_game(study, origin, &self.library.all(self.kind())));
    }

    /// An empty board of the same size and rules, with these moves played on it.
    pub fn start_anew(&mut self, moves: &[Cell]) {
        let mut study = Study::new(super::editor::without_position(self.study().start()));
        let _ = moves.iter().try_for_each(|&cell| study.play(cell).map(drop));
        self.replace(OpenStudy::new(study));
    }

    /// Takes another study in hand. [`Analysis::undo`] brings this one back.
    fn replace(&mut self, open: OpenStudy) {
        self.history.note_replaced(core::mem::replace(&mut self.open, open));
        self.explore();
        self.edition += 1;
    }

    /// Stores the study as it stands, unless it is stored.
    pub fn keep(&mut self) {
        if self.keeping() != Keeping::Saved {
            self.save();
        }
    }

    fn save(&mut self) {
        self.edition += u32::from(self.open.save(&self.library));
    }

    /// Follows what another tab has stored. Says whether there is anything new to show.
    pub fn catch_up(&mut self) -> bool {
        let (before, changed) = (self.keeping(), self.open.catch_up(&self.library));
        self.edition += u32::from(changed);
        changed || self.keeping() != before
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn undo(&mut self) {
        self.history.undo(&mut self.open, &self.library);
        self.explore();
        self.edition += 1;
    }

    /// Writes about the position on show, or about the whole study.
    pub fn write(&mut self, write: &dyn Fn(&mut Study) -> Result<(), Cause>) -> Result<(), Cause> {
        write(&mut self.open.study).map(|()| self.save())
    }

    /// Takes up a pen, or puts it down if it is the one in hand.
    pub fn take_pen(&mut self, sign: Sign) {
        self.pen = Some(sign).filter(|&sign| self.pen != Some(sign));
    }

    /// Reads the same moves by another rule. That alone does not store a game that was only looked at.
    pub fn set_rule(&mut self, rule: Rule) -> Result<(), Cause> {
        let study = self.study().with_rule(rule)?;
        if self.keeping() == Keeping::Unchanged {
            self.open_game(study, self.origin().clone());
        } else {
            self.open.study = study;
            self.edition += 1;
            self.save();
        }
        Ok(())
    }

    /// Moves through the tree.
    pub fn step(&mut self, step: &dyn Fn(&mut Study) -> bool) {
        if self.is_exploring() {
            step(&mut self.open.study);
        }
    }

    /// The node of the game that has this many moves behind it, or the game's last.
    pub fn node_at(&self, number: usize) -> NodeId {
        let game = self.study().path(self.study().end());
        game.into_iter().take(number).next_back().unwrap_or(Study::ROOT)
    }

    /// How many of the game's moves lead to the position on show, or to its variation.
    pub fn place(&self) -> usize {
        self.study().node(self.study().branching(self.study().current())).number
    }

    pub fn is_in_game(&self) -> bool {
        self.study().is_in_game(self.study().current())
    }

    /// A cell is chosen: a move is tried, a mark is drawn, an answer is given, or a piece is set.
    pub fn choose(&mut self, cell: Cell) -> Result<(), Cause> {
        match (&mut self.mode, self.pen) {
            (Mode::Exploring, Some(sign)) => self.write(&|study| study.toggle_mark(cell, sign)),
            (Mode::Exploring, None) => self.play(&[cell]),
            (Mode::Editing(editor), _) => {
                editor.touch(cell);
                Ok(())
            }
            (Mode::Learning(lesson), _) if lesson.is_open() => {
                self.open.study.board().clone().play(cell).map_err(Cause::Illegal)?;
                if lesson.answer(cell) { self.play(&[cell]) } else { Ok(()) }
            }
            (Mode::Learning(_), _) => Ok(()),
        }
    }

    /// Moves that the study has already only lead through it.
    fn play(&mut self, moves: &[Cell]) -> Result<(), Cause> {
        let shape = |study: &Study| (study.move_count(), study.end());
        let before = shape(self.study());
        let played = moves.iter().try_for_each(|&cell| self.open.study.play(cell).map(drop));
        if shape(self.study()) != before {
            self.save();
        }
        played
    }

    /// Plays moves from the position on show, as far as they are possible.
    pub fn play_line(&mut self, moves: &[Cell]) {
        let _ = self.play(moves);
    }

    /// Plays a move in place of the one on show.
    pub fn play_instead(&mut self, cell: Cell) {
        self.open.study.back();
        self.play_line(&[cell]);
    }

    fn rearrange(&mut self, change: impl FnOnce(&mut Study) -> bool) {
        let before = self.study().clone();
        if change(&mut self.open.study) {
            self.history.note_rearranged(before, self.study().clone());
            self.edition += 1;
            self.save();
        }
    }

    /// Removes the variation on show, from where it leaves the line above it.
    pub fn delete(&mut self) {
        let first = self.deletable();
        self.rearrange(|study| first.is_some_and(|first| study.delete(first)));
    }

    /// The first move that [`Analysis::delete`] would remove. In a game that is still being entered,
    /// that is the move on show.
    pub fn deletable(&self) -> Option<NodeId> {
        let (study, current) = (self.study(), self.study().current());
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

    /// How many of the moves that [`Analysis::delete`] would remove have a note or a mark.
    pub fn deletable_notes(&self) -> usize {
        let (study, mut open, mut notes) = (self.study(), Vec::from_iter(self.deletable()), 0);
        while let Some(id) = open.pop() {
            notes += usize::from(study.node(id).annotation.is_visible());
            open.extend(&study.node(id).children);
        }
        notes
    }

    /// Makes the variation on show the game.
    pub fn promote(&mut self) {
        self.rearrange(|study| study.promote(study.current()));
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

    /// Sets the first of some errors as a position to solve.
    pub fn learn(&mut self, review: &Review, errors: Errors) {
        self.set(Lesson::first(review, errors));
    }

    /// Goes on to the next error, or after the last, back to exploring.
    pub fn learn_next(&mut self, review: &Review) {
        if let Mode::Learning(lesson) = &self.mode {
            self.set(lesson.next(review));
        }
    }

    fn set(&mut self, lesson: Option<Lesson>) {
        lesson.as_ref().map(|lesson| self.node_at(lesson.place)).map(|id| self.open.study.go(id));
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
        let editor = Editor::new(self.study().start(), self.study().board().position());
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
            self.open_game(Study::new(editor.start()?), Origin::default());
            self.keep();
        }
        Ok(())
    }

    /// Leaves a lesson, or the editor without its position, or puts the pen down.
    pub fn explore(&mut self) {
        (self.mode, self.pen) = (Mode::Exploring, None);
    }
}
