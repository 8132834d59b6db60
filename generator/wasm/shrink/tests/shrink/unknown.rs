//! Forms that shrinking does not know. Each is refused, with its reason.

use crate::sample::{PLAIN, Sample};
use shrink::{Names, Shrunk, Unknown};

const MEMORY_ADDR_REL_SLEB: u8 = 11;

#[track_caller]
fn refused(result: Result<Shrunk, Unknown>, reason: &str) {
    let said = result.map(|shrunk| shrunk.glue).expect_err(reason).to_string();
    assert!(said.contains(reason), "{said:?} does not have {reason:?}");
}

#[test]
fn other_relocations() {
    for (relocation, reason) in [
        (None, "no relocations"),
        (Some(MEMORY_ADDR_REL_SLEB), "MemoryAddrRelSleb"),
        (Some(99), "cannot be read"),
    ] {
        refused(Sample { relocation, ..PLAIN }.shrink(Names::Drop), reason);
    }
}

#[test]
fn other_modules() {
    for (fields, reason) in [
        (r#"(data "passive")"#, "no fixed address"),
        ("(table 3001 funcref) (elem (i32.const 3000) funcref (ref.null func))", "not a list"),
        ("(table 3001 funcref) (elem (i32.const 3000) $run)", "no relocation points to"),
        (r#"(table (export "table") 1 funcref)"#, "can reach the table"),
        (r#"(func (export "tail") (result i32) return_call $run)"#, "not valid WebAssembly 2.0"),
        ("(func $core::panicking::is_on)", "may return"),
        ("(func $core::panicking::at_times (br_if 0 (i32.const 1)) unreachable)", "may return"),
    ] {
        let fields = [fields, PLAIN.fields].concat().leak();
        refused(Sample { fields, ..PLAIN }.shrink(Names::Drop), reason);
    }
}

#[test]
fn other_glue() {
    for (old, new, reason) in [
        ("const import0", "const imports", "no object of imports"),
        ("null, ", "null, ...more", "no plain name"),
        ("Object.assign(__wbg_init,", "Object.assign(", "offering `initSync`"),
        ("fetch(path)", "fetch(path", "brackets do not match"),
        ("fetch(path)", "fetch('path)", "string open"),
        ("fetch(path)", "{} / 2", "only a parser"),
        ("new WebAssembly", "wasm.missing(); new WebAssembly", "lacks the export `missing`"),
    ] {
        refused(PLAIN.shrink_with(&PLAIN.glue().replace(old, new), Names::Drop), reason);
    }
}

#[test]
fn an_import_that_the_glue_does_not_give() {
    let fields = r#"(import "elsewhere" "now" (func $now))
        (func (export "run") (result i32) call $now i32.const 4096)"#;
    refused(Sample { fields, ..PLAIN }.shrink(Names::Drop), "lacks the import `now`");
}

#[test]
fn a_file_that_is_cut_short() {
    let linked = PLAIN.linked();
    for length in 0..linked.len() - 30 {
        let mut bound = walrus::Module::from_buffer(&linked).unwrap();
        let result = shrink::shrink(&linked[..length], &mut bound, &PLAIN.glue(), Names::Drop);
        assert!(result.is_err(), "{length} bytes were taken for a module");
    }
}
