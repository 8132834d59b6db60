//! What the generator needs to know of a game. Build time only.

use crate::diagram::Draw;
use crate::field::{AGAINST, Field, STARTS};
use crate::form::{self, FormData};
use crate::island::Props;
use crate::link_check::{self, Opened};
use crate::table::Island;
use play::{COMPUTER, LEVEL, Sides};
use rules::{Game, Pairs};
use sycamore::prelude::View;

pub struct Listing {
    pub slug: &'static str,
    /// The game's own colour, as CSS.
    pub colour: &'static str,
    /// The SVG on its home card.
    pub art: &'static str,
    /// Styles for its form and its diagrams, which its table has too.
    pub shared_css: String,
    /// Styles for its table alone, on top of the kit's.
    pub table_css: &'static str,
    /// SVG definitions that its table and its diagrams refer to.
    pub sprite: String,
    /// Its form. With no fields, Start is a plain link.
    pub fields: Vec<Field>,
    /// The fields that `details = false` drops, and the strings that speak of them, by how their keys begin.
    pub details: &'static [&'static str],
    /// The owner has dropped them.
    pub drops_details: bool,
    /// Further ways to start: an element id, which also names its label, and a fragment. Home offers the first
    /// where a card has no other second button.
    pub starts: &'static [(&'static str, &'static str)],
    /// Sections of strings that its table shares with its further pages.
    pub table_sections: &'static [&'static str],
    /// Files that it needs in `dice/`.
    pub pictures: Vec<String>,
    /// Its match ends on `score.html`, which keeps these scoreboards.
    pub scoreboards: &'static [&'static str],
    /// The link key whose values the scoreboards are.
    pub scoreboard_key: &'static str,
    /// The equally likely faces whose rolls it counts.
    pub faces: &'static [&'static str],
    /// Its form page opens with the first part of its rules.
    pub welcome: bool,
    /// Home starts it in one tap, as its form has nothing that must be answered.
    pub starts_from_home: bool,
    /// Two people can share its board, so it has the strings and styles for that.
    pub two_seats: bool,
    /// It can be played with a friend elsewhere.
    pub with_friends: bool,
    pub diagram: Option<Draw>,
    /// The module that answers its questions, in a worker.
    pub engine: Option<&'static str>,
    pub open_link: fn(&Pairs) -> Opened,
    /// These draw its two islands. `islands/modules.toml` names the same functions, for the browser.
    pub table: fn(()) -> View,
    pub form: fn(FormData) -> View,
    /// Its pages beyond the form, the table and the rules.
    pub pages: Vec<GamePage>,
    /// More such pages, with no island.
    pub plain_pages: Vec<PlainPage>,
    pub daily: Option<Daily>,
}

/// A game's puzzle of the day.
pub struct Daily {
    /// The file in its folder that `#daily=` opens it on.
    pub page: &'static str,
    /// Whose records have its results.
    pub ledger: String,
}

/// A further page of a game that is complete as it is built. It has the site's header, footer and styles.
pub struct PlainPage {
    /// Names its file and its strings, as a [`GamePage`]'s does.
    pub name: &'static str,
    /// The sections of strings that it needs besides its own and its game's.
    pub sections: &'static [&'static str],
    pub css: &'static str,
    /// A script that follows its markup, and that it works without.
    pub script: &'static str,
    /// It is given the game's name in addresses, and its strings are spoken meanwhile.
    pub render: fn(&str) -> String,
}

/// A further page of a game, with an island of its own. It has the table's styles and the engine.
pub struct GamePage {
    /// Names its file, its island and its strings. Those under `<name>-about` are its `title`, with the
    /// game's in it, its `description`, and the words of a `link` to it.
    pub name: &'static str,
    /// The sections of strings that it needs besides its own and its game's.
    pub sections: &'static [&'static str],
    /// Its styles, which follow the table's.
    pub css: &'static str,
    /// It is given the game's name in addresses.
    pub render: fn(Props<String>) -> String,
    /// So is this.
    pub open_link: fn(&str, &Pairs) -> Opened,
}

impl GamePage {
    /// In its game's folder.
    pub fn file(&self) -> String {
        format!("{}.html", self.name)
    }
}

