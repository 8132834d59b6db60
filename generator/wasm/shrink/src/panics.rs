//! Turns panics into bare traps.

use crate::{Result, Unknown};
use std::collections::HashSet;
use walrus::ir::{
    self, Instr, InstrLocId, InstrSeq, InstrSeqId, Unreachable, Visitor, VisitorMut, dfs_in_order,
    dfs_pre_order_mut,
};
use walrus::{Function, FunctionId, FunctionKind, Module};

/// With `panic = "abort"` and nowhere to print, these only format a message and then trap.
const PANICS: [&str; 12] = [
    "core::panicking::",
    "std::panicking::begin_panic",
    "core::result::unwrap_failed",
    "core::option::unwrap_failed",
    "core::option::expect_failed",
    "core::str::slice_error_fail",
    "core::slice::index::slice_index_fail",
    "core::cell::panic_already",
    "std::thread::local::panic_access_error",
    "std::alloc::rust_oom",
    "alloc::alloc::handle_alloc_error",
    "alloc::raw_vec::capacity_overflow",
];

/// A function's name without the crate hashes that the compiler puts in brackets.
fn plain(name: &str) -> String {
    name.split(['[', ']']).step_by(2).collect()
}

/// Replaces each call of a panic, and the work of gathering its arguments, with a trap.
pub fn trap_at_once(module: &mut Module) -> Result<()> {
    let is_panic = |function: &&Function| {
        let name = plain(function.name.as_deref().unwrap_or(""));
        PANICS.iter().any(|panic| name.starts_with(panic))
    };
    let panics: Vec<&Function> = module.funcs.iter().filter(is_panic).collect();
    if let Some(function) = panics.iter().find(|function| may_return(function)) {
        let name = function.name.as_deref().unwrap_or("");
        return Err(Unknown::new(format!("`{name}` is named as a panic, but may return")));
    }
    let mut traps = Traps(panics.into_iter().map(Function::id).collect());
    for (id, function) in module.funcs.iter_local_mut() {
        if traps.0.contains(&id) {
            let mut body = function.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
        let entry = function.entry_block();
        dfs_pre_order_mut(&mut traps, function, entry);
    }
    Ok(())
}

/// False only for a function that ends in a trap and has no other way out.
fn may_return(function: &Function) -> bool {
    let FunctionKind::Local(function) = &function.kind else { return true };
    let body = function.entry_block();
    let mut exits = Exits { body, found: false };
    dfs_in_order(&mut exits, function, body);
    exits.found || !matches!(function.block(body).last(), Some((Instr::Unreachable(_), _)))
}

struct Exits {
    body: InstrSeqId,
    found: bool,
}

impl Visitor<'_> for Exits {
    fn visit_instr(&mut self, step: &Instr, _: &InstrLocId) {
        self.found |= match step {
            Instr::Return(_) | Instr::ReturnCall(_) | Instr::ReturnCallIndirect(_) => true,
            Instr::Br(ir::Br { block }) | Instr::BrIf(ir::BrIf { block }) => *block == self.body,
            Instr::BrTable(table) => {
                table.default == self.body || table.blocks.contains(&self.body)
            }
            _ => false,
        };
    }
}

struct Traps(HashSet<FunctionId>);

impl VisitorMut for Traps {
    fn start_instr_seq_mut(&mut self, sequence: &mut InstrSeq) {
        let code = &mut sequence.instrs;
        let Some(call) = code
            .iter()
            .position(|(step, _)| matches!(step, Instr::Call(call) if self.0.contains(&call.func)))
        else {
            return;
        };
        // None of these can jump or call, so the trap is certain from the first of them on.
        let straight = |step: &Instr| {
            use Instr::{Binop, Const, Load, LocalGet, LocalSet, LocalTee, Store, Unop};
            matches!(
                step,
                Binop(_)
                    | Const(_)
                    | Load(_)
                    | LocalGet(_)
                    | LocalSet(_)
                    | LocalTee(_)
                    | Store(_)
                    | Unop(_)
            )
        };
        code.truncate(
            code[..call].iter().rposition(|(step, _)| !straight(step)).map_or(0, |last| last + 1),
        );
        code.push((Unreachable {}.into(), InstrLocId::default()));
    }
}
