//! The solver's last few squares, where most of its nodes are. There are no tables here, and moves are
//! ordered only by parity. Scores are whole discs, and every search has a null window.

use super::board::{Board, CORNERS, squares};

const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];
/// Less than any margin.
const NONE: i32 = -66;

#[inline(always)]
fn quadrant(square: u32) -> u64 {
    QUADRANTS[(square >> 2 & 1 | square >> 4 & 2) as usize]
}

/// The quadrants with an odd number of empty squares. Playing there first tends to win their last move.
#[inline(always)]
pub(super) fn odd_quadrants(empty: u64) -> u64 {
    let mut odd = empty ^ empty >> 16;
    odd ^= odd >> 8;
    odd ^= odd >> 2;
    odd ^= odd >> 1;
    (odd & 0x11_0000_0011) * QUADRANTS[0]
}

/// The most that can be had beside the other side's stable discs, if that is no more than `alpha`.
#[inline(always)]
pub(super) fn ceiling(board: Board, alpha: i32) -> Option<i32> {
    if board.theirs & CORNERS == 0 {
        return None;
    }
    let most =
        |stable: u64| Some(64 - 2 * stable.count_ones() as i32).filter(|&most| most <= alpha);
    // Counting all their discs is much cheaper, and usually shows that there are too few.
    most(board.theirs).filter(|&most| most + 8 <= alpha)?;
    most(board.their_stable())
}

/// A bound on the margin: a lower one if it is above `alpha`, else an upper one.
pub(super) fn bound(board: Board, alpha: i32, empties: u32, nodes: &mut u64) -> i32 {
    let empty = board.empty();
    match empties {
        0 => board.result(),
        1 => one(board, alpha, empty.trailing_zeros(), nodes),
        2 => two(board, alpha, [empty.trailing_zeros(), empty.ilog2()], nodes),
        3 => three(board, alpha, odd_quadrants(empty), nodes),
        _ => few(board, alpha, empties, odd_quadrants(empty), nodes),
    }
}

fn few(board: Board, alpha: i32, empties: u32, odd: u64, nodes: &mut u64) -> i32 {
    *nodes += 1;
    if let Some(most) = ceiling(board, alpha) {
        return most;
    }
    let moves = board.moves();
    if moves == 0 {
        let over = board.passed().moves() == 0;
        return if over {
            board.result()
        } else {
            -few(board.passed(), -alpha - 1, empties, odd, nodes)
        };
    }
    let (mut best, mut rest) = (NONE, moves);
    while rest != 0 {
        let preferred = |set: u64, among: u64| if set & among != 0 { set & among } else { set };
        let square = preferred(preferred(rest, odd), CORNERS).trailing_zeros();
        let (next, odd) = (board.after(square), odd ^ quadrant(square));
        let score = match empties {
            4 => three(next, -alpha - 1, odd, nodes),
            _ => few(next, -alpha - 1, empties - 1, odd, nodes),
        };
        (best, rest) = (best.max(-score), rest ^ 1 << square);
        if best > alpha {
            break;
        }
    }
    best
}

fn three(board: Board, alpha: i32, odd: u64, nodes: &mut u64) -> i32 {
    *nodes += 1;
    let (empty, mut best) = (board.empty(), NONE);
    let first = (empty & odd).trailing_zeros();
    let others = empty ^ 1 << first;
    let (second, third) = (others.trailing_zeros(), (others & (others - 1)).trailing_zeros());
    for (square, rest) in
        [(first, [second, third]), (second, [first, third]), (third, [first, second])]
    {
        let flips = board.flips(square);
        if flips != 0 {
            best = best.max(-two(board.flipped(square, flips), -alpha - 1, rest, nodes));
            if best > alpha {
                return best;
            }
        }
    }
    match best {
        NONE if squares(empty).all(|square| board.passed().flips(square) == 0) => board.result(),
        NONE => -three(board.passed(), -alpha - 1, odd, nodes),
        _ => best,
    }
}

#[inline(always)]
fn two(board: Board, alpha: i32, empty: [u32; 2], nodes: &mut u64) -> i32 {
    match two_unless_stuck(board, alpha, empty, nodes) {
        NONE => two_after_pass(board, alpha, empty, nodes),
        best => best,
    }
}

#[inline(never)]
fn two_after_pass(board: Board, alpha: i32, empty: [u32; 2], nodes: &mut u64) -> i32 {
    match two_unless_stuck(board.passed(), -alpha - 1, empty, nodes) {
        NONE => board.result(),
        best => -best,
    }
}

#[inline(always)]
fn two_unless_stuck(board: Board, alpha: i32, [first, second]: [u32; 2], nodes: &mut u64) -> i32 {
    *nodes += 1;
    let mut best = NONE;
    for (square, last) in [(first, second), (second, first)] {
        let flips = board.flips(square);
        if flips != 0 {
            best = best.max(-one(board.flipped(square, flips), -alpha - 1, last, nodes));
            if best > alpha {
                break;
            }
        }
    }
    best
}

#[inline(always)]
fn one(board: Board, alpha: i32, square: u32, nodes: &mut u64) -> i32 {
    *nodes += 1;
    let margin = 2 * board.mine.count_ones() as i32 - 63;
    let unplayed = margin + margin.signum();
    match board.last_flips(square) {
        0 if unplayed <= alpha => unplayed,
        0 => match board.passed().last_flips(square) {
            0 => unplayed,
            flips => margin - 2 * flips - 1,
        },
        flips => margin + 2 * flips + 1,
    }
}
