//! Puts like functions side by side. Gzip looks back only 32 KB, and a generic's copies are much alike.

use crate::{Result, Unknown};
use std::collections::HashMap;
use std::convert::Infallible;
use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are alike by the runs of this many bytes that they share.
const RUN: usize = 6;
/// A run that more functions have is always within gzip's reach.
const COMMON: usize = 30;
/// A function's pull on its likes halves with each so many bytes that follow it.
const HALF_LIFE: f32 = 6000.0;

/// The same module with its functions in another order. It must have no section of names.
pub fn like_by_like(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = chain(&bodies);
    let mut indexes: Vec<u32> = (0..imported + order.len() as u32).collect();
    for (index, &old) in (imported..).zip(&order) {
        indexes[imported as usize + old] = index;
    }
    let mut module = Module::new();
    Reordering { order, indexes }
        .parse_core_module(&mut module, Parser::new(0), wasm)
        .map_err(|error| Unknown::new(format!("the functions cannot be reordered: {error}")))?;
    Ok(module.finish())
}

/// The bodies' places, in an order where each is the most like those just before it.
fn chain(bodies: &[&[u8]]) -> Vec<usize> {
    let mut owners: HashMap<&[u8], Vec<usize>> = HashMap::new();
    let mut runs: Vec<Vec<&[u8]>> = vec![Vec::new(); bodies.len()];
    for (place, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN) {
            let owners = owners.entry(run).or_default();
            if owners.last() != Some(&place) {
                owners.push(place);
                runs[place].push(run);
            }
        }
    }
    let (mut left, mut order): (Vec<usize>, _) = ((0..bodies.len()).collect(), Vec::new());
    let mut pulls = vec![0.0_f32; bodies.len()];
    while let Some(at) = (0..left.len()).max_by(|&a, &b| pulls[left[a]].total_cmp(&pulls[left[b]]))
    {
        let next = left.remove(at);
        let fading = HALF_LIFE / (HALF_LIFE + bodies[next].len() as f32);
        pulls.iter_mut().for_each(|pull| *pull *= fading);
        for likes in runs[next].iter().map(|run| &owners[run]).filter(|likes| likes.len() <= COMMON)
        {
            // A rare run counts for more, and so does one that is much of its function.
            for &like in likes {
                pulls[like] += 1.0 / (likes.len() * (runs[like].len() + 20)) as f32;
            }
        }
        order.push(next);
    }
    order
}

struct Reordering {
    /// The old place of each defined function.
    order: Vec<usize>,
    /// The new index for each old one, the imports' included.
    indexes: Vec<u32>,
}

type Written<T> = std::result::Result<T, reencode::Error>;

impl Reordering {
    fn arranged<T: Clone>(
        &self,
        items: impl IntoIterator<Item = wasmparser::Result<T>>,
    ) -> Written<Vec<T>> {
        let items = items.into_iter().collect::<wasmparser::Result<Vec<T>>>()?;
        Ok(self.order.iter().map(|&old| items[old].clone()).collect())
    }
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Written<u32> {
        Ok(self.indexes[old as usize])
    }

    fn parse_function_section(
        &mut self,
        section: &mut FunctionSection,
        types: FunctionSectionReader<'_>,
    ) -> Written<()> {
        for kind in self.arranged(types)? {
            section.function(kind);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        section: &mut CodeSection,
        bodies: CodeSectionReader<'_>,
    ) -> Written<()> {
        self.arranged(bodies)?
            .into_iter()
            .try_for_each(|body| self.parse_function_body(section, body))
    }
}
