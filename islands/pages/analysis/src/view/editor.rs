//! Setting up a position.

use super::choice::Choice;
use super::masthead::Token;
use super::state::{AnalysisPage, use_page};
use crate::model::{Editor, Mode};
use kit::words::side_name;
use kit::{Action, Button, Text, say, word};
use rules::gomoku::{self, Rule};
use rules::{Dial, Side, othello};
use study::BoardGame;
use sycamore::prelude::*;

fn editor(page: AnalysisPage) -> Option<Editor> {
    match page.analysis().mode() {
        Mode::Editing(editor) => Some(Editor::clone(editor)),
        _ => None,
    }
}

fn edit(page: AnalysisPage, change: impl Fn(&mut Editor) + 'static) -> Action {
    Action::always(move || page.change(|analysis| analysis.change_editor(&change))).repeating()
}

#[component(inline_props)]
pub fn EditorPanel(kind: BoardGame) -> View {
    let (page, label) = (use_page(), word("brush"));
    let brushes = [Some(Side::One), Some(Side::Two), None];
    let brushes: Vec<View> = brushes.map(|brush| view! { Brush(brush=brush) }).into();
    let turns: Vec<View> = Side::BOTH.map(|side| view! { Turn(side=side) }).into();
    let dial = |dial: Dial| {
        let options = dial.values().map(|value| (value.to_string(), value.to_string())).collect();
        view! { Setting(key=dial.key, options=options) }
    };
    let settings = match kind {
        BoardGame::Othello => vec![dial(othello::SIZE)],
        BoardGame::Gomoku => {
            let rules = Rule::NAMES.map(|name| (name.to_owned(), word(&["rule-", name].concat())));
            vec![
                dial(gomoku::SIZE),
                dial(gomoku::RUN),
                view! { Setting(key=Rule::KEY, options=rules.into()) },
            ]
        }
    };
    let reset = (kind == BoardGame::Othello).then(|| {
        view! { Button(id="reset", class="button", action=edit(page, Editor::reset), label="editor-reset") }
    });
    view! {
        div(id="editor", class="editor", hidden=editor(page).is_none()) {
            div(class="options", role="group", aria-label=label) { (brushes) }
            div(class="options") { (turns) }
            div(class="options") { (settings) }
            div(class="options") {
                Button(id="clear", class="button", action=edit(page, Editor::clear), label="editor-clear")
                (reset)
            }
        }
    }
}

#[component(inline_props)]
fn Brush(#[prop(!optional)] brush: Option<Side>) -> View {
    let (page, id) =
        (use_page(), brush.map_or("brush-0", |side| ["brush-1", "brush-2"][side.index()]));
    let pressed = move || editor(page).is_some_and(|editor| editor.brush == brush).to_string();
    let token = brush.map(|side| view! { Token(side=side, silent=true) });
    view! {
        Button(id=id, class="button", action=edit(page, move |editor| editor.brush = brush), aria-pressed=pressed) {
            (token)
            Text(of=move || brush.map_or_else(|| word("rubber"), side_name))
        }
    }
}

#[component(inline_props)]
fn Turn(side: Side) -> View {
    let (page, id) = (use_page(), ["turn-1", "turn-2"][side.index()]);
    let action = edit(page, move |editor| editor.position.turn = side);
    view! {
        Button(id=id, class="button", action=action, aria-pressed=(page.turn() == Some(side)).to_string()) {
            Text(of=move || say("editor-turn", &[("name", &side_name(side))]))
        }
    }
}

/// `key` is the setting's in a link. One that is not written has its first option.
#[component(inline_props)]
fn Setting(key: &'static str, options: Vec<(String, String)>) -> View {
    let (page, first) = (use_page(), options.first().map(|it| it.0.clone()).unwrap_or_default());
    let value = create_selector(move || {
        let settings = editor(page).map(|editor| editor.settings()).unwrap_or_default();
        settings.get(key).unwrap_or(&first).to_owned()
    });
    let choose = move |value: String| _ = edit(page, move |editor| editor.set(key, &value)).run();
    view! { Choice(key=key, options=options, value=value, choose=choose) }
}
