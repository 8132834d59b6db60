//! The game in `docs/adding-a-game.md` is this crate, and it works.

use kit::island::{Props, Whereabouts};
use nim::NimPlay;
use play::Match;
use play::memory::{Memory, Tab};
use rules::{Event, Outcome, Side};

const MANUAL: &str = include_str!("../../../docs/adding-a-game.md");

#[test]
fn the_manual_shows_these_files() {
    for file in [
        include_str!("../Cargo.toml"),
        include_str!("../src/game.rs"),
        include_str!("../src/lib.rs"),
    ] {
        assert!(MANUAL.contains(&format!("\n{file}```")), "the manual does not show:\n{file}");
    }
}

#[test]
fn it_is_rendered_with_the_manuals_strings() {
    let strings =
        MANUAL.split_once("[nim]\n").unwrap().1.lines().map_while(|line| line.split_once(" = "));
    let words =
        strings.map(|(key, text)| (key.to_owned(), text.trim_matches('"').to_owned())).collect();
    let place = Whereabouts { root: "../".into(), published: None, translations: Vec::new() };
    let markup =
        kit::island::render(Props { language: "en".into(), words, place, data: () }, nim::table);
    assert!(markup.contains(">Nim<") && markup.contains(&"|".repeat(15)), "{markup}");
}

#[test]
fn it_is_saved_resumed_and_counted() {
    let device = Memory::new(1);
    for _ in 0..5 {
        let mut game = Match::<NimPlay>::new(Tab::new(&device));
        game.open("");
        assert!(game.play(Event::read(b't', "3").unwrap()));
    }
    let [(ending, 1)] = device.store().tally("nim")[..] else { panic!("it counts once") };
    assert_eq!(ending.outcome, Outcome::Won(Side::One));
}
