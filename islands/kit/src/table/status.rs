//! Saying how things stand, to the eye and to the ear.

use super::{Play, Table};
use crate::page::words::sentences;
use crate::{El, effect_on, el, memo, signal, word};
use rules::text;

impl<P: Play> Table<P> {
    /// The live region that says how things stand.
    pub fn status(&'static self) -> El {
        self.live("p#status", || {
            let status = if self.is_ready() {
                P::status(&self.session(), &self.game())
            } else {
                word("loading")
            };
            (self.beat(), status)
        })
    }

    /// A live region for the given beat and text. Its contents are replaced on each beat, so that the
    /// same words twice are spoken twice.
    pub fn live(
        &'static self,
        selector: &'static str,
        told: impl Fn() -> (u32, String) + 'static,
    ) -> El {
        let remarks = signal(0_u32);
        effect_on(*self.remark, move || remarks.set(remarks.get() + 1));
        let beat = memo(told);
        let line = move |_: &str| {
            let text = move || sentences(&[beat.get().1, self.remark.get()]);
            vec![el("span").text_with(text)]
        };
        // Until something has happened, the served line is kept and only its words change.
        let key = move || match (beat.get().0, self.remark.with(String::is_empty)) {
            (beat, true) => beat.to_string(),
            (beat, false) => text![beat, " ", remarks.get()],
        };
        el(selector)
            .attr("role", "status")
            .attr("aria-live", "polite")
            .attr("aria-atomic", "true")
            .rebuild(key, line)
    }
}
