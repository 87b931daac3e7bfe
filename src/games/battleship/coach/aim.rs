//! How well someone aims, apart from their luck: their shots' chances beside the best, and beside each level's.

use std::task::Poll;

use crate::games::battleship::bot::{Belief, Clues, targets};
use crate::games::battleship::{Cells, Shot, Waters};
use crate::rules::Level;

/// Each is a share of what the likeliest cell would have given at every turn. The levels face the same positions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    pub own: f32,
    pub casual: f32,
    pub expert: f32,
}

pub struct AimJudge {
    shots: Vec<Shot>,
    before: Waters,
    /// The hits to be expected of the shooter, of Casual, of Expert and of the likeliest cell.
    hits: [f32; 4],
}

impl AimJudge {
    pub fn new(waters: &Waters) -> Self {
        Self { shots: waters.shots().to_vec(), before: Waters::new(waters.variant()), hits: [0.0; 4] }
    }

    /// Judges one shot, by the quick estimate that Expert itself uses.
    pub fn advance(&mut self) -> Poll<Aim> {
        let Some(&shot) = self.shots.get(self.before.shots().len()) else {
            let [own, casual, expert, _] = self.hits.map(|hits| hits / self.hits[3].max(f32::EPSILON));
            return Poll::Ready(Aim { own, casual, expert });
        };
        let chances = Belief::new(&Clues::new(&self.before)).chances();
        let mean =
            |cells: Cells| cells.iter().map(|cell| chances[cell.index()]).sum::<f32>() / cells.len().max(1) as f32;
        let likeliest = self.before.open().iter().fold(0.0, |top, cell| chances[cell.index()].max(top));
        let [casual, expert] = [Level::Casual, Level::Expert].map(|level| mean(targets(level, &self.before)));
        self.hits
            .iter_mut()
            .zip([chances[shot.cell.index()], casual, expert, likeliest])
            .for_each(|(hits, more)| *hits += more);
        if self.before.record(shot).is_err() {
            self.shots.clear();
        }
        Poll::Pending
    }
}
