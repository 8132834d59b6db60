//! Drops the sections that only tools read.

use crate::Result;
use wasmparser::BinaryReader;

const HEADER: usize = 8;
const CUSTOM: u8 = 0;

/// Profilers and stack traces need the functions' names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Names {
    Keep,
    Drop,
}

/// The module without its custom sections, which by the standard have no bearing on how it runs.
pub fn without_notes(wasm: &[u8], names: Names) -> Result<Vec<u8>> {
    let mut reader = BinaryReader::new(wasm, 0);
    let mut kept = reader.read_bytes(HEADER)?.to_vec();
    while !reader.eof() {
        let start = reader.current_position();
        let (id, mut section) = (reader.read_u8()?, reader.read_reader()?);
        if id != CUSTOM || names == Names::Keep && section.read_string()? == "name" {
            kept.extend(&wasm[start..reader.current_position()]);
        }
    }
    Ok(kept)
}
