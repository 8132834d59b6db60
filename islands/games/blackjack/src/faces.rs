//! The card faces, as SVG definitions on a 100×140 card. There is one a rank: the stylesheet picks
//! the suit, through custom properties that the shared pip inherits.

use maud::{Markup, html};

/// Each suit's pip, about 20 wide and centred on the origin.
const PIPS: [(&str, &str); 4] = [
    (
        "spades",
        "M0-11C4-5 10-2 10 3c0 5-6 7-9 2 0 3 1 5 3 6h-8c2-1 3-3 3-6-3 5-9 3-9-2 0-5 6-8 10-14z",
    ),
    ("hearts", "M0 11C-3 5-10 1-10-5c0-6 8-8 10-1 2-7 10-5 10 1C10 1 3 5 0 11z"),
    ("diamonds", "M0-12Q4-5 9 0 4 5 0 12-4 5-9 0-4-5 0-12z"),
    ("clubs", "M-3-2a5 5 0 116 0 5 5 0 11-2 6c0 4 1 6 3 7h-8c2-1 3-3 3-7a5 5 0 11-2-6z"),
];

/// A plumed cap, a coronet and a crown.
const EMBLEMS: [&str; 3] = [
    "M36 62c0-12 8-17 17-16 3-8 9-12 16-11-1 7-4 12-9 15 3 3 4 7 4 12zM34 64h32v4H34z",
    "M37 62l-4-17 9 8 8-15 8 15 9-8-4 17zM37 64h26v4H37zM50 32a3 3 0 110 6 3 3 0 110-6M33 40a2 2 0 110 5 2 2 0 110-5M67 40a2 2 0 110 5 2 2 0 110-5",
    "M36 62c-8-13 2-20 12-14v-7h-4v-4h4v-4h4v4h4v4h-4v7c10-6 20 1 12 14zM35 64h30v4H35z",
];

/// Where a number card's pips stand, from the centre. Those below it are upside down.
fn layout(rank: u32) -> Vec<(i32, i32)> {
    let (sides, middle): (&[i32], &[i32]) = match rank {
        2 => (&[], &[-42, 42]),
        3 => (&[], &[-42, 0, 42]),
        4 => (&[-42, 42], &[]),
        5 => (&[-42, 42], &[0]),
        6 => (&[-42, 0, 42], &[]),
        7 => (&[-42, 0, 42], &[-21]),
        8 => (&[-42, 0, 42], &[-21, 21]),
        9 => (&[-42, -14, 14, 42], &[0]),
        _ => (&[-42, -14, 14, 42], &[-28, 28]),
    };
    let sides = sides.iter().flat_map(|&y| [(-15, y), (15, y)]);
    sides.chain(middle.iter().map(|&y| (0, y))).collect()
}

fn pip(transform: &str) -> Markup {
    html! { use href="#pip" transform=(transform) {} }
}

fn face(rank: u32) -> Markup {
    let index =
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][rank as usize - 1];
    html! {
        g id={ "rank-" (rank) } fill="currentColor" style="font:700 22px system-ui,sans-serif;text-anchor:middle" {
            use href="#card-stock" {}
            @if rank > 10 {
                rect x="26" y="18" width="48" height="104" rx="3" fill="#f7e7b8" stroke="#b98a2f" {}
            }
            g id={ "half-" (rank) } {
                text x="13.5" y="24" textLength=[(rank == 10).then_some(21)] lengthAdjust=[(rank == 10).then_some("spacingAndGlyphs")] { (index) }
                (pip("translate(13.5 36)scale(.72)"))
                @if let Some(emblem) = rank.checked_sub(11) {
                    path d=(EMBLEMS[emblem as usize]) stroke="#b98a2f" stroke-linejoin="round" transform="translate(0 -9)" {}
                }
            }
            use href={ "#half-" (rank) } transform="rotate(180 50 70)" {}
            @match rank {
                1 => (pip("translate(50 70)scale(2.3)")),
                11.. => (pip("translate(50 70)scale(.75)")),
                _ => @for (x, y) in layout(rank) {
                    (pip(&format!("translate({} {})scale({})", 50 + x, 70 + y, if y > 0 { "-.88" } else { ".88" })))
                },
            }
        }
    }
}

pub fn sprite() -> Markup {
    html! {
        @for (suit, outline) in PIPS { path id=(suit) d=(outline) {} }
        g #pip {
            @for (suit, _) in PIPS { use href={ "#" (suit) } style={ "display:var(--" (suit) ",none)" } {} }
        }
        rect #card-stock x=".5" y=".5" width="99" height="139" rx="8" fill="#fffdf6" stroke="#b9b09a" {}
        pattern #card-weave width="9" height="9" patternUnits="userSpaceOnUse" patternTransform="translate(50 70)rotate(45)" {
            path d="M0 0h9v9H0z" fill="#8c1f2b" {}
            path d="M0 4.5h9M4.5 0v9" stroke="#d9a9a0" stroke-width=".7" {}
        }
        g #card-back {
            use href="#card-stock" {}
            rect x="6" y="6" width="88" height="128" rx="4" fill="url(#card-weave)" {}
            circle cx="50" cy="70" r="17" fill="#6d1420" stroke="#e2bd6b" stroke-width="2" {}
            path d="M50 58l3.5 8.5 8.5 3.5-8.5 3.5L50 82l-3.5-8.5L38 70l8.5-3.5z" fill="#e2bd6b" {}
        }
        @for rank in 1..=13 { (face(rank)) }
    }
}
