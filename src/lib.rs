//! Pocket Duels: five head-to-head games. Each module imports only from those listed below it.
//!
//! | Module | Job |
//! |---|---|
//! | `ui` | Yew components: the shell, the screens and each game's view |
//! | `browser` | Calls to the browser: storage, clock, sockets, sound, sharing |
//! | `arena` | The native command line: bot benchmarks and the bot protocol |
//! | `session` | The match on a screen, and the device's rooms and parties: commands in, effects out |
//! | `storage` | Saves, people, history, settings and backups |
//! | `online` | Rooms and parties: signed snapshots, checking a friend's moves, and the relay pool |
//! | `local` | A match on one device: who sits where, secret moves and hand-overs |
//! | `contests` | The ladder, the cup, the daily, and a party's draw and standings |
//! | `matches` | A match of any game, and its text record |
//! | `games` | A folder for each game, and the list of them |
//! | `rules` | What all games share: the `Game` trait, seats, dice |

#[cfg(not(target_arch = "wasm32"))]
pub mod arena;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
pub mod ui;

// Natively there is no `ui` to use these, so they are public. In the app they are private, which lets the compiler
// report the code that it never runs.
#[cfg(not(target_arch = "wasm32"))]
pub mod contests;
#[cfg(not(target_arch = "wasm32"))]
pub mod games;
#[cfg(not(target_arch = "wasm32"))]
pub mod local;
#[cfg(not(target_arch = "wasm32"))]
pub mod matches;
#[cfg(not(target_arch = "wasm32"))]
pub mod online;
#[cfg(not(target_arch = "wasm32"))]
pub mod rules;
#[cfg(not(target_arch = "wasm32"))]
pub mod session;
#[cfg(not(target_arch = "wasm32"))]
pub mod storage;

#[cfg(target_arch = "wasm32")]
mod contests;
#[cfg(target_arch = "wasm32")]
mod games;
#[cfg(target_arch = "wasm32")]
mod local;
#[cfg(target_arch = "wasm32")]
mod matches;
#[cfg(target_arch = "wasm32")]
mod online;
#[cfg(target_arch = "wasm32")]
mod rules;
#[cfg(target_arch = "wasm32")]
mod session;
#[cfg(target_arch = "wasm32")]
mod storage;
