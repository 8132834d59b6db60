//! Whether a link opens the game that its writer meant. Build time only.

use play::memory::Memory;
use play::{Play, Session};
use rules::{Pairs, ReadError};

/// Reads a fragment as its page would, and says what is wrong with it.
pub type Check = fn(&str) -> Result<(), String>;

/// Keys that tell of a game's place in storage, and may make no difference where nothing is stored.
const BOOKKEEPING: [&str; 5] = ["new", "resume", "id", "guest", "trail"];

pub fn play<P: Play>(fragment: &str) -> Result<(), String> {
    let open = |link: &Pairs| {
        let store = Memory::new(0).store();
        let mut session = Session::<P>::from_link(link, store.device())?;
        P::open(link, &mut session, &store)?;
        Ok(session.saved().pairs())
    };
    check(fragment, open)
}

/// A page ignores keys that it does not know. Those are the ones whose value makes no difference to what
/// `open` gives, not even a value that no key takes.
pub fn check<T: PartialEq>(
    fragment: &str,
    open: impl Fn(&Pairs) -> Result<T, ReadError>,
) -> Result<(), String> {
    let link = play::link::read(fragment).map_err(|error| error.to_string())?;
    let opened = open(&link).map_err(|error| error.to_string())?;
    let is_ignored = |key: &str| {
        let mut spoilt = link.clone();
        spoilt.set(key, &"?".repeat(40));
        open(&spoilt).is_ok_and(|other| other == opened)
    };
    let mut given = link.iter().filter(|(key, _)| !BOOKKEEPING.contains(key));
    match given.find(|(key, _)| is_ignored(key)) {
        Some((key, _)) => Err(format!("the page ignores the key `{key:.40}`")),
        None => Ok(()),
    }
}
