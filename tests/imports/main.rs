//! Dependencies point one way inside a crate too: in no folder does a module import one that leads back to it.

mod graph;
mod paths;

use graph::Graph;
use parlour_tests::workspace;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Every folder of source that has a `lib.rs` or a `main.rs`, but for the tests' and examples' own.
fn crates() -> Vec<PathBuf> {
    let files = ["generator", "islands", "tools", "tests/src"]
        .map(|top| WalkDir::new(workspace().join(top)));
    let roots = files.into_iter().flatten().map(|file| file.unwrap().into_path());
    let roots = roots.filter(|file| {
        ["src/lib.rs", "src/main.rs", "build/main.rs"].iter().any(|root| file.ends_with(root))
    });
    roots
        .map(|root| root.parent().unwrap().to_owned())
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect()
}

fn graph_of(folder: &Path) -> Graph {
    let files = WalkDir::new(folder).into_iter().map(Result::unwrap);
    let sources = files.filter_map(|file| {
        let name = file.path().strip_prefix(folder).unwrap().to_str()?.replace('\\', "/");
        name.ends_with(".rs").then(|| (name, fs::read_to_string(file.path()).unwrap()))
    });
    Graph::of(&sources.collect::<Vec<_>>())
}

#[test]
fn no_crate_has_a_circle() {
    let crates = crates();
    assert!(crates.len() > 17, "{crates:?}");
    let circles = crates.iter().flat_map(|folder| {
        graph_of(folder)
            .circles()
            .into_iter()
            .map(move |circle| format!("{}: {circle}", folder.display()))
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

#[test]
fn a_circle_within_a_folder_is_found() {
    for (source, is_circle) in
        [("use super::a::A;", true), ("use crate::f::A;", true), ("use super::Own;", false)]
    {
        let files = [
            ("lib.rs", "mod f;"),
            ("f/mod.rs", "mod a; mod b; pub use a::A; struct Own;"),
            ("f/a.rs", "use super::b::B;"),
            ("f/b.rs", source),
        ];
        let circles = Graph::of(&files.map(|(name, text)| (name.into(), text.into()))).circles();
        assert_eq!(circles, Vec::from_iter(is_circle.then_some("f/a -> f/b -> f/a")), "{source}");
    }
}
