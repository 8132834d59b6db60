//! Drops the parts of the glue that nothing runs.

use super::imports;
use super::script::Script;
use crate::Result;
use std::ops::Range;
use walrus::Module;

/// Drops the imports that the module no longer has.
pub fn drop_imports(script: &mut Script, module: &Module) -> Result<()> {
    for entry in imports(script)?.into_iter().rev() {
        let name = script.text(entry.start);
        if name != "__proto__" && module.imports.iter().all(|import| import.name != name) {
            script.tokens.drain(entry);
        }
    }
    Ok(())
}

/// Pages fetch their own wasm and call `initSync`, and every supported browser has `encodeInto`.
pub fn drop_loader(script: &mut Script) -> Result<()> {
    let offer = script.find("Object . assign ( __wbg_init , { initSync }");
    let loader = offer.ok_or("the glue does not end by offering `initSync`")?.start + 4;
    script.replace(loader..loader + 1, "{}")?;
    for condition in ["if ( typeof document", "if ( ! ( 'encodeInto' in"] {
        if let Some(Range { start, .. }) = script.find(condition)
            && let Some(statement) = script.with_block(start, start + 1)
            && script.starts_statement(start)
            && script.text(statement.end) != "else"
            && is_outermost(script, start)
        {
            script.tokens.drain(statement);
        }
    }
    Ok(())
}

/// Whether a place is in the function that wraps the whole glue, and in nothing inside that.
fn is_outermost(script: &Script, at: usize) -> bool {
    script
        .find("( function ( exports ) {")
        .is_some_and(|wrapper| script.next_of(&[], wrapper.end) == script.next_of(&[], at))
}

/// Drops each declared function whose name stands nowhere else, until there is none.
pub fn drop_functions(script: &mut Script) {
    loop {
        let before = script.tokens.len();
        for keyword in script.find_all("function").into_iter().rev() {
            if let Some(function) = unused_function(script, keyword.start) {
                script.tokens.drain(function);
            }
        }
        if script.tokens.len() == before {
            return;
        }
    }
}

fn unused_function(script: &Script, keyword: usize) -> Option<Range<usize>> {
    let start = keyword - usize::from(keyword > 0 && script.text(keyword - 1) == "async");
    let name = script.text(keyword + 1);
    let function = script.with_block(start, keyword + 2)?;
    let is_unused = || script.find_all(name).iter().all(|used| function.contains(&used.start));
    (script.starts_statement(start) && name != "*" && is_unused()).then_some(function)
}
