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

impl Folders {
    pub fn content(&self) -> PathBuf {
        self.content.clone().unwrap_or("content".into())
    }

    pub fn dice(&self) -> PathBuf {
        self.dice.clone().unwrap_or("dice".into())
    }
}
