//! Opens each Othello endgame of an `.obf` file on the analysis board, in a real browser, and fails
//! unless every listed move comes to show its written value as exact.
//!
//! ```text
//! cargo run -p parlour-tests --example endgame_values -- FILE [HOW_MANY]
//! ```

use parlour_tests::Page;
use std::error::Error;
use std::time::Instant;

/// The moves of a line whose value the page shows otherwise, and how many it lists.
fn check(page: &Page, line: &str) -> Option<(Vec<String>, usize)> {
    let mut parts = line.split(';').map(str::trim).filter(|part| !part.is_empty());
    let position = parts.next()?.replace(' ', "");
    let written = parts.map(|part| {
        let (cell, score) = part.split_once(':')?;
        Some((cell.to_ascii_lowercase(), score.parse::<i32>().ok()?))
    });
    let written: Vec<_> = written.collect::<Option<_>>()?;
    // A new page, as a change of fragment would show the last position for a moment.
    page.visit("404.html");
    page.open(&format!("othello/analysis.html#position={position}"));
    page.wait_for("$('[data-exact]') && !$('[data-legal]:not([data-exact])')");
    let wrong = written.iter().filter_map(|(cell, score)| {
        let shown = page.attribute(&format!("[data-cell={cell}]"), "data-value");
        (shown != Some(score.to_string()))
            .then(|| format!("{cell} is {score}, but shows {shown:?}"))
    });
    Some((wrong.collect(), written.len()))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let path = arguments.next().ok_or("usage: endgame_values FILE [HOW_MANY]")?;
    let most = arguments.next().map_or(Ok(usize::MAX), |count| count.parse())?;
    let text = std::fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let (page, start) = (Page::served(), Instant::now());
    let (mut positions, mut moves, mut wrong) = (0, 0, 0);
    for (number, line) in
        (1..).zip(text.lines()).filter(|line| !line.1.trim().is_empty()).take(most)
    {
        let (faults, listed) = check(&page, line)
            .ok_or(format!("{path}:{number}: expected a position and `move:score` pairs"))?;
        faults.iter().for_each(|fault| eprintln!("{path}:{number}: {fault}"));
        (positions, moves, wrong) = (positions + 1, moves + listed, wrong + faults.len());
    }
    let seconds = start.elapsed().as_secs_f64();
    println!(
        "{} of {moves} moves in {positions} positions show their values, in {seconds:.1} s.",
        moves - wrong
    );
    if wrong == 0 && moves > 0 {
        Ok(())
    } else {
        Err("not every move shows its written value".into())
    }
}
