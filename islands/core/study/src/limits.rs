//! The most that is read. Past a limit, a file or a link is refused.

/// The bytes of a file, or of pasted text.
pub const FILE: usize = 8_000_000;
/// The games in one file.
pub const GAMES: usize = 50_000;
/// The moves of one study, those of its variations included.
pub const MOVES: usize = 10_000;
/// The bytes of one study's comments.
pub const COMMENTS: usize = 200_000;
/// The brackets that may be open at once. Some programs put each move in a pair of its own.
pub const NESTING: usize = 2_000;
/// The bytes of a link's fragment. The largest study fits, with all of its comments percent-encoded.
pub const LINK: usize = 1_000_000;
/// The characters that are kept of a name, an event or a date.
pub const NAME: usize = 80;
