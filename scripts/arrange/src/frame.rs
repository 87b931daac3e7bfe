//! The pointer to a function's stack frame is its most used local. Under one number in all, their code looks alike.

use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{Function, Instruction, ValType};
use wasmparser::{FunctionBody, Operator};

/// Above nearly every function's parameters, and low enough to need few spare locals.
const POINTER: u32 = 7;

pub fn with_usual_pointer(
    body: &FunctionBody,
    parameters: usize,
    encoder: &mut impl Reencode<Error = Infallible>,
) -> Result<Function, Error> {
    let operators = body.get_operators_reader()?.into_iter().collect::<Result<Vec<_>, _>>()?;
    let mut locals = Vec::new();
    for group in body.get_locals_reader()? {
        let (count, kind) = group?;
        locals.resize(locals.len() + count as usize, encoder.val_type(kind)?);
    }
    let pointer = operators.windows(4).find_map(|prologue| match prologue {
        [Operator::GlobalGet { .. }, _, Operator::I32Sub, Operator::LocalTee { local_index }] => Some(*local_index),
        _ => None,
    });
    let swapped = pointer.filter(|pointer| *pointer.min(&POINTER) as usize >= parameters);
    if let Some(pointer) = swapped {
        locals.resize(locals.len().max(POINTER as usize + 1 - parameters), ValType::I32);
        locals.swap(pointer as usize - parameters, POINTER as usize - parameters);
    }
    let renumbered = |local| match swapped {
        Some(pointer) if local == pointer => POINTER,
        Some(pointer) if local == POINTER => pointer,
        _ => local,
    };
    let mut function = Function::new_with_locals_types(locals);
    for operator in operators {
        function.instruction(&match operator {
            Operator::LocalGet { local_index } => Instruction::LocalGet(renumbered(local_index)),
            Operator::LocalSet { local_index } => Instruction::LocalSet(renumbered(local_index)),
            Operator::LocalTee { local_index } => Instruction::LocalTee(renumbered(local_index)),
            other => encoder.instruction(other)?,
        });
    }
    Ok(function)
}
