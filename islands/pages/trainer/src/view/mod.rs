//! The trainer's page: Blackjack's felt, with a verdict where the table has its bets.

mod desk;
mod felt;
mod own_chart;
mod state;
mod verdict;
mod wording;

use crate::model::Stage;
use kit::controls::{HomeTool, ShortcutSwitch, StorageNotice, SwitchButton};
use kit::controls::{KeyList, KeyPanel, KeyRow, MenuButton, Pages, Popup, Preferences};
use kit::controls::{provide_keys, served_only, shield_from_popups, shortcut};
use kit::{Word, flag, word};
use own_chart::{ChartButton, ChartPanel, OwnChart};
use state::{TrainerPage, use_page};
use sycamore::prelude::*;

pub fn view(_game: String) -> View {
    let (page, chart) = (TrainerPage::provide(), OwnChart::new());
    provide_keys(move || page.is_ready());
    shield_from_popups();
    view! {
        div(
            id="game",
            class="trainer",
            data-rules=if page.trainer().terms.surrender { "shoe" } else { "casino" },
            data-state="playing",
            data-counting=flag(page.trainer().is_counting()),
            data-checking=flag(matches!(page.trainer().stage, Stage::Checking(_))),
            data-beat=flag(page.is_ready()),
        ) {
            div(class="bar") { HomeTool {} Heading {} ChartButton(chart=chart) MenuButton {} }
            desk::Drills {}
            felt::Felt {}
            div(class="desk") { verdict::VerdictPanel {} desk::Answers {} }
        }
        Menu {}
        ChartPanel(chart=chart)
        StorageNotice(next=page.home)
    }
}

#[component]
fn Heading() -> View {
    served_only(|| view! { h1(class="title") { Word(key="heading") } })
}

#[component]
fn Menu() -> View {
    let page = use_page();
    shortcut("m", page.sound.flip());
    view! {
        Popup(id="menu", title="menu") {
            SwitchButton(id="hit17", switch=page.hits_soft_17, label="soft17-hit")
            SwitchButton(id="late", switch=page.surrender, label="with-surrender")
            SwitchButton(id="counting", switch=page.counting, label="counting")
            SwitchButton(id="brisk", switch=page.brisk, label="brisk")
            Links {}
            SwitchButton(id="sound", switch=page.sound, label="sound")
            ShortcutSwitch {}
            Preferences {}
        }
        KeyPanel { KeyList(rows=keys) }
    }
}

#[component]
fn Links() -> View {
    served_only(|| {
        view! { nav(aria-label=word("menu")) { a(class="item", href="index.html") { Word(key="to-match") } Pages {} } }
    })
}

fn keys() -> Vec<KeyRow> {
    vec![
        ("H", "hit"),
        ("S", "stand"),
        ("X", "double"),
        ("P", "split"),
        ("R", "surrender"),
        ("Y N", "insurance"),
        ("D", "deal"),
        ("1 2 3 4 5", "drills"),
        ("C", "your-chart"),
        ("K", "key-count"),
        ("← →", "key-answer"),
        ("M", "sound"),
    ]
}
