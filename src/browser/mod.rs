//! The only code that calls storage, the clock, entropy, sockets, sound, sharing and the service worker.
//!
//! A call that some browsers lack is declared with `catch`, so that there it is an error like any other.

pub mod address;
pub mod clock;
pub mod files;
pub mod focus;
mod input;
pub mod intl;
pub mod keys;
pub mod language;
pub mod local_storage;
pub mod network;
pub mod offline;
pub mod page;
mod promise;
pub mod share;
pub mod slips;
pub mod sound;
pub mod tabs;
pub mod timer;
pub mod title;

pub fn entropy<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the browser gives random numbers");
    bytes
}

pub fn seed() -> u64 {
    u64::from_le_bytes(entropy())
}
