//! Blocks that hold records of games, or name built-in puzzles.

use parlour_tests::{first_visit, workspace};

use crate::markup::between;
use crate::project::{Project, assert_has};

const SHORTEST: &str = "f5 d6 c5 f4 e7 f6 g5 e6 e3";

fn with_block(game: &str, block: &str) -> Project {
    let project = Project::empty();
    project.settings("languages = [\"en\"]");
    project.write("content/cup.md", format!("# Cup\n\n```{game}\n{block}\n```\n"));
    project
}

#[test]
fn one_game_is_the_same_pasted_or_from_a_file_in_any_encoding() {
    let record = "[Black \"Ä <b>\"]\n[White \"B\"]\n\n1. f5 {Usual: yes} d6 2. c5 f4 3. e7 f6 4. g5 e6 5. e3";
    let figure = |project: &Project| {
        project.run(&["--strict"]);
        between(&project.read("dist/cup.html"), "<div class=\"record\">", "Analyse this game")
            .collect::<String>()
    };
    let pasted = figure(&with_block("othello", record));
    assert_has(
        &pasted,
        &["Ä &lt;b&gt; – B · 64–0", "Usual: yes", "9.\u{a0}e3", "othello/analysis.html#"],
    );
    let utf16 = "\u{feff}"
        .encode_utf16()
        .chain(record.replace('\n', "\r\n").encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [record.as_bytes().to_vec(), record.chars().map(|c| c as u8).collect(), utf16] {
        let project = with_block("othello", "file: one.pgn");
        project.write("content/one.pgn", bytes);
        assert_eq!(figure(&project), pasted);
    }
}

#[test]
fn a_tournament_has_standings_and_leaves_out_a_faulty_game() {
    let game =
        |black, white, moves| format!("[Black \"{black}\"]\n[White \"{white}\"]\n\n{moves}\n\n");
    let project = with_block("othello", "file: cup.pgn");
    let games = [
        game("A", "B", SHORTEST),
        game("C", "A", "f5 a1"),
        game("C", "A", "f5 1/2-1/2"),
        game("B", "C", "f5"),
    ];
    project.write("content/cup.pgn", games.concat());
    assert_has(&project.warnings(&[]), &["game `2` of this tournament is left out"]);
    let page = project.read("dist/cup.html");
    let table = between(&page, "<tbody>", "</tbody>").next().unwrap();
    assert_eq!(
        between(table, "<bdi>", "<").zip(between(table, "<b>", "<")).collect::<Vec<_>>(),
        [("A", "1½"), ("C", "½"), ("B", "0")]
    );
    assert_has(&project.read("dist/cup-game-3.html"), &["<h1>B – C</h1>", "href=\"cup.html\""]);
}

#[test]
fn a_page_of_300_games_weighs_under_100_kb() {
    let twelve =
        std::fs::read_to_string(workspace().join("examples/club/en/strategy-cup.pgn")).unwrap();
    let project = with_block("othello", "file: cup.pgn");
    let round = |round| twelve.replace("[Black \"", &format!("[Black \"{round} ")) + "\n";
    project.write("content/cup.pgn", (0..25).map(round).collect::<String>());
    project.run(&["--strict"]);
    assert!(
        project.has("dist/cup-game-300.html")
            && first_visit(&project.path("dist"), "cup.html") < 100_000
    );
}

#[test]
fn what_a_block_cannot_show_is_named() {
    for (game, block, cause) in [
        ("othello", "file: none.pgn", "has no `none.pgn`"),
        ("othello", "file: cup.md", "must name a file of games"),
        ("othello", "file: members/games.pgn", "guarded"),
        ("othello", "f5 a1", "cup.md:4"),
        ("othello", "game: 2\nf5 d6", "from 1 to 1"),
        ("othello", "puzzles: 0", "from 1 to 1080"),
        ("othello", "theme: fours", "`corner`"),
        ("gomoku", "theme: finish\ncount: 40", "only 30"),
        ("gomoku", "puzzles: 1-61", "1 to 60"),
        ("mastermind", "puzzles: 1", "only othello and gomoku"),
    ] {
        let project = with_block(game, block);
        project.write("content/members/.htaccess", "Require valid-user");
        project.write("content/members/games.pgn", SHORTEST);
        project.refuses(&[], &[cause]);
    }
}

#[test]
fn a_puzzles_answer_tells_of_a_pass() {
    let project = with_block("othello", "puzzles: 22");
    project.run(&["--strict"]);
    assert_has(&project.read("dist/cup.html"), &["a6 a8 a7 (pass) h8"]);
}
