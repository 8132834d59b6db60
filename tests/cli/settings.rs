//! `site.toml`, and an owner's stylesheet.

use crate::markup::{addresses, assert_whole, between, pages};
use crate::project::{Project, assert_has};

#[test]
fn title_accent_and_footer_are_the_owners() {
    let project = Project::new();
    project.settings("title = 'Ann & <Bo>'\naccent = '#12ab9f'\nfooter = 'Kept by <us>'");
    let site = project.build();
    assert_has(
        &project.read("dist/pig/rules.html"),
        &["· Ann &amp; &lt;Bo&gt;</title>", "Kept by &lt;us&gt;"],
    );
    assert_has(&project.read("dist/manifest.webmanifest"), &["\"Ann & <Bo>\""]);
    for (path, html) in pages(&site) {
        let first = addresses(html).find(|address| address.ends_with(".css"));
        let sheet = first
            .map(|address| project.read(&format!("dist/{}", address.trim_start_matches("../"))));
        assert!(sheet.as_deref().unwrap_or(html).contains("#12ab9f"), "{path}");
    }
}

#[test]
fn only_the_chosen_games_and_languages_are_published_in_their_order() {
    let project = Project::whole();
    project.settings("games = ['pig', 'othello']\nlanguages = ['fi', 'en']");
    let site = project.build();
    assert_whole(&site);
    let home = project.read("dist/index.html");
    assert_eq!(
        between(&home, "game-card\" data-game=\"", "\"").collect::<Vec<_>>(),
        ["pig", "othello"]
    );
    assert_has(&home, &["<html lang=\"fi\""]);
    assert!(site.contains_key("en/pig/play.html"));
    assert_eq!(site.keys().find(|path| path.contains("gomoku") || path.starts_with("et/")), None);
}

#[test]
fn a_base_url_brings_a_sitemap_canonical_links_and_previews() {
    let project = Project::new();
    assert!(!project.build().contains_key("sitemap.xml"));
    assert!(!project.read("dist/index.html").contains("canonical"));
    project.settings("base_url = 'https://example.org/our games'");
    let (site, base) = (project.build(), "https://example.org/our%20games/");
    let sitemap = project.read("dist/sitemap.xml");
    let listed: Vec<_> =
        between(&sitemap, "<loc>", "</loc>").map(|url| url.strip_prefix(base).unwrap()).collect();
    assert!(listed.iter().all(|&path| site.contains_key(path)));
    assert!(listed.contains(&"pig/rules.html") && !listed.contains(&"404.html"));
    let canonical = format!("rel=\"canonical\" href=\"{base}pig/rules.html\"");
    let picture = format!("og:image\" content=\"{base}assets/preview.");
    assert_has(&project.read("dist/pig/rules.html"), &[&canonical, &picture, "og:title"]);
    assert_has(&project.read("dist/404.html"), &[&format!("href=\"{base}\"")]);
}

#[test]
fn an_owners_stylesheet_comes_last_under_a_name_that_follows_its_contents() {
    let project = Project::new();
    let names = ["tomato", "salmon"].map(|colour| {
        project.write("content/custom.css", format!("h1 {{ color: {colour} }}"));
        let site = project.build();
        let own = site.keys().find(|path| path.contains("custom.")).unwrap().clone();
        assert_has(&project.read(&format!("dist/{own}")), &[colour]);
        for (path, html) in pages(&site) {
            let last = addresses(html).filter(|address| address.ends_with(".css")).last();
            assert!(
                last.map_or_else(|| html.contains(colour), |last| last.ends_with(&own)),
                "{path}"
            );
        }
        own
    });
    assert_ne!(names[0], names[1]);
}

#[test]
fn a_wrong_setting_is_named_with_its_line_and_the_old_site_stays() {
    let project = Project::new();
    project.build();
    for (setting, cause) in [
        ("titel = 'A'", "titel"),
        ("title = ' '", "`title`"),
        ("accent = 'gold'", "`accent`"),
        ("base_url = 'example.org'", "`base_url`"),
        ("games = ['otello']", "did you mean `othello`"),
        ("games = []", "at least one"),
        ("games = ['pig', 'pig']", "twice"),
        ("languages = ['sv']", "has no `sv/strings.toml`"),
        ("languages = ['svenska']", "not one of en, et, fi"),
        ("exclude = ['*.{doc,xls}']", "write each by itself"),
        ("include = '_notes/'", "sequence"),
        ("language.sv.title = 'Klubben'", "`sv`"),
        ("language.en.titel = 'Club'", "titel"),
        ("logo = 'gone.png'", "`logo`"),
        ("header_links = ['gone.md']", "there is no `content/en/gone.md`"),
        ("header_links = ['pig.md#ods']", "did you mean `odds`"),
        ("footer_links = ['https://example.org/']", "no title"),
        ("footer_links = [{ label = 'A', to = 'pig.md' }]", "{ text ="),
        ("defaults.otello.size = 6", "did you mean `othello`"),
        ("defaults.othello.szie = 6", "did you mean `size`"),
        ("defaults.othello.size = 7", "one of 4, 6, 8"),
        ("defaults.pig.opponent = 'computer'", "one of hold20"),
        ("defaults.gomoku = { rule = 'renju', size = 19 }", "do not go together"),
    ] {
        project.settings(&format!("# Ours\n{setting}"));
        project.refuses(&[], &["content/site.toml:2:", cause]);
    }
}

#[test]
fn the_pictures_of_an_owners_stylesheet_are_checked_and_travel_with_the_rule_book() {
    let project = Project::new();
    project.write("content/my felt.gif", "felt");
    project
        .write("content/custom.css", "/* url(old.png) */ a { background: url( 'my felt.gif' ) }");
    project.build();
    assert_has(&project.read("dist/rule-book.html"), &["url( 'data:image/gif;base64,ZmVsdA==' )"]);
    project
        .write("content/custom.css", "a { background: url(felt.png),\nurl(//example.org/a.png) }");
    project.refuses(&[], &["custom.css:1: `felt.png` is not", "custom.css:2:", "would be blocked"]);
}

#[test]
fn a_site_of_two_games_speaks_of_those_and_needs_only_their_strings() {
    let project = Project::new();
    project.settings("games = ['gomoku', 'othello']\nlanguages = ['en', 'sv']");
    project.write("content/sv/strings.toml", "");
    let said = project.warnings(&[]);
    assert_has(&said, &["[othello] lacks", "[analysis] lacks", "[table] lacks"]);
    for section in
        ["blackjack", "trainer", "strategy", "chart", "score", "pig", "mastermind", "dice-a-roo"]
    {
        assert!(!said.contains(&format!("[{section}")), "{section}");
    }
    assert_has(&project.read("dist/index.html"), &["content=\"Play Gomoku, Othello. Free"]);
}

#[test]
fn clean_urls_name_pages_as_a_host_that_drops_their_endings_does() {
    let project = Project::new();
    project.settings("base_url = 'https://example.org/'\nclean_urls = true");
    project.write("content/news/2026-03-04-cup.md", "Won.");
    assert_whole(&project.build());
    for (page, address) in [("index", ""), ("news/index", "news/"), ("pig/rules", "pig/rules")] {
        let address = format!("https://example.org/{address}");
        assert_has(
            &project.read(&format!("dist/{page}.html")),
            &[&format!("\"canonical\" href=\"{address}\"")],
        );
        assert_has(&project.read("dist/sitemap.xml"), &[&format!("<loc>{address}</loc>")]);
    }
    // A reader takes an entry with a new id for a new post.
    assert_has(&project.read("dist/news/feed.xml"), &["04-cup\"", "04-cup.html</id>"]);
}
