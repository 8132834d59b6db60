//! What else lies in the source folders: pictures, litter and symbolic links.

use std::os::unix::fs::symlink;

use crate::markup::assert_whole;
use crate::project::{Project, assert_has, assert_same};

#[test]
fn a_picture_with_an_accent_and_a_space_is_copied_and_shown() {
    for name in ["täring 1.png", "ta\u{308}ring 1.png"] {
        let project = Project::new();
        project.write(&format!("content/en/{name}"), "a picture");
        project.write("content/en/club.md", "![A](<täring 1.png>) ![B](t%C3%A4ring%201.png)");
        let site = project.build();
        assert_eq!(site["täring 1.png"], b"a picture");
        assert_eq!(
            project.read("dist/club.html").matches("src=\"t%C3%A4ring%201.png\"").count(),
            2
        );
        assert_whole(&site);
    }
}

#[test]
fn a_picture_whose_space_is_typed_as_it_is_is_shown_or_refused() {
    let project = Project::new();
    project.write("content/en/täring 1.png", "a picture");
    project.write("content/en/club.md", "# Club\n\n![A die](täring 1.png)");
    if project.command(&[]).output().unwrap().status.success() {
        assert_has(&project.read("dist/club.html"), &["src=\"t%C3%A4ring%201.png\""]);
    } else {
        project.refuses(&[], &["content/en/club.md:3:", "täring 1.png"]);
    }
}

#[test]
fn what_editors_and_systems_leave_is_ignored() {
    let project = Project::new();
    let expected = project.build();
    for folder in ["content/en", "dice"] {
        symlink("ann@host.1234", project.path(&format!("{folder}/.#pig.md"))).unwrap();
        for name in ["pig.md~", ".pig.md.swp", ".DS_Store", "Thumbs.db", "#pig.md#", "._pig.md"] {
            project.write(&format!("{folder}/{name}"), b"\xff\0[x](gone.md)");
        }
    }
    assert_same(&project.build(), &expected);
}

#[test]
fn a_dangling_link_or_a_loop_is_named() {
    let project = Project::new();
    for (link, target) in
        [("content/en/club.md", "gone.md"), ("content/en/up", ".."), ("dice/self", "self")]
    {
        symlink(target, project.path(link)).unwrap();
        project.refuses(&[], &[link]);
        project.remove(link);
    }
}

#[test]
fn a_missing_die_picture_or_rules_page_is_the_built_in_one_and_an_empty_picture_is_named() {
    let project = Project::new();
    let whole = project.build();
    let files = ["dice/silver-jackpot.gif", "dice/pig-6.svg", "content/en/gomoku.md"];
    files.iter().for_each(|file| project.remove(file));
    assert_same(&project.build(), &whole);
    project.write(files[0], "");
    project.refuses(&[], &[files[0], "empty"]);
}
