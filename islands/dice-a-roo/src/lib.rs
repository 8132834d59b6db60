//! Dice-A-Roo's table.

mod scene;

use kit::browser::{intl, sound};
use kit::page::controls::Action;
use kit::store::ledger::{Kind, Ledger};
use kit::{El, Play, Session, Table, count, el, memo, say, word};
use rules::dice_a_roo::{DIES_ONE_IN, DiceARoo, Event, Level};
use rules::{Game, text};

kit::island!(kit::frame::<Island>);

/// The name of the high score among the records.
const BEST: &str = "pot";

pub struct Island;

impl Play for Island {
    type Game = DiceARoo;
    const STARTS_AT_ONCE: bool = true;
    const KEYS: &'static [(&'static str, &'static str)] =
        &[("R", "roll"), ("Q", "key-quit"), ("I", "coach")];

    fn view(table: &'static Table<Self>, game: El) -> El {
        let (die, commentary) = scene::views(table);
        let (switch, coach) = table.coach_switch("dice-a-roo-coach");
        let shown = move || switch.is_on() && table.can_play();
        let level = memo(move || shown().then(|| table.game().level()));
        let advice = el("p#advice")
            .attr("aria-live", "polite")
            .text_with(move || level.get().map(odds).unwrap_or_default());
        game.attr_with("data-pot", || table.game().pot().to_string())
            .attr_with("data-level", || table.game().level().name().to_owned())
            .child(table.bar(Some(coach)))
            .child(el("div.felt").child(ladder(table)).child(die).child(pot(table)))
            .child(
                el("div.desk")
                    .child(commentary)
                    .child(buttons(table))
                    .child(high_score(table))
                    .child(table.ending().child(advice)),
            )
    }

    fn status(_: &Session<Self>, game: &DiceARoo) -> String {
        let Some((_, event)) = game.last() else {
            return word("welcome");
        };
        let banked = game.banked().unwrap_or(0);
        match event {
            Event::Win(points) => count("won", points, &[]),
            Event::Lose(points) => count("lost", points, &[]),
            Event::Nothing => word("nothing"),
            Event::Climb => word(&["climbed-", game.level().name()].concat()),
            Event::Stay => word("so-close"),
            Event::Die => word("died"),
            Event::Survive => word("almost-died"),
            Event::Jackpot => count("jackpot", banked, &[]),
            Event::Miss => word("missed-jackpot"),
            Event::Quit => count("cashed-in", banked, &[]),
        }
    }

    fn sound(session: &Session<Self>) -> sound::Sound {
        match session.record.events().last() {
            Some(Event::Win(_) | Event::Climb) => sound::GAIN,
            Some(Event::Lose(_)) => sound::SETBACK,
            Some(Event::Die) => sound::LOSS,
            Some(Event::Jackpot) => sound::WIN,
            Some(Event::Quit) => sound::CHIPS,
            _ => sound::RATTLE,
        }
    }

    fn face(event: Event) -> Option<String> {
        // The jackpot stands where silver's `continue` would, so the two are counted as one face.
        let face = event.face()?.name();
        Some(if face == "jackpot" { "continue" } else { face }.to_owned())
    }

    fn enter(session: &Session<Self>, records: &mut Ledger) {
        if let Some(score @ 1..) = session.game().banked() {
            session.best(records, Kind::High, BEST, score);
        }
    }
}

fn odds(level: Level) -> String {
    let share = |(times, out_of): (u32, u32)| {
        intl::decimal(f64::from(times) / f64::from(out_of), "percent", "1")
    };
    let [face, up, die, jackpot] =
        [(1, 5), (1, level.succeeds_one_in()), (1, DIES_ONE_IN), level.jackpot_odds()].map(share);
    let key = if level.above().is_some() { "odds" } else { "odds-silver" };
    say(key, &[("face", &face), ("up", &up), ("die", &die), ("jackpot", &jackpot)])
}

/// The pot or, once the game has ended well, what came of it.
fn pot(table: &'static Table<Island>) -> El {
    let label = || word(if table.game().banked().is_some() { "banked" } else { "pot" });
    let points = || intl::number(table.game().banked().unwrap_or(table.game().pot()));
    el("p.pot").child(el("span").text_with(label)).child(el("span.points").text_with(points))
}

fn ladder(table: &'static Table<Island>) -> El {
    let rung = |level: Level| {
        let (low, high) = level.points().into_inner();
        el("li")
            .attr("data-rung", level.name())
            .maybe("aria-current", move || {
                (table.game().level() == level).then(|| "step".to_owned())
            })
            .child(el("span").word(level.name()))
            .child(el("small").text(&text![low, "–", high]))
    };
    el("ol#ladder").label("levels").children(Level::ALL.map(rung))
}

fn buttons(table: &'static Table<Island>) -> El {
    // After the end, an event begins the next game, in one step so that the die fades once.
    let play = |event: fn(&DiceARoo) -> Option<Event>| {
        let next =
            if table.is_over() { table.next_game(false) } else { Session::clone(&table.session()) };
        if let Some(event) = event(next.game()) {
            table.play_with(event, &|session| *session = next.clone());
        }
    };
    let roll =
        Action::new(|| table.is_ready(), move || play(|game| game.draw(&mut kit::browser::rng())));
    let quit = Action::new(
        || table.is_ready(),
        move || {
            // Quitting twice would replace the sum just cashed in with 0.
            if table.session().record.events().last() != Some(&Event::Quit) {
                play(|_| Some(Event::Quit));
            }
        },
    );
    let roll = table.shortcut("r", roll.repeating()).button("button#roll.button primary big");
    let quit = table.shortcut("q", quit).button("button#quit.button big");
    el("div.choices")
        .child(roll.node_ref(table.home).word("roll"))
        .child(quit.text_with(|| count("quit", table.game().pot(), &[])))
}

fn high_score(table: &'static Table<Island>) -> El {
    let best = memo(|| table.records().get(Kind::High, BEST).cloned());
    let line = move || match best.get() {
        Some(best) => say(
            "high-score",
            &[("score", &intl::number(best.number)), ("when", &intl::moment(best.when))],
        ),
        None => word("no-high-score"),
    };
    let just_set = move || {
        let session = table.session();
        let score = best.with(|best| best.as_ref().map(|best| best.number));
        table.is_over() && !session.guest && score.is_some() && score == session.game().banked()
    };
    el("div#highscore").flag("data-won", just_set).child(el("p").text_with(line))
}

#[cfg(not(target_arch = "wasm32"))]
pub fn listing() -> kit::listing::Listing {
    kit::listing::Listing {
        pictures: scene::pictures().map(scene::file).collect(),
        faces: &["win", "lose", "nothing", "continue", "death"],
        welcome: true,
        ..kit::listing::Listing::new::<Island>(
            "#7a3b8f",
            include_str!("../art.svg"),
            include_str!("../table.css"),
        )
    }
}
