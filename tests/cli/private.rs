//! Only what an owner means to publish is published, and the build says what was not.

use std::os::unix::fs::symlink;

use parlour_tests::photo;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::markup::assert_whole;
use crate::project::{Project, assert_has, holding, tree, unzipped};

const WORD: &str = "quokka";
const GUARD: &str = "AuthType Basic\nAuthName quokka\nRequire valid-user";

/// Files that their names make private, each with a part of its reason.
const NAMES: [(&str, &str); 12] = [
    ("id_rsa", "a key"),
    ("prod.env", "a key"),
    (".env", "hidden"),
    ("IMG_1.xmp", "metadata"),
    ("about.md.orig", "backup"),
    ("about.md.old", "backup"),
    ("about.md.save", "backup"),
    ("about (conflicted copy 2026-12-01).md", "second copy"),
    ("_private/a.md", "begins with `_`"),
    ("_drafts/plan.txt", "_drafts"),
    ("2099-01-01-party.md", "dated 2099-01-01"),
    ("Minutes.DOCX", "\"*.docx\""),
];
/// Front matter that holds a page back, likewise.
const MATTERS: [(&str, &str); 12] = [
    ("+++\ndraft = true\n+++", "`draft: true`"),
    ("---\nDraft: Yes\n---", "`Draft: Yes`"),
    ("---\nlater: &a true\ndraft: *a\n---", "`draft: true`"),
    ("---\npublished: false\n---", "`published: false`"),
    ("---\npublish: false\n---", "`publish: false`"),
    ("+++\nrender = false\n+++", "`render: false`"),
    ("---\n_build:\n  render: never\n---", "`_build.render: never`"),
    ("+++\nheadless = true\n+++", "`headless: true`"),
    ("{ \"draft\": true }", "`draft: true`"),
    ("---\nexpiryDate: 2020-01-01\n---", "expired on 2020-01-01"),
    ("---\ndate: 2099-01-01\n---", "dated 2099-01-01"),
    ("+++\ndate = 2020-01-01\npublishDate = 2099-01-01T10:00:00Z\n+++", "dated 2099-01-01"),
];

/// Puts one private thing of every kind somewhere in the content. Returns each file with a part of its reason.
fn hide_things(project: &Project, rng: &mut SmallRng) -> Vec<(String, &'static str)> {
    let mut hidden = Vec::new();
    let (mut number, line_end) = (0, if rng.random() { "\r\n" } else { "\n" });
    let mut folder = |rng: &mut SmallRng| {
        number += 1;
        let places = ["", "en/", "fi/", "en/news/", "fi/a/b/"];
        let own = if rng.random() { format!("{WORD}{number}/") } else { format!("f{number}/") };
        format!("content/{}{own}", places.choose(rng).unwrap())
    };
    let mut hide = |path: String, text: &str, why| {
        project.write(&path, text.replace('\n', line_end));
        hidden.push((path, why));
    };
    hide("content/README.md".into(), WORD, "not for visitors");
    for (name, why) in NAMES {
        hide(folder(rng) + name, WORD, why);
    }
    for (matter, why) in MATTERS {
        let (folder, ending) = (folder(rng), ["md", "markdown", "html"].choose(rng).unwrap());
        let used = ["[a](used.txt)", "<a href='used.txt'>a</a>"]
            [usize::from(*ending == "html" || rng.random())];
        hide(format!("{folder}page.{ending}"), &format!("{matter}\n# {WORD}\n\n{used}"), why);
        hide(folder + "used.txt", WORD, "belongs only to");
    }
    let quiz = folder(rng);
    hide(
        format!("{quiz}index.md"),
        &format!("{}\n{WORD}", MATTERS.choose(rng).unwrap().0),
        "left out",
    );
    hide(format!("{quiz}answers.pdf"), WORD, "belongs only to");
    hide(format!("{quiz}answers.md"), WORD, "a draft");
    hide("content/fi/members/a.md".into(), WORD, "another language");
    let season = folder(rng);
    hide(format!("{season}_index.md"), "---\ncascade:\n  draft: true\n---", "cascade");
    hide(format!("{season}round/one.md"), WORD, "_index.md");

    project.write("outside/a.txt", WORD);
    project.write("content/.secret", WORD);
    let targets = [
        "outside",
        "outside/a.txt",
        "content/.secret",
        &format!("{quiz}answers.pdf"),
        "content/members/list.txt",
    ];
    for target in targets {
        let link = folder(rng) + "link";
        std::fs::create_dir_all(project.path(&link).parent().unwrap()).unwrap();
        symlink(project.path(target), project.path(&link)).unwrap();
        hidden.push((link, "symbolic link"));
    }
    hidden
}

