//! The roll on show. Its die, its commentary and its pot always change together.

use crate::flow::DicePlay;
use kit::island::Whereabouts;
use kit::table::Live;
use kit::{Island, Table, say, use_table, word};
use rules::dice_a_roo::{DiceARoo, Face, Level};
use sycamore::prelude::*;

type Picture = (Level, Face);

const AT_REST: Picture = (Level::Red, Face::Nothing);

pub fn pictures() -> impl Iterator<Item = Picture> {
    Level::ALL.into_iter().flat_map(|level| level.faces().map(|face| (level, face)))
}

pub fn file((level, face): Picture) -> String {
    [level.name(), "-", face.name(), ".gif"].concat()
}

fn bit((level, face): Picture) -> u32 {
    1 << (level as u32 * 6 + face as u32)
}

#[derive(Clone, PartialEq)]
struct Scene {
    beat: u32,
    picture: Picture,
    words: String,
    game: DiceARoo,
}

fn scene(table: &Table<DicePlay>) -> Scene {
    let game = table.game();
    let rolled = game.last().and_then(|(level, event)| Some((level, event.face()?)));
    Scene {
        beat: table.beat(),
        picture: rolled.unwrap_or(AT_REST),
        words: DicePlay::status(&table.session(), &game),
        game: DiceARoo::clone(&game),
    }
}

/// The roll on show, and the one before it, which lies over it and fades out.
#[derive(Clone, Copy)]
pub struct Scenes {
    shown: Signal<(Scene, Scene)>,
    /// A bit for each picture that has arrived.
    loaded: Signal<u32>,
    waiting: Signal<bool>,
}

impl Scenes {
    pub fn follow(table: Table<DicePlay>) -> Self {
        let (shown, loaded) =
            (create_signal((scene(&table), scene(&table))), create_signal(bit(AT_REST)));
        let waiting = create_signal(false);
        // A roll is not shown until its picture has arrived.
        create_effect(move || {
            let (next, now) = (scene(&table), shown.get_clone_untracked().0);
            let arrived = next.beat == 0 || loaded.get() & bit(next.picture) != 0;
            waiting.set(next != now && !arrived);
            if next != now && arrived {
                shown.set((next, now));
            }
        });
        Self { shown, loaded, waiting }
    }

    /// The game as of the roll on show.
    pub fn game(self) -> DiceARoo {
        self.now().game
    }

    /// A later roll has been made, and its picture is on its way.
    pub fn is_waiting(self) -> bool {
        self.waiting.get()
    }

    fn now(self) -> Scene {
        self.shown.get_clone().0
    }

    fn before(self) -> Scene {
        self.shown.get_clone().1
    }

    /// Alternates, so that each roll starts the animation afresh.
    fn fade(self) -> Option<String> {
        (self.now().beat > 0).then(|| (self.now().beat % 2).to_string())
    }
}

fn address(picture: Picture) -> String {
    format!("{}dice/{}", use_context::<Whereabouts>().root, file(picture))
}

#[component(inline_props)]
pub fn Die(scenes: Scenes) -> View {
    let table = use_table::<DicePlay>();
    let ready = create_selector(move || table.is_ready());
    let alt = move || {
        let (level, face) = scenes.now().picture;
        let face = word(&["face-", face.name()].concat());
        say("die", &[("colour", &word(level.name())), ("face", &face)])
    };
    let preload = move |picture| {
        let src = address(picture);
        let arrived = move || scenes.loaded.set(scenes.loaded.get() | bit(picture));
        view! { img(alt="", on:load=move |_| arrived(), on:error=move |_| arrived(), src=src) }
    };
    view! {
        div(class="die", data-fade=scenes.fade()) {
            img(id="dice", src=address(scenes.now().picture), alt=alt)
            img(class="leaving", alt="", src=address(scenes.before().picture))
            div(hidden=true) { (pictures().filter(|_| ready.get()).map(preload).collect::<Vec<_>>()) }
        }
    }
}

#[component(inline_props)]
pub fn Commentary(scenes: Scenes) -> View {
    let told = create_selector(move || (scenes.now().beat, scenes.now().words));
    view! {
        div(class="commentary", data-fade=scenes.fade()) {
            Live::<DicePlay>(id="commentary", told=told)
            p(class="leaving", aria-hidden="true", data-words=scenes.before().words)
        }
    }
}
