//! What this site hands out: a link, alone or in a message, and a Markdown page's block.

use crate::cursor::{Cursor, Fault, is_space, plain_text};
use crate::{BoardGame, Cause, Study, limits, property};
use rules::gomoku::{RUN, Rule};
use rules::{Pairs, Position, parse_digits};

/// A link with none of these names no game.
const OF_GAME: [&str; 4] = ["moves", Position::KEY, "lines", "size"];

/// The page that a link leads to, and the text from its fragment on.
fn address(file: &str) -> Option<(String, Cursor<'_>)> {
    let mut text = Cursor::new(file);
    text.take(|c| is_space(c) || matches!(c, '#' | '`' | '"' | '<'));
    let mut key = text;
    if !key.take(|c| c.is_ascii_lowercase()).is_empty() && (key.eat("=") || key.eat("%3d")) {
        return Some((String::new(), text));
    }
    while !text.is_done() {
        text.skip_space();
        let mut word = text;
        let is_address = text.take(|c| !is_space(c)).contains(['/', '.', '%']);
        let at = word.at;
        while is_address && word.at < text.at {
            let page = word.since(at);
            // A mail's filter wraps a link in one of its own, encoded.
            if word.eat("#") {
                return Some((plain_text(page), word));
            } else if word.eat("%23") {
                let end = word.at + word.rest().bytes().take_while(|&byte| byte != b'&').count();
                return Some((plain_text(page), Cursor::within(file, word.at, end)));
            }
            word.bump();
        }
    }
    None
}

pub fn has_link(file: &str) -> bool {
    address(file).is_some()
}

/// The fragment, with what spaces or a mail's line breaks have parted from it, but not the words after it.
fn fragment(mut text: Cursor) -> String {
    let mut fragment = text.take(|c| !is_space(c)).to_owned();
    let mut kept = fragment.len();
    while !text.is_done() && fragment.len() <= limits::LINK {
        let is_wrapped = text.take(is_space).contains('\n');
        let word = text.take(|c| !is_space(c));
        if word.contains(['#', '/']) {
            break;
        }
        let is_next = kept == fragment.len();
        fragment.extend([if is_wrapped { "" } else { " " }, word]);
        let is_spelt =
            word.as_bytes().windows(2).any(|two| two.iter().all(u8::is_ascii_alphabetic));
        let is_moves = !is_spelt && word.contains(|c: char| c.is_ascii_digit());
        if word.contains('=') || is_next && is_moves {
            kept = fragment.len();
        }
    }
    fragment.truncate(kept);
    fragment
}

pub fn read_link(file: &str, kind: BoardGame) -> Result<Study, Cause> {
    let (page, text) = address(file).ok_or(Cause::Empty)?;
    let pairs = play::link::read_within(&fragment(text), limits::LINK)?;
    let mut folders = page.split("%2f").flat_map(|part| part.split('/')).collect::<Vec<_>>();
    folders.pop();
    let is_gomoku = [RUN.key, Rule::KEY].iter().any(|key| pairs.get(key).is_some());
    let named = match folders.pop() {
        Some(folder) => BoardGame::from_slug(folder),
        None => Some(if is_gomoku { BoardGame::Gomoku } else { kind }),
    };
    if named != Some(kind) {
        return Err(Cause::OtherGame(named));
    }
    if OF_GAME.iter().all(|key| pairs.get(key).is_none()) {
        return Err(Cause::Empty);
    }
    Study::from_pairs(kind, &pairs)
}

/// Passes a block's opening fence, and gives its game.
pub fn fence(text: &mut Cursor) -> Option<BoardGame> {
    text.skip_space();
    text.eat("```").then(|| BoardGame::from_slug(&plain_text(text.line())))?
}

pub fn read_block(mut text: Cursor, kind: BoardGame) -> Result<Study, Fault> {
    text.skip_space();
    let (at, named) = (text.at, fence(&mut text));
    if named != Some(kind) {
        return Err(Cause::OtherGame(named).at(at));
    }
    let (mut pairs, mut moves, mut comments) = (Pairs::default(), String::new(), Vec::new());
    loop {
        text.skip_space();
        if text.eat("```") {
            break;
        }
        let from = text;
        match text.line().split_once(':').ok_or_else(|| from.unexpected())? {
            ("moves", value) => moves.extend([" ", value]),
            ("comment", value) => comments.push((cells_in(&moves), value)),
            (key, value) => pairs.push(key.trim_ascii(), value.trim_ascii()),
        }
    }
    if !text.is_done() {
        return Err(text.unexpected());
    }
    pairs.push("moves", &moves);
    let mut study = Study::from_pairs(kind, &pairs).map_err(|cause| cause.at(at))?;
    // The moves of a study with no variations are its nodes, in order.
    for (id, text) in comments {
        study.add_property(id, property::NOTE, text).map_err(|cause| cause.at(at))?;
    }
    pairs.get("show").and_then(parse_digits).map(|shown| study.go(shown));
    Ok(study)
}

/// How many cells some moves name.
fn cells_in(moves: &str) -> usize {
    let is_cell = |two: &&[u8]| two[0].is_ascii_alphabetic() && two[1].is_ascii_digit();
    rules::to_half_width(moves).as_bytes().windows(2).filter(is_cell).count()
}
