//! Adding a language, and faults in its strings.

use crate::markup::assert_whole;
use crate::project::{Project, assert_has, tree};

const STRINGS: &str = "content/en/strings.toml";

#[test]
fn a_fourth_language_is_a_folder() {
    let project = Project::whole();
    for (name, bytes) in tree(&project.path("content/en")) {
        project.write(&format!("content/sv/{name}"), bytes);
    }
    project.edit("content/sv/strings.toml", "\"English\"", "\"Svenska\"");
    project.edit("content/sv/strings.toml", "hold = \"Hold\"", "hold = \"Stanna\"");
    assert_whole(&project.build());
    assert_has(&project.read("dist/sv/pig/play.html"), &["<html lang=\"sv\"", ">Stanna<"]);
    assert_has(&project.read("dist/fi/pig/rules.html"), &["../../sv/pig/rules.html", ">Svenska<"]);
}

#[test]
fn a_faulty_string_is_named_and_the_old_site_stays() {
    let project = Project::new();
    project.build();
    let strings = project.read(STRINGS);
    for (old, new, cause) in [
        ("hold = ", "hodl = ", "did you mean `hold`"),
        ("\"{name} to play.\"", "\"{nimi} to play.\"", "{nimi}"),
        ("\"{name} to play.\"", "\"To play.\"", "lacks the placeholder {name}"),
        ("\"{name} to play.\"", "\"{name to play.\"", "brace"),
        ("other = \"{count} wins\"", "many = \"{count} wins\"", "`other`"),
        ("hold = \"Hold\"", "hold = \"\"", "empty"),
    ] {
        let line = project.edit(STRINGS, old, new);
        project.refuses(&[], &[&format!("{STRINGS}:{line}:"), cause]);
        project.write(STRINGS, &strings);
    }
}

#[test]
fn a_translation_without_its_strings_is_refused() {
    let project = Project::new();
    project.write("content/faq/pig.md", "# Questions on Pig");
    assert!(project.build().contains_key("faq/pig.html"));
    project.write("content/sv/pig.md", "# Gris");
    project.refuses(&[], &["content/sv/strings.toml", "missing"]);
}
