//! How long a move takes to show.

use crate::GAMES;
use crate::builds::BUILDS;
use crate::phone::{self, median};
use parlour_tests::Page;

/// For each input, the milliseconds to its paint, and those of them that the page's handlers took.
type Inputs = Vec<(f64, f64)>;

pub fn in_every_game() {
    table(&GAMES, 1);
}

/// More rounds, for telling two builds apart.
pub fn on_the_largest_boards() {
    let boards: Vec<_> =
        GAMES.into_iter().filter(|game| ["gomoku", "othello"].contains(&game.0)).collect();
    table(&boards, 5);
}

fn table(games: &[(&str, &str)], rounds: usize) {
    println!(
        "| Game | Taps | Tap to paint, median / worst | In handlers, median |\n|---|---:|---:|---:|"
    );
    for (game, settings) in games {
        let mut all = vec![Inputs::new(); BUILDS.len()];
        for _ in 0..rounds {
            for (build, all) in BUILDS.iter().zip(&mut all) {
                all.extend(phone::visit(
                    &build.site,
                    &format!("{game}/play.html#{settings}"),
                    |page| {
                        page.settle();
                        play_a_little(page, game);
                        inputs(page)
                    },
                ));
            }
        }
        for (build, all) in BUILDS.iter().zip(&all) {
            row(&build.row(&format!("`{game}`")), all);
        }
    }
    row(
        "one button on an empty page",
        &phone::visit(&BUILDS[0].site, "404.html", press_a_bare_button),
    );
}

fn row(name: &str, inputs: &Inputs) {
    if inputs.is_empty() {
        return println!("| {name} | 0 | under 16 ms | |");
    }
    let painted = || inputs.iter().map(|input| input.0);
    println!(
        "| {name} | {} | {} / {} ms | {:.1} ms |",
        inputs.len(),
        median(painted()),
        painted().fold(0.0, f64::max),
        median(inputs.iter().map(|input| input.1)),
    );
}

/// The browser reports no input that took under 16 ms.
fn inputs(page: &Page) -> Inputs {
    serde_json::from_value(page.eval("[...watched.inputs.values()]")).expect("pairs of numbers")
}

fn play_a_little(page: &Page, game: &str) {
    for turn in 0..12 {
        match game {
            "dice-a-roo" => page.tap("#roll"),
            "gomoku" => page.tap(&format!("[data-cell={}{}]", ["k", "m"][turn % 2], 8 + turn)),
            "othello" => page.tap("[data-legal]"),
            "mastermind" => {
                for colour in (1..8).chain([turn % 9 + 1]) {
                    page.tap(&format!("#palette [data-colour='{colour}']"));
                }
                page.tap("#check");
            }
            "pig" => page.tap("#roll"),
            _ => {
                page.wait_for("!$('#game[data-state=busy]')");
                let is_betting = page.has("#deal:not([aria-disabled])") && page.shows("#deal");
                page.tap(if is_betting { "#deal" } else { "#stand" });
            }
        }
        // A first touch on a small cell only selects it.
        if page.has("[data-mark=target]") {
            page.tap("[data-mark=target]");
        }
        page.settle();
    }
}

/// What the machine itself takes: a button on an empty page, which changes its own label.
fn press_a_bare_button(page: &Page) -> Inputs {
    page.run(
        "const button = Object.assign(document.createElement('button'), { textContent: 0 });
         button.onclick = () => button.textContent++;
         document.body.replaceChildren(button)",
    );
    for _ in 0..12 {
        page.tap("button");
        page.settle();
    }
    inputs(page)
}
