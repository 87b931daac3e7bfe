mod gesture;

pub use gesture::Gesture;

use crate::rules::{BySeat, Game, Illegal, Outcome, Seat, Secrets, Step, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That gesture is not part of this game.")]
pub struct GestureNotInPlay;

pub fn round_outcome(BySeat(one, two): BySeat<Gesture>) -> Outcome {
    Outcome::of_scores(BySeat(one.beats(two), two.beats(one)))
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
    rounds: Vec<BySeat<Gesture>>,
    score: BySeat<u32>,
}

impl Rpsls {
    pub fn rounds(&self) -> &[BySeat<Gesture>] {
        &self.rounds
    }

    pub fn score(&self) -> BySeat<u32> {
        self.score
    }
}

impl Game for Rpsls {
    type Options = Options;
    type Move = Gesture;
    type Error = GestureNotInPlay;
    type Board = Self;
    type View = View;

    fn new(options: &Options) -> Self {
        Self { options: *options, rounds: Vec::new(), score: BySeat(0, 0) }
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

    fn board(&self, _: Secrets) -> Self {
        self.clone()
    }

    fn view_of(game: &Self, seat: Seat) -> View {
        View { options: game.options, rounds: game.rounds.iter().map(|round| round.own_first(seat)).collect() }
    }

    fn check(&self, gesture: &Gesture) -> Result<(), Illegal<GestureNotInPlay>> {
        if self.options.gestures().any(|allowed| allowed == *gesture) { Ok(()) } else { Err(GestureNotInPlay.into()) }
    }

    fn apply(&mut self, step: &Step<Gesture>) {
        if let Step::Both(throws) = *step {
            self.rounds.push(throws);
            if let Outcome::Win(seat) = round_outcome(throws) {
                self.score[seat] += 1;
            }
        }
    }

    fn result_if_stopped(&self) -> Option<Outcome> {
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
            assert_eq!(round_outcome(BySeat(winner, loser)), Outcome::Win(Seat::One));
            assert_eq!(round_outcome(BySeat(loser, winner)), Outcome::Win(Seat::Two));
        }
        assert!(Gesture::all().all(|same| round_outcome(BySeat(same, same)) == Outcome::Draw));
    }

    #[test]
    fn a_tie_counts_as_a_round_and_the_target_ends_the_match() {
        let mut game = Rpsls::new(&Options { classic: true, length: Length::FirstTo3 });
        assert_eq!(game.play(&Step::Both(BySeat(Gesture::ROCK, Gesture::SPOCK))), Err(GestureNotInPlay.into()));
        game.play(&Step::Both(BySeat(Gesture::ROCK, Gesture::ROCK))).unwrap();
        for _ in 0..3 {
            assert_eq!(game.result_if_stopped(), None);
            game.play(&Step::Both(BySeat(Gesture::ROCK, Gesture::PAPER))).unwrap();
        }
        assert_eq!((game.rounds().len(), game.score()), (4, BySeat(0, 3)));
        assert_eq!(game.turn(), Turn::Over(Outcome::Win(Seat::Two)));
    }
}
