//! Embeds the default content, the dice and the starter, so that the binary stands alone.
//! It also solves Pig for its chart, which would take most of a small site's build.

#[path = "src/read/litter.rs"]
mod litter;

use engine::pig::{Odds, Policy};
use std::path::{Path, PathBuf};
use std::{env, fs};
use walkdir::WalkDir;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("..");
    let mut source = String::new();
    for (constant, folder) in
        [("CONTENT", "content"), ("DICE", "dice"), ("STARTER", "generator/starter")]
    {
        println!("cargo::rerun-if-changed=../{folder}");
        source += &format!("pub const {constant}: Files = &[\n{}];\n", files(&root.join(folder))?);
    }
    source += &pig_chart();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("embedded.rs"), source)?)
}

fn pig_chart() -> String {
    let (odds, scores) = (Odds::solve([Policy::Best; 2]), [0, 10, 20, 30, 40, 50, 60, 70, 80, 90]);
    let holds = scores.map(|mine| scores.map(|theirs| odds.hold_at(mine, theirs)));
    format!(
        "pub const PIG_SCORES: [u8; 10] = {scores:?};
        /// By the player's score and the other's: the turn total to hold at, unless it is best to roll to the goal.
        pub const PIG_HOLDS: [[Option<u8>; 10]; 10] = {holds:?};"
    )
}

fn files(folder: &Path) -> Result<String> {
    let mut source = String::new();
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| !litter::is_litter(&entry.file_name().to_string_lossy()))
    {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            source += &format!("({name:?}, include_bytes!({path:?})),\n");
        }
    }
    Ok(source)
}
