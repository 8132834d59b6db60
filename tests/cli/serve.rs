//! `parlour serve`, asked over loopback.

use std::io::{Read, Write};
use std::net::TcpStream;

use parlour_tests::wait_until;

use crate::project::{Project, assert_has};
use parlour_tests::Preview;

/// The whole answer to a request, sent just as it is written.
fn ask(preview: &Preview, request: &str, host: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(&preview.address).unwrap(), Vec::new());
    write!(stream, "{request} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
    stream.read_to_end(&mut answer).unwrap();
    String::from_utf8_lossy(&answer).into_owned()
}

fn get(preview: &Preview, path: &str) -> String {
    ask(preview, &format!("GET {path}"), &preview.address)
}

#[test]
fn it_serves_the_site_on_loopback() {
    let project = Project::new();
    let preview = Preview::start(&project.root);
    assert!(preview.address.starts_with("127.0.0.1:"));
    assert_has(&get(&preview, "/?a=1"), &[" 200 ", "text/html", "<title>Parlour<"]);
    assert_has(&get(&preview, "/pig"), &[" 302 ", "Location: /pig/"]);
    assert_has(&get(&preview, "/x/y/z"), &[" 404 ", "No such page"]);
    let manifest = project.read("dist/.parlour-manifest");
    let wasm = manifest.lines().find(|path| path.ends_with(".wasm")).unwrap();
    assert_has(&get(&preview, &format!("/{wasm}")), &["Content-Type: application/wasm"]);
    let port = preview.address.rsplit(':').next().unwrap();
    project.refuses(&["serve", "--port", port], &[&format!("port {port}")]);
}

#[test]
fn it_gives_out_nothing_but_the_site() {
    let project = Project::new();
    project.write("private.txt", "private");
    project.write("dist/.git/config", "private");
    let preview = Preview::start(&project.root);
    let absolute = project.path("private.txt").to_str().unwrap().replace(' ', "%20");
    for path in [
        "/../private.txt",
        "/%2e%2e/private.txt",
        "/pig/..%2f..%2fprivate.txt",
        "/..\\private.txt",
        "/../content/site.toml",
        "/.git/config",
        "/.parlour-manifest",
        &format!("/{absolute}"),
    ] {
        // An answer in HTTP/1.0 makes a browser hang up, without which a burst of requests can stall.
        assert_has(&get(&preview, path), &["HTTP/1.0 404 "]);
    }
    assert_has(&ask(&preview, "GET /", "other.example"), &["HTTP/1.0 403 "]);
    assert_has(&ask(&preview, "DELETE /index.html", "localhost"), &["HTTP/1.0 405 "]);
}

#[test]
fn it_follows_edits_and_keeps_the_last_good_site_through_an_error() {
    let project = Project::new();
    let preview = Preview::start(&project.root);
    let says = |path, text| wait_until(text, || get(&preview, path).contains(text));
    project.write("content/en/club.md", "# Tuesdays");
    says("/club.html", "Tuesdays");
    project.write("content/en/club.md", "# Fridays\n\n[a](gone.md)");
    says("/.parlour/state", "content/en/club.md:3:");
    assert_has(&get(&preview, "/club.html"), &["Tuesdays"]);
    project.remove("content/en/club.md");
    says("/club.html", "No such page");
    assert!(!get(&preview, "/.parlour/state").contains("error"));
}

#[test]
fn it_starts_on_broken_content_and_recovers() {
    let project = Project::new();
    project.settings("titel = 'Ours'");
    let preview = Preview::start(&project.root);
    assert_has(&get(&preview, "/.parlour/state"), &["content/site.toml:1:"]);
    project.settings("title = 'Ours'\n\n");
    wait_until("the site is built", || get(&preview, "/").contains("<title>Ours<"));
}

#[test]
fn drafts_are_shown_when_asked_for_and_never_written() {
    let project = Project::new();
    project.write("content/en/news/plan.md", "+++\ndraft = true\n+++\n# Surprise");
    project.write("content/en/_drafts/idea.md", "# Idea");
    project.write("content/en/2099-01-01-quiz/index.md", "# Quiz");
    project.write("content/en/2099-01-01-quiz/answers.txt", "Answers");
    project.write("content/en/_private/a.md", "# Private");
    let preview = Preview::with(&project.root, &["--drafts"]);
    assert_has(&get(&preview, "/2099-01-01-quiz/answers.txt"), &[" 200 "]);
    assert_has(&get(&preview, "/_private/a.html"), &[" 404 "]);
    assert_has(&get(&preview, "/news/plan.html"), &[" 200 ", "Surprise", "<mark>Draft<"]);
    assert_has(&get(&preview, "/news/"), &["plan.html"]);
    assert_has(&get(&preview, "/_drafts/idea.html"), &[" 200 "]);
    assert!(!project.has("dist"));
    assert_has(&get(&Preview::start(&project.root), "/news/plan.html"), &[" 404 "]);
}
