//! The position on show as a drawing, in pixels.

use rules::{Cell, Rows, Side};
use study::{Board, BoardGame, Mark, Sign, Study};

const CELL: u32 = 72;
const MARGIN: u32 = 48;

/// How a board and its pieces look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// Discs on cloth.
    Cloth,
    /// X and O on squared paper.
    Paper,
    /// Stones on the crossings of a wooden board.
    Wood,
}

impl Finish {
    pub fn of(kind: BoardGame, stones: bool) -> Self {
        match kind {
            BoardGame::Othello => Self::Cloth,
            BoardGame::Gomoku if stones => Self::Wood,
            BoardGame::Gomoku => Self::Paper,
        }
    }

    /// Those of the frame, the coordinates, the ground and the ruling.
    fn colours(self) -> [&'static str; 4] {
        match self {
            Self::Cloth => ["#5a3419", "#f6e3b4", "#0f6b6b", "#06393a"],
            Self::Paper => ["#fdf9ec", "#456079", "#fdf9ec", "#9db5cc"],
            Self::Wood => ["#e2b96f", "#4a3212", "#e2b96f", "#4a3212"],
        }
    }
}

/// Outlines are SVG's path data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    Fill {
        outline: String,
        colour: &'static str,
    },
    Stroke {
        outline: String,
        colour: &'static str,
        width: u32,
    },
    /// Centred on its place.
    Text {
        text: String,
        colour: &'static str,
        at: (u32, u32),
    },
}

pub struct Picture {
    pub side: u32,
    /// From the back to the front.
    pub shapes: Vec<Shape>,
}

pub fn draw(study: &Study, finish: Finish, numbered: bool) -> Picture {
    let (board, moves) = (study.board(), study.cells(study.current()));
    let rows = study.start().kind().rows();
    let mut shapes = ground(board.size(), rows, finish);
    for cell in Cell::all(board.size()) {
        let number = moves.iter().position(|&played| played == cell).map(|place| place + 1);
        let wins = matches!(board, Board::Gomoku(game) if game.winning().contains(&cell));
        let is_marked = wins || number == Some(moves.len());
        if let Some(side) = board.piece(cell) {
            let at = (middle(cell.column), middle(rows.flip(cell.row, board.size())));
            shapes.extend(piece(at, side, finish, number.filter(|_| numbered), is_marked));
        }
    }
    for mark in study.node(study.current()).annotation.marks() {
        let at = (middle(mark.cell.column), middle(rows.flip(mark.cell.row, board.size())));
        shapes.extend(drawn_mark(mark, at));
    }
    Picture { side: u32::from(board.size()) * CELL + 2 * MARGIN, shapes }
}

fn middle(place: u8) -> u32 {
    MARGIN + u32::from(place) * CELL + CELL / 2
}

fn square((x, y): (u32, u32), side: u32) -> String {
    format!("M{} {}h{side}v{side}h-{side}z", x - side / 2, y - side / 2)
}

fn circle((x, y): (u32, u32), radius: u32) -> String {
    let across = 2 * radius;
    format!("M{} {y}a1 1 0 0 0 {across} 0a1 1 0 0 0 -{across} 0z", x - radius)
}

fn ground(size: u8, rows: Rows, finish: Finish) -> Vec<Shape> {
    let [frame, ink, ground, ruling] = finish.colours();
    let inner = u32::from(size) * CELL;
    let centre = (MARGIN + inner / 2, MARGIN + inner / 2);
    let inset = if finish == Finish::Wood { CELL / 2 } else { 0 };
    let (from, length) = (MARGIN + inset, inner - 2 * inset);
    let lines = (from..=from + length).step_by(CELL as usize);
    let outline = lines.map(|at| format!("M{at} {from}v{length}M{from} {at}h{length}")).collect();
    let mut shapes = vec![
        Shape::Fill { outline: square(centre, inner + 2 * MARGIN), colour: frame },
        Shape::Fill { outline: square(centre, inner), colour: ground },
        Shape::Stroke { outline, colour: ruling, width: 2 },
    ];
    for place in 0..size {
        let (letter, number) =
            (Cell::new(place, 0).letter().into(), (rows.flip(place, size) + 1).to_string());
        shapes.push(Shape::Text { text: letter, colour: ink, at: (middle(place), MARGIN / 2) });
        shapes.push(Shape::Text { text: number, colour: ink, at: (MARGIN / 2, middle(place)) });
    }
    shapes
}

/// The last move is marked, and so is a winning run.
fn piece(
    at: (u32, u32),
    side: Side,
    finish: Finish,
    number: Option<usize>,
    is_marked: bool,
) -> Vec<Shape> {
    let fill = |outline, colour| Shape::Fill { outline, colour };
    let stroke = |outline, colour, width| Shape::Stroke { outline, colour, width };
    let (mut shapes, mut ink) = (Vec::new(), "#ffffff");
    if finish == Finish::Paper {
        let colour = ["#1d4c80", "#b3362b"][side.index()];
        shapes.extend(is_marked.then(|| fill(square(at, CELL - 2), "#ffe27a")));
        shapes.push(match (side, number) {
            (Side::One, None) => {
                stroke(format!("M{} {}l40 40m0 -40l-40 40", at.0 - 20, at.1 - 20), colour, 7)
            }
            (Side::Two, None) => stroke(circle(at, 22), colour, 7),
            (Side::One, Some(_)) => fill(square(at, 56), colour),
            (Side::Two, Some(_)) => fill(circle(at, 31), colour),
        });
    } else {
        let outline = circle(at, if finish == Finish::Wood { 34 } else { 30 });
        shapes.push(fill(outline.clone(), ["#151515", "#f8f4e8"][side.index()]));
        shapes.push(stroke(outline, "#00000080", 2));
        shapes.extend((is_marked && number.is_none()).then(|| fill(circle(at, 7), "#e2483b")));
        ink = [[ink, "#151515"], ["#ff9d90", "#b3261e"]][usize::from(is_marked)][side.index()];
    }
    shapes.extend(number.map(|number| Shape::Text { text: number.to_string(), colour: ink, at }));
    shapes
}

/// A white edge sets it off from any piece or ground.
fn drawn_mark(mark: Mark, at @ (x, y): (u32, u32)) -> [Shape; 2] {
    let colour = "#7326c9";
    let outline = match mark.sign {
        Sign::Label => {
            let text = Shape::Text { text: mark.text, colour: "#ffffff", at };
            return [Shape::Fill { outline: circle(at, 24), colour }, text];
        }
        Sign::Triangle => format!("M{x} {}l18 31h-36z", y - 20),
        Sign::Square => square(at, 30),
        Sign::Circle => circle(at, 17),
        Sign::Cross => format!("M{} {}l28 28m0 -28l-28 28", x - 14, y - 14),
    };
    [("#ffffff", 10), (colour, 6)].map(|(colour, width)| Shape::Stroke {
        outline: outline.clone(),
        colour,
        width,
    })
}
