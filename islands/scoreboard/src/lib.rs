//! A match's final score, and the scoreboard that it is entered on.

mod page;
mod score;

use kit::browser::{self, intl};
use kit::name::{Name, isolated};
use kit::page::controls::{Action, text_field};
use kit::page::island::Setup;
use kit::page::notice;
use kit::store::Shelf;
use kit::store::ledger::{Entry, Ledger};

use kit::{El, el, memo, node_ref, say, signal, word};
use page::Page;

/// The game's name in storage keys, and the names of its boards.
pub type Data = (String, Vec<String>);

kit::island!(view);

pub fn view(Setup { data: (game, boards), .. }: Setup<Data>) -> El {
    let page: &Page = Box::leak(Box::new(Page {
        game,
        board: signal(boards[0].clone()),
        boards,
        score: signal(None),
        records: signal(Ledger::default()),
        ready: signal(false),
        again: node_ref(),
    }));
    // The link must not replace a match in progress.
    let again = || match page.score.get().filter(|_| !page.has_match()) {
        Some(score) => ["play.html#rules=", &score.board].concat(),
        None => "play.html".to_owned(),
    };
    let label = || word(if page.score.with(Option::is_some) { "again" } else { "play" });
    let view = el("div.scoring")
        .child(result(page))
        .child(
            el("a#again.button primary big")
                .node_ref(page.again)
                .attr_with("href", again)
                .text_with(label),
        )
        .child(board(page))
        .child(notice::view(|| page.again.focus()));
    kit::mounted(|| {
        page.open();
        browser::listen("hashchange", |_| page.open());
        for event in ["storage", "pageshow"] {
            browser::listen(event, |_| page.records.set(Shelf::Records.read(&page.game)));
        }
        page.ready.set(true);
        browser::announce_ready();
    });
    view
}

fn result(page: &'static Page) -> El {
    let points = || page.score.get().map(|score| score.points.to_string()).unwrap_or_default();
    let outcome = || match (page.entered(), page.score.get()) {
        (Some((place, line)), _) => say(
            "placed",
            &[("name", &isolated(&line.text)), ("place", &intl::number(place as u32 + 1))],
        ),
        (None, Some(score)) if score.line().is_none() => word("guest-score"),
        _ => String::new(),
    };
    el("div.result")
        .flag("hidden", || page.score.with(Option::is_none))
        .child(el("p").word("final-score"))
        .child(el("p#final-score").text_with(points))
        .child(entry(page))
        .child(el("p#status").attr("role", "status").text_with(outcome))
}

fn entry(page: &'static Page) -> El {
    // A refused name takes the focus back.
    let (text, tried, field) = (signal(String::new()), signal(false), node_ref());
    let name = move || Name::new(&text.get());
    let error = memo(move || {
        name().err().filter(|_| tried.get()).map(|bad| word(bad.key())).unwrap_or_default()
    });
    let input =
        el("input").attr("dir", "auto").attr("autocomplete", "nickname").node_ref(field).bind(text);
    let open = || page.new_line().is_some() && page.entered().is_none();
    el("form#entry")
        .attr("novalidate", "")
        .flag("data-closed", move || !open())
        .on("submit", move |event| {
            event.prevent_default();
            tried.set(true);
            match name() {
                Ok(name) if open() => page.save(&name),
                _ => field.focus(),
            }
        })
        .child(text_field("name", input, error))
        .child(
            el("button#save.button primary")
                .flag("disabled", move || !page.ready.get() || !open())
                .word("save"),
        )
}

fn board(page: &'static Page) -> El {
    let tab = |board: &'static String| {
        let show = Action::new(|| page.ready.get(), || page.board.set(board.clone()));
        let shown = || (page.board.get() == *board).to_string();
        show.button("button.button")
            .attr("data-board", board)
            .attr_with("aria-pressed", shown)
            .word(&["board-", board].concat())
    };
    let lines = || page.lines(&page.board.get());
    let key = move || lines().into_iter().map(|line| line.name).chain(page.new_line()).collect();
    let line = |(place, line): (u32, Entry)| {
        let new = page.new_line().as_ref() == Some(&line.name);
        el("li")
            .attr("data-score", &line.number.to_string())
            .aria("aria-current", move || new)
            .flag("data-new", move || new)
            .child(el("span.place").text(&place.to_string()))
            .child(el("bdi").text(&line.text))
            .child(el("small").text(&intl::moment(line.when)))
            .child(el("span.points").text(&intl::number(line.number)))
    };
    el("section.board")
        .child(el("h2").word("scoreboard"))
        .child(el("div.choices").children(page.boards.iter().map(tab)))
        .child(el("ol#scoreboard").rebuild(key, move |_| (1..).zip(lines()).map(line).collect()))
        .child(
            el("p.aside")
                .flag("hidden", move || !page.ready.get() || !lines().is_empty())
                .word("no-scores"),
        )
}
