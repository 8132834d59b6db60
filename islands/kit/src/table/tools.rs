//! The small buttons beside a game: undo, redo, share, and Play again.

use super::{Play, Session, Table};
use crate::browser::address;
use crate::page::controls::{Action, popup};
use crate::page::share::Outbox;
use crate::{El, el, memo, node_ref, word};

impl<P: Play> Table<P> {
    /// Undo and redo. Each goes to a position where it is a person's turn.
    pub(crate) fn history_buttons(&'static self) -> [El; 2] {
        let undo = Action::new(
            || self.is_ready() && self.undone().is_some(),
            || self.travel(self.undone()),
        );
        let redo = Action::new(|| !self.session().undone.is_empty(), || self.travel(self.redone()));
        [
            (self.shortcut("u", undo.repeating()).button("button#undo.tool"))
                .icon("undo", "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3"),
            (self.shortcut("r", redo.repeating()).button("button#redo.tool"))
                .icon("redo", "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3"),
        ]
    }

    fn travel(&'static self, to: Option<Session<P>>) {
        if let Some(session) = to {
            self.commit(session);
        }
    }

    fn undone(&self) -> Option<Session<P>> {
        let mut session = Session::clone(&self.session());
        loop {
            let event = session.record.pop()?;
            session.undone.push(event);
            if P::pause(&session, session.game()).is_none() {
                return Some(session);
            }
            // The computer's move is taken back with the player's, which is a kind of help.
            session.assisted = true;
        }
    }

    fn redone(&self) -> Option<Session<P>> {
        let mut session = Session::clone(&self.session());
        while let Some(event) = session.undone.pop() {
            session.record.push(event).ok()?;
            if P::pause(&session, session.game()).is_none() {
                break;
            }
        }
        Some(session)
    }

    /// The address of a page that opens this position.
    pub fn link(&self) -> String {
        [&address::page(), "#", &self.session().link()].concat()
    }

    /// Share, with the panel that it opens.
    pub fn share_button(&'static self) -> El {
        // The panel must be open before its field can be selected, so the handler opens it.
        let (panel, link, text) = (node_ref(), Outbox::default(), Outbox::default());
        let share = Action::new(
            || self.is_ready(),
            move || {
                text.clear();
                panel.pop(true);
                match P::transcript(self).filter(|_| P::LINK_SPOILS) {
                    Some((_, result)) => {
                        link.fill(&self.link());
                        text.copy(&result);
                    }
                    None => link.share(&self.link()),
                }
            },
        );
        let offered = memo(move || self.is_ready().then(|| P::transcript(self)).flatten());
        let copy = Action::always(move || text.copy(&offered.get().unwrap_or_default().1));
        let copy = (copy.button("button#copy-text.button"))
            .flag("hidden", move || offered.with(Option::is_none))
            .text_with(move || offered.get().map(|(key, _)| word(key)).unwrap_or_default());
        let panel = popup("div#sharing.popup", "share", panel)
            .baked(|| el("p").word("share-note"))
            .child(link.view("input#share-link", "link"))
            .child(copy)
            .child(
                text.view("textarea#share-text", "share-text")
                    .flag("hidden", move || text.is_empty()),
            );
        let button = share
            .button("button#share.tool")
            .icon("share", "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3");
        el("div.sharing").child(button).child(panel)
    }

    /// Play again, which shows once the game is over.
    pub fn again_button(&'static self) -> El {
        let again = self.shortcut("n", Action::new(|| self.is_over(), || self.again(false)));
        again.button("button#again.button primary when-over").word("again")
    }

    /// Play again with the sides changed.
    pub(crate) fn swap_button(&'static self) -> El {
        let swap = Action::new(|| self.is_over(), || self.again(true));
        swap.button("button#swap.tool when-over")
            .icon("swap", "M16 3l4 4-4 4M20 7H6M8 13l-4 4 4 4M4 17h14")
    }
}
