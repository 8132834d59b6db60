//! One game or study of the list, and what can be done to it in storage.

use play::store::{Saved, Standing, Store};
use std::cell::{OnceCell, RefCell};
use std::cmp::Reverse;
use std::rc::Rc;
use study::BoardGame;
use study::library::{Library, OpenStudy, SavedStudy};

/// The parts of the page, in its order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Unfinished,
    Studies,
    Finished,
}

#[derive(Clone, PartialEq)]
pub enum Stored {
    Game(Saved),
    /// A game in version 1's history, which the records count from, and which so stays as it is.
    History(Saved),
    Study(SavedStudy),
}

pub struct Entry {
    /// The game's name in addresses.
    pub game: String,
    pub colour: String,
    /// As it was when the list was read.
    pub stored: Stored,
    pub title: RefCell<String>,
    /// What the player has removed from storage, until they leave the page.
    removed: RefCell<Option<Stored>>,
    /// What a search looks through, besides the title. It costs a replay, so it waits for the first search.
    pub words: OnceCell<String>,
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.stored == other.stored
    }
}

/// All that is stored of these games, and those of the `earlier` list that can be brought back. Games that wait for
/// the player come first, and then the latest.
pub fn read(store: &Store, games: &[(String, String)], earlier: &[Rc<Entry>]) -> Vec<Rc<Entry>> {
    let mut all = Vec::new();
    for (game, colour) in games {
        let finished = store.finished(game).into_iter().filter(|saved| saved.outcome.is_some());
        let history =
            store.history(game).into_iter().filter(|old| store.game(game, &old.id) == Ok(None));
        let studies = BoardGame::from_slug(game).map(|kind| Library::new(store.clone()).all(kind));
        let stored = (store.unfinished(game).into_iter().chain(finished).map(Stored::Game))
            .chain(history.map(Stored::History))
            .chain(studies.into_iter().flatten().map(Stored::Study));
        all.extend(stored.map(|stored| Rc::new(Entry::new(game, colour, stored))));
    }
    let is_gone = |old: &&Rc<Entry>| old.is_removed() && old.latest(store).is_none();
    all.extend(earlier.iter().filter(is_gone).cloned());
    all.sort_by_key(|entry| {
        (entry.saved().is_some_and(|it| it.standing == Standing::Waiting), Reverse(entry.when()))
    });
    all
}

impl Entry {
    fn new(game: &str, colour: &str, stored: Stored) -> Self {
        let title = match &stored {
            Stored::Game(saved) | Stored::History(saved) => saved.title(),
            Stored::Study(saved) => saved.title(),
        };
        let (title, removed, words) =
            (title.to_owned().into(), RefCell::default(), OnceCell::new());
        Self { game: game.to_owned(), colour: colour.to_owned(), stored, title, removed, words }
    }

    /// The game, unless it is a study.
    pub fn saved(&self) -> Option<&Saved> {
        if let Stored::Game(saved) | Stored::History(saved) = &self.stored {
            Some(saved)
        } else {
            None
        }
    }

    pub fn board_game(&self) -> Option<BoardGame> {
        BoardGame::from_slug(&self.game)
    }

    pub fn shelf(&self) -> Shelf {
        match self.saved().map(|saved| saved.standing) {
            None => Shelf::Studies,
            Some(Standing::Over) => Shelf::Finished,
            Some(_) => Shelf::Unfinished,
        }
    }

    /// When it was last played or changed.
    pub fn when(&self) -> u64 {
        match &self.stored {
            Stored::Game(saved) | Stored::History(saved) => saved.played,
            Stored::Study(saved) => saved.changed,
        }
    }

    /// Where it is continued, replayed or studied.
    pub fn address(&self) -> String {
        let (page, fragment) = match &self.stored {
            Stored::Game(saved) => ("play", ["resume=", &saved.id].concat()),
            Stored::History(saved) => ("play", saved.replay_link()),
            Stored::Study(saved) => ("analysis", OpenStudy::link_to(&saved.id)),
        };
        format!("{}/{page}.html#{fragment}", self.game)
    }

    /// Where a board game is analysed. A friend's game is not, until it is over.
    pub fn analysis_address(&self) -> Option<String> {
        let saved = self.board_game().and(self.saved())?;
        let mut link = saved.link();
        if let Stored::Game(_) = self.stored {
            link.push("from", &saved.id);
        }
        // A name may end in a full stop, which would be taken for a sentence's.
        link.push("guest", "1");
        let is_offered = saved.friend.is_none() || saved.outcome.is_some();
        is_offered.then(|| format!("{}/analysis.html#{}", self.game, link.text()))
    }

    /// Analysing an unfinished game counts as help, as it does from the table.
    pub fn note_help(&self, store: &Store) {
        if let Some(saved) = self.saved().filter(|saved| saved.outcome.is_none()) {
            store.amend(&self.game, &saved.id, &|saved| saved.assisted = true);
        }
    }

    /// As it is stored now. Another tab may have changed it since the list was read.
    pub fn latest(&self, store: &Store) -> Option<Stored> {
        match &self.stored {
            Stored::Game(saved) => store.game(&self.game, &saved.id).ok()?.map(Stored::Game),
            Stored::History(_) => Some(self.stored.clone()),
            Stored::Study(saved) => {
                Library::new(store.clone()).get(saved.kind, &saved.id).ok()?.map(Stored::Study)
            }
        }
    }

    /// Says whether the new title was saved.
    pub fn rename(&self, store: &Store, title: &str) -> bool {
        let title = study::one_line(title);
        let is_saved = match &self.stored {
            Stored::Game(saved) => {
                store.amend(&self.game, &saved.id, &|saved| saved.set_title(&title))
            }
            Stored::History(_) => false,
            Stored::Study(saved) => {
                Library::new(store.clone()).rename(saved.kind, &saved.id, &title)
            }
        };
        is_saved.then(|| self.title.replace(title)).is_some()
    }

    pub fn is_removed(&self) -> bool {
        self.removed.borrow().is_some()
    }

    pub fn remove(&self, store: &Store) {
        self.removed.replace(self.latest(store).or_else(|| Some(self.stored.clone())));
        match &self.stored {
            Stored::Game(saved) | Stored::History(saved) => {
                store.remove_game(&self.game, &saved.id)
            }
            Stored::Study(saved) => Library::new(store.clone()).remove(saved.kind, &saved.id),
        }
    }

    /// Brings it back, if there is still room.
    pub fn restore(&self, store: &Store) {
        self.removed.borrow_mut().take_if(|removed| match removed {
            Stored::Game(saved) | Stored::History(saved) => store.admit(&self.game, saved),
            Stored::Study(saved) => Library::new(store.clone()).admit(saved),
        });
    }
}
