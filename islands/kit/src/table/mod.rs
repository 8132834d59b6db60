//! A play page: the match in a signal, and the components that every game has around it.

mod analysis;
mod first_time;
mod frame;
mod friend;
mod game_result;
mod help;
mod host;
mod live;
mod menu;
mod names;
mod notices;
mod offers;
mod replay;
mod resign;
mod result;
mod sharing;
mod state;
mod status;
mod tools;
mod waiting;

pub use analysis::AnalyseLink;
pub use first_time::FirstTime;
pub use frame::{Bar, GameArea, Heading, play_page};
pub use friend::NameButton;
pub use game_result::{GameResult, Mood, rating_line, stopped};
pub use help::{Advice, BULB, Coach, CoachButton, HintButton, coach_switch};
pub use names::{about, called, is_you, name};
pub use replay::{Replay, STEP_BACK, STEP_FORWARD, TO_END, TO_START};
pub use result::ResultPanel;
pub use sharing::{SHARE, SendButton, share};
pub use state::{Island, Table, use_table};
pub use status::{Live, Status};
pub use tools::{AgainButton, HistoryButtons, NextLevelButton, SwapButton};
pub use tools::{SoundButton, Tools, confirm_switch};
pub use waiting::Waiting;
