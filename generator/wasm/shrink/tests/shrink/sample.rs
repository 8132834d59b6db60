//! A small module and its glue, as the linker and the binder would leave them.

use shrink::{Names, Shrunk, Unknown};
use wasm_encoder::{
    CustomSection, DataSymbolDefinition, Encode, LinkingSection, Section, SymbolTable,
};
use wasmparser::{Operator, Parser, Payload};

pub const FIRST_SLOT: u32 = 3000;
pub const FIRST_ADDRESS: u32 = 4096;

// Kinds of relocation, as the WebAssembly tool conventions number them.
const TABLE_INDEX_SLEB: u8 = 1;
const TABLE_INDEX_I32: u8 = 2;
const MEMORY_ADDR_LEB: u8 = 3;
const MEMORY_ADDR_SLEB: u8 = 4;
const MEMORY_ADDR_I32: u8 = 5;

#[derive(Clone, Copy)]
pub enum Static {
    Text(&'static str),
    /// An address or a slot.
    Pointer(u32),
}

/// In its code, a constant or a load's offset is a slot from [`FIRST_SLOT`] on, and an address from
/// [`FIRST_ADDRESS`] on.
#[derive(Clone)]
pub struct Sample {
    /// The module's fields in the text format, apart from its memory and data.
    pub fields: &'static str,
    /// Each has 16 bytes, and the first is at [`FIRST_ADDRESS`].
    pub statics: &'static [Static],
    /// The entries of the glue's object of imports.
    pub imports: &'static str,
    /// The glue's other statements.
    pub script: &'static str,
    /// The kind of relocation that a constant address has, or `None` for a module with no relocations.
    pub relocation: Option<u8>,
}

pub const PLAIN: Sample = Sample {
    fields: r#"(func $run (export "run") (result i32) i32.const 4096)"#,
    statics: &[Static::Text("used")],
    imports: "",
    script: "",
    relocation: Some(MEMORY_ADDR_SLEB),
};

impl Sample {
    pub fn shrink(&self, names: Names) -> Result<Shrunk, Unknown> {
        self.shrink_with(&self.glue(), names)
    }

    pub fn shrink_with(&self, glue: &str, names: Names) -> Result<Shrunk, Unknown> {
        let linked = self.linked();
        shrink::shrink(&linked, &mut walrus::Module::from_buffer(&linked).unwrap(), glue, names)
    }

    pub fn glue(&self) -> String {
        let Self { imports, script, .. } = self;
        format!(
            "let wasm_bindgen = (function(exports) {{
                function __wbg_get_imports() {{
                    const import0 = {{ __proto__: null, {imports} }};
                    return {{ './sample_bg.js': import0 }};
                }}
                {script}
                function initSync(module) {{ new WebAssembly.Instance(module, __wbg_get_imports()); }}
                async function __wbg_load(path) {{ return fetch(path); }}
                async function __wbg_init(path) {{ initSync(await __wbg_load(path)); }}
                return Object.assign(__wbg_init, {{ initSync }}, exports);
            }})({{ __proto__: null }});"
        )
    }

    pub fn linked(&self) -> Vec<u8> {
        let data = self.statics.iter().flat_map(|value| {
            let mut bytes = match value {
                Static::Text(text) => text.as_bytes().to_vec(),
                Static::Pointer(number) => number.to_le_bytes().to_vec(),
            };
            bytes.resize(16, 0);
            bytes
        });
        let data: String = data.map(|byte| format!("\\{byte:02x}")).collect();
        let text = format!(
            r#"(module {} (memory (export "memory") 1) (data (i32.const {FIRST_ADDRESS}) "{data}"))"#,
            self.fields
        );
        let mut wasm = wat::parse_str(text).unwrap();
        if let Some(constant) = self.relocation {
            let lists = self.relocations(&wasm, constant);
            self.symbols().append_to(&mut wasm);
            lists.iter().for_each(|list| list.append_to(&mut wasm));
        }
        wasm
    }

    fn symbols(&self) -> LinkingSection {
        let (mut table, mut linking) = (SymbolTable::new(), LinkingSection::new());
        for number in 0..self.statics.len() as u32 {
            table.data(
                0,
                "a",
                Some(DataSymbolDefinition { index: 0, offset: 16 * number, size: 16 }),
            );
        }
        linking.symbol_table(&table);
        linking
    }

    fn relocations(&self, wasm: &[u8], constant: u8) -> Vec<CustomSection<'static>> {
        let payloads: Vec<Payload> = Parser::new(0).parse_all(wasm).map(Result::unwrap).collect();
        let (mut in_code, mut lists) = (Vec::new(), Vec::new());
        for payload in &payloads {
            let Payload::CodeSectionEntry(body) = payload else { continue };
            for step in body.get_operators_reader().unwrap().into_iter_with_offsets() {
                in_code.extend(match step.unwrap() {
                    (Operator::I32Const { value }, at) => {
                        Some((at + 1, value as u32, [TABLE_INDEX_SLEB, constant]))
                    }
                    (Operator::I32Load { memarg }, at) => {
                        Some((at + 2, memarg.offset as u32, [MEMORY_ADDR_LEB; 2]))
                    }
                    _ => None,
                });
            }
        }
        let sections =
            payloads.iter().filter_map(|payload| Some((payload, payload.as_section()?.1)));
        for (index, (payload, range)) in sections.enumerate() {
            match payload {
                Payload::CodeSectionStart { .. } => {
                    lists.push(list("reloc.CODE", index, range.start, &in_code))
                }
                Payload::DataSection(_) => {
                    let places = (range.end - 16 * self.statics.len()..).step_by(16);
                    let in_data = places.zip(self.statics).filter_map(|(at, value)| match value {
                        Static::Pointer(to) => Some((at, *to, [TABLE_INDEX_I32, MEMORY_ADDR_I32])),
                        Static::Text(_) => None,
                    });
                    lists.push(list(
                        "reloc.DATA",
                        index,
                        range.start,
                        &in_data.collect::<Vec<_>>(),
                    ));
                }
                _ => {}
            }
        }
        lists
    }
}

/// Each number comes with its place in the file, and its kinds of relocation as a slot and as an address.
fn list(
    name: &'static str,
    section: usize,
    start: usize,
    numbers: &[(usize, u32, [u8; 2])],
) -> CustomSection<'static> {
    let numbers: Vec<_> = numbers.iter().filter(|number| number.1 >= FIRST_SLOT).collect();
    let mut data = Vec::new();
    [section, numbers.len()].iter().for_each(|number| number.encode(&mut data));
    for &(at, number, [as_slot, as_address]) in numbers {
        let address = number.checked_sub(FIRST_ADDRESS);
        data.push(if address.is_some() { as_address } else { as_slot });
        (at - start).encode(&mut data);
        // The symbol and, for an address, how far into it.
        address.map_or(0, |address| address / 16).encode(&mut data);
        address.iter().for_each(|address| ((address % 16) as i32).encode(&mut data));
    }
    CustomSection { name: name.into(), data: data.into() }
}
