//! Folders' lists, their feeds, and the index for search.

use crate::markup::{addresses, assert_whole, between, pages};
use crate::project::{Project, assert_has};

/// The addresses in a page's list.
fn listed(project: &Project, page: &str) -> Vec<String> {
    let html = project.read(&format!("dist/{page}"));
    between(&html, "<ul class=\"entries\">", "</ul>")
        .flat_map(addresses)
        .map(str::to_owned)
        .collect()
}

#[test]
fn a_folder_lists_its_folders_then_its_dated_pages_newest_first_then_the_rest() {
    let project = Project::new();
    project.settings("base_url = 'https://example.org/'");
    for (name, text) in [
        ("index", "# Our <news>\n\nRead all about it."),
        ("old", "+++\ndate = 2026-01-05\n+++\n# Old"),
        ("late", "---\ndate: 2026-03-01 23:30:00 -0500\n---\n# Late & \u{1}\\<last>"),
        ("early", "+++\ndate = 2026-03-02T01:00:00Z\n+++\n# Early"),
        ("bundle/index", "---\ndate: '2026-02-01'\n---\n# Bundle"),
        ("round-10", "Ten"),
        ("round-2", "Two"),
        ("past/deep/one", "One"),
        ("hidden", "---\ndate: 2027-01-01\ndraft: true\n---\n"),
    ] {
        project.write(&format!("content/en/news/{name}.md"), text);
    }
    assert_whole(&project.build());
    let order = ["past/index", "late", "early", "bundle/index", "old", "round-2", "round-10"];
    assert_eq!(listed(&project, "news/index.html"), order.map(|name| format!("{name}.html")));
    assert_eq!(listed(&project, "news/past/index.html"), ["deep/index.html"]);
    assert_has(
        &project.read("dist/news/index.html"),
        &["Read all about it.", "\"2026-03-01\">1 March 2026<"],
    );
    assert_has(
        &project.read("dist/news/early.html"),
        &["rel=\"prev\" href=\"late.html\"", "rel=\"next\" href=\"bundle/index.html\""],
    );
    assert!(!project.read("dist/news/late.html").contains("rel=\"prev\""));

    let feed: atom_syndication::Feed = project.read("dist/news/feed.xml").parse().unwrap();
    let ids: Vec<&str> = feed.entries.iter().map(|entry| &*entry.id).collect();
    assert_eq!(
        ids,
        order[1..5]
            .iter()
            .map(|name| format!("https://example.org/news/{name}.html"))
            .collect::<Vec<_>>()
    );
    assert_eq!(feed.entries[0].title.value, "Late &  <last>");
    assert_eq!(feed.updated.to_rfc3339(), "2026-03-01T23:30:00-05:00");
    assert!(!project.has("dist/news/past/feed.xml"));
    project.settings("");
    assert!(!project.build().contains_key("news/feed.xml"));
}

#[test]
fn long_lists_are_paged_and_home_stays_small_however_many_pages_there_are() {
    let project = Project::new();
    project.write("content/en/pages.md", "# An owner's name for a page");
    project.write("content/en/notes/index-2.md", "# And another");
    let home = [60, 600].map(|count| {
        for number in 0..count {
            let text = format!("{} unique{number}word", "Padding, padding. ".repeat(50));
            project.write(&format!("content/en/p{number}.md"), &text);
            project.write(&format!("content/en/notes/n{number}.md"), &text);
        }
        project.build()["index.html"].len()
    });
    assert_eq!(home[0], home[1]);
    let site = project.build();
    assert_whole(&site);
    assert_has(&project.read("dist/pages.html"), &["An owner's name"]);
    for (first, count) in [("pages_.html", 602), ("notes/index.html", 601)] {
        let (folder, mut page) = first.split_at(first.rfind('/').map_or(0, |slash| slash + 1));
        let (mut seen, mut next) = (std::collections::BTreeSet::new(), String::new());
        loop {
            let (path, html) =
                ([folder, page].concat(), project.read(&format!("dist/{folder}{page}")));
            assert!(listed(&project, &path).len() <= 50);
            seen.extend(listed(&project, &path));
            let Some(address) = between(&html, "rel=\"next\" href=\"", "\"").next() else { break };
            address.clone_into(&mut next);
            page = &next;
        }
        assert_eq!(seen.len(), count, "{first}");
    }

    let index: Vec<_> = site.keys().filter(|path| path.starts_with("assets/search-en.")).collect();
    let indexed: String = index.iter().map(|path| project.read(&format!("dist/{path}"))).collect();
    assert!((0..600).all(|number| indexed.matches(&format!("unique{number}word")).count() == 2));
    let naming: Vec<_> = pages(&site)
        .filter(|page| page.1.contains("assets/search-en."))
        .map(|page| page.0)
        .collect();
    assert_eq!(naming, ["search.html"]);
    assert!(!project.read("dist/sw.js").contains("search-en."));
}

#[test]
fn pages_in_a_folder_whose_index_is_taken_are_listed_above_it() {
    let project = Project::new();
    project.write("content/en/pig/our-rules.md", "# Ours");
    project.write("content/en/old/index.html", "<p>Kept");
    project.write("content/en/cased/Index.md", "# Cased");
    project.write("content/en/old/story.md", "# Story");
    project.build();
    assert_has(&project.read("dist/index.html"), &["\"pig/our-rules.html\"", "\"old/story.html\""]);
    assert_eq!(project.read("dist/old/index.html"), "<p>Kept");
    assert!(!project.has("dist/cased/index.html"));
}

#[test]
fn a_page_with_a_name_that_the_generator_uses_is_refused() {
    let project = Project::new();
    project.write("content/en/games.md", "# Our games");
    project.refuses(&[], &["content/en/games.md: ", "`games.html`", "rename it"]);
}
