//! Every word that a player reads. The wording is in `assets/locales/en.json`, which `build.rs` compiles.

mod faults;
mod figures;
mod messages;
mod names;

pub(super) use faults::Fault;
pub(super) use figures::{listed, percent, tenths};
pub(super) use messages::{Text, Who, keys, t};
pub(super) use names::Names;
