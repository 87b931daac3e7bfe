use super::options::AnyOptions;
use crate::games::{Draft, GameDefinition, with_games};
use crate::rules::Dice;

/// Text fields are cut to fit well inside this many bytes, so it only guards the limit on a stored entry.
const MAX_BYTES: usize = 12_000;

macro_rules! define {
    ($($kind:ident($game:ty),)*) => {
        /// A draft in any game. Its methods are those of [`Draft`].
        #[derive(Clone, Debug, PartialEq)]
        pub enum AnyDraft {
            $($kind(<$game as GameDefinition>::Draft),)*
        }

        impl AnyDraft {
            pub fn opening(options: &AnyOptions, dice: &mut Dice) -> Option<Self> {
                match options {
                    $(AnyOptions::$kind(options) => Draft::<$game>::opening(options, dice).map(Self::$kind),)*
                }
            }

            /// A draft never suits another game.
            pub fn suits(&self, options: &AnyOptions, steps: usize) -> bool {
                match (self, options) {
                    $((Self::$kind(draft), AnyOptions::$kind(options)) => Draft::<$game>::suits(draft, options, steps),)*
                    _ => false,
                }
            }

            pub fn holds_choice(&self) -> bool {
                match self {
                    $(Self::$kind(draft) => Draft::<$game>::holds_choice(draft),)*
                }
            }

            pub fn options(&self) -> Option<AnyOptions> {
                match self {
                    $(Self::$kind(draft) => Draft::<$game>::options(draft).map(AnyOptions::$kind),)*
                }
            }

            /// `None` for a draft that is too long to store.
            pub fn to_text(&self) -> Option<String> {
                let text = match self {
                    $(Self::$kind(draft) => Draft::<$game>::to_text(draft),)*
                };
                (text.len() <= MAX_BYTES).then_some(text)
            }

            pub fn parse(text: &str, options: &AnyOptions) -> Option<Self> {
                match options {
                    $(AnyOptions::$kind(options) => Draft::<$game>::parse(text, options).map(Self::$kind),)*
                }
            }
        }
    };
}
with_games!(define);
