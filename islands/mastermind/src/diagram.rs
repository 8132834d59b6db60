//! A secret and its guesses, for a rules page.

use crate::names::{keys_name, pegs_name};
use crate::pegs::PEGS;
use kit::diagram::{Block, DiagramError, Drawing, Line};
use kit::{say, word};
use maud::{Markup, html};
use rules::mastermind::{COLOURS, Code, Event, Feedback, Mastermind, ROWS, Settings};
use rules::{Game, Illegal};

const STEP: u32 = 44;
/// Room for the row's number.
const LEFT: u32 = 30;

fn code(line: &Line) -> Result<Code, DiagramError> {
    let colours = line.value.split([' ', ',']).filter(|colour| !colour.is_empty());
    let code = colours
        .map(rules::whole)
        .collect::<Option<Vec<u8>>>()
        .and_then(|colours| Code::new(&colours));
    code.ok_or_else(|| line.error("expected up to 8 colours from 1 to 16, such as `1 2 3 4`"))
}

pub fn draw(block: &Block) -> Result<Drawing, DiagramError> {
    block.allow(&["colours", "secret", "guess"])?;
    let first = block.require("secret")?;
    let secret = code(first)?;
    let colours = COLOURS.read(&block.pairs()).map_err(|error| block.error(&error))?;
    let holes = secret.pegs().len() as u32;
    let settings = Settings::new(colours.into(), holes, ROWS.max.into());
    let mut game = Mastermind::new(&settings.map_err(|_| first.error("a secret has 3 to 8 pegs"))?);
    let refused = |line: &Line, why: Illegal| match why {
        Illegal::OutOfRange => {
            line.error(format!("`{}` is not {holes} pegs of colours 1 to {colours}", line.value))
        }
        _ => line.error(format!("`{}` cannot be played: {}", line.value, word(why.key()))),
    };
    game.apply(Event::Secret(secret)).map_err(|why| refused(first, why))?;
    let mut description = say("secret-was", &[("code", &pegs_name(secret.pegs()))]);
    for line in block.all("guess") {
        game.apply(Event::Guess(code(line)?)).map_err(|why| refused(line, why))?;
    }
    for (number, row) in (1_u32..).zip(game.rows()) {
        let keys = format!("{}: {}", pegs_name(row.guess.pegs()), keys_name(row.feedback));
        description +=
            &format!(" {}", say("checked", &[("row", &number.to_string()), ("keys", &keys)]));
    }
    let width = LEFT + holes * STEP + holes.div_ceil(2) * 16 + 22;
    let height = (game.rows().len() as u32 + 1) * STEP + 16;
    let shapes = html! {
        rect.ground width=(width) height=(height) rx="10" {}
        rect.shield x="6" y="6" width=(width - 12) height=(STEP) rx="6" {}
        g transform="translate(0 28)" { text x="18" y="5" { "?" } (pegs(&secret)) }
        @for (number, row) in (1..).zip(game.rows()) {
            g transform=(format!("translate(0 {})", 32 + number * STEP)) {
                text x="18" y="5" { (number) }
                (pegs(&row.guess))
                (keys(row.feedback, holes))
            }
        }
    };
    Ok(Drawing { width, height, shapes, description })
}

fn pegs(code: &Code) -> Markup {
    html! {
        @for (hole, &colour) in (0..).zip(code.pegs()) {
            @let (peg, x) = (&PEGS[usize::from(colour) - 1], LEFT + hole * STEP + STEP / 2);
            circle.rim cx=(x) r="17" fill=(peg.colour) {}
            polygon points=(peg.points("")) fill=(peg.ink) transform=(format!("translate({} -8)scale(.16)", x - 8)) {}
        }
    }
}

fn keys(Feedback { red, white }: Feedback, holes: u32) -> Markup {
    let (across, red, white) = (holes.div_ceil(2), u32::from(red), u32::from(white));
    html! {
        @for key in 0..holes {
            @let class = if key < red { "red" } else if key < red + white { "white" } else { "none" };
            circle class=(class) r=(if class == "none" { 3 } else { 6 })
                cx=(LEFT + holes * STEP + 16 + key % across * 16) cy=(if key < across { -8 } else { 8 }) {}
        }
    }
}
