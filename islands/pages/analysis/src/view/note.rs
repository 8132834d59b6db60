//! The player's own words about the position on show, and the pens that mark its cells.

use super::state::use_page;
use super::{typing, wording};
use kit::browser::{element, input};
use kit::controls::shortcut;
use kit::{Action, Button, Text, word};
use study::{Sign, Study, property, tidied};
use sycamore::prelude::*;
use web_sys::KeyboardEvent;

/// Each sign's button: the key of its name, and its drawing.
const PENS: [(&str, &str); 5] = [
    ("sign-label", "M6 19l6-14 6 14M8.5 14h7"),
    ("sign-triangle", "M12 5l8 14H4z"),
    ("sign-square", "M6 6h12v12H6z"),
    ("sign-circle", "M12 5a7 7 0 100 14 7 7 0 000-14"),
    ("sign-cross", kit::controls::CROSS),
];

#[component(inline_props)]
pub fn Note(field: NodeRef) -> View {
    let page = use_page();
    let (value, input) =
        typing::bind(|it| it.node(it.current()).annotation.note(), tidied, Study::set_note);
    shortcut("c", Action::new(move || page.is_exploring(), move || element::focus(field)));
    let leave = move |event: KeyboardEvent| {
        if input::key(&event) == "Escape" {
            element::focus_in_place(page.home);
        }
    };
    let label = move || {
        let analysis = page.analysis();
        let node = analysis.study().node(analysis.study().current());
        let about = node
            .cell()
            .map_or_else(|| word("note-on-start"), |cell| wording::about_cell("note-on", cell));
        node.annotation
            .get(property::HEADING)
            .map_or(about.clone(), |heading| [&about, ": ", heading].concat())
    };
    let pen = |(sign, (name, icon)): (Sign, (&'static str, &'static str))| {
        let take =
            Action::new(move || page.is_exploring(), move || page.change(|it| it.take_pen(sign)));
        let pressed = move || (page.analysis().pen() == Some(sign)).to_string();
        view! { Button(id=name, class="tool", action=take.repeating(), label=name, icon=icon, aria-pressed=pressed) }
    };
    let pens: Vec<View> = Sign::ALL.into_iter().zip(PENS).map(pen).collect();
    let (placeholder, pens_name) = (word("note-help"), word("pens"));
    view! {
        div(class="note") {
            label(r#for="note") { Text(of=label) }
            div(class="pens", role="group", aria-label=pens_name) { (pens) }
            textarea(id="note", dir="auto", r#ref=field, placeholder=placeholder, readonly=!page.ready.get(), prop:value=move || value.get_clone(), on:input=input, on:keydown=leave)
        }
    }
}

/// On a phone the field is out of sight, so the note is repeated under the board. The status speaks it.
#[component(inline_props)]
pub fn NotePreview(field: NodeRef) -> View {
    let page = use_page();
    let note = create_selector(move || {
        let analysis = page.analysis();
        wording::note(&analysis.study().node(analysis.study().current()).annotation)
    });
    view! {
        p(class="note-preview", dir="auto", aria-hidden="true", hidden=note.with(String::is_empty), on:click=move |_| element::reveal(field, "center")) {
            Text(of=move || note.get_clone())
        }
    }
}
