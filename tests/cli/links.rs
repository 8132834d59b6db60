//! Links between pages.

use crate::project::{Project, assert_has};

#[test]
fn a_link_to_a_source_goes_to_the_built_page_and_heading() {
    let project = Project::new();
    project.write(
        "content/en/club.md",
        "[a](pig.md#odds) [b](news/may.md) [c](https://example.org/x.md)",
    );
    project.write("content/en/news/may.md", "[a](../pig.md#odds) [b](/othello/play.html#moves=f5)");
    project.build();
    let club = ["\"pig/rules.html#odds\"", "\"news/may.html\"", "\"https://example.org/x.md\""];
    assert_has(&project.read("dist/club.html"), &club);
    let may = ["\"../pig/rules.html#odds\"", "\"../othello/play.html#moves=f5\""];
    assert_has(&project.read("dist/news/may.html"), &may);
    assert_has(&project.read("dist/pig/rules.html"), &["id=\"odds\""]);
}

#[test]
fn all_broken_links_are_reported_together_and_the_old_site_stays() {
    let project = Project::new();
    project.build();
    let broken =
        ["pog.md", "pig.md#ods", "Pig.md", "pig.md#Odds", "#nowhere", "gone.png", "../../up.html"];
    let links = broken.map(|address| format!("[a]({address})\n")).concat();
    project.write("content/en/club.md", format!("+++\ntitle = 'Club'\n+++\n{links}"));
    let line = project.edit("content/en/pig.md", "## Odds", "![a](gone.gif)\n\n## Odds");
    let mut said: Vec<String> = (broken.iter().zip(4..))
        .map(|(address, line)| format!("content/en/club.md:{line}: broken link `{address}`"))
        .collect();
    said.extend([format!("content/en/pig.md:{line}:"), "8 errors".to_owned()]);
    project.refuses(&[], &said.iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn links_written_in_html_are_checked_too() {
    let project = Project::new();
    project.write("content/en/club.md", "# Club\n\n<a href=\"gone.html\">Gone</a>");
    project.refuses(&[], &["content/en/club.md:3:", "gone.html"]);
}
