//! `parlour serve` in a browser.

use std::fs;
use std::process::Command;

use parlour_tests::{Page, Preview, parlour_bin, scratch};

#[test]
fn the_page_follows_edits_and_shows_errors_until_they_are_mended() {
    let folder = scratch("preview");
    let init = Command::new(parlour_bin()).arg("init").current_dir(&folder).output();
    assert!(init.unwrap().status.success());
    let write = |text| fs::write(folder.join("content/en/club.md"), text).unwrap();
    write("# Tuesdays");
    let preview = Preview::start(&folder);
    let page = Page::at(&format!("http://{}/", preview.address));
    page.open("club.html");
    page.expect_text("h1", "Tuesdays");
    write("# Fridays");
    page.expect_text("h1", "Fridays");
    write("# Fridays\n\n[a](gone.md)");
    page.expect_words("#build-errors:not([hidden])", "content/en/club.md:3:");
    write("# Fridays");
    page.expect("#build-errors[hidden]");
    assert_eq!(
        page.eval("navigator.serviceWorker.getRegistrations().then((all) => all.length)"),
        0
    );
}
