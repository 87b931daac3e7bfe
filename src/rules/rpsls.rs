//! Rock Paper Scissors Lizard Spock. Both seats throw at once; a win scores a point and a tie none.
//! The match runs to a target score, or until the players stop.

use super::game::admit;
use super::{Game, GameKind, Illegal, Outcome, Seat, Step, Turn};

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

/// Who wins a round, given the throws in seat order.
pub fn round_outcome([one, two]: [Gesture; 2]) -> Outcome {
    Outcome::of_scores([one.beats(two), two.beats(one)])
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Length {
    #[default]
    Endless,
    FirstTo3,
    FirstTo5,
    FirstTo10,
}

impl Length {
    pub const ALL: [Self; 4] = [Self::Endless, Self::FirstTo3, Self::FirstTo5, Self::FirstTo10];

    pub fn target(self) -> Option<u32> {
        [None, Some(3), Some(5), Some(10)][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Rock, paper and scissors only.
    pub classic: bool,
    pub length: Length,
}

impl Options {
    pub fn gestures(self) -> impl Iterator<Item = Gesture> + Clone {
        Gesture::all().take(if self.classic { Gesture::CLASSIC.len() } else { Gesture::COUNT })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub options: Options,
    /// Each round as `[own throw, the other seat's]`.
    pub rounds: Vec<[Gesture; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rpsls {
    options: Options,
    rounds: Vec<[Gesture; 2]>,
    score: [u32; 2],
}

impl Rpsls {
    /// Each round's throws in seat order.
    pub fn rounds(&self) -> &[[Gesture; 2]] {
        &self.rounds
    }

    pub fn score(&self) -> [u32; 2] {
        self.score
    }
}

impl Game for Rpsls {
    const KIND: GameKind = GameKind::Rpsls;
    type Options = Options;
    type Move = Gesture;
    type View = View;

    fn new(options: &Options) -> Self {
        Self { options: *options, rounds: Vec::new(), score: [0; 2] }
    }

    fn options(&self) -> &Options {
        &self.options
    }

    fn turn(&self) -> Turn {
        match self.options.length.target() {
            Some(target) if self.score.contains(&target) => Turn::Over(Outcome::of_scores(self.score)),
            _ => Turn::Both,
        }
    }

    fn view(&self, seat: Seat) -> View {
        let rounds = self.rounds.iter().map(|round| [round[seat.index()], round[seat.other().index()]]);
        View { options: self.options, rounds: rounds.collect() }
    }

    fn check(&self, gesture: &Gesture) -> Result<(), Illegal> {
        self.options.gestures().any(|allowed| allowed == *gesture).then_some(()).ok_or(Illegal::GestureNotInPlay)
    }

    fn play(&mut self, step: &Step<Gesture>) -> Result<(), Illegal> {
        admit(self, step)?;
        if let Step::Both(throws) = *step {
            self.rounds.push(throws);
            if let Outcome::Win(seat) = round_outcome(throws) {
                self.score[seat.index()] += 1;
            }
        }
        Ok(())
    }

    fn standing(&self) -> Option<Outcome> {
        (self.options.length == Length::Endless && !self.rounds.is_empty()).then(|| Outcome::of_scores(self.score))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_25_pairs() {
        let wins = [
            "Rock smashes scissors",
            "Rock smashes lizard",
            "Paper covers rock",
            "Paper disproves Spock",
            "Scissors cut paper",
            "Scissors decapitate lizard",
            "Lizard eats paper",
            "Lizard poisons Spock",
            "Spock vaporizes rock",
            "Spock smashes scissors",
        ];
        for sentence in wins {
            let words: Vec<_> = sentence.split(' ').collect();
            let [winner, loser] = [words[0], words[2]].map(|name| Gesture::from_name(name).unwrap());
            assert_eq!(round_outcome([winner, loser]), Outcome::Win(Seat::One));
            assert_eq!(round_outcome([loser, winner]), Outcome::Win(Seat::Two));
            assert_eq!([winner.sentence(loser), loser.sentence(winner)], [sentence; 2]);
        }
        assert!(Gesture::all().all(|same| round_outcome([same, same]) == Outcome::Draw));
        let quips: std::collections::BTreeSet<_> = Gesture::all().map(|same| same.sentence(same)).collect();
        assert_eq!(quips.len(), 5);
    }

    #[test]
    fn a_tie_counts_as_a_round_and_the_target_ends_the_match() {
        let mut game = Rpsls::new(&Options { classic: true, length: Length::FirstTo3 });
        assert_eq!(game.play(&Step::Both([Gesture::ROCK, Gesture::SPOCK])), Err(Illegal::GestureNotInPlay));
        game.play(&Step::Both([Gesture::ROCK; 2])).unwrap();
        for _ in 0..3 {
            assert_eq!(game.standing(), None);
            game.play(&Step::Both([Gesture::ROCK, Gesture::PAPER])).unwrap();
        }
        assert_eq!((game.rounds().len(), game.score()), (4, [0, 3]));
        assert_eq!(game.turn(), Turn::Over(Outcome::Win(Seat::Two)));
    }
}
