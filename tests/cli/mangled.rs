//! No Markdown, front matter or TOML panics the generator. The inputs are seeded.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::project::Project;

const MARKDOWN: &[&str] = &[
    "\n",
    "\n\n",
    " ",
    "    ",
    "\t",
    "# ",
    "## ",
    "===\n",
    "---\n",
    "> ",
    "> [!NOTE]\n",
    "- ",
    "- [ ] ",
    "1. ",
    "[",
    "]",
    "](",
    ")",
    "![",
    "[^a]",
    "[^a]: ",
    "[^B]: ",
    "[a]: pig.md\n",
    "[a]",
    "{#id}",
    "{#theme}",
    " {1, 2}",
    "*",
    "**",
    "~~",
    "_",
    "`",
    "```",
    "```othello\n",
    "```Gomoku\n",
    "```mastermind\n",
    "```blackjack\n",
    "moves: ",
    "size: ",
    "position: ",
    "secret: 1 2 3 4\n",
    "guess: ",
    "dealer: ",
    "player: ",
    "AS",
    "f5",
    "1.",
    "99999999999",
    "|",
    "|---|\n",
    "<",
    ">",
    "/>",
    "<!--",
    "-->",
    "<a href=\"",
    "<img srcset='",
    "\"",
    "'",
    "<textarea>",
    "</svg>",
    "<svg>",
    "<script",
    "&amp;",
    "&#0;",
    "\\",
    "pig.md",
    "../",
    "/",
    "#",
    "%",
    "%ff",
    "?",
    "othello/play.html#",
    "gomoku/analysis.html#",
    "moves=",
    "len=",
    "&",
    "https://",
    "www.",
    "a@b.cd",
    "C:",
    "word",
    "ä",
    "İ",
    "²",
    "नमस्ते",
    "👩‍👩‍👧",
    "\u{a0}",
    "\u{2028}",
    "\u{1}",
];
const MATTER: &[&str] = &[
    "\n",
    "\n",
    "\n",
    "title",
    "description",
    "draft",
    "published",
    "date",
    "translations",
    "fi",
    ": ",
    ":",
    " = ",
    "=",
    "  ",
    "- ",
    "[",
    "]",
    "{",
    "}",
    ",",
    "'",
    "\"",
    "\"\"\"",
    "|",
    ">",
    "&a ",
    "*a",
    "? ",
    "!!str ",
    "#",
    "...",
    "true",
    "null",
    "2026-12-25",
    "T25:00:00",
    "+99:00",
    "0000-01-01",
    "p1.md",
    "../",
    "ä",
    "\u{a0}",
];
const SETTINGS: &[&str] = &[
    "\n",
    "\n",
    "\ntitle = ",
    "\nlogo = ",
    "\nheader_links = ",
    "\nfooter_links = ",
    "\nbase_url = ",
    "\ngames = ",
    "\nlanguages = ",
    "\naccent = ",
    "\n[language.fi]\n",
    "\n[language.ä]\n",
    "\n[defaults.gomoku]\n",
    "\n[defaults]\n",
    "\nsize = ",
    "\nopponent = ",
    "\nrule = ",
    "\n[site]\n",
    "\nplay = ",
    "\n[reading]\n",
    "\ndate = ",
    "''",
    "'ä'",
    "'#ä1'",
    "'renju'",
    "'https://ä'",
    "'{day'",
    "'../..'",
    "-1",
    "10",
    "1e999",
    "[]",
    "['pig']",
    "['fi']",
    "['#']",
    "['pig.md#ä']",
    "[{ to = '/' }]",
    "[{ text = 1 }]",
    "{}",
    "{ other = '' }",
    "[",
    "'",
];

fn babble(rng: &mut SmallRng, pieces: &[&str], most: usize) -> String {
    (0..rng.random_range(1..=most)).filter_map(|_| pieces.choose(rng).copied()).collect()
}

/// The command may refuse, but only in good order. It returns what was said.
#[track_caller]
fn survives(project: &Project, input: &str) -> String {
    let output = project.command(&["check", "--all"]).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    let fault =
        said.lines().find(|line| line.contains("panicked") || line.contains("a fault in Parlour"));
    assert!(
        matches!(output.status.code(), Some(0 | 1)) && fault.is_none(),
        "{}: {fault:?} in {input}",
        output.status
    );
    said
}

fn small_project() -> Project {
    let project = Project::empty();
    project.write("content/site.toml", "languages = ['en']\nbase_url = 'https://example.org/'");
    project
}

#[test]
fn any_markdown_is_rendered_or_refused() {
    let (project, mut rng) = (small_project(), SmallRng::seed_from_u64(1));
    for number in 0..4000 {
        project.write(
            &format!("content/en/p{number}.md"),
            format!("+++\n+++\n{}", babble(&mut rng, MARKDOWN, 60)),
        );
    }
    // Links are checked last, so every page got that far.
    assert!(survives(&project, "the pages").contains("has no anchor"));
}

#[test]
fn any_front_matter_is_read_or_refused() {
    let (project, mut rng) = (small_project(), SmallRng::seed_from_u64(2));
    let path = |number| format!("content/en/p{number}.md");
    for number in 0..4000 {
        let fence = ["+++", "---"][number % 2];
        project.write(
            &path(number),
            format!("{fence}\n{}\n{fence}\nText", babble(&mut rng, MATTER, 9)),
        );
    }
    let said = survives(&project, "the pages");
    let refused: std::collections::BTreeSet<&str> =
        said.lines().filter_map(|line| line.strip_prefix("error: ")?.split(':').next()).collect();
    assert!((500..3900).contains(&refused.len()), "{}", refused.len());
    refused.into_iter().for_each(|file| project.remove(file));
    survives(&project, "the pages that were read");
}

#[test]
fn any_toml_is_read_or_refused() {
    let mut rng = SmallRng::seed_from_u64(3);
    let (keys, values): (Vec<&str>, Vec<&str>) =
        SETTINGS.iter().partition(|piece| piece.starts_with('\n'));
    for round in 0..80 {
        let project = small_project();
        let line = |_| match babble(&mut rng, &keys, 1) {
            key if key.ends_with("= ") => key + &babble(&mut rng, &values, 1),
            section => section,
        };
        let text: String = (0..3).map(line).collect();
        project.write(
            if round % 4 == 0 { "content/en/strings.toml" } else { "content/site.toml" },
            &text,
        );
        survives(&project, &text);
    }
}
