//! Writes the Rust source that embeds the modules and the default files.

use crate::{Result, litter};
use std::path::Path;
use walkdir::WalkDir;

pub fn source(root: &Path, out: &Path, modules: &[String]) -> Result<String> {
    let module = |name: &String| {
        let [wasm, glue] = ["wasm", "js"].map(|extension| out.join(format!("{name}.{extension}")));
        format!(
            "Module {{ name: {name:?}, wasm: include_bytes!({wasm:?}), glue: include_str!({glue:?}) }},\n"
        )
    };
    Ok(format!(
        "const MODULES: &[Module] = &[\n{}];\npub const CONTENT: Files = &[\n{}];\npub const DICE: Files = &[\n{}];\n",
        modules.iter().map(module).collect::<String>(),
        files(&root.join("content"))?,
        files(&root.join("dice"))?,
    ))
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
