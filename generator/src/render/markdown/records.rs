//! A block that holds a record of games, or names a file of them: one game, or a tournament.
//!
//! A tournament's games each get a page of their own, so that its list stays light and needs no script.

use super::standings::Standings;
use super::{Use, Writer};
use diagrams::Diagram;
use kit::diagram::{Block, DiagramError, Line};
use kit::listing::Listing;
use kit::words::sentences;
use maud::{Markup, html};
use study::{BoardGame, Collection, Heading, Start, Study};

const MOST_GAMES: usize = 2000;
const KEYS: [&str; 3] = ["file", "game", "caption"];

pub struct GamePage {
    /// In the site.
    pub path: String,
    pub title: String,
    pub markup: Markup,
}

/// A link is no `key: value`.
fn key_of(line: &str) -> Option<&str> {
    let (key, value) = line.split_once(':')?;
    Some(key.trim())
        .filter(|key| key.bytes().all(|it| it.is_ascii_alphabetic()) && !value.starts_with("//"))
}

/// A block's own lines, and the record that is pasted below them.
fn parts(text: &str) -> (&str, &str) {
    let is_own =
        |line: &&str| line.trim().is_empty() || key_of(line).is_some_and(|key| KEYS.contains(&key));
    text.split_at(text.split_inclusive('\n').take_while(is_own).map(str::len).sum())
}

pub fn is_asked_for(slug: &str, text: &str) -> bool {
    let is_pasted = parts(text).1.lines().next().is_some_and(|line| key_of(line).is_none());
    BoardGame::from_slug(slug).is_some()
        && (is_pasted || text.lines().any(|line| key_of(line) == Some("file")))
}

/// "Ann – Bo", or nothing.
fn players(game: &Study) -> String {
    let is_named = game.names.iter().any(|name| !name.is_empty());
    let names = game.names.each_ref().map(|name| if name.is_empty() { "?" } else { name });
    if is_named { names.join(" – ") } else { String::new() }
}

fn result(game: &Study) -> String {
    game.ending()
        .map(|_| game.pgn_result().replace("1/2", "½").replace('-', "–"))
        .unwrap_or_default()
}

fn occasion(game: &Study, Heading { event, date, .. }: Heading) -> String {
    // A bare transcript has its first moves for an event.
    if players(game).is_empty() { date } else { sentences(&[event, date]) }
}

