//! Live diagrams: what the build checks, and what each kind of page gets.

use crate::markup::between;
use crate::project::{Project, assert_has};

const WORDS: &str = "caption: Well?\nright: Good.\nwrong: Bad.";

#[test]
fn a_fault_in_a_live_block_is_an_error_with_file_line_and_cause() {
    let task = |lines: &str| format!("live: task\n{lines}\n{WORDS}");
    let game = |lines: &str| format!("live: game\n{lines}");
    let clues = "colours: 4\nsecret: 3 1 2\nguess: 1 2 3";
    let threes = "rule: renju\nmoves: c3 i2 d3 n2 e4 b7 e5 g8";
    // Each fault's line is counted from the fence.
    let faults = [
        (
            "othello",
            game("moves: f5\ncomment: Fine.\nmoves: d6 a1"),
            4,
            "Move 3, “a1”, is not possible",
        ),
        ("othello", game("comment: Nothing."), 1, "a live game needs a move"),
        ("othello", game("moves: f5\nshow: 2"), 3, "from 0 to 1"),
        ("othello", game("moves: f5\nshow: 0\nshow: 1"), 4, "`show` is given twice"),
        ("othello", game("moves: f5\ncoment: Oops."), 3, "unknown key `coment`"),
        ("othello", game("moves: f5\nanswer: d6"), 3, "needs the line `live: task`"),
        ("othello", "moves: f5\ncomment: Hm.".to_owned(), 2, "needs the line `live: game`"),
        ("othello", "live: puzzle".to_owned(), 1, "`game` or `task`, not `puzzle`"),
        ("othello", task("answer: f5 a1"), 2, "`a1` cannot be played: it outflanks nothing"),
        ("othello", task("answer: f5d6"), 2, "`f5d6` is not a cell"),
        ("othello", task("position: XXX13X\nanswer: d1"), 3, "the game is already over"),
        ("othello", task("size: 8"), 0, "`answer:` is missing"),
        ("othello", task("answer:"), 2, "`answer:` is empty"),
        (
            "othello",
            "live: task\nanswer: f5\ncaption: A\nright: B".to_owned(),
            0,
            "`wrong:` is missing",
        ),
        ("gomoku", task("size: 10\nanswer: k1"), 3, "off the board"),
        ("gomoku", task(&format!("{threes}\nanswer: e3")), 4, "two threes"),
        ("mastermind", task(&format!("{clues}\nanswer: 3 1 5")), 5, "not 3 pegs of colours 1 to 4"),
        ("mastermind", task(&format!("{clues}\nanswer: 3 1 2")), 5, "`2 3 1` fits the key pegs"),
        ("mastermind", task(&format!("{clues}\nrow: 2 ? ?\nanswer: 3 1 2")), 6, "changes a peg"),
        (
            "mastermind",
            task(&format!("{clues}\nrow: 3 1 2\nanswer: 3 1 2")),
            5,
            "`?` for at least one",
        ),
        ("blackjack", game("dealer: 9D\nplayer: 7H"), 1, "only othello, gomoku and mastermind"),
    ];
    let project = Project::new();
    for (number, (game, block, ..)) in faults.iter().enumerate() {
        project
            .write(&format!("content/en/p{number}.md"), format!("# P\n\n```{game}\n{block}\n```"));
    }
    let output = project.command(&["check"]).output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    for (number, (.., line, cause)) in faults.iter().enumerate() {
        let place = format!("content/en/p{number}.md:{}:", 3 + line);
        let said = errors.lines().find(|said| said.contains(&place));
        assert!(said.is_some_and(|said| said.contains(cause)), "no {place} {cause} in {errors}");
    }
}

