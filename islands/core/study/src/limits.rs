//! The most that is read. Past a limit, a file or a link is refused.

/// The bytes of a file, or of pasted text.
pub const FILE: usize = 8_000_000;
/// The games in one file.
pub const GAMES: usize = 50_000;
/// The moves of one study, those of its variations included. Large opening libraries have a third of that.
pub const MOVES: usize = 100_000;
/// The bytes of one study's notes, marks and other properties.
pub const TEXT: usize = 1_000_000;
/// The marks and other properties of one position.
pub const PROPERTIES: usize = 1_000;
/// The brackets that may be open at once. Some programs put each move in a pair of its own.
pub const NESTING: usize = 2_000;
/// The bytes of a link's fragment. The largest study fits, with all of its text percent-encoded.
pub const LINK: usize = 5_000_000;
/// The characters that are kept of a player's name or a title.
pub const NAME: usize = 80;
