//! The three browser engines, and how each is asked for a session.

use std::path::Path;

use serde_json::{Value, json};

use crate::process::is_root;
use crate::server::PLAIN_HOST;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Chromium,
    Firefox,
    WebKit,
}

impl Engine {
    /// The engine that this run drives, as `build.rs` chose it.
    pub fn current() -> Self {
        match env!("PARLOUR_CHOSEN_BROWSER") {
            "chromium" => Self::Chromium,
            "firefox" => Self::Firefox,
            "webkit" => Self::WebKit,
            other => panic!("PARLOUR_BROWSER is {other:?}: use chromium, firefox or webkit"),
        }
    }

    /// A phone's width, or as near to it as this engine's window goes.
    pub fn phone_width(self) -> u32 {
        if self == Self::Chromium { 360 } else { 520 }
    }

    pub(crate) fn capabilities(self, browser: &Path) -> Value {
        match self {
            Self::Chromium => json!({
                "goog:chromeOptions": { "binary": browser, "args": chromium_flags() },
            }),
            Self::Firefox => json!({
                "moz:firefoxOptions": {
                    "binary": browser,
                    "args": ["-headless"],
                    "prefs": {
                        // The driver relaxes this, and people's browsers do not.
                        "security.fileuri.strict_origin_policy": true,
                        "network.dns.localDomains": PLAIN_HOST,
                        "network.proxy.type": 0,
                    },
                },
            }),
            Self::WebKit => json!({
                "webkitgtk:browserOptions": { "binary": browser, "args": ["--automation"] },
            }),
        }
    }
}

fn chromium_flags() -> Vec<String> {
    let mut flags = [
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-proxy-server",
        "--mute-audio",
        "--lang=en-GB",
        // Even a headless browser draws its tabs and its address bar, at each new tab and each page.
        "--kiosk",
        "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
    ]
    .map(String::from)
    .to_vec();
    flags.push(format!(
        "--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    ));
    if is_root() {
        flags.push("--no-sandbox".into());
    }
    flags
}
