//! A match: who plays, the steps so far, and the text record that saves, links and backups share.

mod player;

pub use player::{Level, Player, Token};
