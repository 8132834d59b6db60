//! Markdown as GitHub shows it.

use parlour_tests::photo;

use crate::markup::between;
use crate::project::{Project, assert_has};

/// The article of each text, built as a page with no warning.
fn articles<const N: usize>(project: &Project, texts: [&str; N]) -> [String; N] {
    for (number, text) in texts.iter().enumerate() {
        project.write(&format!("content/en/p{number}.md"), text);
    }
    project.build();
    std::array::from_fn(|number| {
        between(&project.read(&format!("dist/p{number}.html")), "<article", "</article>").collect()
    })
}

#[test]
fn tasks_alerts_bare_addresses_and_footnotes() {
    let [tasks, alert, bare, literal, notes] = articles(
        &Project::new(),
        [
            "- [x] Chairs\n- [ ] Tea",
            "> [!WARNING]\n> Mind the step.",
            "See https://example.org/a_b_c?x=1&y=2. Or (www.example.org), or club@example.org, not pig.md <3",
            "`https://a.example` [https://b.example](pig.md) <a href='index.html'>www.c.example</a>\n\n    https://d.example",
            "[^b]: Bee[^c].\n\nOne[^A], two[^b], again[^a].\n\n[^a]: Ay.\n\n[^c]: Sea.\n\n## Note a\n\nLast words.",
        ],
    );
    assert_has(
        &tasks,
        &["disabled checked aria-label=\"Done\">", "disabled aria-label=\"Not done\">"],
    );
    assert_has(&alert, &["data-kind=\"warning\"", ">Warning</p>", "Mind the step."]);
    assert!(!alert.contains("[!"));
    let links: Vec<&str> = between(&bare, "href=\"", "\"").collect();
    assert_eq!(
        links,
        [
            "https://example.org/a_b_c?x=1&amp;y=2",
            "https://www.example.org",
            "mailto:club@example.org"
        ]
    );
    assert_has(&bare, &["not pig.md &lt;3"]);
    assert!(!literal.contains("href=\"http"), "{literal}");

    let order = ["One", "Last words.", "Ay.", "Bee", "Sea."].map(|text| notes.find(text).unwrap());
    assert!(order.is_sorted(), "{notes}");
    assert_has(
        &notes,
        &[
            "<h2 id=\"note-a\">",
            "href=\"#note-a-1\">1<",
            "href=\"#note-b\">2<",
            "href=\"#note-c\">3<",
        ],
    );
    assert_eq!(notes.matches("class=\"back\"").count(), 4);
    for anchor in between(&notes, "href=\"#", "\"") {
        assert_eq!(notes.matches(&format!("id=\"{anchor}\"")).count(), 1, "{anchor}");
    }
}

#[test]
fn anchors_are_githubs_and_the_first_releases_still_lead_there() {
    let project = Project::new();
    let text = "# Club\n\n## Theme\n\n## Page content\n\n## ❤️ Thanks\n\n## नमस्ते\n\n## Area m²\n\n\
        [a](#theme) [b](#page-content) [c](#\u{fe0f}-thanks) [d](#नमस्ते) [e](#area-m) [old](#theme-1) [old](#area-m²)";
    let [article] = articles(&project, [text]);
    let ids: Vec<&str> = between(&article, "<h2 id=\"", "\"").collect();
    assert_eq!(ids, ["theme", "page-content", "\u{fe0f}-thanks", "नमस्ते", "area-m"]);
    let page = project.read("dist/p0.html");
    let mut all: Vec<&str> = between(&page, " id=\"", "\"").collect();
    all.sort_unstable();
    assert!(all.windows(2).all(|pair| pair[0] != pair[1]), "{all:?}");
    assert_has(&page, &["href=\"#site-page-content\"", "<main id=\"site-page-content\""]);
}

#[test]
fn pictures_nest_and_only_a_die_is_drawn_as_one() {
    let project = Project::new();
    project.write("content/en/x.png", photo("plain.png"));
    project.write("content/en/prejudice/cover.jpg", photo("plain.jpg"));
    let [nested, cover, die] = articles(
        &project,
        ["![a ![b](x.png) c](x.png) d", "![](prejudice/cover.jpg)", "![](../../dice/pig-1.svg)"],
    );
    assert_has(&nested, &["<p><img src=\"x.png\" alt=\"a b c\" width", "> d</p>"]);
    assert_has(&cover, &["<img src=\"prejudice/cover.jpg\" alt=\"\" width"]);
    assert_has(&die, &["class=\"die\""]);
}

