//! The example club's site, which `docs/your-site.md` walks through.

use parlour_tests::example_project;

use crate::markup::{assert_whole, between};
use crate::project::{Project, assert_has, tree};

#[test]
fn the_club_builds_with_no_warning_and_is_its_own() {
    let project = Project { root: example_project("club") };
    project.run(&["--strict"]);
    assert_whole(&tree(&project.path("dist")));
    let page = |path: &str| project.read(&format!("dist/{path}"));
    let part =
        |path: &str, open, close| between(&page(path), open, close).next().unwrap().to_owned();

    assert_has(
        &page("index.html"),
        &["Have a go", "From the club", "#size=6&amp;computer=2&amp;level=2\""],
    );
    assert_has(
        &part("news/new-room.html", "<header", "</header>"),
        &[
            "src=\"../logo.svg\"",
            "Harbour Games Club",
            "href=\"index.html\">News<",
            "href=\"../about.html\">About us<",
        ],
    );
    assert_has(
        &part("fi/index.html", "<header", "</header>"),
        &[
            "Sataman pelikerho",
            "href=\"../news/index.html\">Uutiset<",
            "href=\"kerho.html\">Kerhosta<",
        ],
    );
    assert_has(
        &part("fi/index.html", "<footer", "</footer>"),
        &["Pelaamme", "\"mailto:club@example.org\">Kirjoita"],
    );
    assert_has(&page("fi/manifest.webmanifest"), &["Sataman pelikerho"]);
    assert_has(
        &part("about.html", "<footer", "</footer>"),
        &["href=\"fi/kerho.html\" lang=\"fi\""],
    );
    assert_has(
        &part("fi/kerho.html", "<footer", "</footer>"),
        &["href=\"../about.html\" lang=\"en\""],
    );
    assert_has(
        &page("404.html"),
        &["<h1>Off the board", "href=\"https://example.org/club/news/index.html\"", "lang=\"fi\""],
    );
    assert_has(
        &page("news/index.html"),
        &["8 December 2026", "https://example.org/club/news/feed.xml"],
    );
}
