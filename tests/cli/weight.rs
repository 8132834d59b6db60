//! Byte budgets, by `gzip -9`, in every language. A page that outgrows its budget fails here.

use parlour_tests::{first_visit, gzip, site};

use crate::markup::between;
use crate::project::GAMES;

const PLAY_PAGE: usize = 175_000;
/// Othello, Gomoku and Blackjack are over that budget, and so are Pig and Mastermind by a little. They must not grow.
const WELL_OVER: usize = 214_000;
const A_LITTLE_OVER: usize = 182_000;
/// A form, or a scoreboard.
const FORM: usize = 160_000;
/// Othello's form, Your games and Records, which read game files or studies.
const WITH_STUDIES: usize = 184_000;
/// Without its engine, which comes after the first paint.
const ANALYSIS: usize = 312_000;
/// The puzzles, or the trainer.
const PRACTICE: usize = 210_000;
const PLAIN_PAGE: usize = 30_500;
/// With its lessons, but not their module.
const RULES_PAGE: usize = 38_000;
const LIVE_DIAGRAMS: usize = 58_000;
const SEAL: usize = 26_000;
const ENGINES: [(&str, usize); 3] = [("othello", 167_000), ("gomoku", 104_000), ("coach", 39_500)];

#[track_caller]
fn assert_within(page: &str, most: usize) {
    for language in ["", "fi/", "et/"] {
        let weight = first_visit(site(), &format!("{language}{page}"));
        assert!(
            (most / 4..=most).contains(&weight),
            "{language}{page} weighs {weight}, and its budget is {most}"
        );
    }
}

#[test]
fn each_play_page_is_within_its_budget() {
    for game in GAMES {
        let most = match game {
            "othello" | "gomoku" | "blackjack" => WELL_OVER,
            "pig" | "mastermind" => A_LITTLE_OVER,
            _ => PLAY_PAGE,
        };
        assert_within(&format!("{game}/play.html"), most);
    }
}

#[test]
fn analysis_and_the_lists_are_within_their_budget() {
    for page in ["othello/analysis.html", "gomoku/analysis.html"] {
        assert_within(page, ANALYSIS);
    }
    for page in ["records.html", "games.html"] {
        assert_within(page, WITH_STUDIES);
    }
    assert_within("blackjack/score.html", FORM);
}

#[test]
fn home_and_each_rules_page_are_within_their_budget() {
    assert_within("index.html", PLAIN_PAGE);
    GAMES.iter().for_each(|game| assert_within(&format!("{game}/rules.html"), RULES_PAGE));
}

#[test]
fn the_forms_the_puzzles_the_trainer_and_its_chart_are_within_their_budgets() {
    for game in GAMES {
        let most = match game {
            // It has no settings, and so no form.
            "dice-a-roo" => PLAIN_PAGE,
            "othello" => WITH_STUDIES,
            _ => FORM,
        };
        assert_within(&format!("{game}/index.html"), most);
    }
    for page in ["othello/puzzle.html", "gomoku/puzzle.html", "blackjack/trainer.html"] {
        assert_within(page, PRACTICE);
    }
    assert_within("blackjack/strategy.html", PLAIN_PAGE);
}

#[test]
fn each_module_that_loads_later_is_within_its_budget() {
    let engines = ENGINES.map(|(name, most)| (format!("engine-{name}"), most));
    let others = [("live-diagrams".to_owned(), LIVE_DIAGRAMS), ("seal".to_owned(), SEAL)];
    for (name, most) in engines.into_iter().chain(others) {
        let files = std::fs::read_dir(site().join("assets")).unwrap().map(Result::unwrap);
        let stem = format!("{name}.");
        let engine = files.filter(|file| file.file_name().to_string_lossy().starts_with(&stem));
        let weights: Vec<usize> =
            engine.map(|file| gzip(&std::fs::read(file.path()).unwrap()).len()).collect();
        assert!(weights.len() == 2 && weights.iter().sum::<usize>() <= most, "{name}: {weights:?}");
    }
}

/// The browser finds nothing beyond a script that holds up the parser until that script has come, which
/// would cost a round trip.
#[test]
fn a_play_page_asks_for_all_it_needs_before_it_waits_for_a_script() {
    for game in GAMES {
        let html = std::fs::read_to_string(site().join(game).join("play.html")).unwrap();
        let (before, _) = html.split_once("<script src=").expect("the site's script");
        for kind in ["css", "wasm", "js"] {
            let mut loaded =
                [" href=\"", " src=\""].iter().flat_map(|name| between(before, name, "\""));
            assert!(loaded.any(|address| address.ends_with(&format!(".{kind}"))), "{game}: {kind}");
        }
    }
}
