//! What other sites and apps hand out.

use crate::{check, games};
use study::BoardGame::{Gomoku, Othello};

#[test]
fn playoks_names_and_result_follow_the_colours_that_were_picked() {
    let game = |moves| {
        format!(
            "[Black \"Ann\"]\n[White \"Bo\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n\n{moves} 1-0"
        )
    };
    let (head, tail) = ("rule=standard&moves=d11e13e14d10", "tag.0.GameType=61%2C15");
    let kept = format!("{head}&first=Ann&second=Bo&{tail}&tag.0.Result=1-0&at=4");
    let swapped = format!("{head}&first=Bo&second=Ann&{tail}&tag.0.Result=0-1&at=4");
    let files = ["1. d11 e13 2. e14 white 3. -- d10", "1. d11 e13 2. e14 black 3. d10"].map(game);
    check(Gomoku, &[(&files[0], &kept), (&files[1], &swapped)]);
    check(Othello, &[(&files[0], "it is gomoku")]);
}

#[test]
fn a_gomocalc_link_opens_on_gomokus_board() {
    check(Gomoku, &[("See https://example.org/#/h8h9j10.", "moves=h8h9j10")]);
    check(Gomoku, &[("https://example.org/#/j10r18", "size=20&run=5&moves=j10r18")]);
    check(Othello, &[("https://example.org/#/h8h9j10", "it is gomoku")]);
}

#[test]
fn othello_quests_json_and_othello_senseis_lines_open() {
    let quest = r#"{"id":"x","created":"2026-12-01T10:00:00Z","players":[{"name":"Ann","oldR":1500},{"name":"B\u00f6"}],
        "position":{"moves":[{"m":"F5","t":9},{"m":"D6"},{"m":"C3"},{"t":1,"s":"LOSE:TIMEUP"}]}}"#;
    let sensei = "f5d6c3\n\nBlack: Ann\nWhite: Bo \"B\"\nTournament: Cup\nYear: 2026\nNotes: \n";
    check(
        Othello,
        &[
            (
                quest,
                "moves=f5d6c3&first=Ann&second=B%C3%B6&tag.0.DT=2026-12-01&tag.0.RE=B%2BT&at=3",
            ),
            (&quest[..quest.len() - 9], "it is cut short"),
            (&quest.replace("C3", "A1"), "move 3, `a1`, is not possible: it outflanks nothing"),
            (r#"{"format": "other"}"#, "there is no game in it"),
            (sensei, "moves=f5d6c3&first=Ann&second=Bo%20%22B%22&tag.0.DT=2026&tag.0.EV=Cup&at=3"),
        ],
    );
    check(Gomoku, &[(quest, "it is othello"), (sensei, "it is othello")]);
}

#[test]
fn a_database_is_named_for_what_it_is() {
    let files: [(&[u8], &str); 3] = [
        (b"\x14\x19\x0c\x0d\x05\0\0\0\0\0\xe9\x07\x08\0\x16\0\x01\0", "WTHOR (.wtb)"),
        (b"\xffRenLib\xff\x03\0\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x78\0", "RenLib (.lib)"),
        (b"<?xml version=\"1.0\"?>\n<database name=\"RIF\"><games>", "RenjuNet (.rif)"),
    ];
    for (file, name) in files {
        assert_eq!(games(Gomoku, file).unwrap_err().cause, study::Cause::Database(name));
    }
}
