//! An owner's folder: edit it, run the binary in it, and read what came out.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use parlour_tests::{parlour_bin, scratch};
use walkdir::WalkDir;

/// Files by their paths within a folder.
pub type Tree = BTreeMap<String, Vec<u8>>;

pub const GAMES: [&str; 6] = ["dice-a-roo", "blackjack", "gomoku", "othello", "mastermind", "pig"];

pub fn tree(folder: &Path) -> Tree {
    let files =
        WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let name = |path: &Path| path.strip_prefix(folder).unwrap().to_str().unwrap().to_owned();
    files.map(|file| (name(file.path()), fs::read(file.path()).unwrap())).collect()
}

pub fn unzipped(zip: &[u8]) -> Tree {
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(zip)).unwrap();
    let file = |index| {
        let (mut file, mut bytes) = (zip.by_index(index).ok()?, Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        Some((file.name().unwrap().into_owned(), bytes))
    };
    (0..).map_while(file).collect()
}

/// The paths of the files whose path or bytes have a word, the unpacked zip's among them.
pub fn holding(site: &Tree, word: &str) -> Vec<String> {
    let zipped = site.get("site.zip").map(|zip| unzipped(zip)).unwrap_or_default();
    let zipped = zipped.iter().map(|(path, bytes)| (format!("site.zip/{path}"), bytes));
    let all = site.iter().map(|(path, bytes)| (path.clone(), bytes)).chain(zipped);
    let has = |bytes: &[u8]| memchr::memmem::find(bytes, word.as_bytes()).is_some();
    all.filter(|(path, bytes)| has(path.as_bytes()) || has(bytes)).map(|file| file.0).collect()
}

#[track_caller]
pub fn assert_same(found: &Tree, expected: &Tree) {
    let paths = found.keys().chain(expected.keys());
    let differing: Vec<_> =
        paths.filter(|&path| found.get(path) != expected.get(path)).take(5).collect();
    assert!(differing.is_empty(), "these differ: {differing:?}");
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in: {text:.3000}");
    }
}

pub struct Project {
    pub root: PathBuf,
}

impl Project {
    pub fn empty() -> Self {
        Self { root: scratch("an owner's site") }
    }

    /// The default content and dice, written out.
    pub fn whole() -> Self {
        let project = Self::empty();
        project.run(&["init"]);
        project
    }

    /// The default content in English alone, which builds sooner.
    pub fn new() -> Self {
        let project = Self::whole();
        project.settings("");
        project
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.root.join(path)
    }

    pub fn has(&self, path: &str) -> bool {
        self.path(path).exists()
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).expect(path)
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, bytes)).unwrap();
    }

    /// Writes `site.toml`, for a site in English alone unless it says otherwise.
    pub fn settings(&self, text: &str) {
        let english = if text.contains("languages") { "" } else { "languages = ['en']" };
        let (keys, tables) = text.split_at(text.find("\n[").unwrap_or(text.len()));
        self.write("content/site.toml", format!("{keys}\n{english}\n{tables}"));
    }

    pub fn remove(&self, path: &str) {
        fs::remove_file(self.path(path)).unwrap();
    }

    /// Replaces the first `old` in a file, and returns the number of its line.
    #[track_caller]
    pub fn edit(&self, path: &str, old: &str, new: &str) -> usize {
        let text = self.read(path);
        let (before, after) = text.split_once(old).expect(old);
        self.write(path, [before, new, after].concat());
        before.matches('\n').count() + 1
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(parlour_bin());
        command.args(arguments).current_dir(&self.root);
        command
    }

    fn output(&self, arguments: &[&str]) -> (Output, String) {
        let output = self.command(arguments).output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr).into_owned();
        (output, errors)
    }

    /// Runs a command that must succeed, and returns what it said.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        let (output, errors) = self.output(arguments);
        assert!(output.status.success() && errors.is_empty(), "{errors}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Runs a command that must succeed, and returns its warnings.
    #[track_caller]
    pub fn warnings(&self, arguments: &[&str]) -> String {
        let (output, errors) = self.output(arguments);
        assert!(output.status.success(), "{errors}");
        errors
    }

    #[track_caller]
    pub fn build(&self) -> Tree {
        self.run(&[]);
        tree(&self.path("dist"))
    }

    /// Runs a command that must fail in good order, say these things, and change no file.
    #[track_caller]
    pub fn refuses(&self, arguments: &[&str], parts: &[&str]) {
        let before = tree(&self.root);
        let (output, errors) = self.output(arguments);
        assert!(matches!(output.status.code(), Some(1 | 2)), "{}: {errors}", output.status);
        assert_has(&errors, parts);
        assert_same(&tree(&self.root), &before);
    }
}
