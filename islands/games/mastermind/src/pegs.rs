//! The sixteen pegs' colours and symbols, for the stylesheet and the diagrams alike.

pub struct Peg {
    pub colour: &'static str,
    pub ink: &'static str,
    /// The symbol's outline as x, y, x, y… in a square of 100.
    outline: &'static [u8],
}

const LIGHT: &str = "#fff";
const DARK: &str = "#1d1710";

#[rustfmt::skip]
pub const PEGS: [Peg; 16] = [
    // Red heart, blue drop, yellow star, green triangle, purple diamond, orange square.
    Peg { colour: "#d1272e", ink: LIGHT, outline: &[50,96, 6,50, 0,30, 8,13, 26,7, 41,13, 50,25, 59,13, 74,7, 92,13, 100,30, 94,50] },
    Peg { colour: "#1f5fd6", ink: LIGHT, outline: &[50,0, 80,48, 85,68, 76,89, 60,98, 40,98, 24,89, 15,68, 20,48] },
    Peg { colour: "#f7d325", ink: DARK, outline: &[50,0, 63,33, 100,36, 71,59, 81,95, 50,75, 19,95, 29,59, 0,36, 37,33] },
    Peg { colour: "#17843d", ink: LIGHT, outline: &[50,0, 98,84, 2,84] },
    Peg { colour: "#7a35c4", ink: LIGHT, outline: &[50,0, 92,50, 50,100, 8,50] },
    Peg { colour: "#f78a1d", ink: DARK, outline: &[13,13, 87,13, 87,87, 13,87] },
    // Pink plus, cyan bar, white ring, black moon, lime bolt, brown hourglass.
    Peg { colour: "#ff9fcb", ink: DARK, outline: &[36,2, 64,2, 64,36, 98,36, 98,64, 64,64, 64,98, 36,98, 36,64, 2,64, 2,36, 36,36] },
    Peg { colour: "#4fd8ea", ink: DARK, outline: &[0,34, 100,34, 100,66, 0,66] },
    Peg { colour: "#f8f5ec", ink: DARK, outline: &[50,2, 84,16, 98,50, 84,84, 50,98, 16,84, 2,50, 16,16, 50,2, 50,26, 33,33, 26,50, 33,67, 50,74, 67,67, 74,50, 67,33, 50,26] },
    Peg { colour: "#202026", ink: LIGHT, outline: &[66,2, 48,22, 42,48, 54,72, 88,82, 66,97, 38,96, 14,78, 5,50, 14,22, 38,4] },
    Peg { colour: "#aee63a", ink: DARK, outline: &[66,0, 56,40, 88,40, 34,100, 44,60, 12,60] },
    Peg { colour: "#7b4a26", ink: LIGHT, outline: &[12,6, 88,6, 57,50, 88,94, 12,94, 43,50] },
    // Teal cross, grey arrow, navy crown, magenta chevron.
    Peg { colour: "#0b7f80", ink: LIGHT, outline: &[22,4, 50,32, 78,4, 96,22, 68,50, 96,78, 78,96, 50,68, 22,96, 4,78, 32,50, 4,22] },
    Peg { colour: "#a7abb3", ink: DARK, outline: &[2,35, 50,35, 50,6, 100,50, 50,94, 50,65, 2,65] },
    Peg { colour: "#1a2570", ink: LIGHT, outline: &[0,18, 28,46, 50,6, 72,46, 100,18, 88,86, 12,86] },
    Peg { colour: "#c81c96", ink: LIGHT, outline: &[4,14, 50,50, 96,14, 96,54, 50,94, 4,54] },
];

impl Peg {
    /// The symbol's corners, each coordinate followed by `unit`.
    pub fn points(&self, unit: &str) -> String {
        let points = self.outline.chunks(2).map(|at| format!("{}{unit} {}{unit}", at[0], at[1]));
        points.collect::<Vec<_>>().join(",")
    }
}

/// Each colour's custom properties, and all the colours as one strip.
pub fn css() -> String {
    let rule = |(number, peg): (usize, &Peg)| {
        let (Peg { colour, ink, .. }, symbol) = (peg, peg.points("%"));
        format!(
            "[data-colour=\"{number}\"]{{--peg:{colour};--mark:{ink};--symbol:polygon({symbol})}}\n"
        )
    };
    let stop = |(number, peg): (usize, &Peg)| format!("{} 0 {}%", peg.colour, number as f32 * 6.25);
    let strip = (1..).zip(&PEGS).map(stop).collect::<Vec<_>>().join(",");
    (1..).zip(&PEGS).map(rule).collect::<String>()
        + &format!(".preview{{--all-pegs:linear-gradient(90deg,{strip})}}\n")
}
