//! Setting a Mastermind secret for a friend.

use crate::fields::Form;
use kit::browser::{self, address};
use kit::page::controls::Action;
use kit::page::share::Outbox;
use kit::{El, count, effect_on, el, memo, signal};
use rules::Settings as _;
use rules::mastermind::{Code, Settings, seal};
use rules::text;

fn peg(element: El, colour: u8) -> El {
    element.attr("data-colour", &text![colour]).label(&text!["colour-", colour])
}

pub fn view(form: &'static Form) -> El {
    let settings = memo(|| Settings::read(&form.link()).unwrap_or_default());
    let (secret, refused, outbox) = (signal(Vec::<u8>::new()), signal(false), Outbox::default());
    effect_on(settings, move || secret.set(Vec::new()));
    effect_on(*secret, move || outbox.clear());
    let missing =
        move || u32::from(settings.get().pegs()).saturating_sub(secret.with(Vec::len) as u32);
    let holes = move |_: &str| {
        let pegs = secret.get().into_iter().chain((0..missing()).map(|_| 0));
        pegs.map(|colour| match colour {
            0 => el("span.peg"),
            _ => peg(el("span.peg"), colour).attr("role", "img"),
        })
        .collect()
    };
    let palette = move |_: &str| {
        let button = |colour| {
            let add = Action::new(
                move || missing() > 0,
                move || secret.set([secret.get(), vec![colour]].concat()),
            );
            peg(add.repeating().button("button.peg"), colour)
        };
        (1..=settings.get().colours()).map(button).collect()
    };
    let remove = Action::new(
        move || secret.with(Vec::len) > 0,
        move || secret.set(secret.with(|pegs| pegs[..pegs.len() - 1].to_vec())),
    );
    let send = Action::always(move || {
        refused.set(missing() > 0);
        if let Some(code) = Code::new(&secret.get()).filter(|_| missing() == 0) {
            let mut link = form.link();
            link.push("secret", &seal(&code, rules::below(&mut browser::rng(), u32::MAX)));
            outbox.share(&[&address::beside("play.html"), "#", &link.text()].concat());
        }
    });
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
                .rebuild(move || text![settings.get().colours()], palette),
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