#[test]
fn a_title_is_the_top_heading_or_else_the_files_name_and_shows_once() {
    let project = Project::new();
    project.write("content/en/opening-hours.md", "We open at six.\n\n## Holidays\n\nNever.");
    let [lesser] = articles(&project, ["## Small start\n\nText."]);
    assert_has(&lesser, &["<h1 id=\"small-start\">"]);
    assert_eq!(lesser.matches("Small start").count(), 1);
    let hours = project.read("dist/opening-hours.html");
    assert_has(&hours, &["<title>Opening hours · ", "<h1>Opening hours</h1>"]);
    assert_eq!(hours.matches("Holidays").count(), 1);
}

#[test]
fn a_fence_may_have_capitals_and_numbered_moves() {
    let project = Project::new();
    let [plain, loose] = articles(
        &project,
        ["# A\n```othello\nmoves: f5d6c3\n```", "# A\n```Othello\nmoves: 1. F5 D6 2.C3\n```"],
    );
    assert_has(&plain, &["<svg"]);
    assert_eq!(plain, loose);
}

#[test]
fn text_is_read_as_it_was_meant_and_code_is_untouched() {
    let cases = [
        ("#\u{a0}Cup\n\n```\n#\u{a0}note\n```", "<h1 id=\"cup\">Cup</h1>"),
        (
            "#\u{a0}Cup\n\n```\n#\u{a0}note\n```\n\n`#\u{a0}`",
            "#\u{a0}note\n</code></pre>\n<p><code>#\u{a0}<",
        ),
        ("# A\n\n## The set {1, 2}", "<h2 id=\"the-set-1-2\">The set {1, 2}<"),
        ("# A\n\nEmpty {}\n---", ">Empty {}</h2>"),
        ("# A\n\n## Rules {#own .wide}", "<h2 id=\"own\" class=\"wide\">Rules<"),
        (
            "詳細は https://example.org/cup。参加は無料です。",
            "cup\">https://example.org/cup</a>。参加",
        ),
        ("詳細はhttps://example.org/オセロ、です", "は<a href=\"https://example.org/オセロ\">"),
        ("«https://example.org/a–b»", "«<a href=\"https://example.org/a–b\">"),
        (
            "`{% raw %}` \\{{< a >}} &#123;% b %} {{1, 2}, {3}}",
            "</code> {{&lt; a &gt;}} {% b %} {{1, 2}, {3}}",
        ),
        ("    {{ a }}\n\n<code>{{ b }}</code>\n\n<pre>\n{% c %}\n</pre>", "{% c %}"),
    ];
    for (article, (_, wanted)) in
        articles(&Project::new(), cases.map(|case| case.0)).iter().zip(cases)
    {
        assert_has(article, &[wanted]);
    }
}

#[test]
fn another_tools_tag_is_refused_with_the_way_to_write_it() {
    let project = Project::new();
    let tags = [
        "{% comment %}Bob owes 40{% endcomment %}",
        "{{< youtube x >}}",
        "{{% note %}}",
        "[a]({{ site.baseurl }}/a.md)",
        "<div>{{ video(id=\"x\") }}</div>",
        "{# Bob owes 40 #}",
        "{::comment}",
        "Hi %%Bob owes 40%%",
    ];
    project.write("content/a.md", format!("+++\n+++\n{}", tags.join("\n\n")));
    project.write("content/b.html", "---\n---\n<p>{% comment %}");
    project.write("content/draft.md", "---\ndraft: true\n---\n{{< youtube x >}}");
    project.refuses(
        &[],
        &["a.md:3: ", "a.md:15: ", "b.html:3: ", "another tool", "`&#123;`", "9 errors"],
    );
}

#[test]
fn a_description_is_about_160_characters_with_or_without_spaces() {
    let project = Project::new();
    articles(&project, [&format!("WOC {}", "大".repeat(350)), &"word ".repeat(70)]);
    for (page, wanted) in [
        ("p0", format!("WOC {}…", "大".repeat(156))),
        ("p1", format!("{}word…", "word ".repeat(31))),
    ] {
        assert_has(
            &project.read(&format!("dist/{page}.html")),
            &[&format!("content=\"{wanted}\"")],
        );
    }
}
