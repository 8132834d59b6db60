//! An island takes over the markup that was served, and does not draw its own.

use parlour_tests::{Host, Page};

fn hydrates_in_place(path: &str) {
    let page = Page::on(Host { held: vec![".wasm".into()], ..Host::default() });
    page.visit("404.html");
    page.run(&format!("location.href = '{}'", page.address(path)));
    page.wait_for("$('#island') && document.readyState != 'loading'");
    page.run("window.served = $$('#island *')");
    assert!(!page.has("html[data-ready]"));

    page.server().change(|host| host.held.clear());
    page.ready();
    let lost =
        page.eval("served.filter((node) => !node.isConnected).map((node) => node.outerHTML)");
    assert_eq!(lost, serde_json::json!([]), "{path} replaced nodes");
    assert!(page.eval("served.length").as_u64() > Some(5), "{path} was served empty");
}

#[test]
fn play_pages_keep_the_served_nodes() {
    for game in ["dice-a-roo", "pig", "blackjack", "gomoku", "othello", "mastermind"] {
        hydrates_in_place(&format!("{game}/play.html#unknown=key"));
    }
}
