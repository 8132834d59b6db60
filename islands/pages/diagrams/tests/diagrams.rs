//! Live diagrams with no browser: a block is read, and its script is followed.

use diagrams::{Diagram, Player, Response};
use kit::diagram::{Block, Draw};
use rules::{Cell, Event};

fn speak_english(game: &str) {
    let strings: toml::Table = include_str!("../../../../content/en/strings.toml").parse().unwrap();
    let mut words = Vec::new();
    for (key, value) in
        diagrams::SECTIONS.iter().chain([&game]).flat_map(|&name| strings[name].as_table().unwrap())
    {
        let text = value.as_str().or_else(|| value["other"].as_str()).unwrap();
        words.push((key.clone(), text.to_owned()));
    }
    kit::words::speak("en".to_owned(), words);
}

fn player(game: &str, text: &str) -> Player {
    speak_english(game);
    Player::new(Diagram::read(game, &Block::parse(text).unwrap()).unwrap().into_script())
}

fn task(game: &str, lines: &str) -> Player {
    player(game, &format!("live: task\ncaption: Well?\nright: Good.\nwrong: Bad.\n{lines}"))
}

fn place(cell: &str, size: u8) -> usize {
    Cell::parse(cell).unwrap().index(size)
}

/// What the plain diagram of a block has on its ground.
fn plain(draw: Draw, text: &str) -> String {
    let shapes = draw(&Block::parse(text).unwrap()).unwrap().shapes.0;
    shapes[shapes.find("<g ").unwrap_or(shapes.len())..].to_owned()
}

fn drawn(player: &Player) -> String {
    let marks = player
        .picture()
        .into_iter()
        .enumerate()
        .filter_map(|(place, mark)| player.shapes(place, mark));
    marks.map(|(transform, shapes)| format!("<g transform=\"{transform}\">{shapes}</g>")).collect()
}

#[track_caller]
fn assert_says(player: &Player, title: &str, comment: &str) {
    assert_eq!(player.remark(), (title.to_owned(), comment.to_owned()));
}

#[test]
fn every_step_shows_what_the_plain_diagram_of_its_position_does() {
    let renju = "c3 i2 d3 n2 e4 b7 e5 g8 j6 i6 k6 m10 l6 o8 m7 o14 m8 j10 m9 a10";
    let games: [(&str, Draw, &str, &str); 4] = [
        ("othello", othello::diagram::draw, "size: 8", "e6 f4 e3 f6 g5 d6 e7 f5 c5"),
        ("gomoku", gomoku::diagram::draw, "rule: renju", renju),
        ("gomoku", gomoku::diagram::draw, "opening: swap2", "h8 i9 h6 t a1 b2 b j7"),
        ("gomoku", gomoku::diagram::draw, "size: 26\nrun: 3", "z26 a1 y26 a2 x26"),
    ];
    for (game, draw, settings, moves) in games {
        let mut player = player(game, &format!("live: game\n{settings}\nmoves: {moves}"));
        let moves: Vec<&str> = moves.split(' ').collect();
        assert_eq!((player.step(), player.last_step()), (moves.len(), moves.len()));
        for step in (0..=moves.len()).rev() {
            player.go(step);
            let text = format!("{settings}\nmoves: {}", moves[..step].join(" "));
            assert_eq!(drawn(&player), plain(draw, &text), "{text}");
        }
    }
}

#[test]
fn a_comment_is_on_the_last_move_above_it() {
    let lines = "comment: Ready.\nmoves: 1. e6 f4\ncomment: One.\ncomment: Two.\nmoves: e3 f6 g5 d6 e7 f5 c5";
    let mut player = player("othello", &format!("live: game\nshow: 2\n{lines}"));
    assert_says(&player, "White played f4.", "One.\nTwo.");
    player.go(1);
    assert_says(&player, "Black played e6.", "");
    player.go(0);
    assert_says(&player, "The start.", "Ready.");
    player.go(100);
    assert_says(&player, "Black played c5. Black wins, 13 to 0!", "");
}

#[test]
fn a_pass_and_a_pick_are_told() {
    let passed = player("othello", "live: game\nposition: XO-- ---- XO-- ---- X\nmoves: c1");
    assert_says(&passed, "Black played c1. White has no move and passes.", "");
    let picked = player("gomoku", "live: game\nopening: swap2\nmoves: h8 i9 h6 b");
    assert_says(&picked, "Player\u{a0}2 took X.", "");
}

