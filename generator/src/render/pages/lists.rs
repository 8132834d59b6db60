//! The lists of an owner's pages, and the ways from one page to the next.

use crate::read::{Date, List, ON_HOME, PER_PAGE};
use crate::render::layout::Summary;
use crate::render::layout::{Frame, Scene};
use crate::site::Built;
use chrono::Datelike;
use kit::words::fill;
use maud::{Markup, html};
use std::cmp::Reverse;

/// How many pages on either side of the present one the pager names.
const AROUND: usize = 1;
const LATEST: usize = 3;

/// A list's page that has no Markdown: a later one, or the index of a folder that has no `index.md`.
pub fn page(scene: &Scene, list: &List, number: usize) -> Built {
    let name =
        match scene.catalogue.summaries.get(&[&*scene.language.prefix, &list.pages[0]].concat()) {
            Some(index) if !list.folder.is_empty() => &index.title,
            _ => scene.word("site", "pages"),
        };
    let title = if number == 0 {
        name.to_owned()
    } else {
        format!("{name} · {}", page_name(scene, number))
    };
    let main = html! { article.prose { h1 { (name) } (entries(scene, list, number)) } };
    let feed = scene.content.feed(list);
    scene.page(
        Frame {
            title: &title,
            description: &title,
            stored_as_read: true,
            feed,
            ..Frame::default()
        },
        &main,
    )
}

fn page_name(scene: &Scene, number: usize) -> String {
    fill(scene.word("reading", "page-number"), &[("number", &(number + 1).to_string())])
}

/// One page's share of a list, with the way to the others.
pub fn entries(scene: &Scene, list: &List, number: usize) -> Markup {
    html! {
        ul.entries {
            @for path in list.entries().skip(number * PER_PAGE).take(PER_PAGE) {
                @let Summary { title, description, date } = &scene.catalogue.summaries[path];
                li {
                    a href=(scene.to_file(path)) { (title) }
                    @if let Some(date) = date { " " (time(scene, date)) }
                    @if !description.is_empty() { p { (description) } }
                }
            }
        }
        @if list.pages.len() > 1 { (pager(scene, list, number)) }
        (feed_link(scene, list))
    }
}

/// The newest dated pages of a language's folders, for its home page. Those at the top are in [`on_home`].
pub fn latest(scene: &Scene) -> Markup {
    let lists = scene
        .content
        .lists
        .iter()
        .filter(|list| list.language == scene.place && !list.folder.is_empty());
    let newest = lists.flat_map(|list| {
        list.leaves.iter().filter(|path| scene.content.may_show(&scene.path, path)).take(LATEST)
    });
    let mut posts: Vec<_> = newest
        .filter_map(|path| Some((Reverse(scene.catalogue.summaries[path].date?), path)))
        .collect();
    posts.sort();
    html! {
        @if !posts.is_empty() {
            section.more.latest {
                h2 { (scene.word("reading", "latest")) }
                ul { @for (Reverse(date), path) in posts.iter().take(LATEST) {
                    li { a href=(scene.to_file(path)) { (scene.catalogue.summaries[*path].title) } p.aside { (time(scene, date)) } }
                } }
            }
        }
    }
}

/// The first of the pages at the top of a language, for its home page.
pub fn on_home(scene: &Scene, list: &List) -> Markup {
    html! {
        @if list.entries().next().is_some() {
            section.more {
                h2 { (scene.word("site", "pages")) }
                ul {
                    @for path in list.entries().take(ON_HOME) {
                        @let Summary { title, date, .. } = &scene.catalogue.summaries[path];
                        li { a href=(scene.to_file(path)) { (title) } @if let Some(date) = date { p.aside { (time(scene, date)) } } }
                    }
                }
                @if let Some(all) = list.pages.first() { a.button href=(scene.to(all)) { (scene.word("reading", "all-pages")) } }
            }
        }
    }
}

fn feed_link(scene: &Scene, list: &List) -> Markup {
    html! {
        @if let Some(feed) = scene.content.feed(list) {
            p.aside { a href=(scene.to_file(&feed)) type=(crate::render::layout::FEED_TYPE) { (scene.word("reading", "feed")) } }
        }
    }
}

fn pager(scene: &Scene, list: &List, number: usize) -> Markup {
    let (last, word) = (list.pages.len() - 1, |key| scene.word("reading", key));
    let mut shown: Vec<usize> = [0]
        .into_iter()
        .chain(number.saturating_sub(AROUND)..=last.min(number + AROUND))
        .chain([last])
        .collect();
    shown.dedup();
    html! {
        nav.pager aria-label=(word("pager")) {
            @if number > 0 { a.button rel="prev" href=(scene.to(&list.pages[number - 1])) { (word("previous")) } }
            div {
                @for (place, &page) in shown.iter().enumerate() {
                    @if place > 0 && page > shown[place - 1] + 1 { span aria-hidden="true" { "…" } }
                    a href=(scene.to(&list.pages[page])) aria-label=(page_name(scene, page)) aria-current=[(page == number).then_some("page")] { (page + 1) }
                }
            }
            @if number < last { a.button rel="next" href=(scene.to(&list.pages[number + 1])) { (word("next")) } }
        }
    }
}

/// The list that a page of a folder stands in, and its place there. Those at the top have little in common.
fn place<'a>(scene: &Scene<'a>) -> Option<(&'a List, usize)> {
    scene.catalogue.listed.get(&*scene.path).copied().filter(|(list, _)| !list.folder.is_empty())
}

/// The link from a page to the part of its folder's list that has it.
pub fn way_up(scene: &Scene) -> Option<Markup> {
    let (list, place) = place(scene)?;
    let index = &scene.catalogue.summaries[&[&*scene.language.prefix, &list.pages[0]].concat()];
    let page = &list.pages[(list.folders.len() + place) / PER_PAGE];
    Some(html! { a href=(scene.to(page)) { (index.title) } })
}

/// The pages before and after this one in its folder's list.
pub fn neighbours(scene: &Scene) -> Markup {
    let Some((list, place)) = place(scene).filter(|(list, _)| list.leaves.len() > 1) else {
        return html! {};
    };
    let sides = [("prev", "previous", place.checked_sub(1)), ("next", "next", Some(place + 1))];
    html! {
        nav.neighbours aria-label=(scene.word("reading", "neighbours")) {
            @for (relation, key, place) in sides {
                @if let Some(path) = place.and_then(|place| list.leaves.get(place)) {
                    a rel=(relation) href=(scene.to_file(path)) {
                        small { (scene.word("reading", key)) } " " (scene.catalogue.summaries[path].title)
                    }
                }
            }
        }
    }
}

/// A date in words. A translation that does not name twelve months gets their numbers.
pub fn time(scene: &Scene, date: &Date) -> Markup {
    let months: Vec<&str> = scene.word("reading", "months").split(',').map(str::trim).collect();
    let [day, number, year] =
        [date.day() as i32, date.month() as i32, date.year()].map(|part| part.to_string());
    let month = if months.len() == 12 { months[date.month0() as usize] } else { &number };
    let words =
        fill(scene.word("reading", "date"), &[("day", &day), ("month", month), ("year", &year)]);
    html! { time datetime=(date.date_naive().to_string()) { (words) } }
}
