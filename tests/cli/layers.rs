//! An owner's folder lies over the built-in content, whichever release wrote it.

use parlour_tests::{released_project, site};

use crate::markup::assert_whole;
use crate::project::{Project, assert_has, assert_same, tree};

const STRINGS: &str = "content/en/strings.toml";

#[test]
fn untouched_released_content_gives_todays_site_whatever_its_line_endings() {
    let project = Project { root: released_project() };
    for file in [STRINGS, "content/en/index.md", "content/style/pages.css"] {
        project.write(file, project.read(file).replace('\n', "\r\n"));
    }
    assert_same(&project.build(), &tree(site()));
    assert!(!project.run(&["check", "--strict"]).contains("behind"));
}

#[test]
fn edits_to_released_content_stay_and_check_names_those_that_are_no_longer_used() {
    let project = Project { root: released_project() };
    project.edit(STRINGS, "start = \"Start\"", "start = \"Off we go\"");
    project.edit(STRINGS, "Start replaces it.", "Start ends it.");
    let retired = project.edit(STRINGS, "Computer, it starts", "The machine starts");
    project.edit("content/en/index.md", "Pull up a chair", "Welcome, members");
    project.edit("content/style/base.css", "#f6efe0", "#fedcba");
    assert_whole(&project.build());
    assert_has(&project.read("dist/pig/index.html"), &["Off we go", "Start ends it."]);
    assert_has(&project.read("dist/index.html"), &["Welcome, members"]);
    assert_has(&project.read("dist/rule-book.html"), &["#fedcba"]);
    let said = project.run(&["check", "--strict"]);
    assert_has(
        &said,
        &[&format!("{STRINGS}:{retired}: `computer-1` in [levels] is no longer used")],
    );
    assert_eq!(said.matches("behind:").count(), 1, "{said}");
}

#[test]
fn edits_to_todays_content_are_not_behind() {
    let project = Project::new();
    project.edit("content/en/index.md", "Pull up a chair", "Welcome, members");
    project.edit(STRINGS, "continue-note = \"", "continue-note = \"Psst. ");
    assert!(!project.run(&["check"]).contains("behind"));
}

#[test]
fn one_file_is_a_whole_site_in_three_languages() {
    for (file, text, page, shown) in [
        ("about.md", "# Us\n\n[Pig](pig.md)", "about.html", "\"pig/rules.html\""),
        ("index.md", "# Our own greeting", "index.html", "Our own greeting"),
        ("site.toml", "title = 'The club'", "et/index.html", "The club"),
        ("fi/pig.markdown", "# Possu", "fi/pig/rules.html", "Possu"),
        ("fi/strings.toml", "[form]\nstart = 'Menoksi'", "fi/pig/index.html", "Menoksi"),
    ] {
        let project = Project::empty();
        project.write(&format!("content/{file}"), text);
        let built = project.build();
        assert!(built.contains_key("et/pig/rules.html"), "{file}");
        assert_has(&project.read(&format!("dist/{page}")), &[shown]);
        assert_has(&project.read("dist/fi/index.html"), &["Pelaa"]);
    }
}

#[test]
fn what_a_new_language_lacks_is_english_with_a_warning_that_strict_refuses() {
    let project = Project::empty();
    project.write("content/site.toml", "languages = ['sv', 'fi']");
    project.write("content/sv/strings.toml", "# Svenska\n[names]\nname-blank = 'Skriv ett namn.'");
    let lacks = "content/sv/strings.toml:2: [names] lacks `name-in-use`, `name-taken`";
    project.refuses(&["--strict"], &[&format!("error: {lacks}")]);
    assert_has(&project.warnings(&[]), &[&format!("warning: {lacks}"), "content/sv/pig.md:"]);
    assert_has(&project.read("dist/pig/index.html"), &["lang=\"sv\"", "Skriv ett namn.", "Start"]);
}

#[test]
fn the_starter_is_a_few_files_that_build() {
    let project = Project::empty();
    project.run(&["init", "--starter"]);
    assert_eq!(tree(&project.root).len(), 3);
    project.run(&["--strict"]);
    assert_has(&project.read("dist/index.html"), &["Our games", "about.html", "fi/index.html"]);
}
