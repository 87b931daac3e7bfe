use super::game::{AnyBoard, AnyError, AnyIllegal, AnyMove};
use super::options::AnyOptions;
use crate::games::{BlindPlay, GameDefinition, with_games};
use crate::rules::bits::{Reader, Writer};
use crate::rules::{BySeat, Illegal, Seat, Turn};

type PlayOf<G> = <G as GameDefinition>::BlindPlay;

macro_rules! define {
    ($($kind:ident($game:ty),)*) => {
        /// Blind play in any game. Its methods are those of [`BlindPlay`], and refuse the moves of another game.
        #[derive(Clone, Debug, PartialEq)]
        pub enum AnyBlindPlay {
            $($kind(Box<PlayOf<$game>>),)*
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum AnyAnswer {
            $($kind(<PlayOf<$game> as BlindPlay<$game>>::Answer),)*
        }

        impl AnyBlindPlay {
            pub fn new(options: &AnyOptions) -> Option<Self> {
                match options {
                    $(AnyOptions::$kind(options) => BlindPlay::<$game>::new(options).map(Box::new).map(Self::$kind),)*
                }
            }

            pub fn begin(&mut self) {
                match self {
                    $(Self::$kind(play) => BlindPlay::<$game>::begin(&mut **play),)*
                }
            }

            pub fn turn(&self) -> Turn {
                match self {
                    $(Self::$kind(play) => BlindPlay::<$game>::turn(&**play),)*
                }
            }

            pub fn check(&self, chosen: &AnyMove) -> Result<(), AnyIllegal> {
                match (self, chosen) {
                    $((Self::$kind(play), AnyMove::$kind(chosen)) => {
                        BlindPlay::<$game>::check(&**play, chosen).map_err(|illegal| illegal.map(AnyError::$kind))
                    })*
                    _ => Err(Illegal::OutOfTurn),
                }
            }

            pub fn answer(&self, setup: &AnyMove, chosen: &AnyMove) -> Option<AnyAnswer> {
                match (self, setup, chosen) {
                    $((Self::$kind(play), AnyMove::$kind(setup), AnyMove::$kind(chosen)) => {
                        BlindPlay::<$game>::answer(&**play, setup, chosen).map(AnyAnswer::$kind)
                    })*
                    _ => None,
                }
            }

            pub fn record(&mut self, chosen: &AnyMove, answer: &AnyAnswer) -> Result<(), AnyIllegal> {
                match (self, chosen, answer) {
                    $((Self::$kind(play), AnyMove::$kind(chosen), AnyAnswer::$kind(answer)) => {
                        let recorded = BlindPlay::<$game>::record(&mut **play, chosen, answer);
                        recorded.map_err(|illegal| illegal.map(AnyError::$kind))
                    })*
                    _ => Err(Illegal::OutOfTurn),
                }
            }

            pub fn is_possible(&self, seat: Seat) -> bool {
                match self {
                    $(Self::$kind(play) => BlindPlay::<$game>::is_possible(&**play, seat),)*
                }
            }

            pub fn agrees_with(&self, seat: Seat, setup: &AnyMove) -> bool {
                match (self, setup) {
                    $((Self::$kind(play), AnyMove::$kind(setup)) => BlindPlay::<$game>::agrees_with(&**play, seat, setup),)*
                    _ => false,
                }
            }

            pub fn board_with(&self, setups: BySeat<Option<AnyMove>>) -> AnyBoard {
                match self {
                    $(Self::$kind(play) => {
                        let setups = setups.map(|setup| if let AnyMove::$kind(setup) = setup? { Some(setup) } else { None });
                        AnyBoard::$kind(Box::new(BlindPlay::<$game>::board_with(&**play, setups)))
                    })*
                }
            }

            pub fn read_move(&self, from: &mut Reader) -> Option<AnyMove> {
                match self {
                    $(Self::$kind(play) => BlindPlay::<$game>::read_move(&**play, from).map(AnyMove::$kind),)*
                }
            }

            pub fn read_answer(&self, from: &mut Reader) -> Option<AnyAnswer> {
                match self {
                    $(Self::$kind(play) => BlindPlay::<$game>::read_answer(&**play, from).map(AnyAnswer::$kind),)*
                }
            }
        }

        impl AnyAnswer {
            pub fn write(&self, out: &mut Writer) {
                match self {
                    $(Self::$kind(answer) => <PlayOf<$game> as BlindPlay<$game>>::write_answer(answer, out),)*
                }
            }
        }
    };
}
with_games!(define);
