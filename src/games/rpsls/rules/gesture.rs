struct Row {
    /// Its name in saves, in proofs and on the command line. It is never translated.
    noun: &'static str,
    /// Its keyboard shortcut.
    key: char,
    beats: &'static [Gesture],
}

/// The one table behind winners, rules and buttons. Records store a row's position, so only append to it.
const TABLE: &[Row] = &[
    Row { noun: "rock", key: 'r', beats: &[Gesture::SCISSORS, Gesture::LIZARD] },
    Row { noun: "paper", key: 'p', beats: &[Gesture::ROCK, Gesture::SPOCK] },
    Row { noun: "scissors", key: 's', beats: &[Gesture::PAPER, Gesture::LIZARD] },
    Row { noun: "lizard", key: 'l', beats: &[Gesture::PAPER, Gesture::SPOCK] },
    Row { noun: "Spock", key: 'k', beats: &[Gesture::ROCK, Gesture::SCISSORS] },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gesture(u8);

impl Gesture {
    pub const ROCK: Self = Self(0);
    pub const PAPER: Self = Self(1);
    pub const SCISSORS: Self = Self(2);
    pub const LIZARD: Self = Self(3);
    pub const SPOCK: Self = Self(4);
    pub const CLASSIC: [Self; 3] = [Self::ROCK, Self::PAPER, Self::SCISSORS];
    pub const COUNT: usize = TABLE.len();

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn from_index(index: usize) -> Option<Self> {
        Self::all().nth(index)
    }

    /// The name may be in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|gesture| gesture.noun().eq_ignore_ascii_case(name))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn noun(self) -> &'static str {
        self.row().noun
    }

    pub fn beats(self, other: Self) -> bool {
        self.row().beats.contains(&other)
    }

    pub fn key(self) -> char {
        self.row().key
    }

    fn row(self) -> &'static Row {
        &TABLE[self.index()]
    }
}
