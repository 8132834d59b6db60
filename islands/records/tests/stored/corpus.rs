//! Values that the site itself wrote, in `tests/fixtures/v1`. They are never edited or regenerated.

use records::archive::Values;
use std::fs;
use std::path::{Path, PathBuf};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1")
}

/// A browser's whole storage. Each file is named by its key.
pub fn storage() -> Values {
    let files = fs::read_dir(folder().join("storage")).unwrap().map(Result::unwrap);
    let value = |file: fs::DirEntry| {
        (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap())
    };
    files.map(value).map(|(key, text)| (key, text.trim_end().to_owned())).collect()
}

/// The file that the same browser exported.
pub fn export() -> String {
    fs::read_to_string(folder().join("export.json")).unwrap()
}

/// Gives this thread the names of the two sides, as a page's props would.
pub fn speak() {
    let words = [("side-1", "Black"), ("side-2", "White")];
    let words = words.map(|(key, text)| (key.to_owned(), text.to_owned()));
    kit::page::words::speak("en".to_owned(), words.to_vec());
}
