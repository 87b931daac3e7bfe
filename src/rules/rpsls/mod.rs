//! Rock Paper Scissors Lizard Spock. Both seats throw at once; a win scores a point and a tie none.
//! The match runs to a target score, or until the players stop.

mod gesture;

pub use gesture::Gesture;

use super::game::admit;
use super::{Game, GameKind, Illegal, Outcome, Seat, Step, Turn};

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
