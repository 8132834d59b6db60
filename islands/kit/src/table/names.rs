//! What the players are called.

use crate::words::{plain_name, seat_name, side_name, word};
use play::name::isolated;
use play::{Play, Session, Sides};
use rules::{Game, Side};

/// Who plays a side.
pub fn name<P: Play>(session: &Session<P>, side: Side) -> String {
    match &session.names[side.index()] {
        _ if session.computer() == Some(side) => {
            word(&format!("computer-level-{}", session.level()))
        }
        Some(name) => name.as_str().to_owned(),
        None if is_you(session, side) => word("you"),
        None if P::SIDES != Sides::Seated && session.friend().is_some() => seat_name(side),
        None if session.game().picks_colours() => seat_name(side),
        // The other player may be called White, which is no clash until stones are shown.
        None => match (side_name(side), &session.names[side.other().index()]) {
            (name, Some(other)) if other.as_str() == name => plain_name(side),
            (name, _) => name,
        },
    }
}

/// Their name, for use inside a sentence.
pub fn called<P: Play>(session: &Session<P>, side: Side) -> String {
    isolated(&name(session, side))
}

/// Whether a side is the lone player's, who has given no name.
pub fn is_you<P: Play>(session: &Session<P>, side: Side) -> bool {
    session.lone_side() == Some(side) && session.names[side.index()].is_none()
}

/// The key of a sentence about a side. One about "you" has a string of its own, as the verb differs.
pub fn about<P: Play>(session: &Session<P>, side: Side, key: &str) -> String {
    [key, if is_you(session, side) { "-you" } else { "" }].concat()
}
