//! Usage: `arrange MODULE.wasm`. Renumbers the module's functions and locals in place, which changes nothing that it does.

mod frame;
mod order;

use std::convert::Infallible;
use std::{env, fs};

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = env::args().nth(1).ok_or("Name a wasm file.")?;
    // Functions are best compared once the first pass has renumbered their locals.
    let wasm = arranged(&arranged(&fs::read(&path)?)?)?;
    Ok(fs::write(path, wasm)?)
}

fn arranged(wasm: &[u8]) -> Result<Vec<u8>, Error> {
    let mut module = Module::new();
    Arrangement::of(wasm)?.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

#[derive(Default)]
struct Arrangement {
    /// They take the first function numbers.
    imports: usize,
    /// For each type.
    parameter_counts: Vec<usize>,
    /// For each function with a body.
    types: Vec<u32>,
    /// The old place of the function that is to have each new one.
    order: Vec<usize>,
}

impl Arrangement {
    fn of(wasm: &[u8]) -> wasmparser::Result<Self> {
        let (mut arrangement, mut bodies) = (Self::default(), Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::TypeSection(types) => {
                    for signature in types.into_iter_err_on_gc_types() {
                        arrangement.parameter_counts.push(signature?.params().len());
                    }
                }
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        arrangement.imports += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::FunctionSection(types) => arrangement.types = types.into_iter().collect::<Result<_, _>>()?,
                Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
                _ => {}
            }
        }
        Ok(Self { order: order::by_likeness(&bodies), ..arrangement })
    }
}

impl Reencode for Arrangement {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        let place = self.order.iter().position(|old| self.imports + old == index as usize);
        Ok(place.map_or(index, |place| (self.imports + place) as u32))
    }

    fn parse_function_section(&mut self, out: &mut FunctionSection, _: FunctionSectionReader) -> Result<(), Error> {
        self.order.iter().for_each(|old| _ = out.function(self.types[*old]));
        Ok(())
    }

    fn parse_code_section(&mut self, out: &mut CodeSection, section: CodeSectionReader) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for old in self.order.clone() {
            let parameters = self.parameter_counts[self.types[old] as usize];
            out.function(&frame::with_usual_pointer(&bodies[old], parameters, self)?);
        }
        Ok(())
    }
}
