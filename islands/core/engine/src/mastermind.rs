//! Mastermind: a strong next guess, and how much each guess told.

use rand::{Rng, SeedableRng, rngs::SmallRng};
use rules::below;
use rules::mastermind::{Code, Mastermind, Reviewed, Row, Settings, each_consistent};
use std::ops::ControlFlow::{Break, Continue};

/// Up to this many possible codes, every guess is tried against every one: the classic size.
const SMALL: u64 = 1296;
/// How many consistent codes are compared where there are more.
const SAMPLE: usize = 500;
/// Steps of search, about a fifth of a second's worth.
const BUDGET: u32 = 2_000_000;

fn code_count(settings: Settings) -> u64 {
    u64::from(settings.colours()).pow(settings.pegs().into())
}

/// Every code, in numerical order.
pub fn all_codes(settings: Settings) -> Vec<Code> {
    let colours = u64::from(settings.colours());
    let pegs = |number: u64| {
        (0..settings.pegs().into())
            .rev()
            .map(move |place| (number / colours.pow(place) % colours) as u8 + 1)
    };
    (0..code_count(settings))
        .filter_map(|number| Code::new(&pegs(number).collect::<Vec<u8>>()))
        .collect()
}

/// How many of the codes would give each feedback to a guess.
fn parts(guess: &Code, codes: &[Code]) -> [u32; 81] {
    let mut parts = [0; 81];
    for feedback in codes.iter().map(|code| code.feedback(guess)) {
        parts[usize::from(feedback.red * 9 + feedback.white)] += 1;
    }
    parts
}

/// Knuth's guess: the one whose worst answer leaves the fewest codes; of those, one that may be the
/// secret; of those, the lowest.
pub fn knuth(all: &[Code], possible: &[Code]) -> Option<Code> {
    let worst = |guess: &&Code| parts(guess, possible).into_iter().max();
    possible.iter().chain(all).min_by_key(worst).copied()
}

pub fn hint(game: &Mastermind, rng: &mut impl Rng) -> Option<Code> {
    let (settings, rows) = (game.settings(), game.rows());
    if code_count(settings) <= SMALL {
        let all = all_codes(settings);
        let possible: Vec<Code> =
            all.iter().filter(|code| rows.iter().all(|row| row.allows(code))).copied().collect();
        // The last row is no time for a guess that cannot win.
        return knuth(if rows.len() + 1 < settings.rows().into() { &all } else { &[] }, &possible);
    }
    // A search meets like codes together, so many short ones in different orders give a fairer sample.
    let mut sample = Vec::new();
    for _ in 0..25 {
        let enough = sample.len() + SAMPLE / 25;
        each_consistent(
            settings,
            rows,
            &settings.shuffled_colours(rng),
            BUDGET / 25,
            &mut |code| {
                if !sample.contains(&code) {
                    sample.push(code);
                }
                if sample.len() < enough { Continue(()) } else { Break(()) }
            },
        );
    }
    let left_on_average =
        |guess: &&Code| parts(guess, &sample).iter().map(|part| part * part).sum::<u32>();
    sample
        .iter()
        .min_by_key(left_on_average)
        .copied()
        .or_else(|| game.consistent(&settings.shuffled_colours(rng)))
}

/// Its samples come from a fixed seed, so a game always gets the same review.
pub fn review(game: &Mastermind) -> Vec<Reviewed> {
    let rng = &mut SmallRng::seed_from_u64(0);
    let (settings, rows) = (game.settings(), game.rows());
    let order: Vec<u8> = (1..=settings.colours()).collect();
    let mut most = code_count(settings);
    let review = |(place, row): (usize, &Row)| {
        let (clues, mut found) = (&rows[..=place], 0);
        let exact = each_consistent(settings, clues, &order, BUDGET, &mut |_| {
            found += 1;
            Continue(())
        });
        most =
            if exact { found } else { estimate(settings, clues, rng).min(most).max(found).max(1) };
        Reviewed {
            left: most,
            exact,
            contradicts: rows[..place].iter().position(|earlier| !earlier.allows(&row.guess)),
        }
    };
    rows.iter().enumerate().map(review).collect()
}

/// Counts by sampling, to two significant figures. Few random codes have the right colours, so each
/// that does is tried in several orders.
fn estimate(settings: Settings, clues: &[Row], rng: &mut impl Rng) -> u64 {
    const DRAWS: u64 = 300_000;
    const ORDERS: u64 = 12;
    let shared = |feedback: rules::mastermind::Feedback| feedback.red + feedback.white;
    let mut hits = 0;
    for _ in 0..DRAWS {
        let right_colours = |code: &Code| {
            clues.iter().all(|clue| shared(code.feedback(&clue.guess)) == shared(clue.feedback))
        };
        let mut pegs = settings
            .any_code(rng)
            .filter(right_colours)
            .map(|code| code.pegs().to_vec())
            .unwrap_or_default();
        for _ in 0..if pegs.is_empty() { 0 } else { ORDERS } {
            (1..pegs.len()).for_each(|last| pegs.swap(last, below(rng, last as u32 + 1) as usize));
            hits += u64::from(
                Code::new(&pegs).is_some_and(|code| clues.iter().all(|clue| clue.allows(&code))),
            );
        }
    }
    let count = code_count(settings) * hits / (DRAWS * ORDERS);
    let unit = 10_u64.pow(count.max(10).ilog10() - 1);
    (count + unit / 2) / unit * unit
}