#[test]
fn a_word_in_private_things_of_every_kind_is_nowhere_outside_the_guarded_folder() {
    for seed in 0..3 {
        let (project, mut rng) = (Project::empty(), SmallRng::seed_from_u64(seed));
        project.settings(
            "languages = ['en', 'fi']\nbase_url = 'https://example.org/'\nexclude = ['*.docx']\nheader_links = ['members/']",
        );
        project.write("content/custom.css", "p { background: url(members/seal.svg) }");
        project.write(
            "content/en/news/2026-01-01-open.md",
            "![](../phone.jpg) [In](/members/list.txt)",
        );
        project.write("content/en/phone.jpg", photo("phone.jpg"));
        project.write(
            "content/fi/open.md",
            format!("---\ntranslations: [../members/{WORD}.md]\n---\nAuki"),
        );
        project.write("content/members/.htaccess", GUARD);
        for name in [
            "index.md",
            "quokka.md",
            "2026-02-02-dues.md",
            "deep/quokka.md",
            "list.txt",
            "seal.svg",
        ] {
            project.write(&format!("content/members/{name}"), format!("# {WORD}\n\n{WORD}"));
        }
        let hidden = hide_things(&project, &mut rng);

        project.run(&["--strict"]);
        let site = tree(&project.path("dist"));
        assert_whole(&site);
        let (inside, outside): (Vec<_>, Vec<_>) =
            holding(&site, WORD).into_iter().partition(|path| path.starts_with("members/"));
        assert_eq!(outside, [""; 0], "seed {seed}");
        assert_has(
            &inside.join(" "),
            &["members/.htaccess", "members/deep/index.html", "members/feed.xml"],
        );
        assert_has(&project.read("dist/rule-book.html"), &["background: url('data:,')"]);
        assert!(
            !project.read("dist/sw.js").contains("members")
                && !project.read("dist/sitemap.xml").contains("members")
        );

        let said = project.run(&["check"]);
        for (file, why) in hidden {
            let line = said.lines().find(|line| line.starts_with(&file));
            assert_has(line.unwrap_or_else(|| panic!("{file}\n{said}")), &["left out", why]);
        }
    }
}

#[test]
fn the_zip_holds_only_what_links_reach_and_the_build_names_the_rest() {
    let project = Project::new();
    project.settings("logo = 'logo.svg'\nbase_url = 'https://example.org/club/'\nfooter_links = [{ text = 'A', to = 'foot.pdf' }]");
    let linked = [
        "logo.svg",
        "foot.pdf",
        "wall.gif",
        "a.pdf",
        "whole.pdf",
        "app/index.html",
        "app/a.css",
        "app/b.gif",
        "app/c.gif",
        "shared.pdf",
    ];
    for name in
        linked.into_iter().chain(["members.xlsx", "in/only.pdf", "_redirects", "robots.txt"])
    {
        project.write(&format!("content/{name}"), "text");
    }
    project.write("content/custom.css", "p { background: url(wall.gif) }");
    project
        .write("content/app/index.html", "<link href='a.css'><p style='background: url(c.gif)'>");
    project.write("content/app/a.css", "p { background: url('b.gif') }");
    project.write(
        "content/a.md",
        "[a](a.pdf) [b](app/) [c](shared.pdf) https://example.org/club/whole.pdf.",
    );
    project.write("content/draft.md", "---\ndraft: true\n---\n[c](shared.pdf)");
    project.write("content/members/.htaccess", GUARD);
    project.write("content/members/a.md", "[a](../in/only.pdf)");
    let said = project.run(&["--strict"]);
    assert_has(
        &said,
        &[
            "no page links to them: content/members.xlsx.",
            "drafts: content/draft.md.",
            "reads .htaccess: members/.",
            "link to them: content/in/only.pdf.",
        ],
    );
    let site = tree(&project.path("dist"));
    let zip = unzipped(&site["site.zip"]);
    assert!(linked.iter().all(|path| zip.contains_key(*path)), "{:?}", zip.keys());
    for path in ["members.xlsx", "in/only.pdf", "_redirects", "robots.txt", "members/a.html"] {
        assert!(site.contains_key(path) && !zip.contains_key(path), "{path}");
    }
    assert_eq!(holding(&site, "members.xlsx"), ["members.xlsx"]);
    project.remove("content/members.xlsx");
    assert!(!project.build().contains_key("members.xlsx"));
}