impl Writer<'_> {
    pub(super) fn record(
        &mut self,
        game: &Listing,
        text: &str,
        offset: usize,
    ) -> Result<Markup, DiagramError> {
        let (own, pasted) = parts(text);
        let block = Block::parse(own)?;
        let file = block.all("file").next();
        let (record, download) = match file {
            Some(line) if !pasted.is_empty() => {
                return Err(line.error("beside `file`, a block has only `game` and `caption`"));
            }
            Some(line) => match self.read_games(line, offset)? {
                Some((record, address)) => (record, Some(address)),
                None => return Ok(html! {}),
            },
            // Its lines keep their numbers.
            None => ("\n".repeat(own.lines().count()) + pasted, None),
        };
        let fault = |refusal: study::Refusal| match file {
            Some(line) => line.error(format!("`{:.200}` cannot be read: {refusal}", line.value)),
            None => DiagramError {
                line: refusal.place.map_or(1, |place| place.0),
                cause: format!(
                    "expected `key: value`, or a record of a game, but {}",
                    refusal.cause
                ),
            },
        };
        let kind = BoardGame::from_slug(game.slug).unwrap_or(BoardGame::Othello);
        let games = Collection::read(&record, &Start::usual(kind)).map_err(fault)?;
        let chosen = block.all("game").next().map(|line| {
            let number = rules::parse_digits::<usize>(line.value)
                .filter(|it| (1..=games.count()).contains(it));
            number.ok_or_else(|| {
                line.error(format!("`game` is a number from 1 to {}", games.count()))
            })
        });
        self.speak(game, &diagrams::SECTIONS);
        let shown = match chosen.transpose()?.or((games.count() == 1).then_some(1)) {
            Some(number) => {
                let one = games.open(number - 1).map_err(fault)?;
                let parts =
                    [players(&one), result(&one), occasion(&one, games.heading(number - 1))];
                let caption = parts
                    .into_iter()
                    .filter(|part| !part.is_empty())
                    .collect::<Vec<_>>()
                    .join(" · ");
                let figure = self.show(game, Diagram::of_game(&one, caption)?);
                self.with_analysis(game, &one, &figure)
            }
            None => self.tournament(game, &games, offset)?,
        };
        let download = download.filter(|_| self.used == Use::OwnPage);
        Ok(html! {
            @for line in block.all("caption") { p { (line.value) } }
            (shown)
            @if let Some(address) = download { p.aside { a href=(address) download { (self.word("download-games")) } } }
        })
    }

    /// A file's text and its address. `None` for one that is left out, which has been reported.
    fn read_games(
        &mut self,
        line: &Line,
        offset: usize,
    ) -> Result<Option<(String, String)>, DiagramError> {
        let Some(found) = self.target(line.value, offset) else { return Ok(None) };
        let asset = found.and_then(|(file, _)| Some((self.content.asset(&file)?, file)));
        let (body, file) =
            asset.ok_or_else(|| line.error("`file` must name a file of games in the content"))?;
        if !self.content.may_show(&self.shown_at, &file) {
            return Err(line.error("this file is guarded by an `.htaccess`, and this page is not"));
        }
        let bytes = body.read().map_err(|problem| line.error(problem.to_string()))?;
        let encoding = encoding_rs::Encoding::for_label(study::charset(&bytes).as_bytes());
        let encoding =
            encoding.ok_or_else(|| line.error("this file names a charset that is not known"))?;
        Ok(Some((encoding.decode(&bytes).0.into_owned(), self.to_file(&file))))
    }

    fn with_analysis(&self, game: &Listing, one: &Study, figure: &Markup) -> Markup {
        let is_offered =
            self.used == Use::OwnPage && self.content.games().any(|it| it.slug == game.slug);
        let board = self.to_file(&format!("{}{}/analysis.html", self.language.prefix, game.slug));
        html! { div.record { (figure) @if is_offered { p { a.button href={ (board) "#" (one.link()) } { (self.word("analyse-game")) } } } } }
    }

    fn tournament(
        &mut self,
        game: &Listing,
        games: &Collection,
        offset: usize,
    ) -> Result<Markup, DiagramError> {
        let stem = self.shown_at.trim_end_matches(".html").to_owned();
        let path = |number: usize| format!("{stem}-game-{number}.html");
        let cause = match () {
            () if games.count() > MOST_GAMES => {
                format!("a tournament has at most {MOST_GAMES} games; name one with `game`")
            }
            () if !self.content.may_show(&path(1), &self.shown_at) => {
                "its games' pages would not be guarded as this one is; guard the whole folder"
                    .to_owned()
            }
            () => String::new(),
        };
        if !cause.is_empty() {
            return Err(DiagramError { line: 0, cause });
        }
        let (mut standings, mut rows) = (Standings::default(), Vec::new());
        for index in 0..games.count() {
            let one = match games.open(index) {
                Ok(one) => one,
                Err(refusal) => {
                    self.warn(
                        offset,
                        format!("game `{}` of this tournament is left out: `{refusal}`", index + 1),
                    );
                    continue;
                }
            };
            standings.add(&one.names, one.ending().map(|ending| ending.outcome));
            let unnamed = || {
                kit::words::fill(self.word("game-number"), &[("number", &(index + 1).to_string())])
            };
            let title = Some(players(&one)).filter(|it| !it.is_empty()).unwrap_or_else(unnamed);
            let (result, occasion) = (result(&one), occasion(&one, games.heading(index)));
            // A game that was given up before its first move has nothing to show.
            let diagram =
                Diagram::of_game(&one, sentences(&[result.clone(), occasion.clone()])).ok();
            let address = diagram.filter(|_| self.used == Use::OwnPage).map(|diagram| {
                let (path, markup) = (
                    path(self.rendered.games.len() + 1),
                    self.with_analysis(game, &one, &self.live(game, diagram)),
                );
                let address = self.to_file(&path);
                self.rendered.games.push(GamePage { path, title: title.clone(), markup });
                address
            });
            rows.push(html! { li { a href=[address] { bdi { (title) } " " b dir="ltr" { (result) } " " small { (occasion) } } } });
        }
        self.rendered.is_live |= self.used == Use::OwnPage;
        self.rendered
            .sections
            .last_mut()
            .into_iter()
            .for_each(|section| section.more += &standings.names());
        Ok(html! {
            div.tournament {
                (standings.table(|key| self.word(key)))
                @if self.used == Use::OwnPage { label { span { (self.word("find-game")) } input type="search" autocomplete="off"; } output {} }
                ol { @for row in rows { (row) } }
            }
        })
    }
}
