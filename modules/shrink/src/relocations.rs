//! The linker's account of which numbers in a module are addresses, and of what.

use crate::Result;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use wasmparser::{
    DataKind, KnownCustom, Linking, Operator, Parser, Payload, RelocationType, SymbolInfo,
};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Target {
    /// The bytes of one static. An address that is meant for it may lie outside them.
    Static(Range<usize>),
    /// A place in the table of functions that are called through pointers.
    Slot(usize),
}

#[derive(Default)]
pub struct Relocations {
    pub statics: Vec<Range<usize>>,
    /// What a number stands for, somewhere in the code.
    pub in_code: HashMap<usize, Vec<Target>>,
    /// What the word at an address points to.
    pub in_data: BTreeMap<usize, Target>,
}

impl Relocations {
    pub fn read(wasm: &[u8]) -> Result<Self> {
        let (mut code, mut data) = (0, 0);
        let (mut segments, mut symbols, mut entries) = (Vec::new(), Vec::new(), Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::CodeSectionStart { range, .. } => code = range.start,
                Payload::DataSection(section) => {
                    data = section.range().start;
                    segments = section.into_iter().map(|s| place(&s?)).collect::<Result<_>>()?;
                }
                Payload::CustomSection(section) => match section.as_known() {
                    KnownCustom::Linking(linking) => {
                        for part in linking {
                            if let Linking::SymbolTable(table) = part? {
                                symbols = table.into_iter().collect::<wasmparser::Result<_>>()?;
                            }
                        }
                    }
                    KnownCustom::Reloc(list) => entries.push((section.name(), list.entries())),
                    _ => {}
                },
                _ => {}
            }
        }
        if symbols.is_empty() {
            return Err("the linker wrote no symbol table, though given --emit-relocs".into());
        }
        // Statics that start as zeroes have no segment, and hold no addresses.
        let bytes_of = |symbol: &SymbolInfo| match symbol {
            SymbolInfo::Data { symbol: Some(symbol), .. } => {
                let start = segments.get(symbol.index as usize)?.0 + symbol.offset as usize;
                Some(start..start + symbol.size as usize)
            }
            _ => None,
        };
        let mut found =
            Self { statics: symbols.iter().filter_map(bytes_of).collect(), ..Self::default() };
        for (section, list) in entries {
            for entry in list {
                let entry = entry?;
                let in_code = match section {
                    "reloc.CODE" => true,
                    "reloc.DATA" => false,
                    _ => break,
                };
                let at = entry.offset as usize + if in_code { code } else { data };
                let mut reader = wasmparser::BinaryReader::new(&wasm[at..], at);
                use RelocationType::*;
                let number = match entry.ty {
                    MemoryAddrLeb => reader.read_var_u32()?,
                    MemoryAddrSleb | TableIndexSleb => reader.read_var_i32()? as u32,
                    MemoryAddrI32 | TableIndexI32 => reader.read_u32()?,
                    FunctionIndexLeb | TypeIndexLeb | GlobalIndexLeb | TableNumberLeb => continue,
                    other => return Err(format!("unknown relocation {other:?}").into()),
                } as usize;
                let target = match (entry.ty, bytes_of(&symbols[entry.index as usize])) {
                    (TableIndexSleb | TableIndexI32, _) => Target::Slot(number),
                    (_, Some(bytes)) => Target::Static(bytes),
                    (_, None) => continue,
                };
                if in_code {
                    found.in_code.entry(number).or_default().push(target);
                } else {
                    let segment = segments.iter().find(|(_, file)| file.contains(&at));
                    let (address, file) = segment.ok_or("a relocation lies outside the data")?;
                    found.in_data.insert(address + at - file.start, target);
                }
            }
        }
        Ok(found)
    }
}

/// A segment's address in memory, and its bytes' place in the file.
fn place(segment: &wasmparser::Data) -> Result<(usize, Range<usize>)> {
    if let DataKind::Active { offset_expr, .. } = &segment.kind
        && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
    {
        return Ok((value as usize, segment.range.end - segment.data.len()..segment.range.end));
    }
    Err("a data segment has no fixed address".into())
}
