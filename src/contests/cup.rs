//! The rules of a cup: which game comes next, and who has won.

use crate::games::{AnyOptions, GameKind};
use crate::matches::Status;
use crate::rules::bits::{Reader, Writer};
use crate::rules::{BySeat, Outcome, Seat};

const WINS_NEEDED: u32 = 3;
/// Saves store a position in this list.
const RESULTS: [Outcome; 3] = [Outcome::Win(Seat::One), Outcome::Win(Seat::Two), Outcome::Draw];

/// Tells a cup from every other, on any device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CupId(pub u64);

/// A match's place in its cup. It carries all the results before it, so the latest match alone says how the cup stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CupMatch {
    /// Counts this device's cups. It is zero in a room.
    pub number: u32,
    pub before: CupScore,
    /// The seat that the cup's first side has in this match.
    pub first_side: Seat,
    /// It stands in for a fight that an older release had set up, which the player must be told.
    pub is_redealt: bool,
}

impl CupMatch {
    /// The cup's score, including this match once it has a result.
    pub fn score(&self, status: Status) -> CupScore {
        let outcome = if let Status::Finished(outcome) = status { Some(outcome) } else { None };
        self.before.after(outcome, self.first_side)
    }

    /// Turns a pair in the order of this match's seats into one in the order of the cup's sides, or back.
    pub fn swapping<T>(&self, pair: BySeat<T>) -> BySeat<T> {
        pair.starting_with(self.first_side)
    }
}

/// A cup's results so far. Its two sides are named as seats, whichever they have in each match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CupScore(Vec<Outcome>);

impl CupScore {
    /// The longest comes last, so that a one-sided cup is soon over.
    pub const GAMES: [GameKind; 5] =
        [GameKind::Rpsls, GameKind::Vanishing, GameKind::Build, GameKind::X99, GameKind::Salvo];
    /// The game that settles a level cup. It cannot be drawn.
    pub const DECIDER: GameKind = GameKind::Rpsls;

    pub fn results(&self) -> &[Outcome] {
        &self.0
    }

    pub fn wins(&self) -> BySeat<u32> {
        BySeat::from_fn(|side| self.0.iter().filter(|result| result.winner() == Some(side)).count() as u32)
    }

    /// The first to three, or whoever leads once every game has been played.
    pub fn winner(&self) -> Option<Seat> {
        let wins = self.wins();
        let is_due = wins.contains(&WINS_NEEDED) || self.0.len() >= Self::GAMES.len();
        Outcome::of_scores(wins).winner().filter(|_| is_due)
    }

    pub fn next_game(&self) -> GameKind {
        Self::GAMES.get(self.0.len()).copied().unwrap_or(Self::DECIDER)
    }

    /// The first side opens, as Expert would never lose Vanishing if it did.
    pub fn next_options(&self) -> AnyOptions {
        AnyOptions::for_friends(self.next_game())
    }

    /// With the next match's outcome, if it had one. `first_side` is the seat that the first side had in it.
    pub fn after(&self, outcome: Option<Outcome>, first_side: Seat) -> Self {
        let side = |seat| if seat == first_side { Seat::One } else { Seat::Two };
        let mut after = self.clone();
        after.0.extend(outcome.map(|outcome| outcome.winner().map(side).map_or(Outcome::Draw, Outcome::Win)));
        after
    }

    pub fn write(&self, out: &mut Writer) {
        out.bits(self.0.len(), 3);
        self.0.iter().for_each(|result| out.bits(result.winner().map_or(2, Seat::index), 2));
    }

    /// Only a cup that has a match to come.
    pub fn read(from: &mut Reader) -> Option<Self> {
        (0..from.bits(3).filter(|count| *count <= Self::GAMES.len())?).try_fold(Self::default(), |score, _| {
            Some(score.after(Some(from.one_of(&RESULTS, 2)?), Seat::One)).filter(|it| it.winner().is_none())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(results: &str) -> CupScore {
        CupScore(results.chars().map(|result| RESULTS["12=".find(result).unwrap()]).collect())
    }

    #[test]
    fn three_wins_end_a_cup_and_so_does_a_lead_after_five_games() {
        let (one, two) = (Some(Seat::One), Some(Seat::Two));
        for (results, winner) in [
            ("11", None),
            ("111", one),
            ("2122", two),
            ("11==", None),
            ("2====", two),
            ("1122=", None),
            ("=====1", one),
        ] {
            assert_eq!(score(results).winner(), winner, "{results}");
        }
        assert_eq!(score("1122=").next_game(), GameKind::Rpsls);
    }

    #[test]
    fn a_win_goes_to_the_side_and_not_the_seat() {
        assert_eq!(score("=").after(Some(Outcome::Win(Seat::One)), Seat::Two), score("=2"));
        assert_eq!(score("=").after(None, Seat::Two), score("="));
    }

    #[test]
    fn a_cup_that_is_over_is_not_read() {
        for (results, is_read) in [("", true), ("12=21", true), ("111", false), ("1112", false), ("======", false)] {
            let text = crate::rules::bits::written(|out| score(results).write(out));
            assert_eq!(CupScore::read(&mut Reader::new(&text)), is_read.then(|| score(results)));
        }
    }
}
