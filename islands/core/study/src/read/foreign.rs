//! What other sites and apps hand out. Each is put into PGN, which is then read as any other.

use crate::Cause;
use crate::cursor::{Cursor, one_line, plain_text};
use rules::Side;
use serde::Deserialize;

/// The names of Othello Sensei's lines, and the tags for them.
const SENSEI: [(&str, &str); 7] = [
    ("Black", "Black"),
    ("White", "White"),
    ("Tournament", "Event"),
    ("Year", "Date"),
    ("Round", "Round"),
    ("Notes", "GC"),
    ("Black disks", "BlackDiscs"),
];

/// The kind of a database that is not read here, by its first bytes as Windows-1252 has them.
pub fn database(file: &str) -> Option<&'static str> {
    let head: String = file.chars().take(200).collect();
    match head.chars().map(u32::from).collect::<Vec<_>>()[..] {
        _ if head.contains("RenLib") && head.contains('\0') => Some("RenLib (.lib)"),
        // The century, year, month and day on which it was made, and the number of its games.
        [19 | 20, 0..=99, 1..=12, 1..=31, _, _, _, 0, ..] => Some("WTHOR (.wtb)"),
        _ if head.trim_ascii_start().starts_with('<') && head.contains("<database") => {
            Some("RenjuNet (.rif)")
        }
        _ => None,
    }
}

/// The file as PGN, if it is one of these.
pub fn as_pgn(file: &str) -> Option<Result<String, Cause>> {
    quest(file).or_else(|| sensei(file).or_else(|| gomocalc(file)).map(Ok))
}

fn pgn(tags: &[(&str, &str)], moves: &str) -> String {
    let mut text = String::new();
    for (name, value) in tags.iter().filter(|tag| !tag.1.is_empty()) {
        let escaped = value.chars().flat_map(|c| ['\\', c]);
        text.extend(["[", name, " \"", &escaped.collect::<String>(), "\"]\n"]);
    }
    [&text, moves, " *"].concat()
}

/// A link that ends in `/#/` and the moves.
fn gomocalc(file: &str) -> Option<String> {
    let mut text = Cursor::new(file);
    while !text.eat("/#/") {
        text.bump()?;
    }
    let moves = plain_text(text.take(|c| c.is_ascii_alphanumeric()));
    moves
        .as_bytes()
        .get(1)
        .is_some_and(u8::is_ascii_digit)
        .then(|| pgn(&[("Game", "Gomoku")], &moves))
}

/// The moves, and then lines such as `Black: Ann`.
fn sensei(file: &str) -> Option<String> {
    let (mut tags, mut moves) = (vec![("Game", "Othello")], String::new());
    for line in file.split('\n') {
        let Some((name, value)) = line.split_once(':') else {
            moves.extend([line, " "]);
            continue;
        };
        let known = SENSEI.iter().find(|known| known.0.eq_ignore_ascii_case(name.trim_ascii()))?;
        tags.push((known.1, value.trim_ascii()));
    }
    let has = |name| tags.iter().any(|tag| tag.0 == name);
    (has("Black") && has("White") && !moves.trim_ascii().is_empty()).then(|| pgn(&tags, &moves))
}

/// A game as Othello Quest's server sends it.
#[derive(Deserialize)]
struct Quest {
    #[serde(default)]
    players: Vec<Player>,
    #[serde(default)]
    created: String,
    position: Record,
}

#[derive(Deserialize)]
struct Player {
    #[serde(default)]
    name: String,
}

#[derive(Deserialize)]
struct Record {
    /// The moves of a random opening.
    #[serde(default, rename = "startPos")]
    opening: Option<String>,
    moves: Vec<Turn>,
}

#[derive(Deserialize)]
struct Turn {
    /// `-` for a pass.
    #[serde(default, rename = "m")]
    cell: String,
    /// How the game ended, such as `LOSE:RESIGN` for the side whose turn this is.
    #[serde(default, rename = "s")]
    ending: String,
}

fn quest(file: &str) -> Option<Result<String, Cause>> {
    let mut text = Cursor::new(file);
    text.skip_space();
    let json = text.rest();
    text.eat("{").then(|| text.skip_space())?;
    text.eat("\"").then(|| text.take(|c| c != '"'))?;
    text.take(|c| c == '"' || c == ' ');
    text.eat(":").then_some(())?;
    let Quest { players, created, position } = match serde_json::from_str(json) {
        Ok(game) => game,
        Err(error) if error.is_eof() => return Some(Err(Cause::CutShort)),
        Err(_) => return Some(Err(Cause::Empty)),
    };
    let names =
        Side::BOTH.map(|side| one_line(players.get(side.index()).map_or("", |it| &it.name)));
    let turns = &position.moves;
    let last = turns.last().map_or("", |turn| &turn.ending);
    let manner = [("LOSE:RESIGN", "R"), ("LOSE:TIME", "T"), ("LOSE", "F")];
    let manner = manner.into_iter().find(|manner| last.starts_with(manner.0));
    let winner = ["B+", "W+"][turns.len() % 2];
    let result = manner.map(|manner| [winner, manner.1].concat()).unwrap_or_default();
    let date = created.get(..10).unwrap_or("");
    let tags = [
        ("Game", "Othello"),
        ("Black", &names[0]),
        ("White", &names[1]),
        ("Date", date),
        ("RE", &result),
    ];
    let cells = position.opening.iter().chain(turns.iter().map(|turn| &turn.cell));
    Some(Ok(pgn(&tags, &cells.fold(String::new(), |moves, cell| moves + cell + " "))))
}
