//! How an attempt has ended, and the ways on.

use super::state::{PuzzlePage, use_page};
use super::wording;
use crate::model::{Attempt, Stage};
use kit::board::LessonLink;
use kit::browser::{address, element};
use kit::controls::shortcut;
use kit::day::{self, Day, DayLink};
use kit::table::rating_line;
use kit::{Action, Button, Text, word};
use sycamore::prelude::*;

#[component]
pub fn Outcome() -> View {
    let page = use_page();
    let solved = move || page.stage.get() == Some(Stage::Solved);
    let failed = move || page.has_failed();
    let is_daily = move || page.read(|it| it.task.date.is_some());
    let again = Action::new(failed, move || {
        page.change(&Attempt::retry);
        page.focus_board();
    });
    let step = Action::new(
        move || page.read(Attempt::has_more_to_show),
        move || page.change(&Attempt::step),
    );
    // It stays to the end of the line, as it may have the focus.
    let has_sequel = move || {
        failed()
            && page
                .read(|it| it.has_more_to_show() || it.exchange().is_some_and(|it| it.1.len() > 1))
    };
    let day = create_memo(move || (solved() && is_daily()).then(day::today));
    let has_mistakes = move || page.due.get() > 0 && page.read(|it| it.task.mistake.is_some());
    let onward = move || match () {
        () if !solved() || is_daily() => "#continue".to_owned(),
        () if has_mistakes() => "#mistake=due".to_owned(),
        () => format!("#n={}", page.progress.with(|it| it.next(&page.pack(), page.theme.get()))),
    };
    shortcut("n", Action::new(solved, move || address::go(&onward())));
    let [retry, next, today] = [(); 3].map(|()| create_node_ref());
    create_effect(on(page.stage, move || {
        let wanted = if failed() {
            retry
        } else if is_daily() {
            today
        } else {
            next
        };
        if (solved() || failed()) && page.beat.get() > 0 && !element::has_focus_within("[popover]")
        {
            on_mount(move || element::focus(wanted));
        }
    }));
    let why = create_selector(move || page.read(wording::why));
    let headline = move || word(if solved() { "solved" } else { "not-that" });
    let detail = move || if solved() { standing(page, day.get_clone()) } else { why.get_clone() };
    let motif = move || page.read(|it| it.reason().map(|reason| reason.motif));
    let label = word("result");
    view! {
        div(id="result", class="when-over", role="group", aria-label=label, data-mood=solved().then_some("win")) {
            div(class="verdict") {
                p(class="headline", hidden=motif().is_some()) { Text(of=headline) }
                p(class="detail") { Text(of=detail) " " LessonLink(of=motif) }
            }
            div(class="ways") {
                Button(id="again", class="button primary", node=retry, action=shortcut("r", again), label="retry", hidden=move || !failed())
                Button(id="step", class="button", action=shortcut("s", step.repeating()), label="step", hidden=move || !has_sequel())
                DayLink(day=day, node=today)
                a(id="next", class=if is_daily() { "button" } else { "button primary" }, r#ref=next, href=onward, hidden=!solved()) {
                    Text(of=move || word(if is_daily() { "more-puzzles" } else { "next-puzzle" }))
                }
            }
        }
    }
}

/// The tries that the puzzle first took, and then how the day stands or what it did to the rating.
fn standing(page: PuzzlePage, day: Option<Day>) -> String {
    let (Some(attempt), progress) = (page.attempt(), page.progress.get_clone()) else {
        return String::new();
    };
    let effort =
        progress.first_solving(&attempt.task).unwrap_or((attempt.misses + 1, attempt.helped));
    let rated = || progress.is_last_rated(&attempt.task).then(|| rating_line(progress.rating()));
    let more = day.map(|day| day.progress()).filter(|it| !it.is_empty()).or_else(rated);
    [Some(wording::effort(effort)), more].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
