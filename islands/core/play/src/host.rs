//! All that a match needs of the world.

use crate::store::Store;
use rules::Question;

/// Names a timer or a question. One that comes back after its position has gone is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub(crate) u32);

/// A store, the memory of a tab, a timer and the engine.
pub trait Host {
    fn store(&self) -> Store;

    /// Has this page remember a text over a reload, Back and a change of language.
    fn remember(&self, text: &str);
    /// What this page remembered, or with `whole_tab`, the last page of this game in the tab.
    fn remembered(&self, whole_tab: bool) -> Option<String>;

    /// Calls [`Match::ring`](crate::Match::ring) after a time, in place of any timer before.
    fn set_timer(&self, ticket: Ticket, ms: u32);

    /// Calls [`Match::hear`](crate::Match::hear) with the answer, in place of any question before. If the
    /// engine fails, it is for the host to try again.
    fn ask(&self, ticket: Ticket, question: Question);
    /// Lets the engine rest, as its answer is no longer wanted.
    fn cancel_question(&self);

    /// Whether the site names a relay, so that games with a friend are live.
    fn has_relay(&self) -> bool;
}
