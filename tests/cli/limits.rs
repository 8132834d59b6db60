//! The limits on size and nesting.

use crate::project::Project;

#[test]
fn a_page_may_be_2_mb_and_no_more() {
    let project = Project::new();
    let page = "abcdefghi\n".repeat(200_000);
    project.write("content/en/club.md", &page);
    project.run(&["check"]);
    project.write("content/en/club.md", page + "j");
    project.refuses(&[], &["content/en/club.md", "the limit is 2.0 MB"]);
}

#[test]
fn any_other_file_may_be_100_mb_and_no_more() {
    let project = Project::new();
    std::fs::File::create(project.path("content/film.mp4")).unwrap().set_len(100_000_001).unwrap();
    project.refuses(&[], &["content/film.mp4", "the limit is 100.0 MB"]);
}

#[test]
fn markdown_that_nests_too_deep_is_refused_with_its_line() {
    let project = Project::new();
    project.write("content/en/club.md", format!("{} deep", ">".repeat(60)));
    project.run(&["check"]);
    for opener in ["> ", "- ", "1. > "] {
        project.write("content/en/club.md", format!("# Club\n\n{}deep", opener.repeat(100_000)));
        project.refuses(&[], &["content/en/club.md:3:", "64"]);
    }
}

#[test]
fn settings_and_front_matter_that_nest_without_end_are_refused() {
    let brackets = "[".repeat(100_000);
    for (file, text) in [
        ("content/site.toml", format!("games = {brackets}")),
        ("content/en/club.md", format!("+++\ntags = {brackets}\n+++\n")),
        ("content/en/club.md", format!("---\ntags: {brackets}\n---\n")),
    ] {
        let project = Project::new();
        project.write(file, text);
        project.refuses(&[], &[file]);
    }
}

#[test]
fn folders_may_nest_16_deep_and_no_more() {
    let project = Project::new();
    project.write(&format!("content/{}club.md", "a/".repeat(16)), "# Club");
    project.run(&["check"]);
    project.write(&format!("content/{}club.md", "a/".repeat(17)), "# Club");
    project.refuses(&[], &["content/a/a/", "16 deep"]);
}
