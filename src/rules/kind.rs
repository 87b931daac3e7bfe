//! The five games, and what each has. Shared code reads a game's descriptor and never asks which game it is.

/// Which of the five games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum GameKind {
    Rpsls,
    X99,
    TicTacToe,
    Battleship,
    FightClub,
}

pub(crate) struct Descriptor {
    slug: &'static str,
    title: &'static str,
    /// Whether people or computers make its moves. If not, it is set up and the dice play it.
    pub has_seats: bool,
    /// Whether some moves are made in secret.
    pub has_secrets: bool,
    pub has_undo: bool,
    /// Whether it matters who begins.
    pub has_opener: bool,
    /// Whether a match is over in moments, so that computers go on to the next by themselves.
    pub is_brief: bool,
    /// Whether people do too.
    pub starts_next_match: bool,
    /// Whether its matches are shown under a running score.
    pub keeps_score: bool,
    /// How long a watched step stays up at normal speed.
    pub step_millis: u32,
    /// Timed stages in which the last step of a match is revealed.
    pub reveal_beats: u8,
}

const USUAL: Descriptor = Descriptor {
    slug: "",
    title: "",
    has_seats: true,
    has_secrets: false,
    has_undo: false,
    has_opener: true,
    is_brief: false,
    starts_next_match: false,
    keeps_score: false,
    step_millis: 700,
    reveal_beats: 0,
};

impl GameKind {
    pub const ALL: &[Self] = &[Self::Rpsls, Self::X99, Self::TicTacToe, Self::Battleship, Self::FightClub];

    /// The game's name in routes and on the command line.
    pub fn slug(self) -> &'static str {
        self.descriptor().slug
    }

    /// In English.
    pub fn title(self) -> &'static str {
        self.descriptor().title
    }

    pub(crate) fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.slug() == slug)
    }

    pub(crate) fn descriptor(self) -> &'static Descriptor {
        match self {
            Self::Rpsls => &Descriptor {
                slug: "rpsls",
                title: "Rock Paper Scissors Lizard Spock",
                has_secrets: true,
                has_opener: false,
                step_millis: 1_500,
                ..USUAL
            },
            Self::X99 => &Descriptor {
                slug: "x99",
                title: "Rock Paper Scissors x99",
                has_secrets: true,
                has_opener: false,
                step_millis: 900,
                is_brief: true,
                keeps_score: true,
                reveal_beats: 3,
                ..USUAL
            },
            Self::TicTacToe => &Descriptor {
                slug: "tic-tac-toe",
                title: "Tic-tac-toe",
                has_undo: true,
                is_brief: true,
                starts_next_match: true,
                keeps_score: true,
                ..USUAL
            },
            Self::Battleship => {
                &Descriptor { slug: "battleship", title: "Battleship", has_secrets: true, step_millis: 600, ..USUAL }
            }
            Self::FightClub => {
                &Descriptor { slug: "fight-club", title: "Fight club", has_seats: false, step_millis: 650, ..USUAL }
            }
        }
    }
}
