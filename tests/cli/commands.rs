//! The commands and their options.

use parlour_tests::{site, workspace};

use crate::project::{Project, assert_has, assert_same, tree};

#[test]
fn help_and_version_answer_and_write_nothing() {
    let project = Project::empty();
    assert_has(
        &project.run(&["--help"]),
        &["serve", "check", "init", "--content", "--dice", "--out"],
    );
    assert_has(&project.run(&["serve", "--help"]), &["--port"]);
    assert_eq!(project.run(&["--version"]).trim(), concat!("parlour ", env!("CARGO_PKG_VERSION")));
    project.refuses(&["--output", "x"], &["--output", "--out"]);
    assert!(tree(&project.root).is_empty());
}

#[test]
fn the_binary_alone_builds_the_site_in_an_empty_folder_and_says_so() {
    let project = Project::empty();
    let output = project.command(&[]).env_clear().output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    assert_has(&said, &["built-in", "pages (en, ", " MB", "dist/index.html"]);
    assert_same(&tree(&project.path("dist")), &tree(site()));
}

#[test]
fn the_three_folders_can_be_anywhere() {
    let project = Project::empty();
    let folders = ["--content", "my words", "--dice", "pictures/ö", "--out", "a/b/public"];
    project.run(&[&["init"], &folders[..]].concat());
    project.write("my words/en/club.md", "# The club");
    project.write("pictures/ö/red-win.gif", "an owner's picture");
    project.run(&folders);
    assert_has(&project.read("a/b/public/club.html"), &["The club"]);
    assert_eq!(project.read("a/b/public/dice/red-win.gif"), "an owner's picture");
    assert!(!["content", "dice", "dist"].iter().any(|folder| project.has(folder)));
}

#[test]
fn a_chosen_folder_that_is_missing_is_an_error() {
    for option in ["--content", "--dice"] {
        Project::empty().refuses(&[option, "nowhere"], &["nowhere", "no such folder"]);
    }
}

#[test]
fn init_restores_what_is_missing_and_overwrites_nothing() {
    let project = Project::whole();
    assert!(tree(&project.path("dice")).keys().eq(tree(&workspace().join("dice")).keys()));
    project.settings("title = 'Mine'");
    let before = tree(&project.root);
    project.remove("content/en/pig.md");
    assert_has(&project.run(&["init"]), &["Wrote 1 file", "kept"]);
    assert_same(&tree(&project.root), &before);
}

#[test]
fn check_judges_and_writes_nothing() {
    let project = Project::new();
    assert_has(&project.run(&["check"]), &["no errors"]);
    assert!(!project.has("dist"));
    project.write("content/en/club.md", "[gone](gone.md)");
    project.refuses(&["check"], &["content/en/club.md:1:", "gone.md"]);
}
