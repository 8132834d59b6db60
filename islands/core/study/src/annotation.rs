//! What is written about one position: a note, marks on the board, and whatever else its file said there.

use rules::{Cell, Event};

/// The names of the properties that mean something here. They are SGF's, but for the last three.
pub mod property {
    /// Adding one adds a line to the note.
    pub const NOTE: &str = "C";
    /// A heading for the note.
    pub const HEADING: &str = "N";
    pub const TITLE: &str = "GN";
    pub const EVENT: &str = "EV";
    pub const PLACE: &str = "PC";
    pub const DATE: &str = "DT";
    pub const ROUND: &str = "RO";
    /// The rule's name, where a file has its own.
    pub const RULE: &str = "RU";
    pub const SGF_RESULT: &str = "RE";
    pub const PGN_RESULT: &str = "Result";
    /// PGN's number for a judgement such as `!?`.
    pub const GLYPH: &str = "NAG";
    /// The cell of a move that was made next, and lost the game by being against the rules.
    pub const FOUL: &str = "foul";
}

/// What a reader takes up into the study itself, in lower case. Written back, it would change the game.
const TAKEN: &str = "b w ab aw ae pl bo ty ff gm ca ap sz pb pw xp \
    black white event site date round title game size rule variant fen setup";
const LONGEST_NAME: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Label,
    Triangle,
    Square,
    Circle,
    Cross,
}

impl Sign {
    pub const ALL: [Self; 5] =
        [Self::Label, Self::Triangle, Self::Square, Self::Circle, Self::Cross];

    pub fn name(self) -> &'static str {
        ["label", "triangle", "square", "circle", "cross"][self as usize]
    }

    fn property(self) -> &'static str {
        ["LB", "TR", "SQ", "CR", "MA"][self as usize]
    }

    pub fn of_property(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|sign| sign.property() == name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub cell: Cell,
    pub sign: Sign,
    /// A label's letters.
    pub text: String,
}

impl Mark {
    /// Its value is a cell, and for a label a colon and the letters.
    pub(crate) fn read(name: &str, value: &str) -> Option<Self> {
        let (cell, text) = value.split_once(':').unwrap_or((value, ""));
        let (sign, cell) = (Sign::of_property(name)?, Cell::parse(cell)?);
        (text.is_empty() != (sign == Sign::Label)).then(|| Self { cell, sign, text: text.into() })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotation {
    pub(crate) note: String,
    /// In order of their names. A name may have several values.
    pub(crate) properties: Vec<(String, String)>,
}

/// Text as it is kept: with no space around it, and no control characters but line breaks and tabs.
pub fn tidied(text: &str) -> String {
    let text: String = text.chars().filter(|&c| c >= ' ' || c == '\n' || c == '\t').collect();
    text.trim_ascii().to_owned()
}

impl Annotation {
    pub fn note(&self) -> &str {
        &self.note
    }

    /// Names and values, the marks among them.
    pub fn properties(&self) -> impl Iterator<Item = (&str, &str)> {
        self.properties.iter().map(|(name, value)| (&**name, &**value))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.properties().find(|found| found.0 == name).map(|found| found.1)
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.properties().filter_map(|(name, value)| Mark::read(name, value))
    }

    /// It has something for a reader to see.
    pub fn is_visible(&self) -> bool {
        !self.note.is_empty()
            || self.get(property::HEADING).is_some()
            || self.marks().next().is_some()
    }

    pub(crate) fn foul(&self) -> Option<Cell> {
        Cell::parse(self.get(property::FOUL)?)
    }

    /// A property that no file could hold is left out, and so is one that it has already.
    pub(crate) fn add(&mut self, name: &str, value: &str) {
        let value = tidied(value);
        if name == property::NOTE {
            let parted = !self.note.is_empty() && !value.is_empty();
            return self.note.extend([if parted { "\n" } else { "" }, &value]);
        }
        let is_name = (1..=LONGEST_NAME).contains(&name.len())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
            && !TAKEN.split(' ').any(|taken| taken.eq_ignore_ascii_case(name));
        if is_name && !self.properties().any(|known| known == (name, &value)) {
            let place = self.properties().take_while(|known| known.0 <= name).count();
            self.properties.insert(place, (name.to_owned(), value));
        }
    }

    pub(crate) fn add_all(&mut self, other: &Self) {
        self.add(property::NOTE, &other.note);
        other.properties().for_each(|(name, value)| self.add(name, value));
    }

    /// An empty value removes the property.
    pub(crate) fn set(&mut self, name: &str, value: &str) {
        self.properties.retain(|known| known.0 != name);
        if !value.is_empty() {
            self.add(name, value);
        }
    }

    /// Marks a cell in place of any mark there, or clears it if it has this sign. A label is the first free letter.
    pub(crate) fn toggle(&mut self, cell: Cell, sign: Sign) {
        let clears = self.marks().any(|mark| (mark.cell, mark.sign) == (cell, sign));
        self.properties
            .retain(|(name, value)| Mark::read(name, value).is_none_or(|it| it.cell != cell));
        let mut labels = ('A'..='Z').map(String::from).chain((1..).map(|n: u32| n.to_string()));
        let label = labels.find(|label| self.marks().all(|mark| mark.text != *label));
        let value = match label.filter(|_| sign == Sign::Label) {
            Some(label) => [&cell.text(), ":", &label].concat(),
            None => cell.text(),
        };
        if !clears {
            self.add(sign.property(), &value);
        }
    }

    /// What it counts for against [`limits::TEXT`](crate::limits::TEXT): its bytes, and some for each key in a link.
    pub(crate) fn weight(&self) -> usize {
        const KEY: usize = 5;
        let note = self.note.len() + if self.note.is_empty() { 0 } else { KEY };
        self.properties().fold(note, |sum, (name, value)| sum + KEY + name.len() + value.len())
    }
}
