//! Pocket Duels: five head-to-head games. Each module imports only from those listed below it.
//!
//! | Module | Job |
//! |---|---|
//! | `ui` | Yew: the shell, the routes and each screen |
//! | `browser` | Storage, clock, entropy, sound, sharing, the service worker |
//! | `arena` | The native command line: bot benchmarks and the bot protocol |
//! | `session` | One screen's match in motion: commands in, effects out |
//! | `storage` | What a player keeps: people, history, statistics, settings, the daily, backups |
//! | `online` | Rooms: two signed letters, their audit, and the talk with relays |
//! | `local` | A match with its seats: sealed moves, drafts, hand-over, commitments |
//! | `coach` | Hints and reviews |
//! | `bots` | The computer's three levels in each game |
//! | [`matches`] | [`matches::Match`], the driver of every game, and its text record |
//! | [`rules`] | The [`rules::Game`] trait and the five games |

#[cfg(not(target_arch = "wasm32"))]
mod arena;
// Natively, parts of these six have no caller but their tests. The wasm build checks them for dead code.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod bots;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod coach;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod local;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod online;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod session;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod storage;

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod ui;

pub mod matches;
pub mod rules;

#[cfg(not(target_arch = "wasm32"))]
pub use arena::run as run_arena;
#[cfg(fuzzing)]
pub use storage::fuzz::open_everything;
#[cfg(target_arch = "wasm32")]
pub use ui::run as run_app;
