//! Dependencies point one way inside a crate too: no top-level module imports one that leads back to it.

mod graph;
mod paths;

use graph::Graph;
use parlour_tests::workspace;
use std::fs;
use walkdir::WalkDir;

/// The source folders that are held to it, each with a `lib.rs` or a `main.rs`.
const CRATES: &[&str] = &[
    "generator/src",
    "modules/build",
    "modules/shrink/src",
    "tests/src",
    "tools/finder/src",
    "islands/analysis/src",
    "islands/blackjack/src",
    "islands/cards/src",
    "islands/dice-a-roo/src",
    "islands/core/engine/src",
    "islands/form/src",
    "islands/games/src",
    "islands/gomoku/src",
    "islands/kit/src",
    "islands/live/src",
    "islands/mastermind/src",
    "islands/odds/src",
    "islands/othello/src",
    "islands/packs/src",
    "islands/pig/src",
    "islands/play/src",
    "islands/puzzle/src",
    "islands/pages/records/src",
    "islands/rules/src",
    "islands/scoreboard/src",
    "islands/study/src",
    "islands/pages/trainer/src",
];

fn graph_of(folder: &str) -> Graph {
    let folder = workspace().join(folder);
    let files = WalkDir::new(&folder).into_iter().map(Result::unwrap);
    let sources = files.filter_map(|file| {
        let name = file.path().strip_prefix(&folder).unwrap().to_str()?.replace('\\', "/");
        name.ends_with(".rs").then(|| (name, fs::read_to_string(file.path()).unwrap()))
    });
    Graph::of(&sources.collect::<Vec<_>>())
}

#[test]
fn no_crate_has_a_circle() {
    let circles = CRATES.iter().flat_map(|folder| {
        graph_of(folder).circles().into_iter().map(move |circle| format!("{folder}: {circle}"))
    });
    let circles: Vec<String> = circles.collect();
    assert!(circles.is_empty(), "these modules import each other:\n{}", circles.join("\n"));
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    for (file, source, is_circle) in [
        ("b.rs", "use crate::a::A;", true),
        ("b.rs", "use crate::{c, a::{self, A}};", true),
        ("b.rs", "fn f() { view! { (crate::a::f()) } }", true),
        ("b.rs", "macro_rules! m { () => { $crate::a::f() } }", true),
        ("b.rs", "use crate::Exported;", true),
        ("b.rs", "use crate::Renamed;", true),
        ("b/mod.rs", "use super::a;", true),
        ("b/inner.rs", "use super::super::a;", true),
        ("b/inner.rs", "use super::a;", false),
        ("b.rs", "mod tests { use super::a; }", false),
        ("b.rs", "/// [`crate::a`]\nconst A: &str = \"crate::a\";", false),
        ("b.rs", "use crate::c::a;", false),
    ] {
        let files = [
            ("lib.rs", "mod a; mod b; mod c; pub use a::{Exported, Other as Renamed};"),
            ("a.rs", "use crate::b::B;"),
            ("c.rs", ""),
            (file, source),
        ];
        let circles = Graph::of(&files.map(|(name, text)| (name.into(), text.into()))).circles();
        assert_eq!(circles, Vec::from_iter(is_circle.then_some("a -> b -> a")), "{file}: {source}");
    }
}