#[test]
fn a_link_to_what_is_left_out_says_why() {
    let project = Project::new();
    project.write("content/_private/a.pdf", "text");
    project.write("content/plan.md", "---\ndraft: true\n---\n");
    project.write("outside/b.gif", "text");
    symlink("../outside", project.path("content/photos")).unwrap();
    project.write("content/a.md", "[Plan](plan.md)");
    let note = "note: content/a.md:1: `plan.md` becomes plain text: content/plan.md is left out, as it is a draft";
    assert_has(&project.run(&["--strict"]), &[note]);
    project.write(
        "content/a.md",
        "[a](_private/a.pdf)\n![b](photos/b.gif)\n<a href='_private/a.pdf'>c</a>\n[d](plan.html)",
    );
    let said = project.warnings(&[]);
    for (line, why) in (1..).zip(["begins with `_`", "leads outside", "begins with `_`", "a draft"])
    {
        let start = format!("warning: content/a.md:{line}: ");
        assert_has(said.lines().find(|line| line.starts_with(&start)).expect(&start), &[why]);
    }
}

#[test]
fn an_owner_can_take_back_what_is_left_out() {
    let project = Project::new();
    project.settings(
        "include = ['_notes/', 'README.md', 'photos', '.config/a.txt']\nexclude = ['*.xlsx']",
    );
    for name in [
        "_notes/a.md",
        "_notes/id_rsa",
        "README.md",
        ".config/a.txt",
        ".config/b.txt",
        "../outside/a.gif",
    ] {
        project.write(&format!("content/{name}"), "text");
    }
    symlink("../outside", project.path("content/photos")).unwrap();
    symlink("README.md", project.path("content/same.txt")).unwrap();
    assert_has(
        &project.run(&["--strict"]),
        &["site.toml:2: \"*.xlsx\" in `exclude` matches no file"],
    );
    for path in ["_notes/a.html", "README.html", "photos/a.gif", ".config/a.txt", "same.txt"] {
        assert!(project.has(&format!("dist/{path}")), "{path}");
    }
    assert!(!project.has("dist/_notes/id_rsa") && !project.has("dist/.config/b.txt"));
    project.settings("exclude = ['_ntoes/']");
    project.refuses(&["--strict"], &["site.toml:1: ", "matches no file"]);
}

#[test]
fn a_guard_over_the_whole_site_changes_nothing_and_one_that_is_left_out_takes_its_folder_along() {
    let project = Project::new();
    project.write("content/.htaccess", GUARD);
    project.write("content/a.md", "# Tuesdays");
    assert_has(
        &holding(&project.build(), "Tuesdays").join(" "),
        &["assets/search-en", "site.zip/index.html"],
    );
    project.write("content/.htaccess", "<Files a.html>\nRequire user ann\n</Files>");
    assert_eq!(holding(&project.build(), "Tuesdays"), ["a.html"]);
    project.settings("exclude = ['.htaccess']");
    assert_eq!(holding(&project.build(), "Tuesdays"), [""; 0]);
}
