//! The chart's tables, as its own page and the trainer both draw them.

use kit::{Word, word};
use rules::blackjack::Choice;
use strategy::{Cell, Gains, PART_NAMES, Row, UP_CARDS, part, row_code, value_code};
use sycamore::prelude::*;

/// The keys of each mark's letters and of its meaning, with the play that it stands for in `data-play`.
const MARKS: [(&str, &str, &str); 8] = [
    ("mark-hit", "hit", "H"),
    ("mark-stand", "stand", "S"),
    ("mark-double", "double-or-hit", "D"),
    ("mark-split", "split", "P"),
    ("mark-surrender", "surrender-or-hit", "R"),
    ("mark-double-or-stand", "double-or-stand", "D"),
    ("mark-surrender-or-stand", "surrender-or-stand", "R"),
    ("mark-surrender-or-split", "surrender-or-split", "R"),
];

/// Which of the marks says how to play a hand.
pub fn mark_of(gains: Gains) -> usize {
    match (gains.best(), gains.second_best()) {
        (Choice::Double, Choice::Stand) => 5,
        (Choice::Surrender, Choice::Stand) => 6,
        (Choice::Surrender, Choice::Split) => 7,
        (best, _) => best as usize,
    }
}

/// A cell's play. `only` names the charts that it is in, where another's play stands beside it.
pub fn mark(cell: Cell, gains: Gains, only: Option<String>) -> View {
    let (letters, meaning, play) = MARKS[mark_of(gains)];
    let (hand, up, meaning) = (row_code(cell.row), value_code(cell.up), word(meaning));
    view! {
        abbr(data-hand=hand, data-up=up, data-play=play, data-only=only, title=meaning) { Word(key=letters) }
    }
}

/// The rows under a line of up cards. `fill` gives what a cell holds.
pub fn table(caption: View, rows: &[Row], fill: &dyn Fn(Cell) -> View) -> View {
    let heading = |scope: &'static str, text: String| view! { th(scope=scope) { (text) } };
    let line = |cells: Vec<View>| view! { tr { (cells) } };
    let row = |&row: &Row| {
        let name = match row {
            Row::Hard(total) => total.to_string(),
            Row::Soft(total) => ["A,", &value_code(total - 11)].concat(),
            Row::Pair(value) => [value_code(value), value_code(value)].join(","),
            Row::Insurance => word("insurance"),
        };
        let cell = |up| {
            let held = fill(Cell { row, up });
            view! { td { (held) } }
        };
        line([heading("row", name)].into_iter().chain(UP_CARDS.into_iter().map(cell)).collect())
    };
    let ups = UP_CARDS.into_iter().map(|up| heading("col", value_code(up)));
    let head = line([heading("col", word("your-hand"))].into_iter().chain(ups).collect());
    let body: Vec<View> = rows.iter().map(row).collect();
    view! { table(class="plays-table") { (caption) thead { (head) } tbody { (body) } } }
}

/// The whole chart: hard totals, soft totals and pairs.
pub fn tables(fill: &dyn Fn(Cell) -> View) -> Vec<View> {
    let one = |name: &'static str| {
        let rows: Vec<Row> = Row::all().filter(|&row| part(row) == name).collect();
        let title = word(&["part-", name].concat());
        table(view! { caption { (title) " " small { Word(key="dealer-shows") } } }, &rows, fill)
    };
    PART_NAMES.into_iter().map(one).collect()
}

/// What the marks mean. The children are further items.
#[component(inline_props)]
pub fn Legend(children: Children) -> View {
    let item = |place: usize| {
        let (letters, meaning, play) = MARKS[place];
        view! { li { span(data-mark=play) { Word(key=letters) } " " Word(key=meaning) } }
    };
    let items: Vec<View> = [0, 1, 2, 5, 3, 4, 6, 7].into_iter().map(item).collect();
    view! { ul(class="legend") { (items) (children) } }
}