#[test]
fn a_game_of_mastermind_uncovers_its_secret_at_the_end() {
    let lines = "secret: 1 2 3\nguess: 1 3 4\nguess: 1 2 3";
    let mut player = player("mastermind", &format!("live: game\n{lines}\ncomment: Found."));
    assert_eq!(drawn(&player), plain(mastermind::diagram::draw, lines));
    assert_says(&player, "Row 2: 3 red, 0 white.", "Found.");
    player.go(1);
    let row = "Row 1: red heart, yellow star, green triangle: 1 red, 1 white.";
    assert_eq!(player.description(), format!("The secret, hidden. {row}"));
}

#[test]
fn every_cell_of_a_task_is_played_and_judged() {
    let moves = "size: 10\nmoves: d5 d6 e5 e3 f5 g7";
    let start = task("gomoku", &format!("{moves}\nanswer: C5, g5"));
    for cell in Cell::all(10).map(Cell::text) {
        let mut player = start.clone();
        player.choose(place(&cell, 10));
        let is_taken = moves.split(' ').any(|played| played == cell);
        let after = format!("{moves} {}", if is_taken { "" } else { &cell });
        assert_eq!(drawn(&player), plain(gomoku::diagram::draw, &after), "{cell}");
        match cell.as_str() {
            "c5" | "g5" => assert_says(&player, "Right!", "Good."),
            _ if is_taken => {
                assert_says(&player, &format!("Not {cell}: that place is taken."), "Bad.")
            }
            _ => assert_says(&player, "Not quite.", "Bad."),
        }
    }
}

#[test]
fn a_wrong_move_gives_way_to_the_next_and_a_right_one_stays() {
    let mut player = task("othello", "answer: f5");
    let start = player.picture();
    player.choose(64);
    assert_eq!(player.verdict(), None);
    player.choose(place("a1", 8));
    assert_eq!(player.refusal().unwrap(), "Not a1: it outflanks nothing.");
    player.choose(place("d3", 8));
    assert!(
        player.description().contains("d4 Black.")
            && player.description().contains("f5 empty, legal move.")
    );
    player.choose(place("f5", 8));
    player.choose(place("d3", 8));
    assert_eq!(player.verdict(), Some(Response::Right));
    assert_eq!(
        player.description(),
        "d4 White. e4 Black. d5 Black. e5 Black. f5 Black, last move."
    );
    player.start_again();
    assert_eq!((player.picture(), player.verdict()), (start, None));
    player.tell();
    assert_says(&player, "Answer: f5.", "Good.");
}

#[test]
fn every_filling_of_a_row_gets_its_key_pegs_and_only_the_answer_is_right() {
    let start =
        task("mastermind", "colours: 4\nsecret: 3 1 2\nguess: 1 2 3\nrow: 3 ? ?\nanswer: 3 1 2");
    for (second, third) in (1..=4).flat_map(|second| (1..=4).map(move |third| (second, third))) {
        let mut player = start.clone();
        player.choose(second);
        assert_eq!(player.verdict(), None);
        player.choose(third);
        let red = 1 + usize::from(second == 1) + usize::from(third == 2);
        let white =
            1 + [1, 2].iter().filter(|colour| [second, third].contains(colour)).count() - red;
        assert!(
            player.attempt_in_words().contains(&format!("{red} red, {white} white.")),
            "{second} {third}"
        );
        assert_eq!(player.verdict() == Some(Response::Right), red == 3);
        assert_eq!(player.description().contains("hidden"), red < 3);
    }
}

#[test]
fn a_peg_can_be_taken_back_and_a_wrong_row_begins_anew() {
    let mut player =
        task("mastermind", "colours: 4\nsecret: 1 2 3\nshow: secret\nanswer: 2 3 1\nanswer: 3 1 2");
    [0, 5, 1, 4].into_iter().for_each(|colour| player.choose(colour));
    player.take_back();
    assert_eq!(player.choices(), [1]);
    [2, 3].into_iter().for_each(|colour| player.choose(colour));
    assert_eq!(player.verdict(), Some(Response::Wrong));
    [3, 1, 2].into_iter().for_each(|colour| player.choose(colour));
    assert_eq!(player.verdict(), Some(Response::Right));
}
