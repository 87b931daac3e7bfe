//! A match: who plays, the steps so far, and the text record that saves, links and backups share.

mod any;
pub(crate) mod bits;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod conformance;
mod driver;
pub(crate) mod fields;
pub(crate) mod notation;
mod player;
mod record;

pub(crate) use any::{AnyGame, AnyMatch, AnyMove, AnyOptions, AnyView};
pub use driver::{MAX_STEPS, Match, Status};
pub use fields::RecordError;
pub use notation::Recorded;
pub use player::{Level, Player, Token};
pub use record::game_of;
pub(crate) use record::read_players;

/// Evaluates `$body` with `$game` naming the type of a [`crate::rules::GameKind`].
macro_rules! with_game {
    ($kind:expr, $game:ident => $body:expr) => {
        $crate::play::with_game!($kind, $game => $body; Rpsls rpsls::Rpsls, X99 x99::X99,
            TicTacToe tic_tac_toe::TicTacToe, Battleship battleship::Battleship, FightClub fight::Fight)
    };
    ($kind:expr, $game:ident => $body:expr; $($variant:ident $module:ident::$name:ident),*) => {
        match $kind {
            $($crate::rules::GameKind::$variant => {
                type $game = $crate::rules::$module::$name;
                $body
            })*
        }
    };
}
pub(crate) use with_game;
