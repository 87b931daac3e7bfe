use crate::games::{GameDefinition, GameInfo, with_games};

macro_rules! define {
    ($($kind:ident($game:ty),)*) => {
        /// Which game, in which form.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum GameKind {
            $($kind,)*
        }

        impl GameKind {
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            pub fn info(self) -> &'static GameInfo {
                match self {
                    $(Self::$kind => &<$game>::INFO,)*
                }
            }
        }
    };
}
with_games!(define);

impl GameKind {
    pub fn slug(self) -> &'static str {
        self.info().slug
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.slug() == slug)
    }
}
