//! What is left of a module's code and data.

use crate::sample::Static::{Pointer, Text};
use crate::sample::{PLAIN, Sample};
use shrink::Names;

/// Checks the named functions and the texts that are left.
#[track_caller]
fn check(sample: Sample, functions: &[&str], texts: &[&str]) {
    let module = walrus::Module::from_buffer(&sample.shrink(Names::Keep).unwrap().wasm).unwrap();
    let mut left: Vec<&str> = module.funcs.iter().filter_map(|f| f.name.as_deref()).collect();
    left.sort_unstable();
    assert_eq!(left, functions);
    let data = &module.data.iter().next().unwrap().value;
    let left = sample.statics.iter().zip(data.chunks(16)).filter_map(|pair| match pair {
        (Text(text), bytes) if bytes.starts_with(text.as_bytes()) => Some(*text),
        _ => None,
    });
    assert_eq!(left.collect::<Vec<_>>(), texts);
}

#[test]
fn data_stays_if_code_has_an_address_in_it() {
    let fields = r#"(func $run (export "run") (result i32 i32) i32.const 4099 (i32.load offset=4128 (i32.const 0)))
        (func $unused (result i32) i32.const 4112)"#;
    let statics = &[Text("by a constant"), Text("unused"), Text("by a load")];
    check(Sample { fields, statics, ..PLAIN }, &["run"], &["by a constant", "by a load"]);
}

#[test]
fn pointers_in_data_are_followed_to_data_and_to_functions() {
    let fields = r#"(table 3002 funcref) (elem (i32.const 3000) $method $lost)
        (func $run (export "run") (call_indirect (i32.load (i32.const 4096))))
        (func $method (drop (i32.const 4144)))
        (func $lost (drop (i32.const 4160)))"#;
    let statics = &[Pointer(4112), Pointer(3000), Pointer(3001), Text("kept"), Text("lost")];
    check(Sample { fields, statics, ..PLAIN }, &["method", "run"], &["kept"]);
}

#[test]
fn the_start_function_and_exported_addresses_count() {
    let fields = r#"(start $first) (func $first (drop (i32.const 4096)))
        (global (export "flag") i32 (i32.const 4112))"#;
    let statics = &[Text("at the start"), Text("exported"), Text("unused")];
    check(Sample { fields, statics, ..PLAIN }, &["first"], &["at the start", "exported"]);
}

#[test]
fn a_panic_goes_with_its_message_and_what_came_before_it_stays() {
    let fields = r#"(func $run (export "run") (param i32) (result i32)
            (if (local.get 0) (then (call $effect) (call $"core[1a2b]::panicking::panic" (i32.const 4096))))
            i32.const 4112)
        (func $effect) (func $format)
        (func $"core[1a2b]::panicking::panic" (param i32) call $format unreachable)"#;
    let statics = &[Text("message"), Text("result")];
    check(Sample { fields, statics, ..PLAIN }, &["effect", "run"], &["result"]);
}

#[test]
fn the_names_of_source_files_go() {
    let fields = r#"(func $run (export "run") (result i32 i32) i32.const 4096 i32.const 4128)"#;
    let statics = &[Pointer(4112), Text("src/the_file.rs"), Text("notes on lib.rs!")];
    check(Sample { fields, statics, ..PLAIN }, &["run"], &["notes on lib.rs!"]);
}

#[test]
fn only_the_names_are_kept_of_the_notes_and_only_if_asked() {
    for (names, expected) in [(Names::Keep, &["name"][..]), (Names::Drop, &[])] {
        let wasm = PLAIN.shrink(names).unwrap().wasm;
        let notes = wasmparser::Parser::new(0).parse_all(&wasm).filter_map(|part| match part {
            Ok(wasmparser::Payload::CustomSection(section)) => Some(section.name()),
            _ => None,
        });
        assert_eq!(notes.collect::<Vec<_>>(), expected);
    }
}
