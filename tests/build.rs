//! Chooses the browser when the tests are compiled, so that those which need Chromium can be marked as ignored.

use std::env;
use std::process::Command;

fn main() {
    let browser = match setting("PARLOUR_BROWSER") {
        Some(name) => name,
        None if can_have_chromium() => "chromium".to_owned(),
        // conda-forge has it, so it needs no root.
        None => "firefox".to_owned(),
    };
    println!("cargo::rustc-env=PARLOUR_CHOSEN_BROWSER={browser}");
    println!("cargo::rustc-check-cfg=cfg(chromium)");
    if browser == "chromium" {
        println!("cargo::rustc-cfg=chromium");
    }
}

fn can_have_chromium() -> bool {
    let says = |program, argument| Some(Command::new(program).arg(argument).output().ok()?.stdout);
    let is_root = says("id", "-u").is_some_and(|id| id.trim_ascii() == b"0");
    let can_install = setting("PARLOUR_NO_INSTALL").is_none()
        && is_root
        && says("apt-get", "--version").is_some();
    setting("PARLOUR_DRIVER_PATH").is_some()
        || can_install
        || says("chromedriver", "--version").is_some()
}

fn setting(name: &str) -> Option<String> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var(name).ok().filter(|value| !value.is_empty())
}
