//! What two friends do at their own browsers.

use crate::{Page, key};

/// Presses Send, and returns the link's page and fragment.
pub fn send_link(page: &Page) -> String {
    page.click_when_usable("#send");
    page.wait_for("$('#share-link').value");
    let link = page.value("#share-link");
    page.press(key::ESCAPE);
    link.strip_prefix(&page.address("")).expect("the link is to this site").to_owned()
}

/// Opens a table, plays one cell, and has the friend open the invitation.
pub fn invite(inviter: &Page, friend: &Page, address: &str, cell: &str) {
    inviter.open(address);
    inviter.click(&format!("[data-cell={cell}]"));
    friend.open(&send_link(inviter));
    inviter.expect_words("#delivery", "has joined");
    friend.expect("#game[data-relay=connected]");
}
