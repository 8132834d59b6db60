//! What stands below a board: what is wanted next or the result, the move list, and the tools.

use super::grid::{OnGrid, use_grid};
use super::hints::HintWords;
use crate::controls::{Action, Button, Text, flag};
use crate::table::{
    AnalyseLink, FirstTime, HintButton, HistoryButtons, NameButton, NextLevelButton, Replay,
};
use crate::table::{ResultPanel, SendButton, SwapButton, Tools, Waiting, use_table};
use crate::words::say;
use play::{Match, Step};
use rules::BoardAnswer;
use sycamore::prelude::*;

/// The children stand beside the first-time line, and `tool` among the tools.
#[component(inline_props)]
pub fn Dock<P: OnGrid>(#[prop(default)] tool: View, children: Children) -> View {
    let (table, hints) = (use_table::<P>(), use_grid::<P>().hints);
    let resume = Action::always(move || {
        table.change(&|game| game.seek(game.session().record.events().len()));
        table.focus_home();
    });
    view! {
        div(class="bottom") {
            div(class="dock", data-earlier=flag(table.read(Match::is_looking_back))) {
                div(class="slot") {
                    div(class="prompt until-over") { (children) HintWords(hints=hints) Terms::<P> {} FirstTime::<P> {} }
                    Waiting::<P> {}
                    Button(id="resume", class="button primary", action=resume, label="back-to-game")
                    // Send is one button from the first move to the result, so its styles show it early.
                    ResultPanel::<P> { SendButton::<P> {} NextLevelButton::<P> {} SwapButton::<P> {} AnalyseLink::<P> {} }
                }
                Replay::<P> {}
                BoardTools::<P> { (tool) }
            }
        }
    }
}

/// Names the rules that are not the usual ones, for whoever comes to the game by a link.
#[component]
fn Terms<P: OnGrid>() -> View {
    let table = use_table::<P>();
    let terms = create_selector(move || P::terms(&table.session()).join(", "));
    view! { p(id="terms", hidden=terms.with(String::is_empty)) { Text(of=move || terms.get_clone()) } }
}

#[component(inline_props)]
fn BoardTools<P: OnGrid>(children: Children) -> View {
    let grid = use_grid::<P>();
    let begin = move |cell, reason| {
        grid.table.remark(String::new());
        grid.hints.begin(cell, reason);
    };
    let hint = move |answer| match answer {
        BoardAnswer::Hint(cell, reason) => begin(cell, reason),
        BoardAnswer::Move(cell) => begin(cell, None),
        answer => {
            if let Some(Step::Play(event)) = P::decide(answer)
                && let Some(words) = P::aside(event)
            {
                grid.table.remark(say("hint-move", &[("cell", &words)]));
            }
        }
    };
    view! {
        Tools::<P> {
            HistoryButtons::<P> {}
            HintButton::<P, _, _>(show=hint, go_on=move || grid.hints.go_on())
            (children)
            NameButton::<P> {}
        }
    }
}
