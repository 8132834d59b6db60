//! The page's state, as views read it and handlers change it.

use crate::model::{Attempt, Pack, Progress, Stage, chosen_theme, keep};
use kit::board::{Cells, Hints, Stones};
use kit::browser::events::on_storage;
use kit::browser::{element, sound};
use kit::controls::Switch;
use kit::device::use_store;
use kit::engine::Engine;
use rules::gomoku::Rule;
use rules::puzzle::Theme;
use std::rc::Rc;
use study::{BoardGame, mistakes};
use sycamore::prelude::*;

/// The page's components have it as a context.
#[derive(Clone, Copy)]
pub struct PuzzlePage {
    pub kind: BoardGame,
    pack: Signal<Rc<Pack>>,
    /// There is none until the link has been read.
    attempt: Signal<Option<Attempt>>,
    pub stage: ReadSignal<Option<Stage>>,
    pub progress: Signal<Progress>,
    pub theme: Signal<Option<Theme>>,
    /// How many of the player's mistakes are due.
    pub due: Signal<u32>,
    /// Why the link cannot be opened.
    pub fault: Signal<Option<String>>,
    /// Counts the changes since the puzzle was set, which are the only ones animated.
    pub beat: Signal<u32>,
    /// Something to say after the status, until the next change.
    pub remark: Signal<String>,
    pub hints: Hints,
    pub engine: Engine,
    pub cells: Cells,
    /// The board, where the focus goes when the control that has it disappears.
    pub home: NodeRef,
    pub sound: Switch,
    /// Gomoku's.
    pub stones: Option<Stones>,
}

pub fn use_page() -> PuzzlePage {
    use_context()
}

impl PuzzlePage {
    pub fn provide(pack: Pack) -> Self {
        let (kind, attempt) = (pack.kind, create_signal(None::<Attempt>));
        let size = move || attempt.with(|it| it.as_ref().map_or(0, |it| it.board().size()));
        let cells = Cells::new(create_selector(size), kind.rows());
        let rule = move || attempt.with(|it| it.as_ref()?.task.mistake.as_ref()?.start.rule());
        let page = Self {
            kind,
            pack: create_signal(Rc::new(pack)),
            attempt,
            stage: create_selector(move || attempt.with(|it| it.as_ref().map(Attempt::stage))),
            progress: create_signal(Progress::default()),
            theme: create_signal(None),
            due: create_signal(0),
            fault: create_signal(None),
            beat: create_signal(0),
            remark: create_signal(String::new()),
            hints: Hints::new(cells),
            engine: Engine::default(),
            cells,
            home: create_node_ref(),
            sound: Switch::new("sound", true),
            stones: (kind == BoardGame::Gomoku)
                .then(|| Stones::provide(move || rule() == Some(Rule::Renju))),
        };
        provide_context(page);
        on_storage(move || page.recall());
        page
    }

    pub fn pack(&self) -> Rc<Pack> {
        self.pack.get_clone()
    }

    pub fn attempt(&self) -> Option<Attempt> {
        self.attempt.get_clone()
    }

    /// Gives the default until there is an attempt. `read` must not change the page.
    pub fn read<T: Default>(&self, read: impl FnOnce(&Attempt) -> T) -> T {
        self.attempt.with(|attempt| attempt.as_ref().map(read).unwrap_or_default())
    }

    /// Sets another puzzle.
    pub fn begin(&self, attempt: Attempt) {
        self.show(attempt, 0);
    }

    /// Saves a change, and then shows it.
    pub fn change(&self, change: &dyn Fn(&mut Attempt)) {
        let Some(before) = untrack(|| self.attempt()) else {
            return;
        };
        let mut after = before.clone();
        change(&mut after);
        keep(&use_store(), &untrack(|| self.pack()), &after);
        untrack(|| self.make_sound(&before, &after));
        self.show(after, self.beat.get_untracked() + 1);
    }

    fn show(&self, attempt: Attempt, beat: u32) {
        batch(|| {
            self.hints.clear();
            let reason = attempt.reason().filter(|reason| !reason.motif.gives_away());
            self.cells.light(reason.map(|reason| reason.lit.clone()).unwrap_or_default());
            self.attempt.set(Some(attempt));
            self.beat.set(beat);
            self.remark.take();
            self.engine.cancel();
            self.cells.deselect();
            self.recall();
        });
    }

    fn recall(&self) {
        let store = use_store();
        self.progress.set(Progress::read(&store, self.kind.slug()));
        self.theme.set(chosen_theme(&store, &untrack(|| self.pack())));
        self.due.set(mistakes::due(&store, self.kind).len() as u32);
    }

    fn make_sound(&self, before: &Attempt, after: &Attempt) {
        let is_new = before.stage() != after.stage();
        let sound = match after.stage() {
            _ if !self.sound.is_on() => return,
            Stage::Solved if is_new => sound::WIN,
            Stage::Failed(_) if is_new => sound::SETBACK,
            _ if after.moves().len() <= before.moves().len() => return,
            _ if self.kind == BoardGame::Othello => sound::FLIPS,
            _ if self.has_stones() => sound::PEG,
            _ => sound::SCRIBBLE,
        };
        sound::play(sound);
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.stage.get(), Some(Stage::Failed(_)))
    }

    pub fn focus_board(&self) {
        element::focus(self.home);
    }

    pub fn has_stones(&self) -> bool {
        self.stones.is_some_and(Stones::are_shown)
    }
}
