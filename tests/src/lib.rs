//! Builds the program and its site, serves the site, and drives a real browser through WebDriver.
//!
//! ```no_run
//! let page = parlour_tests::Page::served();
//! page.open("othello/play.html#size=8");
//! page.drag("#disc", "[data-cell=d3]");
//! page.expect_text("#count-1", "4");
//! ```
//!
//! | Setting | Meaning |
//! |---|---|
//! | `PARLOUR_BIN` | the program to test, in place of building it |
//! | `PARLOUR_BROWSER` | `chromium` (the default), `firefox` or `webkit` |
//! | `PARLOUR_BROWSER_PATH`, `PARLOUR_DRIVER_PATH` | where they are, if not on `PATH` |
//! | `PARLOUR_NO_INSTALL` | fail rather than install a missing browser or driver |
//!
//! Tests named `chromium_*` need Chromium's DevTools protocol, and are marked as ignored in
//! another browser. A failed test leaves a screenshot in `target/browser-failures/`.

pub mod friends;

mod engine;
mod input;
mod install;
mod ntfy;
mod page;
mod pen;
mod preview;
mod probe;
mod process;
mod product;
mod query;
mod server;
mod session;
mod wait;
mod weight;

pub use engine::Engine;
pub use input::{Point, Pointer, Step, key};
pub use ntfy::Ntfy;
pub use page::Page;
pub use preview::Preview;
pub use product::{
    build_site, example_project, parlour_bin, photo, project_with, released_project, scratch, site,
    workspace,
};
pub use query::Rect;
pub use server::{Host, Request, Server};
pub use wait::wait_until;
pub use weight::{first_visit, gzip};

/// Percent-encodes a value for a link's fragment.
pub fn encode(value: &str) -> String {
    percent_encoding::utf8_percent_encode(value, percent_encoding::NON_ALPHANUMERIC).to_string()
}
