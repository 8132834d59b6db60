//! No interface string is left over for translators to labour at.

use parlour_tests::workspace;
use std::collections::BTreeSet;
use walkdir::WalkDir;

fn source() -> String {
    let files = ["generator/src", "islands"].map(|folder| WalkDir::new(workspace().join(folder)));
    let files = files.into_iter().flatten().flatten().map(walkdir::DirEntry::into_path);
    let is_source = |path: &std::path::PathBuf| {
        path.extension().is_some_and(|ending| ending == "rs")
            && path.strip_prefix(workspace()).unwrap().iter().any(|part| part == "src")
    };
    files.filter(is_source).map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

/// A key is written whole, or is put together at a hyphen from parts that are written.
fn is_used(key: &str, quoted: &BTreeSet<&str>) -> bool {
    let written = |text: &str| quoted.contains(text);
    let begins =
        |start: &str| quoted.range(start..).next().is_some_and(|text| text.starts_with(start));
    let joined = key.match_indices('-').any(|(at, _)| {
        let (head, tail) = (&key[..at], &key[at + 1..]);
        let named = written(tail) || begins(&format!("{tail}-"));
        let is_prefix = written(&format!("{head}-")) || begins(&format!("{head}-{{"));
        is_prefix && (named || tail.parse::<u32>().is_ok())
            || written(head) && (written(tail) || written(&format!("-{tail}")))
    });
    written(key) || joined
}

#[test]
fn every_english_string_is_used_by_the_source() {
    let strings = std::fs::read_to_string(workspace().join("content/en/strings.toml")).unwrap();
    let lines = strings.lines().filter(|line| !line.starts_with('#'));
    let keys: Vec<&str> = lines.filter_map(|line| Some(line.split_once(" = ")?.0)).collect();
    let source = source();
    let quoted = source.split('"').collect();
    assert!(keys.len() > 300 && !is_used("no-such-string", &quoted));
    let unused: Vec<_> = keys.into_iter().filter(|key| !is_used(key, &quoted)).collect();
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}
