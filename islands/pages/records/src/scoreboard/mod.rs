//! A match's final score, and the scoreboard that it is entered on.

mod state;

use kit::browser::events::{on_storage, on_window};
use kit::browser::{self, element, intl};
use kit::controls::{StorageNotice, TextField};
use kit::device::use_store;
use kit::{Action, Button, Text, Word, flag, say, word};
use play::name::{Name, isolated};
use play::store::Score;
use play::store::ledger::{Entry, EntryKind, Ledger};
use state::ScorePage;
use std::rc::Rc;
use sycamore::prelude::*;
use sycamore::web::events::SubmitEvent;

/// The game's name in storage keys, the link key that chooses a board, and the names of its boards.
pub type Data = (String, String, Vec<String>);

fn page() -> Rc<ScorePage> {
    use_context()
}

pub fn view((game, key, boards): Data) -> View {
    let (again, ready) = (create_node_ref(), create_signal(false));
    provide_context(Rc::new(ScorePage {
        store: use_store(),
        game,
        board: create_signal(boards[0].clone()),
        boards,
        score: create_signal(None),
        missed: create_signal(false),
        waiting: create_signal(Vec::new()),
        records: create_signal(Ledger::default()),
        ready,
        again,
        field: create_node_ref(),
    }));
    on_window("hashchange", |_| page().open());
    on_storage(|| page().refresh());
    on_mount(move || {
        page().open();
        ready.set(true);
        browser::announce_ready();
    });
    let link = move || match page().score.get_clone() {
        Some(score) => format!("play.html#{key}={}", score.board),
        None if page().board.get_clone() == page().boards[0] => "play.html".to_owned(),
        None => format!("play.html#{key}={}", page().board.get_clone()),
    };
    let label = || word(if page().score.with(Option::is_some) { "again" } else { "play" });
    view! {
        div(class="scoring") {
            FinalScore {}
            Waiting {}
            a(id="again", class="button primary big", r#ref=again, href=link) { Text(of=label) }
            Scoreboard {}
            StorageNotice(next=again)
        }
    }
}

#[component]
fn FinalScore() -> View {
    let score = page().score;
    let points =
        move || score.get_clone().map(|score| score.points.to_string()).unwrap_or_default();
    let outcome = move || match (page().entered(), score.get_clone()) {
        (Some((place, line)), _) => say(
            "placed",
            &[("name", &isolated(&line.text)), ("place", &intl::number(place as u32 + 1))],
        ),
        (None, Some(score)) if score.unplayed => word("unplayed"),
        (None, Some(score)) if score.id.is_none() => word("guest-score"),
        _ if page().missed.get() => {
            say("missed", &[("most", &intl::number(EntryKind::Line.limit() as u32))])
        }
        _ => String::new(),
    };
    view! {
        div(class="result", hidden=score.with(Option::is_none)) {
            p { Word(key="final-score") }
            p(id="final-score") { Text(of=points) }
            NameForm {}
            p(id="status", role="status") { Text(of=outcome) }
        }
    }
}

#[component]
fn NameForm() -> View {
    let (text, tried, field) = (create_signal(String::new()), create_signal(false), page().field);
    let name = move || Name::new(&text.get_clone(), page().store.device());
    let error = create_selector(move || {
        name().err().filter(|_| tried.get()).map(|bad| word(bad.key())).unwrap_or_default()
    });
    let open = || page().is_open();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        tried.set(true);
        match name() {
            Ok(name) if open() => page().save(&name),
            _ => element::focus(field),
        }
    };
    view! {
        form(id="entry", novalidate=true, data-closed=flag(!open()), on:submit=submit) {
            TextField(key="name", text=text, error=error, node=field, dir="auto", autocomplete="nickname")
            button(id="save", class="button primary", disabled=!page().ready.get() || !open()) { Word(key="save") }
            Button(id="decline", class="button", action=Action::new(open, || page().decline()), label="decline")
        }
    }
}

/// The other scores that have no name yet.
#[component]
fn Waiting() -> View {
    let ScorePage { score, waiting, .. } = *page();
    let others = create_selector(move || {
        let (mut others, shown) = (waiting.get_clone(), score.get_clone());
        others.retain(|other| Some(other) != shown.as_ref());
        others
    });
    let item = |score: Score| {
        let about = [
            ("score", &*intl::number(score.points)),
            ("board", &word(&format!("board-{}", score.board))),
        ];
        let (text, points) = (say("enter-score", &about), score.points.to_string());
        let show = Action::always(move || {
            // Showing it takes this button away.
            let (page, score) = (page(), score.clone());
            page.show(Some(score));
            element::focus(page.field);
        });
        view! { li { Button(class="button", action=show, data-score=points) { (text) } } }
    };
    view! { ul(id="waiting-scores", hidden=others.with(Vec::is_empty)) { Indexed(list=others, view=item) } }
}

#[component]
fn Scoreboard() -> View {
    let ScorePage { board, ready, .. } = *page();
    let tabs: Vec<View> =
        page().boards.iter().cloned().map(|name| view! { Tab(name=name) }).collect();
    let lines = create_selector(move || {
        let new = page().new_line();
        let lines = (1..).zip(page().lines(&board.get_clone()));
        lines
            .map(|(place, line)| (place, Some(&line.name) == new.as_ref(), line))
            .collect::<Vec<_>>()
    });
    view! {
        section(class="board") {
            h2 { Word(key="scoreboard") }
            div(class="choices") { (tabs) }
            ol(id="scoreboard") {
                Indexed(list=lines, view=|(place, new, line)| view! { Line(place=place, new=new, line=line) })
            }
            p(class="aside", hidden=!ready.get() || !lines.with(Vec::is_empty)) { Word(key="no-scores") }
        }
    }
}

#[component(inline_props)]
fn Tab(name: String) -> View {
    let ScorePage { board, ready, .. } = *page();
    let (label, [chosen, shown]) = (word(&format!("board-{name}")), [name.clone(), name.clone()]);
    let show = Action::new(move || ready.get(), move || board.set(chosen.clone()));
    view! {
        Button(class="button", action=show, data-board=name, aria-pressed=(board.get_clone() == shown).to_string()) { (label) }
    }
}

#[component(inline_props)]
fn Line(place: u32, new: bool, line: Entry) -> View {
    let (score, points, when) =
        (line.number.to_string(), intl::number(line.number), intl::moment(line.when));
    let coached = Score::is_coached(&line);
    view! {
        li(data-score=score, aria-current=new.then_some("true"), data-new=flag(new), data-coached=flag(coached)) {
            span(class="place") { (place) }
            bdi { (line.text) }
            small { (when) if coached { " · " span(class="coached") { Word(key="coached") } } }
            span(class="points") { (points) }
        }
    }
}
