//! The page's state, as views read it and handlers change it.

use crate::model::{Analysis, Errors, Findings, Mode};
use kit::board::{Cells, Stones};
use kit::browser::element;
use kit::controls::Switch;
use kit::device::use_store;
use kit::engine::Engine;
use kit::word;
use kit::words::side_name;
use rules::Side;
use rules::analysis::{Review, Values};
use rules::gomoku::Rule;
use std::rc::Rc;
use study::library::Library;
use study::{BoardGame, Cause, NodeId, Study};
use sycamore::prelude::*;

/// The page's components have it as a context.
#[derive(Clone, Copy)]
pub struct AnalysisPage {
    pub kind: BoardGame,
    analysis: Signal<Rc<Analysis>>,
    pub findings: Signal<Findings>,
    pub engine: Engine,
    pub review: ReadSignal<Rc<Review>>,
    /// Those of the position on show.
    pub values: ReadSignal<Option<Values>>,
    /// The link or the memory has been applied.
    pub ready: Signal<bool>,
    /// The last change was one move forwards, which is the only kind that is animated.
    pub stepped: Signal<bool>,
    /// Something to say in place of the status, until the next change.
    pub remark: Signal<String>,
    pub cells: Cells,
    /// The board, where the focus goes when the control that has it disappears.
    pub home: NodeRef,
    /// The menu that opens, saves and sets up. Whatever shows on the board closes it.
    pub file_menu: NodeRef,
    /// The computer's, for playing on. At first it is the one last played against.
    pub level: Signal<String>,
    /// A finished game lists all its errors, and not only the turning points.
    pub lists_all: Signal<bool>,
    pub shows_values: Switch,
    pub numbered: Switch,
    /// Gomoku's.
    pub stones: Option<Stones>,
}

pub fn use_page() -> AnalysisPage {
    use_context()
}

impl AnalysisPage {
    /// The page as it is served: an empty board whose size is not yet known.
    pub fn provide(kind: BoardGame) -> Self {
        let blank = Analysis::new(kind, Library::new(use_store()));
        let findings = create_signal(Findings::new(*blank.study().start()));
        let (analysis, ready) = (create_signal(Rc::new(blank)), create_signal(false));
        let size = create_selector(move || match analysis.get_clone().mode() {
            _ if !ready.get() => 0,
            Mode::Editing(editor) => editor.position.size(),
            _ => analysis.get_clone().study().board().size(),
        });
        let is_renju = move || analysis.get_clone().study().start().rule() == Some(Rule::Renju);
        let page = Self {
            kind,
            analysis,
            findings,
            engine: Engine::default(),
            review: create_selector(move || Rc::new(findings.with(|it| it.review().clone()))),
            values: create_selector(move || findings.with(|it| it.values().cloned())),
            ready,
            stepped: create_signal(false),
            remark: create_signal(String::new()),
            cells: Cells::new(size, kind.rows()),
            home: create_node_ref(),
            file_menu: create_node_ref(),
            level: create_signal("3".to_owned()),
            lists_all: create_signal(false),
            shows_values: Switch::new("values", true),
            numbered: Switch::new("numbers", false),
            stones: (kind == BoardGame::Gomoku).then(|| Stones::provide(is_renju)),
        };
        provide_context(page);
        page
    }

    pub fn analysis(&self) -> Rc<Analysis> {
        self.analysis.get_clone()
    }

    /// `change` must not read the page. The findings turn with it, so that no view shows those of
    /// another position.
    pub fn change<T>(&self, change: impl FnOnce(&mut Analysis) -> T) -> T {
        let before = self.analysis.with_untracked(|it| (it.edition(), it.study().current()));
        batch(|| {
            let result = self.analysis.update(|analysis| change(Rc::make_mut(analysis)));
            untrack(|| self.settle(before));
            result
        })
    }

    fn settle(&self, (edition, before): (u32, NodeId)) {
        let (analysis, on) = (self.analysis(), self.shows_values.is_on());
        let parent = analysis.study().node(analysis.study().current()).parent;
        self.stepped.set(edition == analysis.edition() && parent == Some(before));
        self.findings.update(|findings| findings.follow(&analysis, on));
        self.remark.take();
        self.cells.deselect();
    }

    /// Follows what another tab has stored, and disturbs nothing if that is nothing.
    pub fn catch_up(&self) {
        if batch(|| self.analysis.update_silent(|analysis| Rc::make_mut(analysis).catch_up())) {
            self.change(|_| ());
        }
    }

    /// Writes about the study, or says why there is no room for that.
    pub fn write(&self, write: &dyn Fn(&mut Study) -> Result<(), Cause>) {
        if let Err(cause) = self.change(|analysis| analysis.write(write)) {
            self.remark.set(super::wording::refusal(&cause.into()));
        }
    }

    pub fn go(&self, node: NodeId) {
        self.change(|analysis| analysis.step(&|study| study.go(node)));
    }

    /// A change that is asked for far from the board, or by a control that then goes away.
    pub fn change_and_show(&self, change: impl FnOnce(&mut Analysis)) {
        self.change(change);
        self.show_board();
    }

    pub fn show_board(&self) {
        element::pop(self.file_menu, false);
        element::focus(self.home);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    /// The player can move through the tree.
    pub fn is_exploring(&self) -> bool {
        self.ready.get() && self.analysis().is_exploring()
    }

    /// Every move of the game has been judged.
    pub fn is_reviewed(&self) -> bool {
        self.review.get_clone().wanted().is_none()
    }

    pub fn is_finished(&self) -> bool {
        self.analysis().study().ending().is_some()
    }

    /// The places of the player's errors, or of both sides' where the game is not their own.
    pub fn all_errors(&self) -> Vec<usize> {
        Errors::Of(self.analysis().origin().mine).places(&self.review.get_clone())
    }

    /// Those of them that the page brings forward.
    pub fn listed_errors(&self) -> Vec<usize> {
        match self.lists_all.get() || !self.is_finished() {
            true => self.all_errors(),
            false => self.review.get_clone().turning_points(self.analysis().origin().mine),
        }
    }

    pub fn turn(&self) -> Option<Side> {
        let analysis = self.analysis();
        match analysis.mode() {
            Mode::Editing(editor) => Some(editor.position.turn),
            _ => analysis.study().board().turn(),
        }
    }

    pub fn has_stones(&self) -> bool {
        self.stones.is_some_and(Stones::are_shown)
    }

    /// Who played a side.
    pub fn name(&self, side: Side) -> String {
        let analysis = self.analysis();
        let (given, origin) = (&analysis.study().names[side.index()], analysis.origin());
        match origin.level.filter(|_| origin.mine == Some(side.other())) {
            Some(level) => word(&format!("computer-level-{level}")),
            None if !given.is_empty() => given.clone(),
            None if origin.mine == Some(side) => word("you"),
            None => side_name(side),
        }
    }
}
