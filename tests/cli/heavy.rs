//! An owner adds far more than a visitor should get unasked, or than fits in memory or a zip.

use std::fs;
use std::path::Path;
use std::process::Command;

use parlour_tests::parlour_bin;
use serde_json::Value;

use crate::project::{Project, assert_has, unzipped};

/// Bytes that do not compress, and that a JPEG takes for no marker.
fn noise(seed: u64, length: usize) -> Vec<u8> {
    let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    let states = std::iter::successors(Some(seed), next).skip(2);
    states
        .flat_map(|state| ((state >> 32) as u32).to_le_bytes().map(|byte| byte.min(254)))
        .take(length)
        .collect()
}

/// A JPEG that has metadata, and these bytes in its last scan.
fn jpeg(scan: &[u8]) -> Vec<u8> {
    let plain = parlour_tests::photo("plain.jpg");
    let (middle, end) = plain[2..].split_at(plain.len() - 4);
    [b"\xff\xd8\xff\xfe\0\x06note", middle, scan, end].concat()
}

fn words(seed: u64, length: usize) -> String {
    let letter = |byte: u8| if byte < 32 { ' ' } else { char::from(b'a' + byte % 26) };
    noise(seed, length).into_iter().map(letter).collect()
}

/// The paths that the service worker stores ahead for a language.
#[track_caller]
fn stored_ahead(dist: &Path, language: &str) -> Vec<String> {
    let worker = fs::read_to_string(dist.join("sw.js")).unwrap();
    assert!(worker.len() < 40_000, "sw.js is {} bytes", worker.len());
    let list = serde_json::Deserializer::from_str(worker.split_once("files:").unwrap().1);
    let files: Vec<Value> = list.into_iter().next().unwrap().unwrap();
    let files = files.iter().filter(|file| file[2] == "" || file[2] == language);
    files.map(|file| file[0].as_str().unwrap().to_owned()).collect()
}

fn zipped(project: &Project) -> Vec<String> {
    let zip = fs::read(project.path("dist/site.zip")).unwrap();
    assert!(zip.len() < 25_000_000);
    let files = unzipped(&zip);
    for (path, bytes) in &files {
        assert!(*bytes == fs::read(project.path("dist").join(path)).unwrap(), "{path}");
    }
    files.into_keys().collect()
}

#[test]
fn every_game_tool_and_rules_page_is_stored_ahead_whatever_styles_an_owner_adds() {
    let project = Project::empty();
    project.write("content/custom.css", format!("a::after {{ content: '{}' }}", words(1, 400_000)));
    let said = project.run(&[]);
    assert!(!said.contains("offline"), "{said}");
    let stored = stored_ahead(&project.path("dist"), "fi");
    assert!(stored.iter().any(|path| path.starts_with("custom.")));
    for page in ["index", "rule-book", "pig/rules", "gomoku/play", "othello/analysis"] {
        assert!(stored.contains(&format!("fi/{page}.html")), "{page}");
    }
    assert_eq!(stored.iter().filter(|path| path.starts_with("dice/")).count(), 31);
}

#[test]
fn whatever_an_owner_adds_the_games_are_stored_ahead_and_zipped() {
    let project = Project::empty();
    project.settings("languages = ['en']\nlogo = 'logo.gif'");
    project.write("content/custom.css", "body { background: url(wall.gif) }");
    for (seed, path) in (1..).zip([
        "content/logo.gif",
        "content/wall.gif",
        "content/icons/icon.svg",
        "dice/red-win.gif",
    ]) {
        project.write(path, noise(seed, 1_500_000));
    }
    project.write("content/en/othello.md", words(5, 900_000));
    let photo = noise(6, 4_000_000);
    for number in 0..20 {
        project.write(&format!("content/photos/{number}.jpg"), jpeg(&photo[number..]));
        project.write(&format!("content/photos/{number}.md"), format!("![]({number}.jpg)"));
    }
    for number in 0..500 {
        project.write(&format!("content/notes/{number}.md"), "# A note");
    }
    let said = project.run(&[]);
    assert_has(
        &said,
        &["offline play only once seen", "dice/red-win.gif", "Not in the zip", "photos/0.jpg"],
    );
    let (stored, zipped) = (stored_ahead(&project.path("dist"), "en"), zipped(&project));
    for needed in ["index.html", "othello/play.html", "gomoku/rules.html", "dice/red-lose.gif"] {
        assert!([&stored, &zipped].iter().all(|paths| paths.contains(&needed.into())), "{needed}");
    }
    assert!(
        stored.contains(&"othello/rules.html".into())
            && !stored.contains(&"dice/red-win.gif".into())
    );
    let is_own = |path: &&String| {
        ["notes/", "photos/", "logo", "wall"].iter().any(|start| path.starts_with(start))
    };
    assert_eq!(stored.iter().find(is_own), None);
    for small in ["notes/499.html", "logo.gif", "dice/red-win.gif", "photos/19.jpg"] {
        assert!(zipped.contains(&small.into()), "{small}");
    }
}

#[test]
fn thirty_pictures_of_20_mb_are_published_in_200_mb_of_memory() {
    let project = Project::empty();
    let shown: String = (0..30).map(|number| format!("![](../{number}.jpg)\n")).collect();
    project.write("content/en/pig.md", shown);
    let picture = jpeg(&vec![0; 20_000_000]);
    (0..30).for_each(|number| project.write(&format!("content/{number}.jpg"), &picture));
    // The second build compares each picture with its copy.
    let mut build = Command::new("sh");
    build.args(["-c", r#"ulimit -d 195000 && "$0" && "$0""#]).arg(parlour_bin());
    let output = build.env("RAYON_NUM_THREADS", "4").current_dir(&project.root).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_eq!(project.path("dist/29.jpg").metadata().unwrap().len(), picture.len() as u64 - 8);
    fs::remove_dir_all(&project.root).unwrap();
}

#[test]
fn the_zip_can_be_switched_off() {
    let project = Project::new();
    project.run(&[]);
    project.settings("zip = false");
    assert!(!project.run(&[]).contains("zip") && !project.has("dist/site.zip"));
    assert!(!project.read("dist/index.html").contains("site.zip"));
    assert!(stored_ahead(&project.path("dist"), "en").contains(&"pig/play.html".into()));
    project.write("content/club.md", "[All of it](/site.zip)");
    project.refuses(&[], &["content/club.md:1:", "site.zip"]);
}
