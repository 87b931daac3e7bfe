//! The rules of a cup: which game comes next, and who has won.

use crate::matches::AnyOptions;
use crate::matches::bits::{Reader, Writer};
use crate::rules::battleship::{self, Variant};
use crate::rules::rpsls::{self, Length};
use crate::rules::{GameKind, Outcome, Seat, tic_tac_toe};

const WINS_NEEDED: usize = 3;
/// Stored by position.
const RESULTS: [Outcome; 3] = [Outcome::Win(Seat::One), Outcome::Win(Seat::Two), Outcome::Draw];

/// A cup's results so far. Its two sides are named as seats, whichever they have in each match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CupScore(Vec<Outcome>);

impl CupScore {
    /// The longest comes last, so that a one-sided cup is soon over.
    pub(crate) const GAMES: [GameKind; 5] =
        [GameKind::Rpsls, GameKind::TicTacToe, GameKind::FightClub, GameKind::X99, GameKind::Battleship];
    /// It cannot be drawn.
    pub(crate) const DECIDER: GameKind = GameKind::Rpsls;

    pub(crate) fn results(&self) -> &[Outcome] {
        &self.0
    }

    pub(crate) fn wins(&self) -> [usize; 2] {
        Seat::BOTH.map(|side| self.0.iter().filter(|result| result.winner() == Some(side)).count())
    }

    /// The first to three, or whoever leads once every game has been played.
    pub(crate) fn winner(&self) -> Option<Seat> {
        let wins = self.wins();
        let is_due = wins.contains(&WINS_NEEDED) || self.0.len() >= Self::GAMES.len();
        Outcome::of_scores(wins).winner().filter(|_| is_due)
    }

    pub(crate) fn next_game(&self) -> GameKind {
        Self::GAMES.get(self.0.len()).copied().unwrap_or(Self::DECIDER)
    }

    /// The first side fires first in Battleship, so the second opens tic-tac-toe.
    pub(crate) fn next_options(&self) -> AnyOptions {
        match self.next_game() {
            GameKind::Rpsls => AnyOptions::Rpsls(rpsls::Options { classic: false, length: Length::FirstTo3 }),
            GameKind::TicTacToe => AnyOptions::TicTacToe(tic_tac_toe::Options { opener: Seat::Two }),
            GameKind::Battleship => {
                let variant = Variant { five_ships: true, may_touch: false };
                AnyOptions::Battleship(battleship::Options { variant, hit_shoots_again: false })
            }
            kind => AnyOptions::default_of(kind),
        }
    }

    /// With the next match's outcome, if it had one. `first_side` is the seat that the first side had in it.
    pub(crate) fn after(&self, outcome: Option<Outcome>, first_side: Seat) -> Self {
        let side = |seat| if seat == first_side { Seat::One } else { Seat::Two };
        let mut after = self.clone();
        after.0.extend(outcome.map(|outcome| outcome.winner().map(side).map_or(Outcome::Draw, Outcome::Win)));
        after
    }

    pub(crate) fn write(&self, out: &mut Writer) {
        out.bits(self.0.len(), 3);
        self.0.iter().for_each(|result| out.bits(result.winner().map_or(2, Seat::index), 2));
    }

    /// Only a cup that has a match to come.
    pub(crate) fn read(from: &mut Reader) -> Option<Self> {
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
            let text = crate::matches::bits::written(&|out| score(results).write(out));
            assert_eq!(CupScore::read(&mut Reader::new(&text)), is_read.then(|| score(results)));
        }
    }
}
