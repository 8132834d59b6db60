//! What else lies in the source folders: pictures, litter and symbolic links.

use std::os::unix::fs::symlink;

use parlour_tests::photo;

use crate::markup::assert_whole;
use crate::project::{Project, assert_has, assert_same, tree};

#[test]
fn a_picture_with_an_accent_and_a_space_is_copied_and_shown() {
    for name in ["täring 1.png", "ta\u{308}ring 1.png"] {
        let project = Project::new();
        project.write(&format!("content/en/{name}"), photo("plain.png"));
        project.write("content/en/club.md", "![A](<täring 1.png>) ![B](t%C3%A4ring%201.png)");
        let site = project.build();
        assert_eq!(site["täring 1.png"], photo("plain.png"));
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
    project.write("content/en/täring 1.png", photo("plain.png"));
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

#[test]
fn the_dice_of_a_game_that_is_left_out_are_published_only_where_a_page_shows_them() {
    let project = Project::new();
    let dice = || -> Vec<String> {
        project.build().into_keys().filter(|path| path.starts_with("dice/")).collect()
    };
    project.settings("games = ['othello']");
    assert_eq!(dice(), [""; 0]);
    project.write("content/en/club.md", "![Six](../../dice/pig-6.svg)");
    project.write("dice/ours.png", photo("plain.png"));
    assert_eq!(dice(), ["dice/ours.png", "dice/pig-6.svg"]);
}

#[test]
fn a_picture_that_is_edited_to_the_same_length_is_copied_again() {
    let project = Project::new();
    for last in *b"ab" {
        let picture = [&[0; 100_000][..], &[last]].concat();
        project.write("content/photo.gif", &picture);
        assert!(project.build()["photo.gif"] == picture);
    }
}

#[test]
fn only_files_that_the_build_has_named_by_their_contents_are_marked_immutable() {
    let project = Project::new();
    project.write("content/assets/photo.jpg", photo("plain.jpg"));
    project.write("content/assets/photo.2024010112.jpg", photo("plain.jpg"));
    let (site, headers) = (project.build(), project.read("dist/_headers"));
    let marked: Vec<&str> = headers.lines().filter_map(|line| line.strip_prefix('/')).collect();
    assert!(marked.iter().all(|path| site.contains_key(*path) && !path.contains("photo")));
    // Only a live game fetches the module that seals letters.
    let mut modules =
        site.keys().filter(|path| path.ends_with(".wasm") && !path.contains("/seal."));
    assert!(modules.all(|path| marked.contains(&&**path)));
}

#[test]
fn the_icons_keep_their_addresses_and_the_site_uses_others() {
    let site = tree(parlour_tests::site());
    for icon in ["icon.svg", "icon-180.png", "icon-192.png", "icon-512.png", "preview.png"] {
        assert!(site.contains_key(&format!("icons/{icon}")), "{icon}");
    }
    let is_text =
        |path: &str| [".html", ".webmanifest", "sw.js"].iter().any(|end| path.ends_with(end));
    for (path, text) in site.iter().filter(|file| is_text(file.0)) {
        assert!(!String::from_utf8_lossy(text).contains("icons/"), "{path}");
    }
}
