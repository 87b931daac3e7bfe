//! Every word that a player reads. The wording is in `assets/locales`, and `build.rs` compiles the English.

mod errors;
mod figures;
mod messages;
mod names;

pub(super) use errors::Explain;
pub(super) use figures::{listed, percent, tenths};
pub(super) use messages::{ISOLATES, Text, Who, keys, t};
pub(super) use names::Names;
