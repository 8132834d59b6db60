//! Setting a Mastermind secret for a friend.

use crate::fields::Form;
use kit::browser::{self, address};
use kit::page::controls::Action;
use kit::page::share::Outbox;
use kit::{El, count, el, word};
use rules::Settings as _;
use rules::mastermind::{Code, Settings, seal};
use sycamore::prelude::*;

fn colour_name(colour: u8) -> String {
    word(&format!("colour-{}", u32::from(colour)))
}

fn peg(selector: &'static str, colour: u8) -> El {
    el(selector)
        .attr("data-colour", &u32::from(colour).to_string())
        .attr("aria-label", &colour_name(colour))
}

pub fn view(form: &'static Form) -> El {
    let settings = create_selector(|| Settings::read(&form.link()).unwrap_or_default());
    let (secret, refused, outbox) =
        (create_signal(Vec::<u8>::new()), create_signal(false), Outbox::default());
    create_effect(on(settings, move || secret.set(Vec::new())));
    create_effect(on(secret, move || outbox.clear()));
    let missing =
        move || u32::from(settings.get().pegs()).saturating_sub(secret.with(Vec::len) as u32);
    let holes = move |_: &str| {
        let pegs = secret.get_clone().into_iter().chain((0..missing()).map(|_| 0));
        pegs.map(|colour| match colour {
            0 => el("span.peg"),
            _ => peg("span.peg", colour).attr("role", "img"),
        })
        .collect()
    };
    let palette = move |_: &str| {
        let button = |colour| {
            let add = Action::new(
                move || missing() > 0,
                move || secret.update(|secret| secret.push(colour)),
            );
            let button = add.repeating().button("button.peg");
            button
                .attr("data-colour", &u32::from(colour).to_string())
                .attr("aria-label", &colour_name(colour))
        };
        (1..=settings.get().colours()).map(button).collect()
    };
    let remove =
        Action::new(move || secret.with(Vec::len) > 0, move || _ = secret.update(Vec::pop));
    let send = Action::new(
        || true,
        move || {
            refused.set(missing() > 0);
            if let Some(code) = Code::new(&secret.get_clone()).filter(|_| missing() == 0) {
                let mut link = form.link();
                link.push("secret", &seal(&code, rules::below(&mut browser::rng(), u32::MAX)));
                outbox.share(&[&address::beside("play.html"), "#", &link.text()].concat());
            }
        },
    );
    let error = move || {
        if refused.get() && missing() > 0 {
            count("challenge-short", missing(), &[])
        } else {
            String::new()
        }
    };
    let row = el("div#challenge-row.peg-row")
        .attr("aria-live", "polite")
        .rebuild(move || missing().to_string(), holes);
    el("details#challenge.wide")
        .child(el("summary").word("challenge"))
        .child(el("p.aside").word("challenge-note"))
        .child(
            el("div#challenge-palette.peg-row")
                .rebuild(move || u32::from(settings.get().colours()).to_string(), palette),
        )
        .child(row)
        .child(
            el("div.choices")
                .child(remove.repeating().button("button#challenge-remove.button").word("remove"))
                .child(send.button("button#share.button").word("challenge-send")),
        )
        .child(el("p.error").attr("aria-live", "polite").text_with(error))
        .child(outbox.view("input#share-link", "link").flag("hidden", move || outbox.is_empty()))
}
