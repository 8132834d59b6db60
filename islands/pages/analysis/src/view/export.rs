//! Taking the analysis away: as a link, a transcript, SGF, PGN, a picture or a block for a Markdown page.

use super::canvas;
use super::state::{AnalysisPage, use_page};
use crate::model::Analysis;
use crate::model::picture::{self, Finish};
use kit::browser::files;
use kit::controls::{Outbox, OutboxField, SaveLink};
use kit::island::Whereabouts;
use kit::{Action, Button, Text, Word, word};
use study::Study;
use study::library::Keeping;
use sycamore::prelude::*;

fn file_name(page: AnalysisPage, ending: &str) -> String {
    let analysis = page.analysis();
    match analysis.study().title() {
        "" => format!("{}-{}.{ending}", page.kind.slug(), kit::browser::intl::today()),
        title => [title, ".", ending].concat(),
    }
}

pub fn sgf_file(page: AnalysisPage) -> Option<(String, String)> {
    Some((files::holding(&page.analysis().study().sgf(), study::SGF_TYPE)?, file_name(page, "sgf")))
}

#[component]
pub fn Export() -> View {
    let (page, place) = (use_page(), use_context::<Whereabouts>());
    let (link, text, note) = (Outbox::default(), Outbox::default(), create_signal(String::new()));
    let clear = move || {
        [link, text].into_iter().for_each(Outbox::clear);
        note.take();
    };
    // What was handed out is of the analysis as it then stood.
    on_mount(move || create_effect(move || _ = (page.analysis(), untrack(clear))));
    let share = move || {
        let address = [place.address("analysis.html"), page.analysis().study().link()].join("#");
        clear();
        note.set(if address.starts_with("file:") { word("link-on-disk") } else { String::new() });
        link.share(&address);
    };
    let copy = move |write: fn(&Study) -> String| {
        let copy = move || {
            clear();
            text.copy(&write(page.analysis().study()));
        };
        Action::new(move || page.ready.get(), copy)
    };
    let pgn = move || {
        Some((
            files::holding(&page.analysis().study().pgn(), study::PGN_TYPE)?,
            file_name(page, "pgn"),
        ))
    };
    let unkept = move || {
        page.analysis().keeping() == Keeping::Unchanged && !page.analysis().study().is_blank()
    };
    let keep = Action::new(unkept, move || page.change_and_show(Analysis::keep));
    let picture = move || {
        let (finish, numbered) = (Finish::of(page.kind, page.has_stones()), page.numbered.is_on());
        Some((
            canvas::png(&picture::draw(page.analysis().study(), finish, numbered))?,
            file_name(page, "png"),
        ))
    };
    let record = create_selector(move || page.analysis().study().moves());
    view! {
        div(class="field") {
            label(r#for="record") { Word(key="record") }
            input(id="record", readonly=true, prop:value=move || record.get_clone())
        }
        div(class="options") {
            Button(id="keep", class="button", action=keep, label="keep", hidden=move || !unkept())
            Button(id="share", class="button", action=Action::new(move || page.ready.get(), share), label="share-link")
            Button(id="copy-transcript", class="button", action=copy(Study::transcript), label="copy-moves")
            SaveLink(id="save-sgf", label="save-sgf", file=move || sgf_file(page))
            SaveLink(id="save-pgn", label="save-pgn", file=pgn)
            SaveLink(id="save-picture", label="save-picture", file=picture)
            Button(id="copy-markdown", class="button", action=copy(Study::markdown), label="copy-markdown")
        }
        OutboxField(outbox=link, id="share-link", label="link")
        OutboxField(outbox=text, id="share-text", label="share-text", multiline=true)
        p(class="aside", hidden=note.with(String::is_empty)) { Text(of=move || note.get_clone()) }
    }
}
