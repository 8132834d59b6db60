//! Drops the data, and the functions behind pointers, that only the panics and the binder could reach.
//!
//! It errs towards keeping: any number in reachable code that is an address somewhere counts as one.

use super::relocations::{Relocations, Target};
use crate::Result;
use std::collections::HashSet;
use std::ops::Range;
use walrus::ir::{self, Value, Visitor, dfs_in_order};
use walrus::{
    ConstExpr, DataKind, Element, ElementItems, ElementKind, ExportItem, FunctionBuilder,
    FunctionId, FunctionKind, GlobalKind, Module, RefType, Table,
};

pub fn sweep(module: &mut Module, relocations: &Relocations) -> Result<()> {
    check_table(module, relocations)?;
    let reached = reach(module, relocations);
    let mut trap = FunctionBuilder::new(&mut module.types, &[], &[]);
    trap.func_body().unreachable();
    let trap = trap.finish(Vec::new(), &mut module.funcs);
    for (slot, function) in slots(module) {
        if !reached.contains(&Target::Slot(slot)) {
            *function = trap;
        }
    }
    for id in module.data.iter().map(walrus::Data::id).collect::<Vec<_>>() {
        let segment = module.data.get_mut(id);
        if let DataKind::Active { offset, .. } = &segment.kind
            && let Some(start) = number(offset)
        {
            blank(&mut segment.value, start, relocations, &reached);
        }
    }
    Ok(())
}

/// The sweep must see each place in the table of functions, and each way to one.
fn check_table(module: &mut Module, relocations: &Relocations) -> Result<()> {
    let is_plain = |segment: &Element| match (&segment.kind, &segment.items) {
        (ElementKind::Active { offset, .. }, ElementItems::Functions(_)) => {
            number(offset).is_some()
        }
        (ElementKind::Declared, ElementItems::Functions(_)) => true,
        _ => false,
    };
    if !module.elements.iter().all(is_plain) {
        return Err("the table of functions is not a list at a fixed place".into());
    }
    let is_shared = |table: &Table| {
        table.import.is_some() || module.exports.get_exported_table(table.id()).is_some()
    };
    if module.tables.iter().any(|table| table.element_ty == RefType::FUNCREF && is_shared(table)) {
        return Err("the glue can reach the table of functions".into());
    }
    let known: HashSet<&Target> = relocations.targets().collect();
    if !slots(module).all(|(slot, _)| known.contains(&Target::Slot(slot))) {
        return Err("the table has a function that no relocation points to".into());
    }
    Ok(())
}

fn number(expression: &ConstExpr) -> Option<usize> {
    match *expression {
        ConstExpr::Value(Value::I32(number)) => Some(number as u32 as usize),
        _ => None,
    }
}

/// Each place in the table of functions, with the function that is in it.
fn slots(module: &mut Module) -> impl Iterator<Item = (usize, &mut FunctionId)> {
    let segments = module.elements.iter_mut().filter_map(|segment| {
        match (&segment.kind, &mut segment.items) {
            (ElementKind::Active { offset, .. }, ElementItems::Functions(functions)) => {
                Some((number(offset)?..).zip(functions))
            }
            _ => None,
        }
    });
    segments.flatten()
}

/// What is yet to be looked into.
#[derive(Default)]
struct Leads {
    functions: Vec<FunctionId>,
    numbers: Vec<usize>,
}

impl Visitor<'_> for Leads {
    fn visit_function_id(&mut self, &function: &FunctionId) {
        self.functions.push(function);
    }

    fn visit_const(&mut self, constant: &ir::Const) {
        self.numbers.extend(number(&ConstExpr::Value(constant.value)));
    }

    fn visit_load(&mut self, load: &ir::Load) {
        self.numbers.push(load.arg.offset as usize);
    }

    fn visit_load_simd(&mut self, load: &ir::LoadSimd) {
        self.numbers.push(load.arg.offset as usize);
    }

    fn visit_store(&mut self, store: &ir::Store) {
        self.numbers.push(store.arg.offset as usize);
    }
}

/// Everything that can be reached from the module's exports.
fn reach(module: &mut Module, relocations: &Relocations) -> HashSet<Target> {
    let table: Vec<_> = slots(module).map(|(slot, function)| (slot, *function)).collect();
    let (mut leads, mut targets) = (Leads::default(), Vec::new());
    leads.functions.extend(module.start);
    for export in module.exports.iter() {
        match export.item {
            ExportItem::Function(function) => leads.functions.push(function),
            ExportItem::Global(global) => {
                if let GlobalKind::Local(value) = &module.globals.get(global).kind {
                    let holds = |bytes: &&Range<usize>| number(value) == Some(bytes.start);
                    targets.extend(
                        relocations.statics.iter().find(holds).cloned().map(Target::Static),
                    );
                }
            }
            _ => {}
        }
    }
    let (mut read, mut reached) = (HashSet::new(), HashSet::new());
    loop {
        if let Some(function) = leads.functions.pop() {
            if let FunctionKind::Local(body) = &module.funcs.get(function).kind
                && read.insert(function)
            {
                dfs_in_order(&mut leads, body, body.entry_block());
            }
        } else if let Some(number) = leads.numbers.pop() {
            targets.extend(relocations.in_code.get(&number).into_iter().flatten().cloned());
        } else if let Some(target) = targets.pop() {
            match &target {
                _ if !reached.insert(target.clone()) => {}
                Target::Static(bytes) => {
                    targets.extend(relocations.in_data.range(bytes.clone()).map(|to| to.1.clone()));
                }
                Target::Slot(slot) => {
                    leads.functions.extend(table.iter().find(|at| at.0 == *slot).map(|at| at.1));
                }
            }
        } else {
            return reached;
        }
    }
}

/// Zeroes what is not needed in a segment that starts at `start`. Addresses stay, and zeroes compress to nothing.
fn blank(segment: &mut [u8], start: usize, relocations: &Relocations, reached: &HashSet<Target>) {
    let before = segment.to_vec();
    let within = |bytes: &Range<usize>| {
        let place = |address: usize| address.saturating_sub(start).min(before.len());
        place(bytes.start)..place(bytes.end)
    };
    // Only panics read source files' names, and the locations that start with the address of one.
    let is_file = |bytes: &Range<usize>| before[within(bytes)].ends_with(b".rs\0");
    let is_location = |bytes: &Range<usize>| {
        let first = relocations.in_data.get(&bytes.start);
        bytes.len() == 16 && matches!(first, Some(Target::Static(name)) if is_file(name))
    };
    let needed = |bytes: &&Range<usize>| {
        reached.contains(&Target::Static((*bytes).clone()))
            && !is_file(bytes)
            && !is_location(bytes)
    };
    relocations.statics.iter().map(within).for_each(|at| segment[at].fill(0));
    // Strings may share their bytes, so what is needed is put back afterwards.
    for at in relocations.statics.iter().filter(needed).map(within) {
        segment[at.clone()].copy_from_slice(&before[at]);
    }
}
