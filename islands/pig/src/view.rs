//! The two scores, the die and the two buttons.

use crate::Island;
use kit::browser::intl;
use kit::page::controls::Action;
use kit::table::{Advice, side_name};
use kit::{El, Play, Table, el, say, word};
use rules::pig::{Event, GOAL};
use rules::{Pairs, Side, text};

pub fn picture(face: u32) -> String {
    text!["pig-", face, ".svg"]
}

pub fn table(table: &'static Table<Island>, game: El) -> El {
    let (coach, advice) = table.coach("pig-coach", |_| true, advice);
    let scores = el("div.scores").children(Side::BOTH.map(|side| score(table, side)));
    let total = el("p.total")
        .child(el("span").word("turn-total"))
        .child(el("span#turn-total").text_with(|| table.game().turn_total().to_string()));
    let felt = el("div.felt").child(scores).child(el("div.throw").child(die(table)).child(total));
    let desk = el("div.desk")
        .child(table.status())
        .child(buttons(table))
        .child(table.ending().child(advice));
    game.child(table.bar(Some(coach))).child(felt).child(desk)
}

fn advice(reply: &Pairs) -> Option<Advice> {
    let chance = intl::decimal(f64::from(reply.number("chance", 0).ok()?) / 1e6, "percent", "1");
    let best = reply.get("best")?;
    Some(Advice {
        best: best.to_owned(),
        words: say("advice", &[("best", &word(best)), ("chance", &chance)]),
    })
}

fn score(table: &'static Table<Island>, side: Side) -> El {
    let score = move || table.game().score(side);
    let on_turn = move || Island::turn(&table.session(), &table.game()) == Some(side);
    let at_stake = move || if on_turn() { table.game().turn_total() } else { 0 };
    let bar = el(["div#bar-1.meter", "div#bar-2.meter"][side.index()])
        .attr("role", "progressbar")
        .attr("aria-label", &side_name(side))
        .attr("aria-valuemin", "0")
        .attr("aria-valuemax", &GOAL.to_string())
        .attr_with("aria-valuenow", move || score().min(GOAL).to_string())
        .attr_with("style", move || {
            text!["--banked:", score().min(GOAL), ";--hoped:", score() + at_stake()]
        });
    el("div.score")
        .flag("data-active", on_turn)
        .flag("data-won", move || score() >= GOAL)
        .child(el("span.player").text(&side_name(side)))
        .child(el("span.turn").word(["your-turn-tag", "computer-turn-tag"][side.index()]))
        .child(
            el(["span#score-1.points", "span#score-2.points"][side.index()])
                .text_with(move || score().to_string()),
        )
        .child(bar)
}

fn die(table: &'static Table<Island>) -> El {
    let address = |face| [&table.root, "dice/", &picture(face)].concat();
    let face = || table.game().face().map(|face| face.to_string());
    let die = el("img#die")
        .maybe("data-face", face)
        .attr_with("src", move || address(table.game().face().unwrap_or(5)))
        .attr_with("alt", move || {
            face().map_or_else(|| word("no-roll"), |face| say("die", &[("face", &face)]))
        })
        .attr_with("data-throw", || (table.game().rolls() % 2).to_string());
    let preload = move |face| el("img").attr("alt", "").attr("src", &address(face));
    el("div.die")
        .child(die)
        .baked(move || el("div").attr("hidden", "").children((1..=6).map(preload)))
}

fn buttons(table: &'static Table<Island>) -> El {
    let roll = Action::new(|| table.can_play(), || table.play_chance()).repeating();
    let hold = Action::new(|| table.can_play(), || _ = table.play(Event::Hold));
    el("div.choices")
        .child(
            table
                .shortcut("r", roll)
                .button("button#roll.button primary big")
                .node_ref(table.home)
                .word("roll"),
        )
        .child(table.shortcut("h", hold).button("button#hold.button big").word("hold"))
}
