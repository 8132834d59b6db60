//! A phone's window, its slow line and its slow processor.

use parlour_tests::{Host, Page};
use serde_json::json;
use std::path::Path;

/// A tab with an empty cache, whose pages note what `watch.js` asks.
pub fn watched(site: &Path) -> Page {
    let page = Page::on(Host {
        root: site.to_owned(),
        probe: false,
        gzip: true,
        cache_control: "max-age=600",
        ..Host::default()
    });
    page.resize(390, 844);
    page.cdp(
        "Page.addScriptToEvaluateOnNewDocument",
        json!({ "source": include_str!("watch.js") }),
    );
    page
}

/// Reads something off a first visit at 1.6 Mbit/s, with a round trip of 150 ms and the processor slowed
/// four times. The page is closed afterwards, as a slowed page keeps a core busy even when it is idle.
pub fn visit<T>(site: &Path, path: &str, read: impl FnOnce(&Page) -> T) -> T {
    let page = watched(site);
    page.visit("404.html");
    page.cdp("Network.enable", json!({}));
    let line = json!({ "offline": false, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000 });
    page.cdp("Network.emulateNetworkConditions", line);
    page.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
    page.open(path);
    page.wait_for("performance.getEntriesByType('navigation')[0].loadEventEnd > 0");
    let reading = read(&page);
    // The tab's process may outlive the tab.
    page.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": 1 }));
    reading
}

pub fn number(page: &Page, expression: &str) -> f64 {
    page.eval(expression).as_f64().expect("a number")
}

pub fn median(numbers: impl IntoIterator<Item = f64>) -> f64 {
    let mut numbers: Vec<f64> = numbers.into_iter().collect();
    numbers.sort_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}
