//! The built-in puzzles as tasks on a page, and sheets of tasks to print. Build time only.

use crate::Diagram;
use kit::diagram::{Block, DiagramError, Line};
use kit::listing::PlainPage;
use kit::words::side_name;
use kit::{say, word};
use maud::{Markup, html};
use rules::puzzle::Theme;
use rules::{Cell, Event as _, Position, Side, parse_digits};
use study::packs::{self, Puzzle};
use study::{BoardGame, Start};

/// How many tasks a sheet of paper holds.
const TO_A_SHEET: usize = 6;
const MOST_IN_A_BLOCK: usize = 60;

pub fn is_asked_for(block: &Block) -> bool {
    block.lines().iter().any(|line| ["puzzles", "theme"].contains(&line.key))
}

/// The tasks that a block names, by `puzzles`, or by `theme` with `count` and `from`.
pub fn tasks(slug: &str, block: &Block) -> Result<Vec<Diagram>, DiagramError> {
    let first = &block.lines()[0];
    let pack =
        packs::pack(slug).ok_or_else(|| first.error("only othello and gomoku have puzzles"))?;
    block.allow(&["puzzles", "theme", "count", "from"])?;
    let (mut numbers, last) = (Vec::new(), packs::count(pack) as usize);
    for line in block.all("puzzles") {
        numbers.extend(named(line, last)?);
    }
    let number = |key, default| {
        block.all(key).next().map_or(Ok(default), |line| {
            parse_digits(line.value)
                .filter(|&it| it > 0)
                .ok_or_else(|| line.error(format!("`{key}` is a number from 1")))
        })
    };
    let (count, from) = (number("count", TO_A_SHEET)?, number("from", 1)?);
    for line in block.all("theme") {
        let Some(theme) = themes(slug).find(|theme| theme.name() == line.value) else {
            let known: Vec<&str> = themes(slug).map(Theme::name).collect();
            return Err(line.error(format!("the theme is one of `{}`", known.join("`, `"))));
        };
        let found: Vec<usize> =
            of_theme(slug, theme).filter(|&number| number >= from).take(count).collect();
        if found.len() < count {
            return Err(line
                .error(format!("this theme has only {} puzzles from number {from}", found.len())));
        }
        numbers.extend(found);
    }
    match numbers.len() {
        1..=MOST_IN_A_BLOCK => numbers.into_iter().map(|number| task(slug, number)).collect(),
        _ => Err(first.error(format!("a block has from 1 to {MOST_IN_A_BLOCK} puzzles"))),
    }
}

/// Numbers and ranges, such as `3, 7 10-12`.
fn named(line: &Line, last: usize) -> Result<Vec<usize>, DiagramError> {
    let (text, mut numbers) =
        (rules::to_half_width(line.value).replace('–', "-").replace(" - ", "-"), Vec::new());
    for part in text.split([' ', '\t', ',']).filter(|part| !part.is_empty()) {
        let (low, high) = part.split_once('-').unwrap_or((part, part));
        match [low, high].map(parse_digits::<usize>) {
            [Some(low @ 1..), Some(high)] if low <= high && high <= last => {
                numbers.extend(low..=high)
            }
            _ => {
                return Err(line.error(format!(
                    "`{part:.20}` is no puzzle's number or range, from 1 to {last}"
                )));
            }
        }
    }
    Ok(numbers)
}

/// The easiest first.
fn of_theme(slug: &str, theme: Theme) -> impl Iterator<Item = usize> {
    let letters = packs::themes(slug).unwrap_or_default().chars();
    (1..).zip(letters).filter(move |it| it.1 == theme.letter()).map(|it| it.0)
}

fn themes(slug: &str) -> impl Iterator<Item = Theme> {
    Theme::ALL.into_iter().map(|it| it.0).filter(|&theme| of_theme(slug, theme).next().is_some())
}

fn task(slug: &str, number: usize) -> Result<Diagram, DiagramError> {
    let puzzle = packs::pack(slug).and_then(|pack| Puzzle::numbered(pack, number as u32));
    let solution = packs::answers(slug).and_then(|answers| answers.lines().nth(number - 1));
    let (Puzzle { position, within }, solution) =
        puzzle.zip(solution).expect("a number of the pack");
    let (line, name) = (spelt_out(slug, &position, solution), side_name(Side::One));
    let (number, moves) = (number.to_string(), within.unwrap_or(0).to_string());
    let about = [("name", &*name), ("number", &number), ("moves", &moves)];
    let lines = [
        ("live", "task"),
        ("position", &position.text()),
        ("caption", &say(if within.is_some() { "task-win-in" } else { "task-win" }, &about)),
        ("answer", &line[0]),
        ("right", &say("task-line", &[("line", &line.join(" "))])),
        ("wrong", &word("task-wrong")),
    ];
    let text: String =
        lines.map(|(key, value)| format!("{key}: {}\n", value.replace('\n', " "))).concat();
    Diagram::read(slug, &Block::parse(&text)?)
}

/// A solution's moves, with the passes that its transcript leaves out.
fn spelt_out(slug: &str, position: &Position, solution: &str) -> Vec<String> {
    let start =
        BoardGame::from_slug(slug).and_then(|kind| Start::usual(kind).set_up(position).ok());
    let (mut board, mut line) = (start.expect("a position of the pack").board(), Vec::new());
    let spaced =
        solution.chars().flat_map(|c| c.is_alphabetic().then_some(' ').into_iter().chain([c]));
    for cell in spaced.collect::<String>().split_whitespace().filter_map(Cell::parse) {
        line.extend(board.passed().map(|_| word("task-pass")));
        board.play(cell).expect("the pack's answers are legal");
        line.push(cell.text());
    }
    line
}

/// The last sheet. Standing after a page's tasks, it has them print six to a sheet.
pub fn answer_sheet(title: &str, answers: &[Markup]) -> Markup {
    html! { section.answers { p role="heading" aria-level="2" { (title) } ol { @for answer in answers { li { (answer) } } } } }
}

/// A game's page of ready-made sheets: the six easiest puzzles of each theme.
pub fn page(script: &'static str) -> PlainPage {
    PlainPage {
        name: "worksheet",
        sections: &["puzzle"],
        css: include_str!("../worksheet.css"),
        script,
        render: sheets,
    }
}

fn sheets(slug: &str) -> String {
    let name = |theme: Theme| word(&["theme-", theme.name()].concat());
    let sheet = |theme: Theme| {
        let tasks = of_theme(slug, theme).take(TO_A_SHEET).map(|number| task(slug, number));
        let tasks: Vec<Diagram> =
            tasks.collect::<Result<_, _>>().expect("the pack's answers are legal");
        let answers: Vec<Markup> = tasks.iter().filter_map(Diagram::answer).collect();
        html! {
            section.prose.sheet id={ "theme=" (theme.name()) } {
                h2 { (name(theme)) }
                @for task in &tasks { (task.still(slug)) }
                (answer_sheet(&word("answers"), &answers))
            }
        }
    };
    let page = html! {
        p.sheet-lead { (word("sheets-lead")) " " button.print.button.primary type="button" { (word("print-page")) } }
        nav.sheet-themes aria-label=(word("themes")) {
            @for theme in themes(slug) { a.button href={ "#theme=" (theme.name()) } { (name(theme)) } }
        }
        @for theme in themes(slug) { (sheet(theme)) }
    };
    page.0
}
