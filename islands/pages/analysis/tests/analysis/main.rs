//! The page's state, with the real engine and no browser.

mod editing;
mod keeping;
mod learning;
mod tabs;
mod thinking;

use analysis::model::{Analysis, Findings};
use play::memory::Memory;
use rules::Cell;
use study::BoardGame;
use study::library::Library;

/// White leaves Black's open three alone on move 6, and Black makes five.
const GOMOKU: &str = "moves=h8a1i8a15j8o1k8g8l8";
/// White is wiped out in nine moves.
const OTHELLO: &str = "moves=e6f4e3f6g5d6e7f5c5";

fn cell(text: &str) -> Cell {
    Cell::parse(text).unwrap()
}

fn blank(kind: BoardGame) -> Analysis {
    Analysis::new(kind, Library::new(Memory::new(0).store()))
}

fn opened(kind: BoardGame, link: &str) -> Analysis {
    let mut analysis = blank(kind);
    analysis.open_link(link).unwrap();
    analysis
}

fn choose(analysis: &mut Analysis, cells: &str) {
    cells.split(' ').for_each(|text| analysis.choose(cell(text)).unwrap());
}

fn shown(analysis: &Analysis) -> String {
    analysis.study().moves_to(analysis.study().current())
}

fn following(analysis: &Analysis, values: bool) -> Findings {
    let mut findings = Findings::new(*analysis.study().start());
    findings.follow(analysis, values);
    findings
}

/// Has the engine take one step, and says whether there was one to take.
fn step(findings: &mut Findings) -> bool {
    let job = findings.job();
    job.inspect(|job| _ = findings.hear(job, &reply(job))).is_some()
}

fn reply(job: &analysis::model::Job) -> Vec<u8> {
    engine::reply(&postcard::to_allocvec(&job.0).unwrap()).unwrap()
}

fn reviewed(analysis: &Analysis) -> Findings {
    let mut findings = following(analysis, false);
    while step(&mut findings) {}
    findings
}
