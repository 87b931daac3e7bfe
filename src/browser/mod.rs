//! The only code that calls storage, the clock, entropy, sockets, sound, sharing and the service worker.
//!
//! A call that some browsers lack is declared with `catch`, so that there it is an error like any other.

pub(crate) mod address;
pub(crate) mod clock;
pub(crate) mod files;
pub(crate) mod focus;
mod input;
pub(crate) mod intl;
pub(crate) mod keys;
pub(crate) mod language;
pub(crate) mod local_storage;
pub(crate) mod network;
pub(crate) mod offline;
pub(crate) mod page;
mod promise;
pub(crate) mod share;
pub(crate) mod slips;
pub(crate) mod sound;
pub(crate) mod tabs;
pub(crate) mod timer;
pub(crate) mod title;

pub(crate) fn entropy<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the browser gives random numbers");
    bytes
}

pub(crate) fn seed() -> u64 {
    u64::from_le_bytes(entropy())
}
