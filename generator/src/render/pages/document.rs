//! A Markdown page: an owner's, or a game's rules.

use super::lists;
use super::play_computer::{Place, against_computer};
use crate::origin::Origin;
use crate::paths::HOME;
use crate::read::{Page, Role};
use crate::render::layout::{Frame, Scene, sprite};
use crate::render::markdown::{GamePage, Rendered};
use crate::site::Built;
use kit::listing::Listing;
use maud::{Markup, PreEscaped, html};
use std::mem::take;

pub fn heading(page: &Rendered) -> Markup {
    let later = page.sections.iter().any(|section| section.level == 1);
    page.heading.clone().map_or_else(|| html! { @if !later { h1 { (page.title) } } }, PreEscaped)
}

pub fn body(page: &Rendered) -> Markup {
    html! { (PreEscaped(&page.html)) (sprite(&page.sprites.iter().map(String::as_str).collect::<String>())) }
}

pub fn page(scene: &Scene, page: &Page, rendered: &mut Rendered) -> Built {
    let slug = page.path.split('/').next().filter(|_| page.role == Role::Rules);
    match scene.content.games().find(|game| Some(game.slug) == slug) {
        Some(game) => rules(scene, game, page, rendered),
        None => own(scene, page, rendered),
    }
}

/// The pages of its tournaments' games. They stand beside it, and its translations stand in for theirs.
pub fn games(scene: &Scene, rendered: &mut Rendered) -> Vec<Built> {
    let page = |GamePage { path, title, markup }| {
        let back = html! { a href=(scene.to_file(&scene.path)) { (rendered.title) } };
        let main = html! { article.prose { h1 { (title) } p.byline { (back) } (markup) } };
        let origin = Origin::of(rendered.origin.file.clone());
        let frame = Frame {
            title: &title,
            description: &rendered.title,
            stored_as_read: true,
            is_live: true,
            origin,
            ..Frame::default()
        };
        Scene { path, local: scene.local.clone(), ..*scene }.page(frame, &main)
    };
    take(&mut rendered.games).into_iter().map(page).collect()
}

/// A page's markup, cut before each heading of the second level.
fn sections(html: &str) -> Vec<&str> {
    let cuts: Vec<usize> = html.match_indices("<h2").map(|(at, _)| at).collect();
    let starts = [0].into_iter().chain(cuts.iter().copied());
    starts.zip(cuts.iter().copied().chain([html.len()])).map(|(from, to)| &html[from..to]).collect()
}

fn rules(scene: &Scene, game: &Listing, page: &Page, rendered: &mut Rendered) -> Built {
    let play = html! { p.to-play { a.button.primary href=(HOME) { (scene.about("play-title", game)) } (against_computer(scene, game, Place::Rules)) } };
    let contents = html! {
        nav.contents aria-label=(scene.word("site", "on-this-page")) {
            @for section in rendered.sections.iter().filter(|section| section.level == 2) {
                a href={ "#" (section.id) } { (section.heading) }
            }
        }
    };
    // A lesson is the first thing on its page, and each ends with Play.
    let body = body(rendered).0;
    let sections = sections(&body);
    let is_lesson = |section: &&str| section.contains(r#"data-live="task""#);
    let first_lesson = sections.iter().position(is_lesson);
    let main = html! {
        article.prose {
            (heading(rendered))
            @if first_lesson.is_none() { (play) (contents) }
            @for (place, section) in sections.iter().enumerate() {
                (PreEscaped(section))
                @if is_lesson(section) || place + 1 == sections.len() { (play) }
                @if first_lesson == Some(place) { (contents) }
            }
        }
    };
    let title = page.text.matter.title.clone().unwrap_or_else(|| scene.about("rules-title", game));
    let (description, origin) = (&rendered.description, take(&mut rendered.origin));
    let is_live = rendered.is_live;
    scene.page(
        Frame { title: &title, description, game: Some(game), is_live, origin, ..Frame::default() },
        &main,
    )
}

fn own(scene: &Scene, page: &Page, rendered: &mut Rendered) -> Built {
    let folder = page.path.strip_suffix(HOME);
    let list = folder.and_then(|folder| scene.content.list(page.language, folder));
    let draft = scene
        .content
        .published
        .drafts
        .contains(&scene.path)
        .then(|| html! { mark { (scene.word("reading", "draft")) } });
    let date = page.text.matter.date.map(|date| lists::time(scene, &date));
    let byline: Vec<Markup> = [draft, lists::way_up(scene), date].into_iter().flatten().collect();
    let main = html! {
        article.prose {
            (heading(rendered))
            @if !byline.is_empty() { p.byline { @for part in byline { (part) " " } } }
            (body(rendered))
            @if let Some(list) = list { (lists::entries(scene, list, 0)) }
            (lists::neighbours(scene))
        }
    };
    let holder = scene.catalogue.listed.get(&*scene.path).map(|place| place.0);
    let feed = list.or(holder).and_then(|list| scene.content.feed(list));
    let Rendered { title, description, origin, is_live, .. } = rendered;
    let (origin, is_live) = (take(origin), *is_live);
    scene.page(
        Frame {
            title,
            description,
            stored_as_read: true,
            is_live,
            feed,
            origin,
            ..Frame::default()
        },
        &main,
    )
}
