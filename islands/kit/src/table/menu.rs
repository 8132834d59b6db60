//! The menu, and the question that New game asks.

use super::{Play, Table};
use crate::page::controls::{Action, opener, popup};
use crate::page::island::Translation;
use crate::{El, el, node_ref};
use rules::{Game, Pairs, Settings};

/// For [`El::baked`].
pub fn menu_button() -> El {
    opener("button#menu-button.tool", "menu").icon("menu", "M4 7h16M4 12h16M4 17h16")
}

impl<P: Play> Table<P> {
    pub(super) fn menu(&'static self) -> El {
        self.shortcut("m", Action::always(|| self.sound.flip()));
        // Starting the new game has to close the menu, which no attribute can ask for.
        let panel = node_ref();
        let new_game = Action::new(
            || self.is_ready(),
            move || {
                panel.pop(false);
                self.again(false);
            },
        );
        let question = popup("div#confirm.popup", "new-game", node_ref())
            .baked(|| el("p").word("new-game-question"))
            .child(
                el("div.choices")
                    .child(
                        new_game.button("button#confirm-new.button primary").word("new-game-yes"),
                    )
                    .baked(|| opener("button#cancel-new.button", "confirm").word("new-game-no")),
            );
        let menu = popup("div#menu.popup", "menu", panel)
            .baked(|| opener("button#new-game.item", "confirm").word("new-game"))
            .child(question)
            .baked(links::<P>)
            .child(self.sound.button("button#sound.item switch").word("sound"))
            .child(self.shortcuts.button("button#shortcuts.item switch").word("shortcuts"))
            .baked(|| opener("button.item", "keys").word("keys"))
            .baked(theme)
            .baked(|| languages(&self.languages));
        el("div").child(menu).child(self.key_list())
    }
}

fn links<P: Play>() -> El {
    let mut settings = Pairs::default();
    <P::Game as Game>::Settings::default().write(&mut settings);
    let has_setup = settings != Pairs::default() || !P::OPTIONS.is_empty();
    let pages = [
        ("index.html", "change-setup"),
        ("rules.html", "rules"),
        ("../records.html", "records"),
        ("../index.html", "home"),
    ];
    el("nav").label("menu").children(
        pages
            .into_iter()
            .skip((!has_setup).into())
            .map(|(href, key)| el("a.item").attr("href", href).word(key)),
    )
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
