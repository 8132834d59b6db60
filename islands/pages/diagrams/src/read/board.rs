//! Live blocks of Othello and Gomoku.

use super::keys::{self, DiagramKind, Wording};
use super::{Diagram, Notes, mark_id};
use crate::script::{Changes, Input, Mark, MarkId, Places, Plot, Script, Step};
use gomoku::GomokuPlay;
use kit::board::{Look, OnGrid};
use kit::diagram::{Block, CELL, DiagramError, Drawing, Line, MARGIN};
use kit::words::{seat_name, sentences, side_name};
use kit::{say, word};
use maud::Markup;
use othello::OthelloPlay;
use rules::gomoku::{Contest, Move, Pick};
use rules::othello::Othello;
use rules::{Cell, Event, Game, Illegal, Next, Outcome, Rows, Side};

/// A board game that has diagrams.
pub trait Pictured: OnGrid {
    const DIAGRAM_KEYS: &[&str];
    fn picture(game: &Self::Game) -> Drawing;
    /// What draws a cell's contents.
    fn marker(game: &Self::Game) -> fn(Look) -> Markup;
    /// What a side is called, after its pieces.
    fn name(game: &Self::Game, side: Side) -> String;
    /// The last move, and what it has led to, in words.
    fn happened(game: &Self::Game) -> String;
}

impl Pictured for OthelloPlay {
    const DIAGRAM_KEYS: &[&str] = othello::diagram::KEYS;

    fn picture(game: &Othello) -> Drawing {
        othello::diagram::picture(game)
    }

    fn marker(_: &Othello) -> fn(Look) -> Markup {
        othello::diagram::mark
    }

    fn name(_: &Othello, side: Side) -> String {
        side_name(side)
    }

    fn happened(game: &Othello) -> String {
        let played =
            game.last().and_then(|cell| Some(moved("played", &side_name(game.piece(cell)?), cell)));
        let result = |key, side: Side| {
            let [more, fewer] = [side, side.other()].map(|side| game.count(side).to_string());
            say(key, &[("name", &side_name(side)), ("more", &more), ("fewer", &fewer)])
        };
        let sequel = match game.next() {
            Next::Over(Outcome::Won(side)) => Some(result("won", side)),
            Next::Over(Outcome::Drawn) => Some(result("drawn", Side::One)),
            _ => game.passed().map(|side| say("passed", &[("name", &side_name(side))])),
        };
        sentences(&[played, sequel].map(Option::unwrap_or_default))
    }
}

impl Pictured for GomokuPlay {
    const DIAGRAM_KEYS: &[&str] = gomoku::diagram::KEYS;

    fn picture(game: &Contest) -> Drawing {
        gomoku::diagram::picture(game)
    }

    fn marker(game: &Contest) -> fn(Look) -> Markup {
        gomoku::diagram::marker(game)
    }

    fn name(game: &Contest, side: Side) -> String {
        gomoku::diagram::name(game, side)
    }

    fn happened(game: &Contest) -> String {
        let (board, Some((seat, event))) = (game.board(), game.last()) else {
            return String::new();
        };
        let name = seat_name(seat);
        let took = |side| say("picked", &[("name", &name), ("piece", &Self::name(game, side))]);
        match event {
            Move::Stone(cell) => {
                let key = if board.winning().is_empty() { "moved" } else { "won" };
                moved(key, &Self::name(game, board.turn().other()), cell)
            }
            Move::Pick(Pick::Black) => took(Side::One),
            Move::Pick(Pick::White) => took(Side::Two),
            Move::Pick(Pick::TwoMore) => say("picked-more", &[("name", &name)]),
        }
    }
}

fn moved(key: &str, name: &str, cell: Cell) -> String {
    say(key, &[("name", name), ("cell", &cell.text())])
}

/// A result has them already.
pub fn counts(game: &Othello) -> String {
    if game.next().is_over() {
        return String::new();
    }
    Side::BOTH.map(|side| format!("{}\u{a0}{}", side_name(side), game.count(side))).join(", ") + "."
}

/// What is said of a position in a game, after what has happened.
type Aside<P> = fn(&<P as play::Play>::Game) -> String;

pub fn read<P: Pictured>(block: &Block, aside: Aside<P>) -> Result<Diagram, DiagramError> {
    match keys::kind(block, P::DIAGRAM_KEYS, &[])? {
        DiagramKind::Game => game::<P>(block, aside),
        DiagramKind::Task => task::<P>(block),
    }
}

fn game<P: Pictured>(block: &Block, aside: Aside<P>) -> Result<Diagram, DiagramError> {
    let mut record = block.start::<P::Game>()?;
    let play = |line: &Line| line.play(&mut record).map(|()| record.events().len());
    let comments = keys::comments(block, "moves", play)?;
    let shown = keys::shown(block, record.events().len())?;
    let moves = (1..)
        .zip(record.events())
        .map(|(number, event)| format!("{number}.\u{a0}{}", event.text()));
    let (notes, drawing) = (Notes::of_game(moves, &comments), P::picture(&record.after(shown)));
    let script = move || {
        let mut game = record.after(0);
        let mut marks = Marks::new::<P>(&game);
        let mut before = marks.start.clone();
        let events = [None].into_iter().chain(record.events().iter().map(Some));
        let step = |(event, comment): (Option<_>, String)| {
            let played = event.map(|&event| game.apply(event));
            let title = played.map_or_else(
                || word("live-start"),
                |_| sentences(&[P::happened(&game), aside(&game)]),
            );
            let after = looks::<P>(&game);
            let changes = marks.changes(&before, &after);
            before = after;
            Step { changes, title, comment }
        };
        let steps = events.zip(comments).map(step).collect();
        marks.script(Plot::Game { steps, shown })
    };
    Ok(Diagram { drawing, caption: keys::caption(block), notes, script: Box::new(script) })
}

