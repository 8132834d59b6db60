//! An owner's Markdown pages.

use crate::project::{Project, assert_has};

#[test]
fn any_markdown_file_becomes_a_titled_page_that_home_links_to() {
    let project = Project::new();
    let pages = [
        ("bare.md", "# No matter\n\nText.", "No matter"),
        ("toml.md", "+++\ntitle = 'From TOML'\n+++\n# Heading", "From TOML"),
        ("yaml.md", "---\ntitle: \"From: YAML\"\ntags: [a, b]\n---\n# Heading", "From: YAML"),
        ("dated.md", "---\ndate: 2026-01-01\n---\n# Dated", "Dated"),
        ("loud.MD", "# Loud", "Loud"),
        ("long.markdown", "Long *one*\n===", "Long one"),
        ("ruled.md", "***\n\nText.\n\n# Ruled", "Ruled"),
        ("marks.md", "# Q & A \\<b>", "Q &amp; A &lt;b&gt;"),
    ];
    for (name, text, _) in pages {
        project.write(&format!("content/en/{name}"), text);
    }
    project.build();
    for (name, _, title) in pages {
        let page = format!("{}.html", name.split('.').next().unwrap());
        assert_has(
            &project.read(&format!("dist/{page}")),
            &[&format!("<title>{title} · Parlour<")],
        );
        assert_has(&project.read("dist/index.html"), &[&format!("href=\"{page}\">{title}<")]);
    }
}

#[test]
fn tables_footnotes_and_heading_anchors_are_rendered() {
    let project = Project::new();
    let text = "# Club\n\n## Our nights\n\n| a |\n|---|\n| b |\n\nFact[^1].\n\n[^1]: Source.\n\n## Our nights";
    project.write("content/en/club.md", text);
    project.build();
    let html = project.read("dist/club.html");
    assert_has(&html, &["<td>b</td>", "<sup", "Source."]);
    assert_eq!(html.matches("id=\"our-nights\"").count(), 1);
    assert_eq!(html.matches("id=\"our-nights").count(), 2);
}

#[test]
fn two_files_may_not_take_one_address() {
    let project = Project::new();
    for name in ["club.md", "club.markdown"] {
        project.write(&format!("content/en/{name}"), "# Club");
    }
    project.refuses(&[], &["club.md", "club.markdown", "club.html"]);
    project.remove("content/en/club.markdown");
    project.write("content/en/pig/play.md", "# Mine");
    project.refuses(&[], &["content/en/pig/play.md", "pig/play.html"]);
}

#[test]
fn rules_cannot_be_a_draft() {
    let project = Project::new();
    project.write("content/en/pig.md", "+++\ndraft = true\n+++\n# Pig");
    project.refuses(&[], &["content/en/pig.md", "`games`"]);
}

#[test]
fn raw_html_may_link_to_another_host_but_not_take_an_object_from_it() {
    let project = Project::new();
    project.write("content/en/a.md", "<a href='https://example.org/'>Club</a>");
    project.build();
    project.write("content/en/a.md", "Hello\n\n<embed src='https://example.org/a.pdf'>");
    project.refuses(&[], &["content/en/a.md:3:", "would be blocked"]);
}
