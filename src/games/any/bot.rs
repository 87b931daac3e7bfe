use std::task::Poll;

use super::game::{AnyBoard, AnyMove};
use super::kind::GameKind;
use super::memory::AnyMemory;
use crate::games::{Bot, GameDefinition, with_games};
use crate::rules::{Game, Level, Seat, Seeds};

macro_rules! define {
    ($($kind:ident($game:ty),)*) => {
        /// A computer player of any game. Its methods are those of [`Bot`].
        pub enum AnyBot {
            $($kind(Box<<$game as GameDefinition>::Bot>),)*
        }

        impl AnyBot {
            pub fn new(kind: GameKind, level: Level, seeds: Seeds) -> Self {
                match kind {
                    $(GameKind::$kind => Self::$kind(Box::new(Bot::new(level, seeds))),)*
                }
            }

            /// A memory of another game is ignored.
            pub fn remember(&mut self, memory: &AnyMemory) {
                match self {
                    $(Self::$kind(bot) => {
                        if let AnyMemory::$kind(memory) = memory {
                            bot.remember(memory.observations());
                        }
                    })*
                }
            }

            /// The board must be of this bot's game, and show the secrets of `seat`.
            pub fn think(&mut self, board: &AnyBoard, seat: Seat) -> Poll<AnyMove> {
                match (self, board) {
                    $((Self::$kind(bot), AnyBoard::$kind(board)) => {
                        bot.think(&<$game>::view_of(board, seat)).map(AnyMove::$kind)
                    })*
                    _ => unreachable!("a bot is made for the game that it is asked about"),
                }
            }
        }
    };
}
with_games!(define);

#[cfg(not(target_arch = "wasm32"))]
impl AnyBot {
    /// Thinks until it has a move.
    pub fn choose(&mut self, board: &AnyBoard, seat: Seat) -> AnyMove {
        loop {
            if let Poll::Ready(chosen) = self.think(board, seat) {
                return chosen;
            }
        }
    }
}