fn task<P: Pictured>(block: &Block) -> Result<Diagram, DiagramError> {
    let game: P::Game = block.replay()?;
    let answers = answers::<P>(block, &game)?;
    let names: Vec<String> = answers.iter().map(|cell| cell.text()).collect();
    let wording = Wording::read(block, &names.join(&format!(" {} ", word("live-or"))))?;
    let (notes, drawing) = (wording.notes(), P::picture(&game));
    let script = move || {
        let (mut marks, mut refused) = (Marks::new::<P>(&game), Vec::<Illegal>::new());
        let (size, start) = (P::size(&game), marks.start.clone());
        let outcome = |cell: Cell| {
            let mut after = game.clone();
            if let Err(why) = after.apply(cell.into()) {
                refused.extend(Some(why).filter(|why| !refused.contains(why)));
                return Err(refused.iter().take_while(|&&known| known != why).count());
            }
            // The other side never replies. After a wrong move, the marks of where to play are still the reader's.
            let is_wrong = !answers.contains(&cell);
            let shown = |(other, &was): (Cell, &Look)| match was.piece {
                None if other != cell && is_wrong => was,
                None if other != cell => Look::default(),
                _ => look::<P>(&after, other),
            };
            Ok(marks.changes(&start, &Vec::from_iter(Cell::all(size).zip(&start).map(shown))))
        };
        let outcomes = Cell::all(size).map(outcome).collect();
        let refusal =
            |why: Illegal| say("cannot-play", &[("cell", "{cell}"), ("why", &word(why.key()))]);
        let input = Input::Cell { outcomes, refusals: refused.into_iter().map(refusal).collect() };
        let answers = answers.iter().map(|cell| vec![cell.index(size)]).collect();
        marks.script(Plot::Task(wording.task(input, answers)))
    };
    Ok(Diagram { drawing, caption: keys::caption(block), notes, script: Box::new(script) })
}

fn answers<P: Pictured>(block: &Block, game: &P::Game) -> Result<Vec<Cell>, DiagramError> {
    let mut answers = Vec::new();
    for line in block.all("answer") {
        let text = rules::to_half_width(line.value);
        for name in text.split([' ', '\t', ',']).filter(|name| !name.is_empty()) {
            let cell = Cell::parse(name).ok_or_else(|| {
                line.error(format!("the answer `{name}` is not a cell; expected one like `d3`, or several like `d3 c4`"))
            })?;
            let refused = |why| line.error(format!("the answer `{name}` cannot be played: {why}"));
            game.clone().apply(cell.into()).map_err(refused)?;
            answers.extend(Some(cell).filter(|cell| !answers.contains(cell)));
        }
    }
    if answers.is_empty() {
        Err(block.require("answer")?.error("`answer:` is empty"))
    } else {
        Ok(answers)
    }
}

/// Each cell's look, from a1.
fn looks<P: Pictured>(game: &P::Game) -> Vec<Look> {
    Cell::all(P::size(game)).map(|cell| look::<P>(game, cell)).collect()
}

/// A diagram does not tell how far away a disc was turned.
fn look<P: Pictured>(game: &P::Game, cell: Cell) -> Look {
    let look = P::look(game, cell);
    Look { flip: look.flip.min(1), ..look }
}

/// A board's marks, each drawn when it is first needed.
struct Marks {
    size: u8,
    rows: Rows,
    names: [String; 2],
    start: Vec<Look>,
    draw: fn(Look) -> Markup,
    known: Vec<(Look, MarkId)>,
    drawn: Vec<Mark>,
}

impl Marks {
    fn new<P: Pictured>(game: &P::Game) -> Self {
        let (size, start) = (P::size(game), looks::<P>(game));
        let names = Side::BOTH.map(|side| P::name(game, side));
        let mut marks = Self {
            size,
            rows: P::ROWS,
            names,
            start,
            draw: P::marker(game),
            known: Vec::new(),
            drawn: Vec::new(),
        };
        marks.id(Look::default());
        marks
    }

    fn id(&mut self, look: Look) -> MarkId {
        if let Some(known) = self.known.iter().find(|known| known.0 == look) {
            return known.1;
        }
        let flags = [
            (look.legal, "cell-legal"),
            (look.forbidden, "cell-forbidden"),
            (look.last, "cell-last"),
            (look.winning, "cell-winning"),
        ];
        let piece =
            look.piece.map_or_else(|| word("cell-empty"), |side| self.names[side.index()].clone());
        let name = flags
            .iter()
            .filter(|flag| flag.0)
            .fold(piece, |name, flag| name + ", " + &word(flag.1));
        let id = mark_id(&mut self.drawn, (self.draw)(look), name);
        self.known.push((look, id));
        id
    }

    fn changes(&mut self, before: &[Look], after: &[Look]) -> Changes {
        let changed = (0..after.len()).filter(|&place| before[place] != after[place]);
        changed.map(|place| (place, self.id(after[place]))).collect()
    }

    fn script(mut self, plot: Plot) -> Script {
        let start = std::mem::take(&mut self.start);
        let start = self.changes(&vec![Look::default(); start.len()], &start);
        let places =
            Places::Grid { size: self.size, rows: self.rows, first: MARGIN + CELL / 2, step: CELL };
        Script { places, marks: self.drawn, start, plot }
    }
}
