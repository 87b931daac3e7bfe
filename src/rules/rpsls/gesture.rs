struct Row {
    name: &'static str,
    /// The name in the middle of a sentence.
    noun: &'static str,
    /// Its keyboard shortcut.
    key: char,
    beats: &'static [(Gesture, &'static str)],
    tie_quip: &'static str,
}

/// The one table behind winners, sentences, rules and buttons. Records store a row's position: append only.
const TABLE: &[Row] = &[
    Row {
        name: "Rock",
        noun: "rock",
        key: 'r',
        beats: &[(Gesture::SCISSORS, "smashes"), (Gesture::LIZARD, "smashes")],
        tie_quip: "Two rocks. Neither budges.",
    },
    Row {
        name: "Paper",
        noun: "paper",
        key: 'p',
        beats: &[(Gesture::ROCK, "covers"), (Gesture::SPOCK, "disproves")],
        tie_quip: "You are on the same page.",
    },
    Row {
        name: "Scissors",
        noun: "scissors",
        key: 's',
        beats: &[(Gesture::PAPER, "cut"), (Gesture::LIZARD, "decapitate")],
        tie_quip: "All snip and no cut.",
    },
    Row {
        name: "Lizard",
        noun: "lizard",
        key: 'l',
        beats: &[(Gesture::PAPER, "eats"), (Gesture::SPOCK, "poisons")],
        tie_quip: "Two lizards share a warm stone.",
    },
    Row {
        name: "Spock",
        noun: "Spock",
        key: 'k',
        beats: &[(Gesture::ROCK, "vaporizes"), (Gesture::SCISSORS, "smashes")],
        tie_quip: "A perfectly logical stalemate.",
    },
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

    /// In any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|gesture| gesture.name().eq_ignore_ascii_case(name))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// The name as it stands in the middle of a sentence.
    pub fn noun(self) -> &'static str {
        self.row().noun
    }

    /// What this gesture does to one that it beats.
    pub fn verb(self, other: Self) -> Option<&'static str> {
        self.row().beats.iter().find(|(beaten, _)| *beaten == other).map(|(_, verb)| *verb)
    }

    pub fn beats(self, other: Self) -> bool {
        self.verb(other).is_some()
    }

    /// "Lizard poisons Spock", whichever of the two is `self`, or the gesture's quip on a tie.
    pub fn sentence(self, other: Self) -> String {
        let says =
            |winner: Self, loser: Self| Some(format!("{} {} {}", winner.name(), winner.verb(loser)?, loser.noun()));
        says(self, other).or_else(|| says(other, self)).unwrap_or_else(|| self.row().tie_quip.to_owned())
    }

    pub fn key(self) -> char {
        self.row().key
    }

    fn row(self) -> &'static Row {
        &TABLE[self.index()]
    }
}
