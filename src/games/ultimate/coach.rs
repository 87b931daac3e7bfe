//! Coaching for Ultimate, by a shorter search than Expert's. Its verdicts are estimates until the last few marks.

use std::task::{Poll, ready};

use super::bot::{Finding, Limits, Search, WON, expected_score};
use super::{Cell, Ultimate};
use crate::rules::{Dice, Game, Outcome, Seat, Turn};

const HINT: Limits = Limits { depth: 81, positions: 300_000 };
/// For each position of a match.
const REVIEW: Limits = Limits { depth: 81, positions: 40_000 };
/// A seat that can expect this score is still in the game.
const IN_THE_GAME: f32 = 0.35;
/// A smaller loss of expected score is within the noise of the search.
const COST_WORTH_TELLING: f32 = 0.15;

/// The search for a hint. `None` once the game is over.
pub fn hint(board: &Ultimate) -> Option<Search> {
    matches!(board.turn(), Turn::Seat(_)).then(|| Search::new(board, HINT, &mut Dice::new(0)))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MarkReview {
    /// How many marks were made before it.
    pub step: usize,
    pub seat: Seat,
    pub played: Cell,
    pub best: Cell,
    /// The score that the seat could expect with the best mark, and with the one that it played.
    pub had: f32,
    pub left: f32,
}

impl MarkReview {
    fn cost(&self) -> f32 {
        if self.played == self.best { 0.0 } else { self.had - self.left }
    }
}

/// A review in the making.
pub struct Reviewer {
    end: Ultimate,
    /// For each position so far, the last included.
    findings: Vec<Finding>,
    search: Option<Search>,
}

impl Reviewer {
    pub fn new(end: &Ultimate) -> Self {
        Self { end: end.clone(), findings: Vec::new(), search: None }
    }

    /// Does one slice of work.
    pub fn advance(&mut self) -> Poll<Vec<MarkReview>> {
        let (step, marks) = (self.findings.len(), self.end.marks());
        let last_value = match self.end.turn() {
            Turn::Over(Outcome::Win(_)) if step == marks.len() => -WON,
            Turn::Over(Outcome::Draw) if step == marks.len() => 0,
            _ if step > marks.len() => self.findings[marks.len()].value,
            _ => {
                let begin = || Search::new(&self.end.prefix(step), REVIEW, &mut Dice::new(0));
                self.findings.push(ready!(self.search.get_or_insert_with(begin).advance()));
                self.search = None;
                return Poll::Pending;
            }
        };
        let review = |(step, &played): (usize, &Cell)| {
            let Finding { best, value } = self.findings[step];
            let reply = self.findings.get(step + 1).map_or(last_value, |next| next.value);
            let (had, left) = (expected_score(value), expected_score(-reply));
            MarkReview { step, seat: self.end.seat_at(step), played, best, had, left }
        };
        Poll::Ready(marks.iter().enumerate().map(review).collect())
    }
}

/// The loser's costliest mark, of those from the last time that they were still in the game.
pub fn losing_mark(marks: &[MarkReview], loser: Seat) -> Option<MarkReview> {
    let last_chance = marks.iter().rposition(|mark| mark.seat == loser && mark.had >= IN_THE_GAME && mark.cost() > 0.0);
    costliest(&marks[last_chance.unwrap_or(0)..], loser).filter(|mark| mark.cost() > 0.0)
}

/// A seat's costliest mark, if it cost enough to learn from.
pub fn worst_mark(marks: &[MarkReview], seat: Seat) -> Option<MarkReview> {
    costliest(marks, seat).filter(|mark| mark.cost() >= COST_WORTH_TELLING)
}

fn costliest(marks: &[MarkReview], seat: Seat) -> Option<MarkReview> {
    marks.iter().copied().filter(|mark| mark.seat == seat).max_by(|one, other| one.cost().total_cmp(&other.cost()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Bot;
    use crate::games::ultimate::bot::UltimateBot;
    use crate::rules::{Level, Seeds};

    fn finish<T>(mut advance: impl FnMut() -> Poll<T>) -> T {
        loop {
            if let Poll::Ready(result) = advance() {
                return result;
            }
        }
    }

    /// Two equal players, of whom one throws away an even game at the first chance after 24 marks.
    fn game_with_blunder(seed: u64) -> Option<(Ultimate, usize)> {
        let mut bot = UltimateBot::new(Level::Expert, Seeds { game: seed, run: 0 }).with_depth(6);
        let (mut board, mut blunder) = (Ultimate::new(&Default::default()), None);
        let score = |board: &Ultimate| {
            let mut search = Search::new(board, REVIEW, &mut Dice::new(seed));
            expected_score(finish(|| search.advance()).value)
        };
        while let Turn::Seat(_) = board.turn() {
            let is_due = blunder.is_none() && board.marks().len() >= 24 && (0.45..0.7).contains(&score(&board));
            let is_fatal = |next: &Ultimate| matches!(next.turn(), Turn::Seat(_)) && score(next) > 0.95;
            let fatal = board.legal_cells().take_while(|_| is_due).find(|cell| is_fatal(&board.after(*cell).unwrap()));
            blunder = blunder.or(fatal.map(|_| board.marks().len()));
            board = board.after(fatal.unwrap_or_else(|| bot.choose(&board))).unwrap();
        }
        blunder
            .filter(|step| board.turn() == Turn::Over(Outcome::Win(board.seat_at(step + 1))))
            .map(|step| (board, step))
    }

    #[test]
    fn the_review_finds_a_planted_blunder() {
        let games: Vec<_> = (0..).filter_map(game_with_blunder).take(4).collect();
        for (end, step) in games {
            let mut reviewer = Reviewer::new(&end);
            let marks = finish(|| reviewer.advance());
            assert_eq!(losing_mark(&marks, end.seat_at(step)).map(|mark| mark.step), Some(step));
        }
    }
}
