//! Diagrams, drawn by the real rules.

use crate::markup::between;
use crate::project::{Project, assert_has};

#[test]
fn a_diagram_is_inline_svg_with_a_text_alternative() {
    let project = Project::new();
    project
        .write("content/en/club.md", "# Club\n\n```othello\nmoves: f5\ncaption: An opening.\n```");
    project.build();
    let html = project.read("dist/club.html");
    let figure = between(&html, "<figure", "</figure>").next().unwrap();
    assert_has(figure, &["<svg role=\"img\"", "White on d4.", "last move is f5", "An opening."]);
}

#[test]
fn the_block_that_the_analysis_board_hands_out_builds() {
    let block = |kind, link| study::Study::from_link(kind, link).unwrap().markdown();
    let othello = block(study::BoardGame::Othello, "position=OX-X12O&moves=c1");
    let gomoku = block(study::BoardGame::Gomoku, "rule=renju&position=X224O&moves=h8");
    let project = Project::new();
    project.write("content/en/club.md", format!("# Club\n\n{othello}\n{gomoku}"));
    project.build();
    assert_has(&project.read("dist/club.html"), &["White on a1, b1, c1.", " on a1.", " on h8."]);
}

#[test]
fn an_illegal_diagram_is_an_error_with_file_and_line() {
    let project = Project::new();
    for (game, block, line, cause) in [
        ("othello", "size: 8\nmoves: f5 a1", 5, "a1"),
        ("othello", "size: 7", 4, "size"),
        ("othello", "movs: f5", 4, "movs"),
        ("gomoku", "size: 10\nmoves: a1 k1", 5, "k1"),
        ("mastermind", "secret: 1 2 3 4\nguess: 1 2 3", 5, ""),
        ("blackjack", "dealer: 9D back\nplayer: 7H 1S", 5, "1S"),
        ("blackjack", "dealer: 9D back\nplayer: 7H 9D", 5, "9D"),
    ] {
        project.write("content/en/club.md", format!("# Club\n\n```{game}\n{block}\n```"));
        project.refuses(&["check"], &[&format!("content/en/club.md:{line}:"), cause]);
    }
}
