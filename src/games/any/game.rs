use super::options::AnyOptions;
use crate::games::{GameDefinition, Notation, with_games};
use crate::rules::bits::{Reader, Writer};
use crate::rules::{BySeat, Dice, Game, Illegal, Level, Outcome, Seat, Secrets, Step, Turn};

/// Why a move in any game was refused.
pub type AnyIllegal = Illegal<AnyError>;

macro_rules! define {
    ($($kind:ident($game:ty),)*) => {
        /// A position in any game. Its methods are those of [`Game`].
        #[derive(Clone, Debug, PartialEq)]
        pub enum AnyGame {
            $($kind(Box<$game>),)*
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum AnyMove {
            $($kind(<$game as Game>::Move),)*
        }

        /// What someone may see of a position. Screens and bots get this, and never the position.
        #[derive(Clone, Debug, PartialEq)]
        pub enum AnyBoard {
            $($kind(Box<<$game as Game>::Board>),)*
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
        pub enum AnyError {
            $(#[error(transparent)] $kind(<$game as Game>::Error),)*
        }

        impl AnyGame {
            pub fn new(options: &AnyOptions) -> Self {
                match options {
                    $(AnyOptions::$kind(options) => Self::$kind(Box::new(Game::new(options))),)*
                }
            }

            pub fn turn(&self) -> Turn {
                match self {
                    $(Self::$kind(game) => game.turn(),)*
                }
            }

            pub fn board(&self, secrets: Secrets) -> AnyBoard {
                match self {
                    $(Self::$kind(game) => AnyBoard::$kind(Box::new(game.board(secrets))),)*
                }
            }

            /// A move of another game is out of turn.
            pub fn check(&self, chosen: &AnyMove) -> Result<(), AnyIllegal> {
                match (self, chosen) {
                    $((Self::$kind(game), AnyMove::$kind(chosen)) => {
                        game.check(chosen).map_err(|illegal| illegal.map(AnyError::$kind))
                    })*
                    _ => Err(Illegal::OutOfTurn),
                }
            }

            pub fn play(&mut self, step: &Step<AnyMove>) -> Result<(), AnyIllegal> {
                match self {
                    $(Self::$kind(game) => {
                        let step = match step.clone() {
                            Step::One(AnyMove::$kind(chosen)) => Step::One(chosen),
                            Step::Both(BySeat(AnyMove::$kind(one), AnyMove::$kind(two))) => Step::Both(BySeat(one, two)),
                            _ => return Err(Illegal::OutOfTurn),
                        };
                        game.play(&step).map_err(|illegal| illegal.map(AnyError::$kind))
                    })*
                }
            }

            pub fn roll(&self, dice: &mut Dice) -> Option<AnyMove> {
                match self {
                    $(Self::$kind(game) => game.roll(dice).map(AnyMove::$kind),)*
                }
            }

            pub fn result_if_stopped(&self) -> Option<Outcome> {
                match self {
                    $(Self::$kind(game) => game.result_if_stopped(),)*
                }
            }

            pub fn holds_secrets(&self) -> bool {
                match self {
                    $(Self::$kind(game) => game.holds_secrets(),)*
                }
            }

            /// See [`GameDefinition::has_advice`].
            pub fn has_advice(&self, seat: Seat, rival: Option<Level>) -> bool {
                match self {
                    $(Self::$kind(game) => <$game>::has_advice(&game.view(seat), rival),)*
                }
            }

            pub fn read_move(&self, from: &mut Reader) -> Option<AnyMove> {
                match self {
                    $(Self::$kind(game) => game.read_move(from).map(AnyMove::$kind),)*
                }
            }
        }

        impl AnyMove {
            pub fn write(&self, out: &mut Writer) {
                match self {
                    $(Self::$kind(chosen) => <$game>::write_move(chosen, out),)*
                }
            }

            /// See [`GameDefinition::secret_text`].
            pub fn secret_text(&self) -> Option<String> {
                match self {
                    $(Self::$kind(chosen) => <$game>::secret_text(chosen),)*
                }
            }
        }

        impl AnyBoard {
            /// See [`GameDefinition::step_millis`].
            pub fn step_millis(&self) -> u32 {
                match self {
                    $(Self::$kind(board) => <$game>::step_millis(board),)*
                }
            }

            /// See [`GameDefinition::parts_since`].
            pub fn parts_since(&self, step: usize) -> usize {
                match self {
                    $(Self::$kind(board) => <$game>::parts_since(board, step),)*
                }
            }

            /// See [`GameDefinition::hide_parts`].
            pub fn hide_parts(&mut self, count: usize) {
                match self {
                    $(Self::$kind(board) => <$game>::hide_parts(board, count),)*
                }
            }

            /// See [`GameDefinition::moves_to_win`].
            pub fn moves_to_win(&self, winner: Seat) -> Option<usize> {
                match self {
                    $(Self::$kind(board) => <$game>::moves_to_win(board, winner),)*
                }
            }
        }
    };
}
with_games!(define);
