//! The folders that a command reads and writes.

use clap::Args;
use std::path::PathBuf;

#[derive(Args, Clone)]
pub struct Folders {
    /// Pages, strings and settings [default: content, or the built-in content if there is no such folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub content: Option<PathBuf>,
    /// The die pictures [default: dice, or the built-in pictures if there is no such folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub dice: Option<PathBuf>,
    /// Where to write the site
    #[arg(long, global = true, value_name = "DIR", default_value = "dist")]
    pub out: PathBuf,
}

/// The content or the dice.
pub struct SourceFolder {
    /// Its option, which is also its usual name.
    pub option: &'static str,
    pub path: PathBuf,
    /// The command has that option.
    pub is_chosen: bool,
}

impl Folders {
    /// The content, and the dice.
    pub fn sources(&self) -> [SourceFolder; 2] {
        [("content", &self.content), ("dice", &self.dice)].map(|(option, chosen)| SourceFolder {
            option,
            path: chosen.clone().unwrap_or(option.into()),
            is_chosen: chosen.is_some(),
        })
    }
}

impl SourceFolder {
    /// Nobody chose it and there is none, so all of its files come from the binary.
    pub fn is_built_in(&self) -> bool {
        !self.is_chosen && self.path.symlink_metadata().is_err()
    }
}
