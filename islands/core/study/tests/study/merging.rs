//! Two copies of a study, as one.

use crate::brief;
use study::{BoardGame, Study};

fn othello(link: &str) -> Study {
    Study::from_link(BoardGame::Othello, link).unwrap()
}

/// Each row is this copy, the other, and the two as one.
#[track_caller]
fn check(base: Option<&str>, rows: &[[&str; 3]]) {
    for [own, other, expected] in rows {
        let merged = othello(own).merged(&othello(other), base.map(othello).as_ref()).unwrap();
        assert_eq!(brief(&merged).split("&at=").next(), Some(*expected), "{own} and {other}");
    }
}

#[test]
fn with_nothing_known_of_their_past_both_are_kept_whole() {
    check(
        None,
        &[
            [
                "moves=f5d6&lines=1f6",
                "moves=f5d6&lines=1f4&first=Ann",
                "moves=f5d6&first=Ann&lines=1f6-1f4",
            ],
            ["moves=f5d6", "moves=f5d6c3", "moves=f5d6c3"],
            ["moves=f5f6&lines=1d6", "moves=f5d6", "moves=f5f6&lines=1d6"],
            ["moves=f5&note.1=a", "moves=f5&note.1=b", "moves=f5&note.1=a%0A%0Ab"],
            ["moves=f5&note.1=a", "moves=f5&note.1=a b", "moves=f5&note.1=a%20b"],
            ["moves=f5&note.1=a", "moves=f5&note.1=ab", "moves=f5&note.1=a%0A%0Aab"],
            [
                "tag.0.TR=a1&tag.0.DT=1",
                "tag.0.TR=b2&tag.0.DT=2",
                "tag.0.DT=1&tag.0.TR=a1&tag.0.TR=b2",
            ],
            ["tag.0.GN=A", "tag.0.GN=B", "tag.0.GN=A%20%2F%20B"],
        ],
    );
}

#[test]
fn what_one_removed_goes_unless_the_other_has_worked_on_it() {
    let (base, bare) = ("moves=f5d6&lines=1f6e6&note.1=a&tag.1.TR=a1", "moves=f5d6");
    let longer = "moves=f5d6&lines=1f6e6f4&note.1=a&tag.1.TR=a1";
    let noted = "moves=f5d6&lines=1f6e6&note.1=b&tag.1.TR=a1&note.3=c";
    let promoted = "moves=f5f6e6&lines=1d6&note.1=a&tag.1.TR=a1";
    check(
        Some(base),
        &[
            [base, bare, bare],
            [bare, base, bare],
            [bare, longer, "moves=f5d6&lines=1f6e6f4"],
            [noted, bare, "moves=f5d6&lines=1f6&note.1=b&note.3=c"],
            [longer, promoted, "moves=f5f6e6&lines=1d6-3f4&note.1=a&tag.1.TR=a1"],
        ],
    );
}

#[test]
fn studies_of_different_boards_do_not_merge() {
    assert!(othello("size=6").merged(&othello("size=8"), None).is_err());
}
