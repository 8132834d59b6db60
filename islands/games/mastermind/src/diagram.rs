//! A secret and its guesses, for a rules page.

pub use crate::names::{colour_name, keys_name, pegs_name};

use crate::pegs::PEGS;
use kit::diagram::{Block, DiagramError, Drawing, Line};
use kit::{say, word};
use maud::{Markup, html};
use rules::mastermind::{COLOURS, Code, Event, Feedback, Mastermind, ROWS, Row, Settings};
use rules::{Game, Illegal};

pub const KEYS: &[&str] = &["colours", "secret", "guess"];

const STEP: u32 = 44;
/// Room for the row's number.
const LEFT: u32 = 30;

pub fn code(line: &Line) -> Result<Code, DiagramError> {
    let colours = line.value.split([' ', ',']).filter(|colour| !colour.is_empty());
    let code = colours
        .map(rules::parse_digits)
        .collect::<Option<Vec<u8>>>()
        .and_then(|colours| Code::new(&colours));
    code.ok_or_else(|| line.error("expected up to 8 colours from 1 to 16, such as `1 2 3 4`"))
}

pub fn draw(block: &Block) -> Result<Drawing, DiagramError> {
    block.allow(KEYS)?;
    let (secret, game) = read(block)?;
    Ok(picture(&secret, true, game.rows(), game.rows().len()))
}

/// The block's secret, and the game after its guesses.
pub fn read(block: &Block) -> Result<(Code, Mastermind), DiagramError> {
    let first = block.require("secret")?;
    let secret = code(first)?;
    let colours = COLOURS.read(&block.pairs()).map_err(|error| block.error(&error))?;
    let settings = Settings::new(colours.into(), secret.pegs().len() as u32, ROWS.max.into());
    let mut game = Mastermind::new(&settings.map_err(|_| first.error("a secret has 3 to 8 pegs"))?);
    play(&mut game, first, Event::Secret)?;
    block.all("guess").try_for_each(|line| play(&mut game, line, Event::Guess))?;
    Ok((secret, game))
}

/// Plays a line's code as an event of this kind.
pub fn play(
    game: &mut Mastermind,
    line: &Line,
    kind: fn(Code) -> Event,
) -> Result<(), DiagramError> {
    let (holes, colours) = (game.settings().pegs(), game.settings().colours());
    game.apply(kind(code(line)?)).map_err(|why| match why {
        Illegal::OutOfRange => {
            line.error(format!("`{}` is not {holes} pegs of colours 1 to {colours}", line.value))
        }
        _ => line.error(format!("`{}` cannot be played: {}", line.value, word(why.key()))),
    })
}

/// `room` is the number of rows that it is high enough for.
pub fn picture(secret: &Code, is_shown: bool, rows: &[Row], room: usize) -> Drawing {
    let holes = secret.pegs().len() as u32;
    let mut description = secret_name(secret, is_shown);
    for (number, row) in (1..).zip(rows) {
        description += &format!(" {}", row_name(number, row));
    }
    let width = LEFT + holes * STEP + holes.div_ceil(2) * 16 + 22;
    let height = (room as u32 + 1) * STEP + 16;
    let down = |number| format!("translate(0 {})", row_middle(number));
    let shapes = html! {
        rect.ground width=(width) height=(height) rx="10" {}
        rect.shield x="6" y="6" width=(width - 12) height=(STEP) rx="6" {}
        @for number in 1..=room as u32 { text x="18" y=(row_middle(number) + 5) { (number) } }
        g transform=(down(0)) { (secret_row(secret, is_shown)) }
        @for (number, row) in (1..).zip(rows) { g transform=(down(number)) { (guess_row(row)) } }
    };
    Drawing { width, height, shapes, description }
}

pub fn secret_name(secret: &Code, is_shown: bool) -> String {
    match is_shown {
        true => say("secret-was", &[("code", &pegs_name(secret.pegs()))]),
        false => word("secret-hidden") + ".",
    }
}

pub fn row_name(number: u32, row: &Row) -> String {
    let keys = format!("{}: {}", pegs_name(row.guess.pegs()), keys_name(row.feedback));
    say("checked", &[("row", &number.to_string()), ("keys", &keys)])
}

/// How far down a row is. The secret's is row 0.
pub fn row_middle(number: u32) -> u32 {
    if number == 0 { 28 } else { 32 + number * STEP }
}

/// How far across a hole is, counted from 0.
pub fn hole_middle(hole: u32) -> u32 {
    LEFT + hole * STEP + STEP / 2
}

pub fn secret_row(secret: &Code, is_shown: bool) -> Markup {
    html! {
        @if is_shown { text x="18" y="5" { "?" } (pegs(secret)) } @else {
            @for x in (0..secret.pegs().len() as u32).map(hole_middle) {
                circle.cover cx=(x) r="17" {} text.unknown x=(x) y="7" { "?" }
            }
        }
    }
}

pub fn guess_row(row: &Row) -> Markup {
    html! { (pegs(&row.guess)) (keys(row.feedback, row.guess.pegs().len() as u32)) }
}

fn pegs(code: &Code) -> Markup {
    html! { @for (hole, &colour) in (0..).zip(code.pegs()) { (peg(colour, hole_middle(hole))) } }
}

pub fn peg(colour: u8, x: u32) -> Markup {
    let peg = &PEGS[usize::from(colour) - 1];
    html! {
        circle.rim cx=(x) r="17" fill=(peg.colour) {}
        polygon points=(peg.points("")) fill=(peg.ink) transform=(format!("translate({} -8)scale(.16)", x as i32 - 8)) {}
    }
}

pub fn keys(Feedback { red, white }: Feedback, holes: u32) -> Markup {
    let (across, red, white) = (holes.div_ceil(2), u32::from(red), u32::from(white));
    html! {
        @for key in 0..holes {
            @let class = if key < red { "red" } else if key < red + white { "white" } else { "none" };
            circle class=(class) r=(if class == "none" { 3 } else { 6 })
                cx=(LEFT + holes * STEP + 16 + key % across * 16) cy=(if key < across { -8 } else { 8 }) {}
        }
    }
}
