//! What the player sees on leaving the six-deck table: luck and skill apart.

use crate::coach::hand_name;
use crate::figures::{amount, signed};
use crate::flow::BlackjackPlay;
use crate::shoe;
use kit::browser::{element, intl};
use kit::controls::Arriving;
use kit::device::use_store;
use kit::{Action, Button, Region, Word, count, say, use_table, word};
use rules::blackjack::Blackjack;
use strategy::visit::{Point, Slip, Visit, in_chips};
use strategy::{Cell, Terms, progress};
use sycamore::prelude::*;

const MOST_SLIPS: usize = 3;
/// The plot's own units.
const SIZE: f64 = 1000.0;

#[component]
pub fn Summary() -> View {
    let (table, store, panel) = (use_table::<BlackjackPlay>(), use_store(), create_node_ref());
    let has_left = create_selector(move || shoe::has_left(&table.session()));
    create_effect(on(has_left, move || {
        if has_left.get() {
            on_mount(move || element::focus(panel));
        }
    }));
    let body = move || match has_left.get() {
        true => untrack(|| {
            let weak = progress::weak_cells(&store.records(progress::OWNER));
            sums(
                &shoe::visit(&table.session()),
                &table.game(),
                &Cell::list(weak.iter().map(|it| it.0)),
            )
        }),
        false => View::new(),
    };
    let sit_down = Action::always(move || {
        table.change(&|game| game.amend(&shoe::sit_down));
        on_mount(move || table.focus_home());
    });
    let label = word("visit");
    view! {
        section(id="visit", aria-label=label, tabindex="-1", r#ref=panel, hidden=!has_left.get()) {
            Region(of=body)
            Arriving(shown=move || has_left.get()) { Button(id="sit-down", class="button", action=sit_down, label="sit-down") }
        }
    }
}

fn sums(visit: &Visit, game: &Blackjack, weak: &str) -> View {
    let headline = say("result-cash", &[("cash", &amount(game.bankroll()))]);
    let rounds = count("visit-rounds", visit.latest().round as u32, &[]);
    let errors = [visit.errors, visit.choices].map(|it| intl::number(it as u32));
    let row = |(name, label, chips): (&'static str, String, f64)| {
        let chips = signed(chips, "1");
        view! { div(data-part=name) { dt { (label) } dd { (chips) } } }
    };
    // Luck takes up what rounding leaves, so that the column adds up.
    let [edge, cost] =
        [visit.latest().house_share, visit.cost].map(|it| (in_chips(it) * 10.0).round() / 10.0);
    let parts = [
        ("edge", word("visit-edge"), -edge),
        ("errors", say("visit-errors", &[("errors", &errors[0]), ("choices", &errors[1])]), -cost),
        ("luck", word("visit-luck"), visit.result() + edge + cost),
        ("all", word("visit-all"), visit.result()),
    ];
    let (parts, plot) =
        (Vec::from(parts.map(row)), (visit.curve.len() > 1).then(|| plot(&visit.curve)));
    let worst = &visit.slips[..visit.slips.len().min(MOST_SLIPS)];
    let terms = Terms::of(game).pairs().text();
    let drill = (!worst.is_empty()).then(|| {
        let slips: Vec<View> = worst.iter().map(slip).collect();
        let hands = Cell::list(worst.iter().map(|slip| slip.cell));
        let href = format!("trainer.html#{terms}&drill=missed&hands={hands}");
        view! {
            ol(id="slips") { (slips) }
            a(id="drill-slips", class="button primary", href=href) { Word(key="drill-slips") }
        }
    });
    let sheet = format!("strategy.html#{terms}&weak={weak}");
    view! {
        h2 { (headline) }
        p { (rounds) " " a(id="to-sheet", href=sheet) { Word(key="to-sheet") } }
        (plot)
        dl { (parts) }
        (drill)
    }
}

fn slip(&Slip { cell, chosen, right, times, cost }: &Slip) -> View {
    let about = [("chosen", &*word(chosen.name())), ("right", &word(right.name()))];
    let (hand, what) = (hand_name(cell, None), count("visit-slip", times as u32, &about));
    let (code, cost) = (cell.code(), signed(-in_chips(cost), "1"));
    view! { li(data-cell=code) { span { strong { (hand) ":" } " " (what) } " " span { (cost) } } }
}

/// The bankroll beside what perfect play would expect. The list below it says the same in figures.
fn plot(curve: &[Point]) -> View {
    let (start, rounds) = (in_chips(curve[0].bankroll), curve[curve.len() - 1].round.max(1) as f64);
    let lines: [&dyn Fn(&Point) -> f64; 2] =
        [&|it| in_chips(it.bankroll), &|it| start - in_chips(it.house_share)];
    let all = || lines.iter().flat_map(|line| curve.iter().map(line));
    let (low, high) = (all().fold(start, f64::min), all().fold(start, f64::max));
    let [real, expected] = lines.map(|line| {
        let at = |point: &Point| {
            let [x, y] =
                [point.round as f64 / rounds, (high - line(point)) / (high - low).max(1.0)]
                    .map(|it| (it * SIZE) as u32);
            format!("{x},{y} ")
        };
        curve.iter().map(at).collect::<String>()
    });
    let [high, low] = [high, low].map(|it| intl::decimal(it, "decimal", "0"));
    view! {
        div(class="plot", aria-hidden="true") {
            p(class="scale") { span { (high) } span { (low) } }
            svg(viewBox="0 0 1000 1000", preserveAspectRatio="none") {
                polyline(class="expected", points=expected)
                polyline(class="real", points=real)
            }
            p(class="lines") { span(class="real") { Word(key="visit-real") } span(class="expected") { Word(key="visit-expected") } }
        }
    }
}
