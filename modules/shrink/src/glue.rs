//! Shortens the script that the binder writes.

use walrus::Module;

/// Renames the module's imports and exports, and returns the glue for it. Each step matches the pinned
/// binder's text; one that stops matching costs only bytes, which the pages' budgets then show.
pub fn shrink(module: &mut Module, glue: &str) -> String {
    let glue = without_dead_code(&shorten_names(module, glue));
    brief(glue.replace("return cachedTextDecoder.decode(bytes);", SHORT_CUT))
}

/// A decoder takes longer to call than a short ASCII string takes to copy, and a board passes thousands.
const SHORT_CUT: &str = r#"let text = "";
if (bytes.length < 24) for (let at = 0; bytes[at] < 128; ) text += String.fromCharCode(bytes[at++]);
return text.length === bytes.length ? text : cachedTextDecoder.decode(bytes);"#;

/// The binder's names end in hashes, which no compression helps with, in both files.
fn shorten_names(module: &mut Module, glue: &str) -> String {
    let mut glue = glue.to_owned();
    let mut names: Vec<&mut String> =
        module.imports.iter_mut().map(|import| &mut import.name).collect();
    names.extend(module.exports.iter_mut().map(|export| &mut export.name));
    names.retain(|name| name.starts_with("__wb") || name.starts_with("wasm_bindgen_"));
    // A name may be the start of a longer one.
    names.sort_by_key(|name| std::cmp::Reverse(name.len()));
    for (number, name) in names.into_iter().enumerate() {
        let short = format!("${number:x}");
        glue = glue.replace(name.as_str(), &short);
        *name = short;
    }
    glue
}

/// Drops the imports that the module no longer has, which are those that kept their long names, and the
/// binder's own loader.
fn without_dead_code(glue: &str) -> String {
    let dead = ["__wbg_", "async function __wbg_", "if (typeof document", "if (!('encodeInto'"];
    let prints = glue.lines().any(|line| line.contains("debugString(arg"))
        && !glue.contains("__wbindgen_debug_string");
    let opened =
        |line: &str| line.matches('{').count() as isize - line.matches('}').count() as isize;
    let (mut kept, mut lines) = (String::new(), glue.lines());
    while let Some(line) = lines.next() {
        let code = line.trim_start();
        let unused = dead.iter().any(|start| code.starts_with(start))
            || !prints && code.starts_with("function debugString");
        if unused && code.ends_with('{') {
            let mut depth = opened(line);
            lines.find(|line| {
                depth += opened(line);
                depth == 0
            });
        } else {
            kept.extend([line, "\n"]);
        }
    }
    kept.replace("Object.assign(__wbg_init,", "Object.assign({},")
}

/// The same script in fewer characters.
fn brief(glue: String) -> String {
    let helpers = [
        "getStringFromWasm0",
        "getDataViewMemory0",
        "getUint8ArrayMemory0",
        "addToExternrefTable0",
        "passStringToWasm0",
        "WASM_VECTOR_LEN",
        "handleError",
        "isLikeNone",
    ];
    let short = (b'A'..).zip(helpers).fold(glue, |glue, (letter, name)| {
        glue.replace(name, &format!("${}_", char::from(letter)))
    });
    // `const ret = x; return ret;` is how most imports end.
    let mut lines: Vec<String> = Vec::new();
    for line in short.lines().map(str::trim) {
        match lines.last_mut().filter(|last| last.starts_with("const ret = ")) {
            Some(last) if line == "return ret;" => last.replace_range(..11, "return"),
            _ => lines.push(line.to_owned()),
        }
    }
    (lines.join("\n") + "\n").replace(": function(", "(").replace(" = ", "=").replace(", ", ",")
}
