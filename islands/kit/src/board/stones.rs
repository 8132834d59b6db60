//! The switch between a game's own marks and black and white stones.

use crate::controls::Switch;
use crate::words::StonesShown;
use sycamore::prelude::*;

#[derive(Clone, Copy)]
pub struct Stones(Switch);

impl Stones {
    /// The page's one switch. While it is on, the sides go by the strings `stone-1` and `stone-2`.
    pub fn provide() -> Switch {
        let make = || {
            let switch = Switch::new("stones", false);
            provide_context(StonesShown(create_selector(move || switch.is_on())));
            Self(switch)
        };
        use_context_or_else(make).0
    }
}
