//! The menu, and the question that New game asks.

use super::{Play, Table};
use crate::browser::element;
use crate::page::controls::{Action, popup};
use crate::page::island::Translation;
use crate::{El, baked, el};
use sycamore::prelude::*;

fn opener(selector: &'static str, panel: &str) -> El {
    el(selector).attr("type", "button").attr("popovertarget", panel)
}

impl<P: Play> Table<P> {
    pub fn menu_button(&self) -> View {
        baked(|| opener("button#menu-button.tool", "menu").icon("menu", "M4 7h16M4 12h16M4 17h16"))
    }

    pub(super) fn menu(&'static self) -> El {
        self.shortcut("m", Action::new(|| true, || self.sound.flip()));
        // Starting the new game has to close the menu, which no attribute can ask for.
        let panel = create_node_ref();
        let new_game = Action::new(
            || self.is_ready(),
            move || {
                element::pop(panel, false);
                self.again(false);
            },
        );
        let question = popup("div#confirm.popup", "new-game", create_node_ref())
            .view(baked(|| el("p").word("new-game-question")))
            .child(
                el("div.choices")
                    .child(
                        new_game.button("button#confirm-new.button primary").word("new-game-yes"),
                    )
                    .view(baked(|| {
                        opener("button#cancel-new.button", "confirm").word("new-game-no")
                    })),
            );
        let menu = popup("div#menu.popup", "menu", panel)
            .view(baked(|| opener("button#new-game.item", "confirm").word("new-game")))
            .child(question)
            .view(baked(links))
            .child(self.sound.button("button#sound.item switch").word("sound"))
            .child(self.shortcuts.button("button#shortcuts.item switch").word("shortcuts"))
            .view(baked(|| opener("button.item", "keys").word("keys")))
            .view(baked(theme))
            .view(baked(|| languages(&self.languages)));
        el("div").child(menu).child(self.key_list())
    }
}

fn links() -> El {
    let pages = [
        ("index.html", "change-setup"),
        ("rules.html", "rules"),
        ("../records.html", "records"),
        ("../index.html", "home"),
    ];
    el("nav")
        .label("menu")
        .children(pages.map(|(href, key)| el("a.item").attr("href", href).word(key)))
}

/// The site's script keeps this switch, here as on every other page.
fn theme() -> El {
    let option = |value: &str| el("option").attr("value", value).word(&["theme-", value].concat());
    let select = el("select#theme").children(["system", "light", "dark"].map(option));
    el("div.item").child(el("label").attr("for", "theme").word("theme")).child(select)
}

fn languages(languages: &[Translation]) -> El {
    let current = crate::page::words::language();
    let link = |Translation { code, name, href }: &Translation| {
        let link = el("a").attr("href", &[href, "#resume=tab"].concat());
        let link = link.attr("lang", code).attr("hreflang", code).text(name);
        if *code == current { link.attr("aria-current", "true") } else { link }
    };
    let several = languages.iter().filter(|_| languages.len() > 1);
    el("nav.languages").label("language").children(several.map(link))
}