impl Listing {
    /// A listing with no form, pictures or diagrams.
    pub fn new<P: Island>(
        table: fn(()) -> View,
        colour: &'static str,
        art: &'static str,
        table_css: &'static str,
    ) -> Self {
        Self {
            slug: P::Game::SLUG,
            colour,
            art,
            shared_css: String::new(),
            table_css,
            sprite: String::new(),
            fields: Vec::new(),
            details: &[],
            drops_details: false,
            starts: &[],
            table_sections: &[],
            pictures: Vec::new(),
            scoreboards: &[],
            scoreboard_key: "",
            faces: &[],
            welcome: false,
            starts_from_home: false,
            two_seats: P::SIDES == Sides::Seated,
            with_friends: P::WITH_FRIENDS,
            diagram: None,
            engine: None,
            open_link: link_check::open::<P>,
            table,
            form: form::plain,
            pages: Vec::new(),
            daily: None,
            plain_pages: Vec::new(),
        }
    }

    /// Whether its puzzle of the day is set on this file of its folder.
    pub fn has_daily_on(&self, file: &str) -> bool {
        self.daily.as_ref().is_some_and(|daily| daily.page == file)
    }

    /// The name and the styles of each further page, of either kind.
    pub fn further(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let plain = self.plain_pages.iter().map(|page| (page.name, page.css));
        self.pages.iter().map(|page| (page.name, page.css)).chain(plain)
    }

    /// The sections of strings that a site needs for this game, and not for every game.
    pub fn sections(&self) -> Vec<String> {
        let names = self.further().map(|page| page.0).chain([self.slug]);
        let own = names.flat_map(|name| ["", "-about", "-records"].map(|end| [name, end].concat()));
        let of_pages = self.pages.iter().map(|page| page.sections);
        let of_pages = of_pages.chain(self.plain_pages.iter().map(|page| page.sections)).flatten();
        let wanted = [
            ("table", true),
            ("board", self.with_friends),
            ("friends", self.with_friends),
            ("levels", self.two_seats),
            ("score", !self.scoreboards.is_empty()),
            ("today", self.daily.is_some()),
            ("day", self.daily.is_some()),
        ];
        let wanted = wanted.iter().filter(|section| section.1).map(|section| &section.0);
        own.chain(of_pages.chain(wanted).map(|&section| section.to_owned())).collect()
    }

    /// Reads a fragment as the table would, or else as one of the further pages, and says what is wrong.
    pub fn check_link(&self, page: Option<&GamePage>, fragment: &str) -> Result<(), String> {
        let Some(page) = page else {
            return link_check::check(fragment, Pairs::LIMIT, self.open_link);
        };
        // A further page has its own limit, and may be given any link to the table.
        link_check::check(fragment, usize::MAX, |link| {
            Ok((page.open_link)(self.slug, link)? + &(self.open_link)(link).unwrap_or_default())
        })
    }

    /// The presets of its fields that a link to it can hold. Who takes the other seat is not among them.
    pub fn preset_settings(&self) -> Pairs {
        let mut pairs = Pairs::default();
        for field in self.fields.iter().filter(|field| ![AGAINST, STARTS].contains(&&*field.id)) {
            field.preset.iter().for_each(|value| pairs.push(&field.id, value));
        }
        pairs
    }

    /// The fragment of a new game, as the owner has preset it.
    pub fn new_game(&self) -> String {
        let mut link = self.preset_settings();
        link.push("new", "1");
        link.text()
    }

    /// The fragment of a game against the computer, as the owner has preset it. The level comes last.
    pub fn against_computer(&self) -> String {
        let starts = self.fields.iter().find(|field| field.id == STARTS);
        let mut link = self.preset_settings();
        let level = link.get(LEVEL).unwrap_or("1").to_owned();
        link.set(COMPUTER, starts.and_then(|field| field.preset.as_deref()).unwrap_or("2"));
        link.set(LEVEL, &level);
        link.text()
    }
}

/// The styles of everything that the kit draws on a play page.
pub const TABLE_CSS: &str = concat!(include_str!("../table.css"), include_str!("../notices.css"));
/// The styles of the grid, the drag and the two seats.
pub const BOARD_CSS: &str = include_str!("../board.css");
