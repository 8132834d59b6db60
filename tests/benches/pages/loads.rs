//! How long each page takes to load, or to become playable.

use crate::GAMES;
use crate::builds::{BUILDS, Build};
use crate::phone::{self, median, number};
use parlour_tests::{Page, first_visit};

const ROUNDS: usize = 5;
/// The page that play pages are compared with.
const RULES: &str = "othello/rules.html";
const OTHERS: [&str; 6] = [
    "index.html",
    "othello/index.html",
    "othello/puzzle.html",
    "blackjack/trainer.html",
    "othello/analysis.html",
    "records.html",
];
const DONE: &str = "watched.ready || performance.getEntriesByType('navigation')[0].loadEventEnd";

struct Load {
    ms: f64,
    requests: f64,
    shift: f64,
}

fn load(page: &Page) -> Load {
    page.settle();
    let files = "performance.getEntriesByType('resource').filter((file) => !file.name.includes('/dice/')).length";
    Load {
        ms: number(page, DONE),
        requests: 1.0 + number(page, files),
        shift: number(page, "watched.shift"),
    }
}

fn play_pages() -> [String; 6] {
    GAMES.map(|(game, settings)| format!("{game}/play.html#{settings}"))
}

pub fn times() {
    let paths: Vec<String> =
        [RULES].into_iter().chain(OTHERS).map(String::from).chain(play_pages()).collect();
    let mut rows: Vec<(&String, &Build, Vec<Load>)> = paths
        .iter()
        .flat_map(|path| BUILDS.iter().map(move |build| (path, build, Vec::new())))
        .collect();
    // Each round loads every page, so that a busy spell of the machine's falls on all alike.
    for _ in 0..ROUNDS {
        for (path, build, loads) in &mut rows {
            loads.push(phone::visit(&build.site, path, load));
        }
    }
    let time = |loads: &[Load]| median(loads.iter().map(|load| load.ms));
    println!(
        "| Page | KB by gzip | Requests | Loaded or playable | Times a rules page | Layout shift |"
    );
    println!("|---|---:|---:|---:|---:|---:|");
    for (path, build, loads) in &rows {
        let rules = rows.iter().find(|row| row.0 == RULES && row.1.name == build.name);
        let ratio = time(loads) / time(&rules.expect("the rules page was loaded").2);
        let file = path.split('#').next().unwrap_or("");
        println!(
            "| {} | {:.1} | {} | {:.0} ms | {} | {:.3} |",
            build.row(&format!("`{file}`")),
            first_visit(&build.site, file) as f64 / 1000.0,
            median(loads.iter().map(|load| load.requests)),
            time(loads),
            if file.ends_with("play.html") { format!("{ratio:.2}") } else { String::new() },
            loads.iter().map(|load| load.shift).fold(0.0, f64::max),
        );
    }
}

/// How soon a page is live for someone who has spent four seconds on home. Home does not guess the last of them.
pub fn after_home() {
    println!("| After four seconds on home | Live | Times home's load |\n|---|---:|---:|");
    for path in [
        "othello/play.html#computer=2",
        "othello/puzzle.html#daily=today",
        "records.html",
        "othello/index.html",
        "gomoku/play.html#computer=2",
    ] {
        let visit = |page: &Page| {
            let home = number(page, DONE);
            page.wait_for(&format!("performance.now() > {home} + 4000"));
            page.open(path);
            (home, number(page, DONE))
        };
        let visits = [(); ROUNDS].map(|()| phone::visit(&BUILDS[0].site, "index.html", visit));
        let [home, next] = [visits.map(|it| it.0), visits.map(|it| it.1)].map(median);
        println!("| `{path}` | {next:.0} ms | {:.2} |", next / home);
    }
}

/// When each file of one visit was asked for and when it had come, which shows what waits for what.
pub fn requests() {
    let lines = "performance.getEntries().filter((entry) => entry.responseEnd || entry.entryType == 'paint')
        .map((entry) => `${entry.startTime.toFixed().padStart(6)} ${(entry.responseEnd?.toFixed() ?? '').padStart(5)}  ${entry.name.split('/').pop()}`)
        .join('\\n')";
    for path in [RULES.to_owned()].into_iter().chain(play_pages()) {
        for build in BUILDS.iter() {
            let (done, lines) =
                phone::visit(&build.site, &path, |page| (number(page, DONE), page.eval(lines)));
            println!("{}: {done:.0} ms\n{}", build.row(&path), lines.as_str().unwrap_or(""));
        }
    }
}
