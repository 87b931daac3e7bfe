//! Each game's words in the protocol.

mod fight;
mod hands;
mod marks;
mod sea;
