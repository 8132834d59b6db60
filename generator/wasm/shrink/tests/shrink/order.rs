//! The order of a module's functions. Each is known here by its first constant.

use crate::sample::{PLAIN, Sample};
use shrink::Names;
use walrus::ir::{Const, Instr, Value};
use walrus::{ElementItems, FunctionId, Module};

/// The odd ones are alike and so are the even ones, and by size they take turns.
const FIELDS: &str = r#"(import "./sample_bg.js" "host" (func $host))
    (table 3002 funcref) (elem (i32.const 3000) $three $two) (start $four)
    (func $one (export "run") (drop (i32.const 1)) (call $two) (call $host)
        (drop (i64.const 0x1111111111111111)) (call_indirect (i32.const 3000)) (drop (i32.const 3001)))
    (func $two (drop (i32.const 2)) (call $three) (drop (f64.const 2.2)) (drop (i32.const 9)))
    (func $three (drop (i32.const 3)) (call $four) (drop (i64.const 0x1111111111111111)))
    (func $four (drop (i32.const 4)) (drop (f64.const 2.2)))"#;

fn shrunk(names: Names) -> Module {
    let sample = Sample { fields: FIELDS, imports: "host: function() {},", ..PLAIN };
    Module::from_buffer(&sample.shrink(names).unwrap().wasm).unwrap()
}

fn steps(module: &Module, id: FunctionId) -> Vec<&Instr> {
    let walrus::FunctionKind::Local(body) = &module.funcs.get(id).kind else { return Vec::new() };
    body.block(body.entry_block()).instrs.iter().map(|step| &step.0).collect()
}

/// The import's is 0.
fn number(module: &Module, id: FunctionId) -> i32 {
    match steps(module, id).first() {
        Some(Instr::Const(Const { value: Value::I32(number) })) => *number,
        _ => 0,
    }
}

#[test]
fn like_functions_come_together_unless_their_names_are_kept() {
    let changes = |names| {
        let module = shrunk(names);
        let kinds: Vec<_> =
            module.funcs.iter_local().map(|(id, _)| number(&module, id) % 2).collect();
        kinds.windows(2).filter(|pair| pair[0] != pair[1]).count()
    };
    assert_eq!((changes(Names::Keep), changes(Names::Drop)), (3, 1));
}

#[test]
fn calls_slots_exports_and_the_start_lead_where_they_did() {
    let module = shrunk(Names::Drop);
    let number = |id| number(&module, id);
    let mut calls = Vec::new();
    for (id, _) in module.funcs.iter_local() {
        calls.extend(steps(&module, id).into_iter().filter_map(|step| match step {
            Instr::Call(call) => Some((number(id), number(call.func))),
            _ => None,
        }));
    }
    calls.sort_unstable();
    assert_eq!(calls, [(1, 0), (1, 2), (2, 3), (3, 4)]);
    let ElementItems::Functions(slots) = &module.elements.iter().next().unwrap().items else {
        panic!("the table holds functions")
    };
    assert_eq!(slots.iter().copied().map(number).collect::<Vec<_>>(), [3, 2]);
    assert_eq!(number(module.exports.get_func("run").unwrap()), 1);
    assert_eq!(module.start.map(number), Some(4));
}
