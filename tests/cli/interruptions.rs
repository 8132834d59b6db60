//! Builds that are killed, run out of room, or run at once.

use std::process::{Child, Command, Stdio};
use std::time::Duration;

use parlour_tests::parlour_bin;

use crate::markup::assert_whole;
use crate::project::{Project, Tree, assert_has, assert_same, tree};

/// A project with two versions that differ in every page and stylesheet, and the site of each.
fn two_versions() -> (Project, [Tree; 2]) {
    let project = Project::new();
    let sites = [0, 1].map(|version| {
        choose(&project, version);
        project.build()
    });
    (project, sites)
}

fn choose(project: &Project, version: usize) {
    project.settings(["accent = '#111'", "accent = '#999'"][version]);
}

fn start(project: &Project, arguments: &[&str]) -> Child {
    project.command(arguments).stdout(Stdio::null()).spawn().unwrap()
}

#[test]
fn a_killed_build_leaves_whole_pages_and_the_next_one_finishes() {
    let (project, sites) = two_versions();
    let mut caught = 0;
    for (round, delay) in [0, 200, 500, 1000, 1500, 2000, 3000, 5000].into_iter().enumerate() {
        choose(&project, round % 2);
        let mut build = start(&project, &[]);
        while !project.has("dist/.parlour-staging") && build.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_micros(100));
        }
        // Spreads the kills over the few milliseconds of writing.
        std::thread::sleep(Duration::from_micros(delay));
        build.kill().unwrap();
        caught += usize::from(!build.wait().unwrap().success());
        assert_whole(&tree(&project.path("dist")));
        assert_same(&project.build(), &sites[round % 2]);
    }
    assert!(caught > 0, "every build finished before it was killed");
}

#[test]
fn a_full_disk_is_an_error_that_leaves_the_old_site() {
    let (project, sites) = two_versions();
    choose(&project, 0);
    // With the signal ignored, a write past the limit fails as it does on a full disk.
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 400; exec \"$0\""]).arg(parlour_bin());
    let output = limited.current_dir(&project.root).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_has(&String::from_utf8_lossy(&output.stderr), &["error: dist/"]);
    assert_same(&tree(&project.path("dist")), &sites[1]);
    assert_same(&project.build(), &sites[0]);
}

#[test]
fn builds_at_once_leave_one_whole_site() {
    let (project, sites) = two_versions();
    for (name, bytes) in tree(&project.path("content")) {
        project.write(&format!("other/{name}"), bytes);
    }
    choose(&project, 0);
    for out in ["dist", "fresh"] {
        let builds = ["content", "other", "content", "other"]
            .map(|content| start(&project, &["--content", content, "--out", out]));
        assert_eq!(builds.map(|mut build| build.wait().unwrap().success()), [true; 4]);
        let mut built = tree(&project.path(out));
        // It tells which folder the site was built from.
        let list = String::from_utf8(built[".parlour-manifest"].clone()).unwrap();
        built.insert(".parlour-manifest".into(), list.replace("/content other\n", "").into());
        assert!(sites.contains(&built), "{out} is a mixture");
    }
}
