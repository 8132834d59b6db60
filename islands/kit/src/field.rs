//! A game's form as data. One island draws and checks every form from such a list.

use rules::Dial;
use serde::{Deserialize, Serialize};

/// `id` names the element, its label among the interface strings, and its key in the link.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Field {
    pub id: String,
    pub kind: Kind,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Kind {
    Slider {
        min: u8,
        max: u8,
        step: u8,
        default: u8,
    },
    /// The name of a side, which must differ from the other's.
    Seat,
    /// One of these values. The first is the default.
    Choice(Vec<String>),
    /// A choice that applies only when the field before it is not at its default.
    SubChoice(Vec<String>),
    /// One that the game draws and checks itself. An `extra` stands apart, with the choices.
    Own {
        extra: bool,
    },
}

impl Field {
    pub fn new(id: &str, kind: Kind) -> Self {
        let id = id.to_owned();
        Self { id, kind }
    }

    pub fn slider(Dial { key, min, max, step, default }: Dial) -> Self {
        Self::new(key, Kind::Slider { min, max, step, default })
    }

    pub fn seats() -> [Self; 2] {
        play::SEATS.map(|id| Self::new(id, Kind::Seat))
    }

    /// Who the opponent is, and how well the computer plays.
    pub fn opponents<P: play::Play>() -> [Self; 2] {
        let values =
            |key| P::OPTIONS.iter().find(|option| option.0 == key).map_or(&[][..], |o| o.1);
        let levels = values(play::LEVEL).iter().map(|&level| level.to_owned()).collect();
        let opponent = Self::choice(play::COMPUTER, values(play::COMPUTER));
        [opponent, Self::new(play::LEVEL, Kind::SubChoice(levels))]
    }

    pub fn choice(id: &str, values: &[&str]) -> Self {
        Self::new(id, Kind::Choice(values.iter().map(|&v| v.to_owned()).collect()))
    }
}
