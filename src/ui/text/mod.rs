//! Every word that a player reads. The wording is in `assets/locales`, and `build.rs` compiles the English.

mod errors;
mod figures;
mod messages;
mod names;
mod opponents;

pub use errors::Explain;
pub use figures::{listed, percent, tenths};
pub(crate) use messages::t;
pub use messages::{ISOLATES, Text, Who, keys};
pub use names::{Names, token_name};
pub use opponents::{Opponent, level_name, rival_name};
