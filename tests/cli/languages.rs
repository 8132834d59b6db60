//! Adding a language, and faults in its strings.

use crate::markup::{assert_whole, between, pages};
use crate::project::{Project, assert_has, tree};

const STRINGS: &str = "content/en/strings.toml";

#[test]
fn every_page_names_its_language_and_links_to_its_translations() {
    let site = parlour_tests::site();
    for (path, html) in pages(&tree(site)).filter(|page| page.0 != "404.html") {
        let folder =
            ["fi/", "et/"].into_iter().find(|folder| path.starts_with(folder)).unwrap_or("");
        let local = &path[folder.len()..];
        assert_has(html, &[&format!("<html lang=\"{}\"", folder.get(..2).unwrap_or("en"))]);
        assert!(!html.contains('⟦'), "{path} lacks a string");
        for (code, folder) in [("en", ""), ("fi", "fi/"), ("et", "et/")] {
            let alternate = format!("<link rel=\"alternate\" hreflang=\"{code}\" href=\"");
            let address = between(html, &alternate, "\"").next().expect(path);
            let [found, wanted] =
                [site.join(path).with_file_name(address), site.join(folder).join(local)];
            assert_eq!(found.canonicalize().unwrap(), wanted.canonicalize().unwrap());
            // The rule book is one file to save or print, with no switcher.
            let marks = [format!(" href=\"{address}"), format!(" hreflang=\"{code}\"")];
            let switches =
                between(html, "<a", ">").any(|tag| marks.iter().all(|it| tag.contains(it)));
            assert_eq!(switches, local != "rule-book.html", "{path}: {code}");
        }
    }
}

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
