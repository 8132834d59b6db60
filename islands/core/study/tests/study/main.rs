//! The tree, and the links and files that hold it.

mod decoding;
mod files;
mod foreign;
mod invariants;
mod kept_whole;
mod library;
mod links;
mod merging;
mod mutation;
mod openings;
mod packs;
mod refusals;
mod renju;
mod round_trips;
mod sample;
mod transcripts;
mod tree;

use study::{BoardGame, Collection, Refusal, Start, Study};

/// Black passes after its last move.
const PASSING: &str = "d3c3b3b2f5a3a1c1";
/// Black wins by 13 discs to none.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

fn games(kind: BoardGame, file: impl AsRef<[u8]>) -> Result<Collection, Refusal> {
    Collection::read(&decoding::decoded(file.as_ref()), &Start::usual(kind))
}

/// The only game of a file.
fn open(kind: BoardGame, file: impl AsRef<[u8]>) -> Result<Study, Refusal> {
    let games = games(kind, file)?;
    assert_eq!(games.count(), 1);
    games.open(0)
}

/// A study as its link's pairs, less the length and the usual size.
fn brief(study: &Study) -> String {
    let usual = study::Start::usual(study.start().kind()).pairs().text();
    let link = study.link();
    link.split_once('&').unwrap().1.trim_start_matches(&usual).trim_start_matches('&').to_owned()
}

/// Each file opens as that [`brief`], or is refused with that message.
#[track_caller]
fn check(kind: BoardGame, cases: &[(&str, &str)]) {
    let wrong: Vec<String> = (cases.iter())
        .filter_map(|(file, expected)| {
            let found = open(kind, file).map_or_else(|why| why.to_string(), |study| brief(&study));
            (found != *expected).then(|| format!("{file:?}\n  gives {found}\n    not {expected}"))
        })
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
