//! Whether a link opens the game that its writer meant. Build time only.

use play::memory::Memory;
use play::{Play, Session};
use rules::{Pairs, ReadError};

/// What a page would open for a link, as text by which to tell two apart, or else why it would refuse.
pub type Opened = Result<String, String>;

/// Keys that tell of a game's place in storage, and may make no difference where nothing is stored.
const BOOKKEEPING: [&str; 5] = ["new", "resume", "id", "guest", "trail"];

pub(crate) fn open<P: Play>(link: &Pairs) -> Opened {
    let open = || {
        let store = Memory::new(0).store();
        let mut session = Session::<P>::from_link(link, store.device())?;
        P::open(link, &mut session, &store)?;
        Ok::<_, ReadError>(session.saved().text())
    };
    open().map_err(|error| error.to_string())
}

/// What is wrong with a fragment of at most `limit` bytes, for the page that `open` stands for.
pub(crate) fn check(
    fragment: &str,
    limit: usize,
    open: impl Fn(&Pairs) -> Opened,
) -> Result<(), String> {
    let link = play::link::read_within(fragment, limit).map_err(|error| error.to_string())?;
    let opened = open(&link)?;
    // A page ignores keys that it does not know. Their values make no difference, not even one that no
    // key takes.
    let is_ignored = |key: &&str| {
        let mut spoilt = link.clone();
        spoilt.set(key, &"~".repeat(40));
        !BOOKKEEPING.contains(key) && open(&spoilt).is_ok_and(|other| other == opened)
    };
    let ignored = link.iter().map(|pair| pair.0).find(is_ignored);
    ignored.map_or(Ok(()), |key| Err(format!("the page ignores the key `{key:.40}`")))
}
