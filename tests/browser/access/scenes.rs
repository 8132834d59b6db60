//! The pages and positions that the tests of access and of languages visit.

use parlour_tests::{Page, key, site};
use walkdir::WalkDir;

pub struct Game {
    pub slug: &'static str,
    /// The fragment of a new game of one's own.
    settings: &'static str,
    /// Moves that leave the player to move.
    middle: &'static str,
    /// Moves that finish the game.
    end: &'static str,
    /// What to click for a move in the middle position.
    pub control: &'static str,
    /// Plays a new game until its position differs from any fresh one.
    pub begin: fn(&Page),
}

pub const DICE_A_ROO: Game = Game {
    slug: "dice-a-roo",
    settings: "new=game",
    middle: "w7cw18",
    end: "w7cw18q",
    control: "#roll",
    begin: |page| {
        while page.has("#game[data-pot='0']") {
            page.click_when_usable("#roll");
        }
        page.expect("#dice[src$='-win.gif']");
    },
};

pub const BLACKJACK: Game = Game {
    slug: "blackjack",
    settings: "rules=house",
    middle: "b10h7d9s1c5",
    end: "b10h10d9s10c10kq",
    control: "#hit",
    begin: |page| {
        page.fill("#bet", "7");
        page.click("#deal");
        page.expect("#game[data-state=playing] #dealer [data-card=back]");
    },
};

pub const GOMOKU: Game = Game {
    slug: "gomoku",
    settings: "size=10&first=Ann&second=Bo",
    middle: "e5e6d5d6f4g3",
    end: "e5e6d5d6f4g3f3c7f5f6g5c5h5",
    control: "[data-cell=b2]",
    begin: |page| {
        page.click("[data-cell=b2]");
        page.expect("[data-cell=b2][data-piece]");
    },
};

pub const OTHELLO: Game = Game {
    slug: "othello",
    settings: "size=8&first=Ann&second=Bo",
    middle: "e6f4e3",
    end: "e6f4e3f6g5d6e7f5c5",
    control: "[data-cell][data-legal]",
    begin: |page| {
        page.click("[data-cell=d3]");
        page.expect("[data-cell=d3][data-piece]");
    },
};

pub const MASTERMIND: Game = Game {
    slug: "mastermind",
    settings: "colours=6&pegs=4&rows=10",
    middle: "s01020304g01010202",
    end: "s01020304g01010202g01020304",
    control: "#check",
    begin: |page| {
        page.press(&["1122", key::ENTER].concat());
        page.expect("[data-row='1']:not(:has([data-legal])) [data-colour]");
    },
};

pub const PIG: Game = Game {
    slug: "pig",
    settings: "opponent=hold20",
    middle: "r4r5hr6r1r3",
    end: "r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6",
    control: "#roll",
    begin: |page| {
        page.click("#roll");
        page.expect("#game[data-state=playing] #die[data-face]");
    },
};

pub const GAMES: [Game; 6] = [DICE_A_ROO, BLACKJACK, GOMOKU, OTHELLO, MASTERMIND, PIG];

impl Game {
    pub fn start(&self) -> String {
        format!("{}/play.html#{}", self.slug, self.settings)
    }

    pub fn after(&self, moves: &str) -> String {
        format!("{}&moves={moves}", self.start())
    }

    pub fn middle(&self) -> String {
        self.after(self.middle)
    }

    pub fn end(&self) -> String {
        self.after(self.end)
    }

    /// The links to its start, middle and end, each with the `data-state` that it opens in.
    pub fn stages(&self) -> [(String, &'static str); 3] {
        [(self.start(), "playing"), (self.middle(), "playing"), (self.end(), "over")]
    }
}

/// The live region that says how a game stands.
pub const STATUS: &str = ":is(#status, #commentary)";

/// Each language's code, and the folder that holds its pages.
pub const LANGUAGES: [(&str, &str); 3] = [("en", ""), ("fi", "fi/"), ("et", "et/")];

/// The path of every page that was built.
pub fn all_pages() -> Vec<String> {
    let files = WalkDir::new(site()).sort_by_file_name().into_iter();
    let path = |file: walkdir::Result<walkdir::DirEntry>| {
        let file = file.expect("the site can be listed").into_path();
        file.strip_prefix(site()).expect("the walk stays inside").to_string_lossy().into_owned()
    };
    let pages: Vec<String> = files.map(path).filter(|path| path.ends_with(".html")).collect();
    assert!(pages.len() > LANGUAGES.len() * GAMES.len() * 3, "pages are missing: {pages:?}");
    pages
}

/// The pages in one language's folder, except the play pages, which need a game.
pub fn pages_in(folder: &str) -> Vec<String> {
    let mut pages = all_pages();
    pages.retain(|path| language_of(path).1 == folder && !path.ends_with("/play.html"));
    pages
}

pub fn language_of(path: &str) -> (&'static str, &'static str) {
    let holds = |(_, folder): &(&str, &str)| path.starts_with(folder);
    LANGUAGES.into_iter().rfind(holds).expect("English has no folder")
}

/// The game in view, in a form that does not depend on the language or the layout.
pub fn position(page: &Page) -> Vec<String> {
    let facts = "['guest', 'state', 'turn', 'pot', 'level', 'cell', 'piece', 'card', 'colour', \
                 'key', 'face'].map((name) => element.dataset[name] ?? '-')";
    let parts = "#game, [data-piece], [data-card], #board [data-colour], [data-key], #die";
    let numbers = "#cash, #pot, #score-1, #score-2, #turn-total";
    [page.read_all(parts, facts), page.read_all(numbers, "element.textContent")].concat()
}

pub fn open_menu(page: &Page) {
    page.click("#menu-button");
    page.expect_shown("#menu");
    page.settle();
}

/// Fails with every fault that a tour of several pages found.
#[track_caller]
pub fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{} found:\n{}", faults.len(), faults.join("\n"));
}
