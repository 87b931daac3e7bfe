use super::game::AnyBoard;
use super::kind::GameKind;
use crate::games::{GameDefinition, Memory, with_games};
use crate::rules::Seat;
use crate::rules::bits::{Reader, Writer};

macro_rules! define {
    ($($kind:ident($game:ty),)*) => {
        /// What Expert has seen of one person, in any game. Its methods are those of [`Memory`].
        #[derive(Clone, Debug, Default, PartialEq)]
        pub enum AnyMemory {
            #[default]
            Empty,
            $($kind(Memory<<$game as GameDefinition>::Observation>),)*
        }

        impl AnyMemory {
            /// What the end of one match shows of the person in `seat`.
            pub fn of(board: &AnyBoard, seat: Seat) -> Self {
                match board {
                    $(AnyBoard::$kind(board) => match <$game>::observe(board, seat) {
                        observations if observations.is_empty() => Self::Empty,
                        observations => Self::$kind(Memory::new(observations)),
                    },)*
                }
            }

            pub fn followed_by(self, later: Self) -> Self {
                match (self, later) {
                    $((Self::$kind(earlier), Self::$kind(later)) => Self::$kind(earlier.followed_by(later)),)*
                    (earlier, Self::Empty) => earlier,
                    (_, later) => later,
                }
            }

            pub fn is_full(&self) -> bool {
                match self {
                    Self::Empty => false,
                    $(Self::$kind(memory) => memory.is_full(),)*
                }
            }

            /// An empty memory is not saved, and so writes nothing.
            pub fn write(&self, out: &mut Writer) {
                match self {
                    Self::Empty => {}
                    $(Self::$kind(memory) => memory.write(out),)*
                }
            }

            pub fn read(kind: GameKind, from: &mut Reader) -> Option<Self> {
                match kind {
                    $(GameKind::$kind => Memory::read(from).map(Self::$kind),)*
                }
            }
        }
    };
}
with_games!(define);