#[test]
fn a_live_block_is_complete_on_every_page_and_loads_a_module_only_on_its_own() {
    let game =
        "```othello\nlive: game\nmoves: f5 d6\ncomment: <b>Marzipan</b> & more.\nmoves: c3\n```";
    let task = "```gomoku\nlive: task\ncaption: Nougat?\nanswer: h8 a1\nright: Praline.\nwrong: Fudge.\n```";
    let project = Project::new();
    project.write("content/en/club.md", format!("# Club\n\n{game}\n\n{task}"));
    project.write("content/en/404.md", format!("{game}\n\n{task}"));
    project.edit(
        "content/en/blackjack.md",
        "<!-- more -->",
        &format!("{game}\n\n{task}\n\n<!-- more -->"),
    );
    let built = project.build();
    let comment = "<b>1.\u{a0}f5 2.\u{a0}d6</b> &lt;b&gt;Marzipan&lt;/b&gt; &amp; more.";
    let notes = [
        comment,
        "3.\u{a0}c3",
        "last move is c3",
        "Nougat?",
        "Answer: h8 or a1.",
        "Praline.",
        "Fudge.",
    ];
    for (page, wakes) in [
        ("club", true),
        ("blackjack/rules", true),
        ("blackjack/index", false),
        ("rule-book", false),
        ("404", false),
    ] {
        let html = project.read(&format!("dist/{page}.html"));
        assert_has(&html, &notes);
        assert!(!html.contains("<b>Marzipan"), "{page}");
        assert_eq!(html.matches("data-module=").count(), usize::from(wakes), "{page}");
        let has_button =
            between(&html, "<figure", "</figure>").any(|figure| figure.contains("<button"));
        assert_eq!(has_button, wakes, "{page}");
    }
    assert!(!project.read("dist/pig/rules.html").contains("data-module="));
    let index = built.keys().find(|path| path.starts_with("assets/search-en.")).unwrap();
    for found in ["search.html", index].map(|path| project.read(&format!("dist/{path}"))) {
        assert!(
            found.contains("Marzipan") && found.contains("Nougat") && found.contains("Praline")
        );
    }
}

#[test]
fn an_annotated_game_from_the_analysis_board_and_the_manuals_examples_build() {
    let link = "opening=swap2&moves=h8i9h6bj7k8&note.4=Sharp%0A```&at=4";
    let exported = study::Study::from_link(study::BoardGame::Gomoku, link).unwrap().markdown();
    let manual =
        std::fs::read_to_string(parlour_tests::workspace().join("docs/diagrams.md")).unwrap();
    let examples: String = between(&manual, "````markdown\n", "````\n").collect();
    let project = Project::new();
    project.write("content/en/autumn-cup.pgn", "1. f5 d6");
    project.write("content/en/club.md", format!("# Club\n\n{exported}\n{examples}"));
    project.build();
    let html = project.read("dist/club.html");
    assert_has(
        &html,
        &["last move is j7", "4.\u{a0}j7</b> Sharp\n```", "The Tiger.", "Answer: c5 or g5."],
    );
    assert_eq!(html.matches("data-live=").count(), 4);
}

#[test]
fn the_rules_open_with_the_same_lessons_in_every_language_and_keep_their_released_anchors() {
    let (site, released) =
        (parlour_tests::site(), parlour_tests::workspace().join("tests/fixtures/released-content"));
    let read = |path: std::path::PathBuf| std::fs::read_to_string(path).unwrap();
    for (game, lessons) in [("othello", 9), ("gomoku", 10), ("mastermind", 4)] {
        let boards = [("en", ""), ("fi", "fi/"), ("et", "et/")].map(|(language, folder)| {
            let html = read(site.join(format!("{folder}{game}/rules.html")));
            assert_eq!(html.matches("data-live=\"task\"").count(), lessons, "{folder}{game}");
            for heading in
                between(&read(released.join(format!("{language}/{game}.md"))), "\n## ", "\n")
            {
                let id = heading.to_lowercase().replace(',', "").replace(' ', "-");
                assert_has(&html, &[&format!("id=\"{id}\"")]);
            }
            between(&html, "class=\"live-served\"", "</svg>").map(str::to_owned).collect::<Vec<_>>()
        });
        assert!(boards[0].len() >= 4 && boards[0] == boards[1] && boards[0] == boards[2], "{game}");
    }
}

#[test]
fn a_site_with_no_live_diagram_does_not_carry_their_module() {
    let project = Project::empty();
    let has_module = || project.build().keys().any(|path| path.starts_with("assets/live"));
    project.settings("games = [\"pig\"]\nlanguages = [\"en\"]");
    assert!(!has_module());
    project.write("content/en/index.md", "```othello\nlive: game\nmoves: f5\n```");
    assert!(
        has_module()
            && project.read("dist/index.html").contains("data-module=\"assets/live-diagrams.")
    );
}
