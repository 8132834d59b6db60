//! The linker's account of which numbers in a module are addresses, and of what.

use crate::{Result, Unknown};
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use wasmparser::{
    DataKind, KnownCustom, Linking, Operator, Parser, Payload, RelocSectionReader, RelocationEntry,
    RelocationType, SymbolInfo,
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
        let linked = Linked::read(wasm)?;
        let statics = linked.symbols.iter().filter_map(|symbol| linked.bytes_of(symbol)).collect();
        let mut found = Self { statics, ..Self::default() };
        // Without these, all data would seem unused.
        let in_code = linked.entries(&linked.code)?;
        if linked.symbols.is_empty() || in_code.is_empty() {
            return Err("the linker wrote no relocations, though given --emit-relocs".into());
        }
        for entry in in_code {
            if let Some((number, target)) = linked.follow(&linked.code, entry)? {
                found.in_code.entry(number).or_default().push(target);
            }
        }
        for entry in linked.entries(&linked.data)? {
            if let Some((_, target)) = linked.follow(&linked.data, entry)? {
                let at = linked.data.start + entry.offset as usize;
                let segment = linked.segments.iter().find(|(_, file)| file.contains(&at));
                let (address, file) = segment.ok_or("a relocation lies outside the data")?;
                found.in_data.insert(address + at - file.start, target);
            }
        }
        Ok(found)
    }

    pub fn targets(&self) -> impl Iterator<Item = &Target> {
        self.in_code.values().flatten().chain(self.in_data.values())
    }
}

/// The parts of the linker's output that relocations speak of.
#[derive(Default)]
struct Linked<'a> {
    wasm: &'a [u8],
    code: Section,
    data: Section,
    segments: Vec<(usize, Range<usize>)>,
    symbols: Vec<SymbolInfo<'a>>,
    lists: Vec<RelocSectionReader<'a>>,
}

#[derive(Default)]
struct Section {
    /// Its number among the sections, if the module has it.
    index: Option<u32>,
    /// Its place in the file.
    start: usize,
}

impl<'a> Linked<'a> {
    fn read(wasm: &'a [u8]) -> Result<Self> {
        let (mut linked, mut sections) = (Self { wasm, ..Self::default() }, 0..);
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            let Some((_, range)) = payload.as_section() else { continue };
            let section = Section { index: sections.next(), start: range.start };
            match payload {
                Payload::CodeSectionStart { .. } => linked.code = section,
                Payload::DataSection(data) => {
                    linked.data = section;
                    linked.segments =
                        data.into_iter().map(|s| place(&s?)).collect::<Result<_>>()?;
                }
                Payload::CustomSection(custom) => match custom.as_known() {
                    KnownCustom::Linking(linking) => {
                        for part in linking {
                            if let Linking::SymbolTable(table) = part? {
                                linked.symbols =
                                    table.into_iter().collect::<wasmparser::Result<_>>()?;
                            }
                        }
                    }
                    KnownCustom::Reloc(list) => linked.lists.push(list),
                    _ if custom.name().starts_with("reloc.") => {
                        return Err("a list of relocations cannot be read".into());
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        Ok(linked)
    }

    fn entries(&self, section: &Section) -> Result<Vec<RelocationEntry>> {
        let lists = self.lists.iter().filter(|list| Some(list.section_index()) == section.index);
        Ok(lists.flat_map(RelocSectionReader::entries).collect::<wasmparser::Result<_>>()?)
    }

    /// Statics that start as zeroes have no segment, and hold no addresses.
    fn bytes_of(&self, symbol: &SymbolInfo) -> Option<Range<usize>> {
        let SymbolInfo::Data { symbol: Some(symbol), .. } = symbol else { return None };
        let start = self.segments.get(symbol.index as usize)?.0 + symbol.offset as usize;
        Some(start..start + symbol.size as usize)
    }

    /// The number that a relocation is about and what that stands for, if it is an address.
    fn follow(&self, section: &Section, entry: RelocationEntry) -> Result<Option<(usize, Target)>> {
        use RelocationType::*;
        let at = section.start + entry.offset as usize;
        let bytes = self.wasm.get(at..).ok_or("a relocation lies outside the module")?;
        let mut reader = wasmparser::BinaryReader::new(bytes, at);
        let symbol = || self.symbols.get(entry.index as usize).ok_or("a relocation has no symbol");
        let number = match entry.ty {
            MemoryAddrLeb => reader.read_var_u32()?,
            MemoryAddrSleb | TableIndexSleb => reader.read_var_i32()? as u32,
            MemoryAddrI32 | TableIndexI32 => reader.read_u32()?,
            FunctionIndexLeb | TypeIndexLeb | TableNumberLeb => return Ok(None),
            // With any other symbol, the global holds that symbol's address.
            GlobalIndexLeb if matches!(symbol()?, SymbolInfo::Global { .. }) => return Ok(None),
            other => {
                return Err(Unknown::new(format!("there is a relocation of the kind {other:?}")));
            }
        } as usize;
        let target = match entry.ty {
            TableIndexSleb | TableIndexI32 => Some(Target::Slot(number)),
            _ => self.bytes_of(symbol()?).map(Target::Static),
        };
        Ok(target.map(|target| (number, target)))
    }
}

/// A segment's address in memory, and its bytes' place in the file.
fn place(segment: &wasmparser::Data) -> Result<(usize, Range<usize>)> {
    if let DataKind::Active { offset_expr, .. } = &segment.kind
        && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
    {
        return Ok((
            value as u32 as usize,
            segment.range.end - segment.data.len()..segment.range.end,
        ));
    }
    Err("a data segment has no fixed address".into())
}
