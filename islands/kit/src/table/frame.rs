//! What surrounds every game: `#game` and its state, and the bar above it.

use super::{Play, Sides, Table, refusal};
use crate::page::island::Setup;
use crate::page::notice;
use crate::{El, el, menu_button, word};
use rules::{Game, Next, Outcome};

/// The whole of a play page's island.
pub fn frame<P: Play>(setup: Setup<()>) -> El {
    let table = Table::<P>::new(setup.root, setup.languages);
    let notice = notice::view(|| table.home.focus());
    let game = P::view(table, game_element(table));
    let frame = el("div.frame")
        .child(game)
        .child(refusal::view(table))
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
    if P::SIDES == Sides::One {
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

impl<P: Play> Table<P> {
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
