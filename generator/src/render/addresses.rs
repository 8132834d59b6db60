//! The generator's own pages and files, by their paths within a language.

pub const RULE_BOOK: &str = "rule-book.html";
pub const SEARCH: &str = "search.html";
pub const RECORDS: &str = "records.html";
pub const YOUR_GAMES: &str = "games.html";
pub const APP_MANIFEST: &str = "manifest.webmanifest";
