//! The review: the hits that each volley could expect, beside Expert's from the same position.

use std::task::Poll;

use super::Battle;
use super::bot::expert_volley;
use crate::games::battleship::bot::{Belief, Clues};
use crate::games::battleship::{Cell, Shot, Waters};
use crate::rules::{Dice, Seat};

/// Expert itself gives up less than this many hits to shorten its search.
const COST_WORTH_TELLING: f32 = 0.5;

#[derive(Clone, Debug, PartialEq)]
pub struct VolleyReview {
    /// How many steps of the match came before it.
    pub step: usize,
    pub before: Waters,
    pub cells: Vec<Cell>,
    pub expected_hits: f32,
    pub experts: Vec<Cell>,
    pub experts_hits: f32,
}

impl VolleyReview {
    /// Whether Expert would have fired more shots beside a ship that was hit and still afloat.
    pub fn neglects_a_hit(&self) -> bool {
        let near = (self.before.hits() & !self.before.wrecks()).with_neighbours();
        let shots_near = |cells: &[Cell]| cells.iter().filter(|cell| near.contains(**cell)).count();
        shots_near(&self.experts) > shots_near(&self.cells)
    }
}

/// The volley that fell furthest short of Expert's, if by enough to learn from.
pub fn costliest(volleys: &[VolleyReview]) -> Option<&VolleyReview> {
    let cost = |volley: &VolleyReview| volley.experts_hits - volley.expected_hits;
    let costly = volleys.iter().filter(|volley| cost(volley) >= COST_WORTH_TELLING);
    costly.max_by(|one, other| cost(one).total_cmp(&cost(other)))
}

/// A review of one seat's volleys in the making.
pub struct VolleyReviewer {
    battle: Battle,
    seat: Seat,
    reviewed: Vec<VolleyReview>,
}

impl VolleyReviewer {
    pub fn new(battle: &Battle, seat: Seat) -> Self {
        Self { battle: battle.clone(), seat, reviewed: Vec::new() }
    }

    /// Reviews one volley.
    pub fn advance(&mut self) -> Poll<Vec<VolleyReview>> {
        let done = self.reviewed.len();
        let Some(shots) = self.battle.volleys_by(self.seat).nth(done) else {
            return Poll::Ready(self.reviewed.clone());
        };
        let fired = self.reviewed.iter().map(|volley| volley.cells.len()).sum();
        let before = self.battle.waters(self.seat.other()).prefix(fired);
        let experts = expert_volley(&before, shots.len(), &mut Dice::new(0));

        let chances = Belief::new(&Clues::new(&before)).chances();
        let hits = |cells: &[Cell]| cells.iter().map(|cell| chances[cell.index()]).sum();
        let cells: Vec<_> = shots.iter().map(|&Shot { cell, .. }| cell).collect();
        let (step, expected_hits, experts_hits) = (1 + 2 * done + self.seat.index(), hits(&cells), hits(&experts));
        self.reviewed.push(VolleyReview { step, before, cells, expected_hits, experts, experts_hits });
        Poll::Pending
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::battleship::Report;
    use crate::games::salvo::Options;

    #[test]
    fn the_lesson_is_the_volley_that_ignored_a_hit() {
        let mut battle = Battle::new(Options::default());
        battle.begin();
        for (names, hits) in [("E5 F5 H8", 2), ("A1 A2 A3 A4 A5", 0), ("A1 J1 A10 J10 J9", 0)] {
            let cells: Vec<Cell> = names.split(' ').map(|name| name.parse().unwrap()).collect();
            let mut reports = vec![Report::Miss; cells.len()];
            reports[..hits].fill(Report::Hit);
            battle.record(&cells, &reports).unwrap();
        }
        let mut reviewer = VolleyReviewer::new(&battle, Seat::One);
        let Some(Poll::Ready(volleys)) = std::iter::repeat_with(|| reviewer.advance()).find(Poll::is_ready) else {
            unreachable!()
        };
        let lesson = costliest(&volleys).unwrap();
        assert_eq!((volleys.len(), lesson.step, lesson.before.shots().len()), (2, 3, 3));
        assert!(lesson.experts.iter().any(|cell| ["D5", "G5"].contains(&cell.to_string().as_str())));
        assert!(lesson.neglects_a_hit());
        assert!(!volleys[0].neglects_a_hit());
    }
}
