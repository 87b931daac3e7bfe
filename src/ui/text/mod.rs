//! Every word that a player reads. The wording is in `assets/locales`, and `build.rs` compiles the English.

mod errors;
mod figures;
mod messages;
mod names;
mod rivals;

pub use errors::Explain;
pub use figures::{listed, percent, tenths};
pub(crate) use messages::t;
pub use messages::{ISOLATES, Text, Who, keys};
pub use names::{Names, level_name, token_name};
pub use rivals::{rival_line, rival_name};
