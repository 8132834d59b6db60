//! `islands/modules.toml`, and the entry point that each of its modules is given.

use crate::Result;
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Recipe {
    #[serde(skip)]
    pub name: String,
    /// The path of the function that draws each island, by the island's name.
    #[serde(default)]
    pub islands: BTreeMap<String, String>,
    #[serde(default)]
    own_props: bool,
    /// The path of the function that answers a worker's questions.
    engine: Option<String>,
    /// The crate whose functions a script calls.
    exports: Option<String>,
    pub opt_level: Option<String>,
}

pub fn read(path: &Path) -> Result<Vec<Recipe>> {
    let named = |error: &dyn std::fmt::Display| format!("{}: {error}", path.display());
    let text = std::fs::read_to_string(path).map_err(|error| named(&error))?;
    let table: BTreeMap<String, Recipe> = toml::from_str(&text).map_err(|error| named(&error))?;
    Ok(table.into_iter().map(|(name, recipe)| Recipe { name, ..recipe }).collect())
}

impl Recipe {
    /// The workspace's crates that its entry point calls, by their names in code.
    pub fn crates(&self) -> BTreeSet<&str> {
        let paths = self.islands.values().chain(&self.engine).chain(&self.exports);
        let kit = (!self.islands.is_empty()).then_some("kit");
        paths.filter_map(|path| path.split("::").next()).chain(kit).collect()
    }

    /// The source of a crate that exports what the module's script calls: `think`, `hydrate` or a library's functions.
    pub fn entry_point(&self) -> String {
        let head = "use wasm_bindgen::prelude::*;\n#[wasm_bindgen]";
        if let Some(library) = &self.exports {
            return format!("pub use {library}::*;");
        }
        if let Some(reply) = &self.engine {
            return format!(
                "{head} pub fn think(question: &[u8]) -> Option<Vec<u8>> {{ {reply}(question) }}"
            );
        }
        let hydrate = if self.own_props { "hydrate_with" } else { "hydrate" };
        let arm = |(name, view)| {
            format!("Some({name:?}) => kit::island::{hydrate}(container, {view}),\n")
        };
        let arms: String = self.islands.iter().map(arm).collect();
        format!(
            "{head} pub fn hydrate(container: &JsValue) -> bool {{
                let container = container.unchecked_ref();
                match kit::island::name(container).as_deref() {{ {arms} _ => false }}
            }}"
        )
    }
}
