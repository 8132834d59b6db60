//! What the menu of every full-window page has.

use super::{Icon, Opener, Word, served_only};
use crate::island::{Translation, Whereabouts};
use crate::words::{language, word};
use sycamore::prelude::*;

#[component]
pub fn MenuButton() -> View {
    served_only(|| {
        view! {
            Opener(id="menu-button", class="tool", panel="menu", aria-label=word("menu"), title=word("menu")) {
                Icon(outline="M4 7h16M4 12h16M4 17h16")
            }
        }
    })
}

/// Links from a game's folder to the site's other pages.
#[component]
pub fn Pages() -> View {
    served_only(|| {
        view! {
            a(class="item", href="rules.html") { Word(key="rules") }
            a(class="item", href="../games.html") { Word(key="games") }
            a(class="item", href="../records.html") { Word(key="records") }
            a(class="item", href="../index.html") { Word(key="home") }
        }
    })
}

/// The site's script keeps the theme, here as on every other page.
#[component]
pub fn Preferences() -> View {
    served_only(|| {
        let translations = use_context::<Whereabouts>().translations;
        let several = translations.len() > 1;
        let links: Vec<View> = translations.into_iter().filter(|_| several).map(link).collect();
        view! {
            Opener(class="item", panel="keys") { Word(key="keys") }
            div(class="item") {
                label(r#for="theme") { Word(key="theme") }
                select(id="theme") {
                    option(value="system") { Word(key="theme-system") }
                    option(value="light") { Word(key="theme-light") }
                    option(value="dark") { Word(key="theme-dark") }
                }
            }
            nav(class="languages", aria-label=word("language")) { (links) }
        }
    })
}

fn link(Translation { code, name, href }: Translation) -> View {
    let (current, target) = ((code == language()).then_some("true"), code.clone());
    view! {
        a(href=[&href, "#", crate::tab::RESUME].concat(), lang=code, hreflang=target, aria-current=current) { (name) }
    }
}
