//! What surrounds every game: `#game` and its state, the status line, and a link's refusal.

use super::{Play, Table};
use crate::page::island::Setup;
use crate::page::notice;
use crate::page::words::sentences;
use crate::{El, effect_on, el, memo, menu_button, say, signal, word};
use rules::{Fault, Game, Next, Outcome, text};

/// The whole of a play page's island.
pub fn frame<P: Play>(setup: Setup<()>) -> El {
    let table = Table::<P>::new(setup.root, setup.languages);
    let notice = notice::view(|| table.home.focus());
    let game = P::view(table, game_element(table));
    let frame = el("div.frame")
        .child(game)
        .child(refusal(table))
        .child(table.menu())
        .child(notice)
        .child(table.breakdown());
    crate::mounted(|| {
        crate::page::controls::shield_from_popups();
        table.listen_for_keys();
        table.start();
    });
    frame
}

fn game_element<P: Play>(table: &'static Table<P>) -> El {
    let state = || match () {
        () if table.is_over() => "over",
        () if table.is_busy() => "busy",
        () => "playing",
    };
    let game = el("div#game")
        .flag("hidden", || table.fault.with(Option::is_some))
        .attr_with("data-state", move || state().to_owned())
        .flag("data-guest", || table.session().guest)
        // Nothing is animated in a game that has only been opened.
        .flag("data-beat", || table.beat() > 0);
    if !P::TWO_SIDES {
        return game;
    }
    game.maybe("data-turn", || {
        P::turn(&table.session(), &table.game()).map(|side| side.digit().to_owned())
    })
    .maybe("data-winner", || match table.session().game().next() {
        Next::Over(Outcome::Won(side)) => Some(side.digit().to_owned()),
        Next::Over(Outcome::Drawn) => Some("0".to_owned()),
        _ => None,
    })
}

fn refusal<P: Play>(table: &'static Table<P>) -> El {
    let fault = || table.fault.with(|fault| fault.as_ref().map(explain)).unwrap_or_default();
    let alert = |fault: &str| {
        if fault.is_empty() {
            return Vec::new();
        }
        let heading = el("p").attr("role", "heading").attr("aria-level", "1").word("bad-link");
        let way_on = el("a.button primary").attr("href", "index.html").word("to-form");
        vec![
            el("div.refusal")
                .attr("role", "alert")
                .child(heading)
                .child(el("p").text(fault))
                .child(way_on),
        ]
    };
    el("div").rebuild(fault, alert)
}

/// Why a link or a save cannot be opened, naming the key or the move.
pub fn explain(fault: &Fault) -> String {
    match fault {
        Fault::Key(key) => say("fault-key", &[("key", &key.chars().take(40).collect::<String>())]),
        Fault::Move { number, text, why } => {
            let number = (*number as u32).to_string();
            say("fault-move", &[("number", &number), ("move", text), ("why", &word(why.key()))])
        }
        Fault::TooLong => word("fault-too-long"),
        Fault::CutShort => word("fault-cut-short"),
        Fault::Newer => word("fault-newer"),
    }
}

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

    /// The top of a table that has room for its name: the heading, the coach, sound, Share and the menu.
    pub fn bar(&'static self, coach: Option<El>) -> El {
        let speaker = "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 010 6M19 6.5a8 8 0 010 11";
        el("div.bar")
            .child(self.heading())
            .children(coach)
            .child(self.sound.button("button#sound-button.tool").icon("sound", speaker))
            .child(self.share_button())
            .baked(menu_button)
    }

    /// Play again and the replay, in a row that keeps its room while they are hidden.
    pub fn ending(&'static self) -> El {
        el("div.ending").child(self.again_button()).child(self.replay())
    }

    /// The game's name, and a tag that shows in a guest game.
    pub fn heading(&self) -> El {
        el("div.heading").baked(|| {
            let title =
                el("span.title").attr("role", "heading").attr("aria-level", "1").word("title");
            el("div")
                .child(title)
                .child(el("span.guest-tag").attr("title", &word("guest-note")).word("guest"))
        })
    }
}
