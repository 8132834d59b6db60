//! The charts of Pig and Dice-A-Roo, against published figures and plain arithmetic.

use crate::markup::between;
use crate::project::{Project, assert_has};

fn chart(page: &str) -> String {
    let html = std::fs::read_to_string(parlour_tests::site().join(page)).unwrap();
    between(&html, "<figure class=\"plot\"", "</figure>").next().expect(page).to_owned()
}

#[test]
fn pigs_chart_has_the_published_totals_to_hold_at() {
    let chart = chart("pig/rules.html");
    let cells =
        |row| between(row, "<td", "</td>").map(|cell| cell.split_once('>').unwrap().1).collect();
    let rows: Vec<Vec<&str>> = between(&chart, "<th scope=\"row\">", "</tr>").map(cells).collect();
    assert!(rows.len() == 10 && rows.iter().all(|row| row.len() == 10));
    assert_eq!([rows[0][0], rows[0][5], rows[5][0]], ["21", "29", "15"]);
    assert!(rows[9][9].contains("roll on to 100"));
}

#[test]
fn each_level_of_dice_a_roo_is_worth_its_share_of_the_jackpot() {
    // Two in seven on silver, and two fifths of the level above on each other.
    let worths = ["7,314", "18,286", "45,714", "114,286", "285,714"];
    for (folder, separator) in [("", ","), ("fi/", "\u{a0}")] {
        let chart = chart(&format!("{folder}dice-a-roo/rules.html"));
        let found: Vec<&str> = between(&chart, "</span>", "</td>").collect();
        assert_eq!(found, worths.map(|worth| worth.replace(',', separator)));
    }
}

#[test]
fn only_a_fence_that_asks_for_a_chart_is_one_and_it_takes_only_a_caption() {
    let project = Project::new();
    project.write(
        "content/en/club.md",
        "```pig\nLOAD x\n```\n\n```Pig Chart\n```\n\n```othello chart\nf5\n```",
    );
    project.build();
    assert_has(
        &project.read("dist/club.html"),
        &["language-pig\">LOAD x", "class=\"holds\"", "language-othello\">f5"],
    );
    project.write("content/en/club.md", "```pig chart\ngoal: 50\n```");
    project.refuses(&["check", "--strict"], &["content/en/club.md:2:", "unknown key `goal`"]);
}
