//! Faults that a page can do without: each is named, and stops only `--strict`.

use crate::markup::assert_whole;
use crate::project::{Project, assert_has, tree};

#[test]
fn each_fault_is_a_warning_with_file_line_and_text() {
    let project = Project::new();
    project.settings("base_url = 'https://example.org/'");
    project.write("content/en/a.png", parlour_tests::photo("plain.png"));
    let faults = [
        ("[a](othello/play.html#moves=f5a1)", "move 2, `a1`, is not possible"),
        ("[a](/othello/play.html#size=7)", "`size` is not allowed"),
        ("[a](othello/play.html#mvoes=f5)", "ignores the key `mvoes`"),
        ("[a](othello/analysis.html#moves=f5a1)", "a1"),
        ("[a](gomoku/analysis.html#szie=10)", "ignores the key `szie`"),
        ("[a](mastermind/index.html#pegs=2)", "`pegs` is not allowed"),
        ("[a](mastermind/play.html#daily=2026-13-01)", "`daily` is not allowed"),
        ("<a href='pig/play.html#opponent=cat'>a</a>", "`opponent` is not allowed"),
        ("https://example.org/gomoku/play.html#moves=a1a1", "move 2"),
        (r"[a](C:\Users\ann\club.md)", "on your computer"),
        ("[a](file:///home/club.md)", "on your computer"),
        ("<img src='a.png' srcset='a.png 1x, gone.png 2x'>", "no `gone.png`"),
        ("<link rel='stylesheet' href='https://example.com/a.css'>", "would be blocked"),
        ("<style>p { color: red }</style>", "custom.css"),
        ("<button onclick='go()'>Go</button>", "`onclick` would be blocked"),
        ("<!-- to do", "`<!--` swallows"),
        ("Say <textarea> here", "`<textarea>` swallows"),
        ("<iframe src='index.html' />", "`<iframe … />` swallows"),
        ("<details>", "no `</details>` closes it"),
        ("[^lost]: A note", "nothing cites"),
        ("```Othello\nto be or not\n```", "expected `key: value`"),
    ];
    for (number, (text, _)) in faults.iter().enumerate() {
        project.write(
            &format!("content/en/p{number}.md"),
            format!("# Page\n\n<hr>\n\n{text}\n\nMore."),
        );
    }
    let said = project.warnings(&[]);
    assert_whole(&tree(&project.path("dist")));
    let warnings: Vec<&str> = said.split("warning: ").skip(1).collect();
    assert_eq!(warnings.len(), faults.len(), "{said}");
    for (number, (text, cause)) in faults.iter().enumerate() {
        let fence = usize::from(text.starts_with("```"));
        let (place, line) =
            (format!("content/en/p{number}.md:{}: ", 5 + fence), text.lines().nth(fence).unwrap());
        let warning = warnings.iter().find(|warning| warning.starts_with(&place));
        assert_has(
            warning.unwrap_or_else(|| panic!("{place}\n{said}")),
            &[cause, &format!(" | {line}\n")],
        );
    }
    project.refuses(
        &["--strict"],
        &["error: content/en/p0.md:5: ", &format!("{} errors", faults.len())],
    );
}

#[test]
fn sound_links_to_games_and_sound_html_pass() {
    let project = Project::new();
    let links = [
        "othello/play.html#size=8&first=Ann&second=Bo&moves=f5d6c3",
        "othello/play.html#first=Ann&second=Bo&friend=2&id=abcdefghijkl",
        "othello/analysis.html#moves=f5&computer=2&level=3",
        "othello/index.html#size=6",
        "gomoku/play.html#rule=freestyle&opening=swap2",
        "mastermind/play.html#daily=today",
        "pig/play.html#opponent=person&goal=50",
        "dice-a-roo/play.html#new",
        "index.html#download",
    ];
    let html = "<svg><title>A</title><path d='M0 0'/></svg> <details><summary>A</summary>\n\nB\n\n</details>\n\n<!-- a\n\nb -->";
    project.write("content/en/a.md", links.map(|link| format!("[a]({link})\n\n")).concat() + html);
    project.run(&["check", "--strict"]);
}

#[test]
fn a_warning_is_shown_beside_the_errors_that_it_causes() {
    let project = Project::new();
    project.write("content/en/a.md", "[On](#later)\n\n<!-- to do\n\n## Later");
    project.refuses(
        &[],
        &[
            "error: content/en/a.md:1: ",
            "    1 | [On](#later)",
            "warning: content/en/a.md:3: ",
            "1 error.",
        ],
    );
}

#[test]
fn an_owners_styles_are_read_as_a_browser_reads_them() {
    let project = Project::new();
    let css = "a { content: \"\\\\\" } b { content: \"url(none.png)\" }\n@import 'https://example.org/a.css';";
    project.write("content/custom.css", css);
    let said = project.warnings(&[]);
    assert_has(&said, &["warning: content/custom.css:2: ", "would be blocked"]);
    assert_eq!(said.matches("warning: ").count(), 1);
    assert_has(&project.read("dist/rule-book.html"), &[css]);
}

#[test]
fn thousands_of_broken_anchors_are_each_reported() {
    let project = Project::new();
    let text: String =
        (0..5000).map(|number| format!("## Part {number}\n\n[a](#prat-{number})\n\n")).collect();
    project.write("content/en/a.md", text);
    project.refuses(&["check", "--all"], &["content/en/a.md:19999: ", "5000 errors"]);
}
