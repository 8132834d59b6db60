//! Each kind of page.

mod book;
pub mod document;
mod further;
mod game;
pub mod home;
pub mod lists;
mod not_found;
pub mod not_stored;
mod play_computer;
mod records;
pub mod search;
mod today;
mod your_games;

use super::addresses::{RECORDS, RULE_BOOK, SEARCH, YOUR_GAMES};
use super::layout::Scene;
use crate::paths::{HOME, NOT_FOUND};
use crate::site::Built;
use kit::listing::Listing;
use rayon::prelude::*;

/// The pages of one language that no Markdown page stands for.
pub fn generated<'a>(scene: impl Fn(&str) -> Scene<'a> + Sync, index: search::Index) -> Vec<Built> {
    let games: Vec<_> = scene(HOME).content.games().collect();
    let of_games = games.into_par_iter().flat_map_iter(|game| of_game(&scene, game));
    let (mut pages, more): (_, Vec<_>) =
        rayon::join(|| of_site(&scene, index), || of_games.collect());
    pages.extend(more);
    pages
}

fn of_site<'a>(scene: impl Fn(&str) -> Scene<'a>, index: search::Index) -> Vec<Built> {
    let (top, lost) = (scene(HOME), scene(NOT_FOUND));
    let is_written = |scene: &Scene| scene.content.published.pages.contains_key(&scene.path);
    let mut pages = vec![
        book::rule_book(&scene(RULE_BOOK)),
        search::page(&scene(SEARCH), &index),
        records::page(&scene(RECORDS)),
        your_games::page(&scene(YOUR_GAMES)),
    ];
    pages.extend(index.parts.into_iter().map(Ok));
    pages.extend((!is_written(&top)).then(|| home::home(&top, None)));
    pages.extend((lost.place == 0 || is_written(&lost)).then(|| not_found::page(&lost)));
    pages
}

fn of_game<'a>(scene: impl Fn(&str) -> Scene<'a>, game: &Listing) -> Vec<Built> {
    let scene = |file: &str| scene(&format!("{}/{file}", game.slug));
    let mut pages = vec![game::form(&scene(HOME), game), game::play(&scene("play.html"), game)];
    pages.extend((!game.scoreboards.is_empty()).then(|| game::score(&scene("score.html"), game)));
    pages.extend(game.pages.iter().map(|page| further::page(&scene(&page.file()), game, page)));
    pages.extend(
        game.plain_pages
            .iter()
            .map(|page| further::plain_page(&scene(&format!("{}.html", page.name)), game, page)),
    );
    pages
}
