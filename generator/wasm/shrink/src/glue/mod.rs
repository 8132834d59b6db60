//! Shortens the script that the binder writes, and the names that it shares with the module.

mod dead;
mod names;
mod script;
mod tokens;

use crate::{Result, Unknown};
use script::Script;
use std::ops::Range;
use tokens::{Gap, Kind};
use walrus::Module;

/// A decoder takes longer to call than a short ASCII string takes to copy, and a board passes thousands.
const DECODE_SHORT_CUT: &str = r#"{
    let text = "";
    if (bytes.length < 24) for (let at = 0; bytes[at] < 128; ) text += String.fromCharCode(bytes[at++]);
    return text.length === bytes.length ? text : cachedTextDecoder.decode(bytes);
}"#;

/// Renames the module's imports and exports, and returns the glue for it.
pub fn shrink(module: &mut Module, glue: &str) -> Result<String> {
    let mut script = Script { tokens: tokens::read(glue)? };
    dead::drop_imports(&mut script, module)?;
    dead::drop_loader(&mut script)?;
    dead::drop_functions(&mut script);
    names::shorten(&mut script, module);
    make_imports_methods(&mut script)?;
    return_at_once(&mut script);
    decode_short_strings_by_hand(&mut script)?;
    let glue = tokens::write(&script.tokens);
    check(&Script { tokens: tokens::read(&glue)? }, module)?;
    Ok(glue)
}

/// The entries of the object that holds the module's imports, each with its comma. Each starts with its name.
fn imports(script: &Script) -> Result<Vec<Range<usize>>> {
    let object = script.find("const import0 = {").ok_or("the glue has no object of imports")?;
    let (mut entries, mut at) = (Vec::new(), object.end);
    while script.text(at) != "}" {
        let end = script.next_of(&[","], at);
        let is_named = script.tokens.get(at).is_some_and(|name| name.kind == Kind::Word);
        if !is_named || ![":", "("].contains(&script.text(at + 1)) {
            return Err("the glue has an import with no plain name".into());
        }
        let end = end + usize::from(script.text(end) == ",");
        entries.push(at..end);
        at = end;
    }
    Ok(entries)
}

/// `name: function(…) {…}` becomes `name(…) {…}`.
fn make_imports_methods(script: &mut Script) -> Result<()> {
    for Range { start, .. } in imports(script)?.into_iter().rev() {
        let function = script.with_block(start, start + 3);
        if script.has_at(start + 1, ": function")
            && function.is_some_and(|function| [",", "}"].contains(&script.text(function.end)))
        {
            script.tokens.drain(start + 1..start + 3);
        }
    }
    Ok(())
}

/// `const ret = x; return ret;`, which is how most imports end, becomes `return x;`.
fn return_at_once(script: &mut Script) {
    for declaration in script.find_all("const ret =").into_iter().rev() {
        let end = script.next_of(&[";", ","], declaration.end);
        let value = &script.tokens[declaration.end..end];
        // A line break there might end a statement, or the `return`.
        let is_plain = value.iter().all(|token| token.gap != Gap::Line && token.text != "ret");
        if is_plain && script.has_at(end, "; return ret ; }") {
            script.tokens.drain(end..end + 3);
            script.tokens.drain(declaration.start + 1..declaration.end);
            script.tokens[declaration.start].text = "return".to_owned();
        }
    }
}

fn decode_short_strings_by_hand(script: &mut Script) -> Result<()> {
    match script.find("{ return cachedTextDecoder . decode ( bytes ) ; }") {
        Some(body) => script.replace(body, DECODE_SHORT_CUT),
        None => Ok(()),
    }
}

/// The script as written must give the module each of its imports, and use only exports that it has.
fn check(script: &Script, module: &Module) -> Result<()> {
    let given: Vec<&str> = imports(script)?.iter().map(|entry| script.text(entry.start)).collect();
    if let Some(import) = module.imports.iter().find(|import| !given.contains(&&*import.name)) {
        return Err(Unknown::new(format!("the glue lacks the import `{}`", import.name)));
    }
    let mut used = script.find_all("wasm .").into_iter().map(|object| script.text(object.end));
    match used.find(|name| module.exports.iter().all(|export| export.name != *name)) {
        Some(name) => Err(Unknown::new(format!("the module lacks the export `{name}`"))),
        None => Ok(()),
    }
}
