//! What a build may touch.

use std::os::unix::fs::symlink;

use crate::project::{Project, assert_same};

#[test]
fn the_output_may_not_overlap_the_sources() {
    let project = Project::new();
    symlink("content", project.path("shortcut")).unwrap();
    for out in [".", "content", "content/out", "dice", "new/../content", "shortcut"] {
        project.refuses(&["--out", out], &["refusing"]);
    }
}

#[test]
fn a_folder_with_files_that_no_build_wrote_is_refused() {
    let project = Project::new();
    project.write("letters/index.html", "mine");
    project.refuses(&["--out", "letters"], &["refusing", "index.html"]);
    project.refuses(&["--out", "letters/index.html"], &["needs a folder"]);
    project.build();
    project.write("dist/pig/notes.txt", "mine");
    project.refuses(&[], &["refusing", "pig/notes.txt"]);
}

#[test]
fn a_hosts_files_survive_and_stale_ones_go() {
    let project = Project::new();
    for file in ["dist/.git/HEAD", "dist/CNAME", "dist/.nojekyll"] {
        project.write(file, "the host's");
    }
    let first = project.build();
    assert_eq!([&first[".git/HEAD"], &first["CNAME"], &first[".nojekyll"]], [b"the host's"; 3]);
    project.write("content/en/news/may.md", "# May");
    project.write("content/custom.css", "p { margin: 0 }");
    assert!(project.build().contains_key("news/may.html"));
    project.remove("content/en/news/may.md");
    project.remove("content/custom.css");
    assert_same(&project.build(), &first);
    assert!(!project.has("dist/news"));
}

#[test]
fn a_file_and_a_folder_can_take_each_others_place() {
    let project = Project::new();
    project.write("content/notes", "a file");
    let first = project.build();
    project.remove("content/notes");
    project.write("content/notes/may.txt", "in a folder");
    assert!(project.build().contains_key("notes/may.txt"));
    std::fs::remove_dir_all(project.path("content/notes")).unwrap();
    project.write("content/notes", "a file");
    assert_same(&project.build(), &first);
}

#[test]
fn a_damaged_site_is_mended() {
    let project = Project::new();
    let whole = project.build();
    project.write("dist/index.html", "cut sh");
    project.remove("dist/dice/red-win.gif");
    assert_same(&project.build(), &whole);
}

#[test]
fn a_command_that_names_no_folder_never_replaces_a_site_that_was_built_from_another() {
    let project = Project::empty();
    project.run(&["init", "--starter", "--content", "sites/mine"]);
    project.run(&["--content", "sites/mine"]);
    for command in [&[][..], &["build"], &["serve", "--port", "0"]] {
        project.refuses(command, &["refusing", "add `--content sites/mine`"]);
    }
    project.run(&["check"]);
    project.run(&["--out", "stock"]);

    std::fs::rename(project.path("sites/mine"), project.path("content")).unwrap();
    project.run(&["--content", "content"]);
    project.run(&[]);
    std::fs::rename(project.path("content"), project.path("moved")).unwrap();
    project.refuses(&[], &["refusing", "the folder `content`"]);

    project.write("our dice/red-win.gif", "a picture");
    project.run(&["--content", project.path("moved").to_str().unwrap(), "--dice", "our dice"]);
    assert!(!project.read("dist/.parlour-manifest").contains("owner"));
    project.refuses(&["--content", "moved"], &["refusing", "--dice our dice"]);
}
