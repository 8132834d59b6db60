//! `parlour init`: writes out the built-in content and dice, or the starter.

use crate::amounts::counted;
use crate::embedded;
use crate::folders::Folders;
use crate::problem::{Problem, Problems};
use crate::report::say;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub fn init(folders: &Folders, starter: bool) -> Result<(), Problems> {
    let [content, dice] = folders.sources().map(|folder| folder.path);
    let parts = if starter {
        vec![(content, embedded::STARTER)]
    } else {
        vec![(content, embedded::CONTENT), (dice, embedded::DICE)]
    };
    for (folder, files) in parts {
        let mut written = 0;
        for (name, bytes) in files {
            let path = folder.join(name);
            written +=
                usize::from(create(&path, bytes).map_err(|error| Problem::path(&path, error))?);
        }
        let kept = match files.len() - written {
            0 => String::new(),
            kept => format!(", and kept the {kept} already there"),
        };
        say(&format!("Wrote {} to {}{kept}.", counted(written, "file"), folder.display()));
    }
    say("Edit site.toml and the pages, then run `parlour` to build or `parlour serve` to preview.");
    Ok(())
}

/// Writes a file unless there is one, and says whether it did.
fn create(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        // A file cut short would be kept by the next run.
        created => {
            created?.write_all(bytes).map(|()| true).inspect_err(|_| _ = fs::remove_file(path))
        }
    }
}
