//! Setting up a position, and drawing one.

use crate::{OTHELLO, blank, cell, choose, opened};
use analysis::model::picture::{Finish, Shape, draw};
use analysis::model::{Analysis, Editor, Mode};
use rules::Side;
use study::BoardGame;

fn editor(analysis: &Analysis) -> &Editor {
    match analysis.mode() {
        Mode::Editing(editor) => editor,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_position_is_set_up_from_the_one_on_show() {
    let mut analysis = opened(BoardGame::Gomoku, "moves=h8h9");
    analysis.edit();
    choose(&mut analysis, "a1 h8 h9");
    analysis.change_editor(&|editor| editor.position.turn = Side::Two);
    analysis.finish_editing().unwrap();
    let board = analysis.study().board();
    let pieces = ["a1", "h8", "h9"].map(|text| board.piece(cell(text)));
    assert_eq!(pieces, [Some(Side::One), None, Some(Side::One)]);
    assert_eq!((board.turn(), analysis.study().move_count()), (Some(Side::Two), 0));
    analysis.undo();
    assert_eq!(analysis.study().moves(), "h8h9");
}

#[test]
fn leaving_the_editor_leaves_the_study_as_it_was() {
    let mut analysis = opened(BoardGame::Othello, OTHELLO);
    let before = analysis.study().link();
    analysis.edit();
    analysis.change_editor(&Editor::clear);
    analysis.explore();
    assert_eq!(analysis.study().link(), before);
}

#[test]
fn renju_brings_its_size_and_another_size_leaves_renju() {
    let mut analysis = opened(BoardGame::Gomoku, "size=19&run=4&moves=j10a1");
    analysis.edit();
    analysis.change_editor(&|editor| editor.set("rule", "renju"));
    assert_eq!(editor(&analysis).settings().text(), "size=15&run=5&rule=renju");
    assert_eq!(editor(&analysis).position.text(), "112X112X");
    analysis.change_editor(&|editor| editor.set("size", "13"));
    assert_eq!(editor(&analysis).settings().text(), "size=13&run=5&rule=standard");
}

#[test]
fn othellos_start_at_another_size_is_no_set_up() {
    let mut analysis = blank(BoardGame::Othello);
    analysis.edit();
    analysis.change_editor(&|editor| editor.set("size", "6"));
    analysis.finish_editing().unwrap();
    assert_eq!(analysis.study().start().pairs().text(), "size=6");
}

#[test]
fn a_picture_has_every_coordinate_and_numbers_only_when_asked() {
    let analysis = opened(BoardGame::Gomoku, "size=10&moves=a1j10");
    for finish in [Finish::Paper, Finish::Wood] {
        let texts = |numbered| {
            let picture = draw(analysis.study(), finish, numbered);
            let inside = |shape: &&Shape| matches!(shape, Shape::Text { at, .. } if at.0.max(at.1) < picture.side);
            picture.shapes.iter().filter(inside).count()
        };
        assert_eq!((texts(false), texts(true)), (20, 22));
    }
}
