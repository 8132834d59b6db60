//! This site's own links, and what a study hands out.

use crate::{WIPE_OUT, brief, check};
use rules::Pairs;
use study::BoardGame::{Gomoku, Othello};
use study::Study;

#[test]
fn a_link_of_any_kind_is_read_as_chat_and_mail_leave_it() {
    let pairs = "size=8&first=Ann%20B&friend=1&id=abcdefghijkl&moves=f5d6c3";
    let fragment = play::link::sealed(&Pairs::parse(pairs).unwrap());
    let link = format!("https://example.org/a/fi/othello/play.html#{fragment}");
    let encoded = link.replace('%', "%25").replace('#', "%23").replace('&', "%26");
    let encoded = encoded.replace('=', "%3D").replace('/', "%2F");
    let forms = [
        link.clone(),
        format!("Your move in Othello: {link}. See you at 5!"),
        format!("[the game]({link})"),
        format!("<{}>", link.replace('&', "&amp;")),
        format!("{}\r\n{}", &link[..link.len() - 3], &link[link.len() - 3..]),
        format!("https://filter.example/?url={encoded}&data=1"),
        format!("#{fragment}"),
        "file:///C:/site/othello/analysis.html#first=Ann B&moves=F5 D6, C3".to_owned(),
        "first=Ann%20B&computer=2&level=5&moves=f5d6c3".to_owned(),
    ];
    check(Othello, &forms.each_ref().map(|form| (form.as_str(), "moves=f5d6c3&first=Ann%20B")));
    check(Othello, &[(&link[..link.len() - 2], "it is cut short")]);
    check(Gomoku, &[(&link, "it is othello")]);
}

#[test]
fn a_link_that_names_no_game_of_this_board_is_refused() {
    check(
        Othello,
        &[
            ("pig/play.html#moves=r6", "it is another game"),
            ("size=10&run=5&moves=e4", "it is gomoku"),
            ("othello/play.html#resume=abc", "there is no game in it"),
            ("othello/play.html#moves=f5a1", "move 2, `a1`, is not possible: it outflanks nothing"),
            ("position=XO", "the value of `position` is not allowed"),
            ("moves=f5d6&lines=1d6", "the value of `lines` is not allowed"),
            ("moves=f5d6&lines=3c3", "the value of `lines` is not allowed"),
            ("moves=f5d6&at=3", "the value of `at` is not allowed"),
            ("moves=f5&note.2=a", "the value of `note.2` is not allowed"),
        ],
    );
}

#[test]
fn after_swap2_the_names_go_with_the_colours() {
    let link = "opening=swap2&first=Ann&second=Bo&resigned=1&moves=h8i9h6bj7";
    let study = Study::from_link(Gomoku, link).unwrap();
    assert_eq!(brief(&study), "moves=h8i9h6j7&first=Bo&second=Ann&resigned=2");
}

#[test]
fn a_study_is_written_as_other_programs_and_pages_take_it() {
    let study =
        Study::from_link(Othello, "first=Ann&moves=f5d6&lines=1f6-2c3&note.1=A]&at=3").unwrap();
    assert_eq!(study.transcript(), "f5d6");
    assert_eq!(
        study.play_on_link(3).unwrap(),
        "len=44&size=8&moves=f5f6&computer=2&level=3&guest=1"
    );
    let head = "(;FF[4]GM[2]CA[UTF-8]AP[Parlour:0.1.0]SZ[8]PB[Ann]AB[e4][d5]AW[d4][e5]PL[B]";
    assert_eq!(study.sgf(), format!("{head};B[f5]C[A\\]]\n(;W[d6]\n(;)\n(;B[c3]))\n(;W[f6]))\n"));

    let over = Study::from_link(Othello, &format!("moves={WIPE_OUT}")).unwrap();
    assert!(over.sgf().contains("RE[B+64]") && over.play_on_link(3).is_none());
    let renju = Study::from_link(Gomoku, "rule=renju&position=X224O&moves=h9").unwrap();
    assert!(
        renju.sgf().ends_with("GM[4]CA[UTF-8]AP[Parlour:0.1.0]SZ[15]RU[renju]AB[ao]PL[W];W[hg])\n")
    );
}

#[test]
fn a_line_with_comments_is_written_as_a_live_game_and_read_back() {
    let block = |link| Study::from_link(Othello, link).unwrap().markdown();
    let elsewhere = block("moves=f5d6&lines=1f6&note.2=Usual&at=3");
    assert_eq!(elsewhere, "```othello\nsize: 8\nmoves: f5f6\n```\n");

    let live = block("first=Ann&second=Bo&moves=f5d6c3d3&note.0=Hi&note.2=A:%20b%0A%0A```&at=1");
    let lines =
        "caption: Ann – Bo\ncomment: Hi\nmoves: f5 d6\ncomment: A: b\ncomment: ```\nmoves: c3 d3";
    assert_eq!(live, format!("```othello\nsize: 8\nlive: game\n{lines}\nshow: 1\n```\n"));
    let games = study::Collection::read(&live, &study::Start::usual(Othello)).unwrap();
    let read = games.open(0).unwrap();
    assert_eq!((read.moves().as_str(), read.current()), ("f5d6c3d3", 1));
    assert_eq!([0, 1, 2].map(|id| read.node(id).annotation.note()), ["Hi", "", "A: b\n```"]);
}
