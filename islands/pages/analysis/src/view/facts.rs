//! What is known of the whole study: its title, whether it is kept, what its file said, and Gomoku's rule.

use super::export::sgf_file;
use super::state::use_page;
use super::{typing, wording};
use kit::controls::SaveLink;
use kit::words::find;
use kit::{Action, Button, Region, Word, say, word};
use rules::gomoku::{Rule, Settings};
use study::library::Keeping;
use study::{BoardGame, Start, Study, one_line, property};
use sycamore::prelude::*;

/// The facts that have a name of their own, in the order in which they are shown. Any others follow.
const NAMED: [&str; 8] = [
    property::EVENT,
    property::ROUND,
    property::DATE,
    property::PLACE,
    "BR",
    "WR",
    property::RULE,
    "GC",
];
/// These are shown elsewhere, or in words.
const ELSEWHERE: [&str; 5] = [
    property::TITLE,
    property::HEADING,
    property::FOUL,
    property::SGF_RESULT,
    property::PGN_RESULT,
];

#[component]
pub fn Facts() -> View {
    let page = use_page();
    let (title, input) = typing::bind(Study::title, one_line, Study::set_title);
    let facts = create_selector(move || facts(page.analysis().study()));
    let list = move || {
        let fact = |(name, value): (String, String)| view! { div { dt { (name) } dd(dir="auto") { (value) } } };
        facts.get_clone().into_iter().map(fact).collect::<Vec<View>>().into()
    };
    let (label, placeholder) = (word("study-title"), word("study-title"));
    let longest = study::limits::NAME.to_string();
    let rules = (page.kind == BoardGame::Gomoku).then(Rules);
    view! {
        div(class="facts") {
            input(id="title", dir="auto", autocomplete="off", maxlength=longest, aria-label=label, placeholder=placeholder, readonly=!page.ready.get(), prop:value=move || title.get_clone(), on:input=input)
            a(id="kept", href="../games.html", hidden=page.analysis().keeping() != Keeping::Saved) { Word(key="kept") }
            dl(id="facts", hidden=facts.with(Vec::is_empty)) { Region(of=list) }
            (rules)
        }
    }
}

fn facts(study: &Study) -> Vec<(String, String)> {
    let all = || study.facts().properties().filter(|fact| !fact.1.is_empty());
    let named = NAMED.into_iter().flat_map(|name| all().filter(move |fact| fact.0 == name));
    let is_other = |&(name, _): &(&str, &str)| {
        !NAMED.contains(&name)
            && !ELSEWHERE.contains(&name)
            && study::Sign::of_property(name).is_none()
    };
    let labelled = |(name, value): (&str, &str)| {
        let label = find(&["fact-", name].concat());
        (label.unwrap_or_else(|| name.to_owned()), value.trim_end_matches(".??").to_owned())
    };
    let is_stated = [property::SGF_RESULT, property::PGN_RESULT]
        .iter()
        .any(|it| study.facts().get(it).is_some());
    let result =
        study.ending().filter(|_| is_stated).map(|it| (word("result"), wording::ending(it)));
    named.map(labelled).chain(result).chain(all().filter(is_other).map(labelled)).collect()
}

/// A file or a transcript may not say which rule its game was played by.
#[component]
fn Rules() -> View {
    let page = use_page();
    let settings = move || match *page.analysis().study().start() {
        Start::Gomoku(settings) => settings,
        Start::Othello(_) => Settings::default(),
    };
    let button = |(rule, id): (Rule, &'static str)| {
        let choose = move || {
            if settings().rule() != rule
                && let Err(cause) = page.change(|analysis| analysis.set_rule(rule))
            {
                let cause = wording::refusal(&cause.into());
                page.remark.set(say("rule-refusal", &[("rule", &word(id)), ("cause", &cause)]));
            }
        };
        let action = Action::new(move || page.is_exploring(), choose);
        view! {
            Button(id=id, class="button", action=action, label=id, aria-pressed=(settings().rule() == rule).to_string(), hidden=move || settings().with_rule(rule).is_err())
        }
    };
    let ids = ["rule-freestyle", "rule-standard", "rule-renju"];
    let (buttons, label): (Vec<View>, _) =
        (Rule::ALL.into_iter().zip(ids).map(button).collect(), word("rule"));
    view! { div(class="options rules", role="group", aria-label=label) { (buttons) } }
}

/// Says that storage has refused a change, and offers the study as a file.
#[component]
pub fn NotKept() -> View {
    let page = use_page();
    let refused = create_selector(move || page.analysis().keeping() == Keeping::Refused);
    let offer = move || {
        let offer = || {
            view! {
                p { Word(key="not-kept") }
                SaveLink(id="rescue", label="save-sgf", file=move || sgf_file(page))
            }
        };
        refused.get().then(offer).into()
    };
    view! { div(id="not-kept", role="status") { Region(of=offer) } }
}
