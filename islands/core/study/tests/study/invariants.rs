//! What holds of any study, however it came about.

use rules::ReadError;
use study::{BoardGame, Collection, Node, Start, Study, property};

/// A result is left out, as one that the moves contradict is not written. How the game ended is compared apart.
fn said(node: &Node) -> Vec<(&str, &str)> {
    let properties = node.annotation.properties().chain([(property::NOTE, node.annotation.note())]);
    properties.filter(|it| ![property::SGF_RESULT, property::PGN_RESULT].contains(&it.0)).collect()
}

/// Compares node by node, without going through any writer.
#[track_caller]
fn assert_same_tree(one: &Study, other: &Study, text: &str) {
    let head = |study: &Study| {
        (*study.start(), study.names.clone(), study.ending(), study.moves_to(study.end()))
    };
    assert_eq!(head(one), head(other), "{text}");
    let mut pairs = vec![(Study::ROOT, Study::ROOT)];
    while let Some((left, right)) = pairs.pop() {
        let (left, right) = (one.node(left), other.node(right));
        let [a, b] = [left, right]
            .map(|node| (node.played, node.follows_pass, said(node), node.children.len()));
        assert_eq!(a, b, "{text}");
        pairs.extend(left.children.iter().copied().zip(right.children.iter().copied()));
    }
}

/// Whatever it is written as reads back as the same, as far as that form goes.
pub fn check_round_trips(study: &Study) {
    let kind = study.start().kind();
    let read = |text: &str, present: &Start| {
        let games = Collection::read(text, present);
        let read = games.and_then(|games| games.open(games.count() - 1));
        read.unwrap_or_else(|why| panic!("{why}: {text}"))
    };
    let link = format!("https://example.org/{}/analysis.html#{}", kind.slug(), study.link());
    let linked = read(&link, &Start::usual(kind));
    assert_same_tree(study, &linked, &link);
    assert_eq!((linked.link(), linked.board()), (study.link(), study.board()));

    // A file does not tell a position that is set up like the usual start from that start.
    let is_plain = |position| study.start().set_up(position) != Ok(*study.start());
    if !study.start().position().is_some_and(is_plain) {
        for file in [study.sgf(), study.pgn()] {
            assert_same_tree(study, &read(&file, &Start::usual(kind)), &file);
        }
    }
    assert_eq!(
        read(&study.markdown(), &Start::usual(kind)).board().position(),
        study.board().position()
    );
    if !study.transcript().is_empty() {
        let copy = Collection::read(&study.transcript(), study.start()).unwrap().open(0);
        let is_mistaken =
            kind == BoardGame::Gomoku && study.moves().starts_with(['c', 'd', 'e', 'f']);
        match copy {
            Ok(copy) => assert_eq!(copy.board(), &study.board_at(study.end()), "{link}"),
            Err(why) => assert!(is_mistaken && why.to_string() == "it is othello", "{why}: {link}"),
        }
    }
}

/// Gives a file to both boards, and counts the games that open.
pub fn check_file(file: &[u8]) -> usize {
    let mut opened = 0;
    for kind in BoardGame::BOTH {
        let Ok(games) = Collection::read(&crate::decoding::decoded(file), &Start::usual(kind))
        else {
            continue;
        };
        assert!(games.count() > 0);
        for index in 0..games.count() {
            games.heading(index);
            match games.open(index) {
                Ok(study) => {
                    check_round_trips(&study);
                    study.opening(study.end());
                    opened += 1;
                }
                Err(why) => {
                    assert!(!why.words(&|key, _| key.into(), &ReadError::to_string).is_empty())
                }
            }
        }
    }
    opened
}
