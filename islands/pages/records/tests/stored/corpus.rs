//! Values that the site itself wrote, in `tests/fixtures`. They are never edited or regenerated.

use play::memory::Memory;
use play::store::Saved;
use play::{Play, Session};
use records::archive::{self, ImportError};
use rules::ReadError;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// Stored values by their keys.
pub type Values = BTreeMap<String, String>;

fn folder(version: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/v{version}"))
}

/// A browser's whole storage. Each file is named by its key.
pub fn storage(version: u32) -> Values {
    let files = fs::read_dir(folder(version).join("storage")).unwrap().map(Result::unwrap);
    let value = |file: fs::DirEntry| {
        (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap())
    };
    files.map(value).map(|(key, text)| (key, text.trim_end().to_owned())).collect()
}

/// The file that the same browser exported.
pub fn exported(version: u32) -> String {
    fs::read_to_string(folder(version).join("export.json")).unwrap()
}

pub fn device(values: &Values) -> Rc<Memory> {
    let device = Memory::new(0);
    device.values.replace(values.clone());
    device
}

pub fn export(values: &Values) -> String {
    archive::export(&device(values).store())
}

/// What is stored after importing a file.
pub fn import(file: &str, values: &Values) -> Result<Values, ImportError> {
    let device = device(values);
    let changes = archive::import(file, &device.store())?;
    records::draft::apply(&changes, &device.store()).expect("there is room");
    Ok(device.values.take())
}

/// A stored game of either version.
pub fn session<P: Play>(text: &str) -> Result<Session<P>, ReadError> {
    let saved = if text.starts_with("v=1&") {
        Saved::from_version_1(text, 1, 1)
    } else {
        Saved::parse(text)
    };
    Session::from_saved(&saved?, &*Memory::new(0))
}

/// Gives this thread the names of the two sides, as a page's props would.
pub fn speak() {
    let words = [("side-1", "Black"), ("side-2", "White")];
    let words = words.map(|(key, text)| (key.to_owned(), text.to_owned()));
    kit::words::speak("en".to_owned(), words.to_vec());
}
