//! Shortens the binder's own names. Many end in hashes, which no compression helps with, in both files.

use super::script::Script;
use std::collections::{HashMap, HashSet};
use walrus::Module;

/// How the names of the binder's imports and exports begin.
const PREFIXES: [&str; 3] = ["__wb", "wasm_bindgen_", "__externref_"];

/// What the imports call most often.
const HELPERS: [&str; 8] = [
    "getStringFromWasm0",
    "getDataViewMemory0",
    "getUint8ArrayMemory0",
    "addToExternrefTable0",
    "passStringToWasm0",
    "WASM_VECTOR_LEN",
    "handleError",
    "isLikeNone",
];

pub fn shorten(script: &mut Script, module: &mut Module) {
    let mut shared: Vec<&mut String> =
        module.imports.iter_mut().map(|import| &mut import.name).collect();
    shared.extend(module.exports.iter_mut().map(|export| &mut export.name));
    let own = shared.iter().map(|name| name.as_str());
    let own = own.filter(|name| PREFIXES.iter().any(|prefix| name.starts_with(prefix)));
    // A helper's name after a dot is a property of something of the browser's.
    let helpers = HELPERS.into_iter().filter(|name| script.find(&format!(". {name}")).is_none());
    // A name in a string may be looked up by that string, which must stay as it is.
    let long = helpers.chain(own).filter(|name| !script.is_quoted(name));
    let taken: HashSet<&str> = script.tokens.iter().map(|token| &*token.text).collect();
    let short =
        (0_u32..).map(|number| format!("${number:x}")).filter(|name| !taken.contains(&**name));
    let renamed: HashMap<String, String> = long.map(str::to_owned).zip(short).collect();
    for name in shared.into_iter().chain(script.tokens.iter_mut().map(|token| &mut token.text)) {
        if let Some(short) = renamed.get(name) {
            name.clone_from(short);
        }
    }
}
