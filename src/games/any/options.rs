use super::family::Family;
use super::kind::GameKind;
use crate::games::{GameDefinition, Notation, with_games};
use crate::rules::Game;
use crate::rules::bits::{Reader, Writer};

macro_rules! define {
    ($($kind:ident($game:ty),)*) => {
        /// A game with its options.
        #[derive(Clone, Debug, PartialEq)]
        pub enum AnyOptions {
            $($kind(<$game as Game>::Options),)*
        }

        impl AnyOptions {
            pub fn default_of(kind: GameKind) -> Self {
                match kind {
                    $(GameKind::$kind => Self::$kind(Default::default()),)*
                }
            }

            /// See [`GameDefinition::friend_options`]. A form that friends cannot play gives way to one that they can.
            pub fn for_friends(kind: GameKind) -> Self {
                match if kind.info().has_seats { kind } else { Family::of(kind).friend_form() } {
                    $(GameKind::$kind => Self::$kind(<$game>::friend_options()),)*
                }
            }

            #[cfg(all(test, not(target_arch = "wasm32")))]
            pub fn sample(kind: GameKind, dice: &mut crate::rules::Dice) -> Self {
                match kind {
                    $(GameKind::$kind => Self::$kind(<$game>::sample_options(dice)),)*
                }
            }

            pub fn kind(&self) -> GameKind {
                match self {
                    $(Self::$kind(_) => GameKind::$kind,)*
                }
            }

            /// See [`GameDefinition::rematch_options`].
            pub fn for_rematch(&self) -> Self {
                match self {
                    $(Self::$kind(options) => Self::$kind(<$game>::rematch_options(options)),)*
                }
            }

            /// See [`GameDefinition::room_options`].
            pub fn for_room(&self) -> Self {
                match self {
                    $(Self::$kind(options) => Self::$kind(<$game>::room_options(options)),)*
                }
            }

            /// See [`GameDefinition::memory_options`].
            pub fn for_memory(&self) -> Option<Self> {
                match self {
                    $(Self::$kind(options) => <$game>::memory_options(options).map(Self::$kind),)*
                }
            }

            /// See [`GameDefinition::record_options`].
            pub fn for_record(&self) -> Option<Self> {
                match self {
                    $(Self::$kind(options) => <$game>::record_options(options).map(Self::$kind),)*
                }
            }

            pub fn write(&self, out: &mut Writer) {
                match self {
                    $(Self::$kind(options) => <$game>::write_options(options, out),)*
                }
            }

            pub fn read(kind: GameKind, from: &mut Reader) -> Option<Self> {
                match kind {
                    $(GameKind::$kind => <$game>::read_options(from).map(Self::$kind),)*
                }
            }
        }
    };
}
with_games!(define);

impl Default for AnyOptions {
    fn default() -> Self {
        Self::default_of(GameKind::ALL[0])
    }
}
