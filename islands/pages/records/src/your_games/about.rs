//! What the list says of an entry.

use super::entry::{Entry, Stored};
use super::glance::{Company, Glance};
use kit::browser::intl;
use kit::words::{find, seat_name};
use kit::{say, word};
use play::name::isolated;
use play::store::results::Opponent;
use play::store::{Saved, Standing};
use rules::{Next, Outcome, Side};
use study::{Study, property};

/// Any line may be empty.
#[derive(Default)]
pub struct About {
    pub glance: Glance,
    /// The game's own name.
    pub game: String,
    pub players: String,
    /// Whose move it is, or who won.
    pub standing: String,
    pub when: String,
    /// What else it can be found by.
    more: String,
}

/// The parts that are not empty, as one line.
pub fn line(parts: &[&str]) -> String {
    parts.iter().filter(|part| !part.is_empty()).copied().collect::<Vec<_>>().join(" · ")
}

impl About {
    pub fn of(entry: &Entry) -> Self {
        let (game, when) = (of_game(&entry.game, "title"), intl::moment(entry.when()));
        match &entry.stored {
            Stored::Game(saved) | Stored::History(saved) => {
                let glance = Glance::of_game(&entry.game, saved).unwrap_or_default();
                let listed = Listed { game: &entry.game, saved, glance: &glance };
                let standing = listed.result().unwrap_or_else(|| listed.whose_move());
                let more = line(&[
                    &saved.names[0],
                    &saved.names[1],
                    if entry.board_game().is_some() { &saved.moves } else { "" },
                ]);
                Self { players: listed.opponent(), standing, glance, game, when, more }
            }
            Stored::Study(saved) => {
                let about = saved.game().map(|study| Self::of_study(&study, &when));
                let about = about.unwrap_or(Self { when, ..Self::default() });
                Self { game, more: line(&[&about.more, &saved.notes().join(" ")]), ..about }
            }
        }
    }

    fn of_study(study: &Study, changed: &str) -> Self {
        let (glance, fact) =
            (Glance::of_study(study), |name| study.facts().get(name).unwrap_or(""));
        let name = |side: Side| match &*study.names[side.index()] {
            "" => side_name(study.start().kind().slug(), side, &glance),
            name => isolated(name),
        };
        let is_named = study.names.iter().any(|name| !name.is_empty());
        let players = if is_named { Side::BOTH.map(name).join(" – ") } else { String::new() };
        let standing = study.ending().map(|ending| won(ending.outcome, &name)).unwrap_or_default();
        let date =
            Some(fact(property::DATE).trim_end_matches(".??")).filter(|date| !date.is_empty());
        let when = line(&[fact(property::EVENT), date.unwrap_or(changed)]);
        let more = line(&[fact(property::PLACE), fact(property::ROUND), &study.moves()]);
        Self { glance, game: String::new(), players, standing, when, more }
    }

    pub fn rules(&self) -> String {
        self.glance.rules.join(" · ")
    }

    /// All that a search looks through.
    pub fn words(&self) -> String {
        line(&[&self.game, &self.players, &self.standing, &self.rules(), &self.when, &self.more])
    }
}

/// One of a game's own strings.
pub fn of_game(game: &str, key: &str) -> String {
    find(&[game, "/", key].concat()).unwrap_or_default()
}

fn side_name(game: &str, side: Side, glance: &Glance) -> String {
    match glance {
        Glance { picks_colours: true, .. } | Glance { company: Company::People, .. } => {
            seat_name(side)
        }
        Glance { has_stones, .. } => {
            of_game(game, &[if *has_stones { "stone-" } else { "side-" }, side.digit()].concat())
        }
    }
}

fn won(outcome: Outcome, name: &dyn Fn(Side) -> String) -> String {
    match outcome {
        Outcome::Won(side) => say("name-won", &[("name", &name(side))]),
        Outcome::Drawn => word("a-draw"),
    }
}

struct Listed<'a> {
    game: &'a str,
    saved: &'a Saved,
    glance: &'a Glance,
}

impl Listed<'_> {
    fn name(&self, side: Side) -> String {
        match &*self.saved.names[side.index()] {
            "" => side_name(self.game, side, self.glance),
            name => isolated(name),
        }
    }

    fn result(&self) -> Option<String> {
        let outcome = self.saved.outcome.filter(|_| self.saved.standing == Standing::Over)?;
        Some(match (outcome, Opponent::of(self.saved)) {
            (Outcome::Won(winner), Opponent::Computer { side, .. } | Opponent::Friend { side }) => {
                word(if winner == side { "you-lost" } else { "you-won" })
            }
            _ if self.glance.company == Company::Seats => won(outcome, &|side| self.name(side)),
            _ if self.glance.company == Company::People => {
                won(outcome, &|_| self.glance.player.clone())
            }
            _ => of_game(self.game, &["result-", outcome.digit()].concat()),
        })
    }

    fn opponent(&self) -> String {
        let company = self.glance.company;
        let against = |name: String| say("against", &[("name", &name)]);
        match Opponent::of(self.saved) {
            Opponent::Computer { level, .. } => against(word(&format!("computer-level-{level}"))),
            Opponent::Friend { side } if self.saved.names[side.index()].is_empty() => {
                word("with-friend")
            }
            Opponent::Friend { side } => say("by-link", &[("name", &self.name(side))]),
            Opponent::Nobody if !self.glance.players.is_empty() => self.glance.players.join(", "),
            Opponent::Nobody if company == Company::Seats => say(
                "between",
                &[("first", &self.name(Side::One)), ("second", &self.name(Side::Two))],
            ),
            Opponent::Nobody => {
                match (self.saved.notes.get("daily"), self.saved.notes.get("challenge")) {
                    (None, None) => word(match company {
                        Company::Dealer => "against-dealer",
                        Company::Computer => "against-computer",
                        Company::Seats | Company::People | Company::Nobody => "alone",
                    }),
                    (None, _) => word("friends-code"),
                    (Some(date), _) => say("daily-of", &[("date", date)]),
                }
            }
        }
    }

    fn whose_move(&self) -> String {
        let Glance { next, company, .. } = self.glance;
        let turn = |side| say("turn", &[("name", &self.name(side))]);
        match (Opponent::of(self.saved), *next) {
            _ if self.saved.has_reply() => word("has-replied"),
            (Opponent::Friend { side }, _) if self.saved.standing == Standing::Waiting => {
                turn(side)
            }
            (Opponent::Friend { side }, next)
                if next != Next::Turn(side.other()) || self.saved.outcome.is_some() =>
            {
                word("not-sent")
            }
            (Opponent::Computer { side, .. }, Next::Turn(turn)) if turn == side => {
                word("computers-move")
            }
            (Opponent::Nobody, Next::Turn(side)) if *company == Company::Seats => turn(side),
            (Opponent::Nobody, _) if *company == Company::People => {
                say("turn", &[("name", &self.glance.player)])
            }
            (Opponent::Nobody, Next::Turn(Side::Two)) if *company == Company::Computer => {
                word("computers-move")
            }
            _ => word("your-move"),
        }
    }
}
