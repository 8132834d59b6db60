//! The die and the commentary, which always change together.

use crate::Island;
use kit::{El, Play, Table, effect, el, say, signal, word};
use rules::dice_a_roo::{Face, Level};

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
}

fn scene(table: &Table<Island>) -> Scene {
    let game = table.game();
    let rolled = game.last().and_then(|(level, event)| Some((level, event.face()?)));
    Scene {
        beat: table.beat(),
        picture: rolled.unwrap_or(AT_REST),
        words: Island::status(&table.session(), &game),
    }
}

/// The die and the commentary. Over each lies the previous roll's, which fades out.
pub fn views(table: &'static Table<Island>) -> (El, El) {
    let loaded = signal(bit(AT_REST));
    let shown = signal((scene(table), scene(table)));
    // A roll is not shown until its picture has arrived.
    effect(move || {
        let (next, now) = (scene(table), kit::untrack(|| shown.get().0));
        if next != now && (next.beat == 0 || loaded.get() & bit(next.picture) != 0) {
            shown.set((next, now));
        }
    });
    let (now, before) = (move || shown.get().0, move || shown.get().1);
    let address = |picture| [&table.root, "dice/", &file(picture)].concat();
    let fade = move || (now().beat > 0).then(|| (now().beat % 2).to_string());
    let alt = move || {
        let (level, face) = now().picture;
        say(
            "die",
            &[("colour", &word(level.name())), ("face", &word(&["face-", face.name()].concat()))],
        )
    };
    let preload = move |picture| {
        let arrived = move |_: &_| loaded.set(loaded.get() | bit(picture));
        el("img")
            .attr("alt", "")
            .on("load", arrived)
            .on("error", arrived)
            .attr("src", &address(picture))
    };
    let preloads = move |ready: &str| pictures().filter(|_| ready == "true").map(preload).collect();
    let die = el("div.die")
        .maybe("data-fade", fade)
        .child(
            el("img#dice").attr_with("src", move || address(now().picture)).attr_with("alt", alt),
        )
        .child(
            el("img.leaving").attr("alt", "").attr_with("src", move || address(before().picture)),
        )
        .child(el("div").attr("hidden", "").rebuild(|| table.is_ready().to_string(), preloads));
    let commentary = el("div.commentary")
        .maybe("data-fade", fade)
        .child(table.live("p#commentary", move || (now().beat, now().words)))
        .child(
            el("p.leaving")
                .attr("aria-hidden", "true")
                .attr_with("data-words", move || before().words),
        );
    (die, commentary)
}
