//! The engine's Blackjack odds: what each choice gains, from the cards that the player has not seen.
//!
//! The coach asks about one hand at a time, and `strategy`'s build script about a whole [`chart`]. The
//! tables count hands by the same [`House`]. This crate depends on no other, so that a build script can use it cheaply.
//! A card is its value, with the ace as 1.
//!
//! ```
//! use odds::{Dealer, Held, House, Unseen};
//!
//! let (hand, unseen) = (Held::of([10, 6]), Unseen::shoe(6).without(10).without(6).without(7));
//! let mut dealer = Dealer::showing(7, House::shoe(false));
//! assert!(dealer.hit(hand, unseen) > dealer.stand(hand, unseen));
//! ```

pub mod chart;

mod cards;
mod dealer;
mod draws;

pub use cards::{DECKS, Held, House, MOST_HANDS, Unseen};
pub use dealer::Dealer;
