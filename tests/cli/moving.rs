//! A site that comes from another tool: its addresses, its links and its embeds.

use parlour_tests::{example_project, photo};

use crate::markup::between;
use crate::project::{Project, assert_has, holding};

fn policy(project: &Project, page: &str) -> String {
    between(&project.read(page), "Content-Security-Policy\" content=\"", "\"").collect()
}

#[test]
fn the_example_keeps_its_addresses_and_home_shows_its_latest_posts() {
    let project = Project { root: example_project("moved") };
    project.run(&["--strict"]);
    for (from, to) in [
        ("who-we-are/index.html", "../about.html"),
        ("about/index.html", "../about.html"),
        ("news/cup/index.html", "../cup.html"),
        ("news/2025-11-17-results.html", "cup.html"),
    ] {
        assert_has(&project.read(&format!("dist/{from}")), &[&format!("content=\"0;url={to}\"")]);
    }
    assert_has(
        &project.read("dist/about.html"),
        &[r#"href="2025/03/04/first-night/index.html""#, r#"href="news/cup.html""#],
    );
    assert_has(
        &project.read("dist/2025/03/04/first-night/index.html"),
        &["../../../../about.html"],
    );
    for list in ["index.html", "news/index.html"] {
        let page = project.read(&format!("dist/{list}"));
        assert!(page.find("The cup").unwrap() < page.find("Our first night").unwrap(), "{list}");
    }
    assert!(!project.has("dist/2025/index.html"));
}

#[test]
fn a_moved_page_keeps_its_pictures_and_its_translation() {
    let project = Project::empty();
    project.settings("languages = [\"en\", \"fi\"]");
    project.write(
        "content/en/a/index.md",
        "---\nurl: /x/y/\n---\n<img\n src='p.svg' alt='\"'> [b](../b/) <a href='/b#top'>b</a>",
    );
    project.write("content/en/a/p.svg", "<svg/>");
    project.write("content/en/b.md", "B");
    project.write("content/fi/a/index.md", "---\nslug: ää\n---\nA");
    project.run(&["--strict"]);
    let wanted = [
        r#"<img src="../../a/p.svg" alt="&quot;" loading="lazy">"#,
        r#"href="../../b.html">b"#,
        "../../b.html#top",
        "fi/%C3%A4%C3%A4/index.html",
    ];
    assert_has(&project.read("dist/x/y/index.html"), &wanted);
}

#[test]
fn an_address_cannot_leave_the_site_or_its_guard_or_take_anothers_place() {
    for (matter, cause) in [
        ("url: /../out.html", "out of the site"),
        ("aliases: [/.well/x]", "hidden"),
        ("permalink: /:categories/x/", "placeholder"),
        ("permalink: /phones/", ".htaccess"),
        ("aliases: [/phones/]", ".htaccess"),
        ("slug: other", "so would"),
        ("url: /", ".htaccess"),
    ] {
        let project = Project::empty();
        project.write("content/members/.htaccess", "Require valid-user");
        project.write("content/members/other.md", "Other");
        project.write("content/members/phones.md", format!("---\n{matter}\n---\nSecret"));
        project.refuses(&[], &[cause]);
    }
}

#[test]
fn broken_links_are_summed_up_and_can_be_let_through() {
    let project = Project::empty();
    project.settings("languages = [\"en\"]");
    project.write(
        "content/a.md",
        (0..25).map(|number| format!("[x](/gone-{number}/)\n")).collect::<String>() + "[y](y.md)",
    );
    project.refuses(&[], &["15 more of this kind", "Stopped on 26 errors"]);
    project.settings("languages = [\"en\"]\nbroken_links = \"warn\"");
    assert_eq!(project.warnings(&[]).matches("broken link `/gone").count(), 10);
    assert_eq!(project.warnings(&["check", "--all"]).matches("broken link `/gone").count(), 25);
}

#[test]
fn an_embed_is_allowed_by_its_own_page_alone_and_named() {
    let project = Project::empty();
    project.settings("languages = [\"en\"]");
    let embeds = "![a](https://Pics.example/a.png)\n\n<iframe src='https://map.example:8443/?a=b;c'></iframe>\n<video poster='https://pics.example/p.jpg'><source src='https://film.example/f.mp4'></video>";
    project.write("content/a.md", embeds);
    project.write("content/b.md", "B");
    assert_has(&project.run(&["--strict"]), &["film.example, map.example:8443, pics.example."]);
    let allowed = "; frame-src 'self' https://map.example:8443; img-src 'self' https://pics.example; media-src 'self' https://film.example";
    assert_eq!(policy(&project, "dist/a.html"), policy(&project, "dist/b.html") + allowed);

    project.write(
        "content/a.md",
        "![a](http://pics.example/a.png) <img src='https://a.example;script-src/'>",
    );
    assert_has(&project.warnings(&[]), &["only an `https://`", "plain name"]);
    assert_eq!(policy(&project, "dist/a.html"), policy(&project, "dist/b.html"));
    project.write("content/a.md", "<script src='https://code.example/a.js'></script>");
    project.refuses(&[], &["could read and change"]);
}

#[test]
fn a_picture_gets_the_size_that_it_is_shown_at() {
    let project = Project::empty();
    project.write("content/p.jpg", photo("phone.jpg"));
    project.write("content/p.svg", r#"<?xml version="1.0"?><svg width="16px" height="24"/>"#);
    project.write(
        "content/a.md",
        "![a](p.jpg) ![b](p.svg) <img src='/p.jpg'> <img src='p.jpg' width='5'>",
    );
    let page = String::from_utf8(project.build().remove("a.html").unwrap()).unwrap();
    assert_eq!(page.matches(r#"width="16" height="24" loading="lazy""#).count(), 3, "{page}");
}

#[test]
fn a_class_meets_no_word_of_betting() {
    let project = Project { root: example_project("classroom") };
    let mut site = project.build();
    site.retain(|path, _| path.ends_with(".html") || path.contains("search-"));
    for word in [" stake", "Stake", "mail address", " bet ", "betting", "asino", "Blackjack"] {
        assert_eq!(holding(&site, word), [""; 0], "{word}");
    }
    assert_has(&project.read("dist/pig/index.html"), &[r#"id="name""#]);
}

#[test]
fn the_top_of_the_site_is_home_in_links_and_in_front_matter() {
    let project = Project::empty();
    project.settings("languages = [\"en\"]");
    project.write(
        "content/a.md",
        "---\naliases: [/, /othello/]\n---\n[home](/) [game](/othello/) [draft](/soon/)",
    );
    project.write("content/soon.md", "---\ndraft: true\n---\nSoon");
    assert_eq!(project.warnings(&[]).matches("this alias is not made").count(), 2);
    assert_has(
        &project.read("dist/a.html"),
        &[r#"href="index.html">home"#, r#"href="othello/index.html">game</a> draft"#],
    );
    project.write("content/a.md", "---\npermalink: /\n---\nA");
    project.refuses(&["check"], &["published as `index.html`"]);
}

#[test]
fn a_move_breaks_no_link_list_or_page_of_the_same_name() {
    let project = Project::empty();
    project.settings("languages = [\"en\"]");
    project.write("content/About.md", "---\nslug: about\n---\nA");
    project.write("content/news/_index.md", "---\nurl: /blog/\n---\nNews");
    project.write("content/news/p.svg", "<svg/>");
    project.write("content/news/r.md", "---\nurl: /2025/01/r/\n---\n[g](../othello/index.html) <img src='p.svg' srcset='p.svg 1x, p.svg 2x'>");
    project.run(&["--strict"]);
    assert_has(
        &project.read("dist/2025/01/r/index.html"),
        &["../../../news/p.svg 1x, ../../../news/p.svg 2x"],
    );
    assert_has(&project.read("dist/news/index.html"), &["<p>News", "../2025/01/r/index.html"]);
    assert_has(&project.read("dist/blog/index.html"), &["url=../news/index.html"]);
    assert!(!project.build().contains_key("About.html"));
}
