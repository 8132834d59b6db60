//! A new build arrives on the host, whole or in part, or beside another.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use parlour_tests::{Host, Page, build_site, parlour_bin, scratch, site, wait_until};

use super::{install, play, reload, set_down, with_worker};

/// A build in which every page and stylesheet differs from the usual one.
static NEWER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = scratch("newer");
    let init = Command::new(parlour_bin()).arg("init").current_dir(&folder).output();
    assert!(init.unwrap().status.success());
    fs::write(folder.join("content/site.toml"), "title = 'Newer'\naccent = '#12ab9f'").unwrap();
    build_site(&folder)
});

/// Whether the page is of the newer build. Its stylesheet must be there, and of the same build.
#[track_caller]
fn is_newer(page: &Page) -> bool {
    let accent = page.style("html", "--accent");
    let newer = page.text("title").ends_with("Newer");
    assert!(!accent.is_empty() && (accent == "#12ab9f") == newer, "the builds are mixed: {accent}");
    newer
}

/// Visits a page as a person would, and stays until the browser has dealt with any new build.
fn visit_and_stay(page: &Page, path: &str) {
    page.open(path);
    page.run(
        "return navigator.serviceWorker.ready.then(async (registration) => {
            await registration.update();
            const worker = registration.installing ?? registration.waiting ?? registration.active;
            while (!['activated', 'redundant'].includes(worker.state))
                await new Promise((changed) => worker.addEventListener('statechange', changed));
        })",
    );
}

#[test]
fn a_new_build_takes_over_by_the_second_visit_and_the_game_in_hand_goes_on() {
    let script =
        "navigator.serviceWorker.oncontrollerchange = () => { window.replaced = true };".into();
    let page = with_worker(Host { cache_control: "max-age=3600", script, ..Host::default() });
    let old_tab = page.tab();
    install(&page, "othello/play.html#size=8");
    page.click("[data-cell=f5]");
    page.run("window.undisturbed = true");
    page.server().change(|host| host.root = NEWER.clone());

    page.new_tab();
    page.open("index.html");
    assert!(!is_newer(&page));
    page.wait_for("window.replaced");
    page.open("gomoku/rules.html");
    assert!(is_newer(&page));

    page.switch_to(&old_tab);
    page.click("[data-cell=d6]");
    assert!(page.eval("window.undisturbed") == true && !is_newer(&page));
    set_down(&page, true);
    reload(&page);
    assert!(is_newer(&page));
    page.expect_count("#board [data-piece]", 6);
}

#[test]
fn a_half_finished_upload_leaves_the_installed_copy_working() {
    let page = with_worker(Host::default());
    install(&page, "index.html");
    // Until the styles have come, the host's new pages are not shown.
    page.server().change(|host| (host.root, host.blocked) = (NEWER.clone(), vec![".css".into()]));
    visit_and_stay(&page, "index.html");
    page.open("pig/rules.html");
    assert!(!is_newer(&page));
    // Then a page is missing, and then it is still the old build's.
    let missing = Host { blocked: vec!["/pig/play.html".into()], ..Host::default() };
    let stale = Host { neighbours: vec![("/pig/".into(), site().join("pig"))], ..Host::default() };
    for partial in [missing, stale] {
        page.server()
            .change(|host| *host = Host { root: NEWER.clone(), service_worker: true, ..partial });
        visit_and_stay(&page, "index.html");
        set_down(&page, true);
        play(&page, "", "pig");
        assert!(!is_newer(&page));
    }
    page.server().change(|host| (host.down, host.neighbours) = (false, Vec::new()));
    install(&page, "index.html");
    set_down(&page, true);
    play(&page, "", "pig");
    assert!(is_newer(&page));
}

#[test]
fn no_visitor_is_left_with_a_site_that_its_host_has_replaced() {
    let page = with_worker(Host::default());
    install(&page, "index.html");
    // The next build comes with one page that never matches it, and one file that never arrives.
    page.server().change(|host| {
        let rewrite = |ending: &str, text: &str| match text.contains("<title>Pig rules") {
            true => "<title>Rewritten</title>".to_owned(),
            false => super::rewriting::minify(ending, text),
        };
        host.root = NEWER.clone();
        host.rewrite = Some(rewrite);
        host.blocked.push(".webmanifest".into());
    });
    visit_and_stay(&page, "index.html");
    page.open("index.html");
    assert!(is_newer(&page));
    page.open("pig/rules.html");
    page.expect_text("title", "Rewritten");

    let other = scratch("another site");
    fs::write(other.join("index.html"), "<title>Another site</title>").unwrap();
    page.server().change(|host| host.root = other);
    page.open("index.html");
    // The browser's own requests for icons may fail while the worker removes itself, as these do.
    page.run("setInterval(() => fetch('gone.png').catch(() => {}), 5)");
    let left = "Promise.all([caches.keys(), navigator.serviceWorker.getRegistrations()])";
    wait_until("the worker is gone", || {
        page.eval(&format!("{left}.then((all) => all.flat().length)")) == 0
    });
    page.open("index.html");
    page.expect_text("title", "Another site");
}

#[test]
fn two_copies_on_one_host_keep_their_own_caches() {
    let page =
        with_worker(Host { neighbours: vec![("/club/".into(), NEWER.clone())], ..Host::default() });
    install(&page, "index.html");
    install(&page, "club/index.html");
    page.server().change(|host| host.neighbours[0].1 = site().to_owned());
    visit_and_stay(&page, "club/index.html");
    page.server().change(|host| host.root = NEWER.clone());
    visit_and_stay(&page, "index.html");
    set_down(&page, true);
    for (folder, newer) in [("", true), ("club/", false)] {
        play(&page, folder, "othello");
        assert_eq!(is_newer(&page), newer);
    }
}
