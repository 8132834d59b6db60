//! What a finished game's review opens on: its turning points and the best move, with all errors one tap away.

use super::state::{AnalysisPage, use_page};
use super::wording;
use kit::device::use_store;
use kit::{Action, Button, Region, Text, Word, count, word};
use rules::Event as _;
use study::library::Source;
use sycamore::prelude::*;

#[component]
pub fn Highlights() -> View {
    let page = use_page();
    let are_noted = note_mistakes(page);
    let places = create_selector(move || {
        let (review, mine) = (page.review.get_clone(), page.analysis().origin().mine);
        page.is_reviewed().then(|| (page.listed_errors(), review.best_move(mine)))
    });
    let moves = move || {
        let (errors, best) = places.get_clone().unwrap_or_default();
        errors
            .into_iter()
            .chain(best)
            .map(|place| view! { Highlight(place=place) })
            .collect::<Vec<_>>()
            .into()
    };
    let all = create_selector(move || page.all_errors().len() as u32);
    let is_all = move || page.lists_all.get();
    let toggle = Action::always(move || page.lists_all.set(!is_all()));
    let has_more = move || {
        places.with(|it| it.as_ref().is_some_and(|it| is_all() || it.0.len() < all.get() as usize))
    };
    let title = move || {
        word(match places.get_clone() {
            None => "seeking",
            Some(_) if all.get() == 0 => "no-errors",
            Some(_) if is_all() => "every-error",
            Some(_) => "turning-points",
        })
    };
    view! {
        div(id="highlights", role="group", aria-labelledby="highlights-title", hidden=!page.is_finished()) {
            p(id="highlights-title") { Text(of=title) }
            Button(id="all-errors", class="as-link", action=toggle, hidden=move || !has_more(), aria-pressed=is_all().to_string()) {
                Text(of=move || count("all-errors", all.get(), &[]))
            }
            div(class="options") { Region(of=moves) }
            p(class="noted", hidden=!are_noted.get()) { Word(key="mistakes-return") }
        }
    }
}

#[component(inline_props)]
fn Highlight(place: usize) -> View {
    let page = use_page();
    let Some(judgement) = untrack(|| page.review.get_clone()).judgements().get(place).cloned()
    else {
        return View::new();
    };
    let digit = judgement.grade().map(wording::grade_digit);
    let name = word(&digit.map_or("finest-move".to_owned(), |digit| ["grade-", digit].concat()));
    let (text, mark) = (
        format!("{}. {}", place + 1, judgement.played.cell.text()),
        judgement.grade().map_or("★", wording::mark),
    );
    let (go, title) =
        (Action::always(move || page.go(page.analysis().node_at(place + 1))), name.clone());
    let is_shown = move || page.analysis().is_in_game() && page.analysis().place() == place + 1;
    view! {
        Button(class="button", action=go, title=move || title.clone(), data-grade=digit, aria-pressed=is_shown().to_string()) {
            (text) span(aria-hidden="true") { (mark) } span(class="spoken") { ", " (name) }
        }
    }
}

/// Keeps the turning points of the player's own game, to return as puzzles. Says whether there were any.
fn note_mistakes(page: AnalysisPage) -> ReadSignal<bool> {
    let places = create_selector(move || {
        let (analysis, review) = (page.analysis(), page.review.get_clone());
        let is_own = matches!(analysis.origin().source, Some(Source::Game(_) | Source::Table));
        let mine =
            analysis.origin().mine.filter(|_| is_own && page.is_finished() && page.is_reviewed());
        mine.map(|side| review.turning_points(Some(side))).unwrap_or_default()
    });
    create_effect(on(places, move || {
        if places.with(|places| !places.is_empty()) {
            study::mistakes::note(&use_store(), page.analysis().study(), &places.get_clone());
        }
    }));
    create_selector(move || places.with(|places| !places.is_empty()))
}
