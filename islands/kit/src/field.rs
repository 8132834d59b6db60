//! A game's form as data. One island draws and checks every form from such a list.

use rules::Dial;
use serde::{Deserialize, Serialize};

/// The choice of who takes the other seat. Its value is the link's key for that seat, or [`PERSON`].
pub const AGAINST: &str = "against";
/// Someone at the same screen, which a link need not say.
pub const PERSON: &str = "person";
/// The choice of who starts. Its value is the side of the computer or the friend.
pub const STARTS: &str = "starts";
/// A game without seats chooses who you play under this key of its link.
pub const OPPONENT: &str = "opponent";

/// No clock, or no increment, which a link need not say.
pub const NO_TIME: &str = "0";

/// `id` names the element, its label among the interface strings, and its key in the link.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Field {
    pub id: String,
    pub kind: Control,
    /// It shows, and counts, only while the earlier field with this id has one of these values.
    /// A slider stays in view meanwhile, held at its default.
    pub only_if: Option<(String, Vec<String>)>,
    /// What the site's owner has it open with. A link that leaves it out still means its kind's default.
    pub preset: Option<String>,
    /// It is a rarer choice, which stands under More options.
    pub is_folded: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Control {
    Slider {
        min: u8,
        max: u8,
        step: u8,
        default: u8,
    },
    /// The name of a side, which must differ from the other's.
    Seat,
    /// A name that may be left blank, for a player who then goes by a number.
    Name,
    /// One of these values. The first is the default.
    Choice(Vec<String>),
    /// One that the game draws and checks itself. An `extra` stands last, and folds itself away.
    Own {
        extra: bool,
    },
}

fn owned(values: &[&str]) -> Vec<String> {
    values.iter().map(|&value| value.to_owned()).collect()
}

impl Field {
    pub fn new(id: &str, kind: Control) -> Self {
        Self { id: id.to_owned(), kind, only_if: None, preset: None, is_folded: false }
    }

    pub fn slider(Dial { key, min, max, step, default }: Dial) -> Self {
        Self::new(key, Control::Slider { min, max, step, default })
    }

    pub fn choice(id: &str, values: &[&str]) -> Self {
        Self::new(id, Control::Choice(owned(values)))
    }

    pub fn only_if(self, id: &str, values: &[&str]) -> Self {
        Self { only_if: Some((id.to_owned(), owned(values))), ..self }
    }

    pub fn folded(self) -> Self {
        Self { is_folded: true, ..self }
    }

    /// All that a slider or a choice can be set to.
    pub fn values(&self) -> Vec<String> {
        match self.kind {
            Control::Slider { min, max, step, .. } => {
                (min..=max).step_by(step.into()).map(|number| number.to_string()).collect()
            }
            Control::Choice(ref values) => values.clone(),
            _ => Vec::new(),
        }
    }

    /// Who the opponent is, how well the computer plays, who starts, and the two names.
    pub fn players<P: play::Play>() -> Vec<Self> {
        let levels = P::OPTIONS.iter().find(|option| option.0 == play::LEVEL);
        let level = Self::choice(play::LEVEL, levels.map_or(&[], |option| option.1));
        let choices = [
            Self::choice(AGAINST, &[PERSON, play::COMPUTER, play::FRIEND]),
            level.only_if(AGAINST, &[play::COMPUTER]),
            Self::choice(STARTS, &["2", "1"]).only_if(AGAINST, &[play::COMPUTER, play::FRIEND]),
        ];
        choices.into_iter().chain(play::SEATS.map(|id| Self::new(id, Control::Seat))).collect()
    }

    /// The usual time controls. A link may have any other.
    pub fn clock() -> Vec<Self> {
        let minutes = [NO_TIME, "1", "3", "5", "10", "15", "20", "30"];
        let increment =
            Self::choice(play::INCREMENT, &[NO_TIME, "1", "2", "3", "5", "10", "15", "30"]);
        vec![
            Self::choice(play::MINUTES, &minutes).folded(),
            increment.only_if(play::MINUTES, &minutes[1..]).folded(),
        ]
    }
}
