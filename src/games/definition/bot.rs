use std::task::Poll;

use crate::rules::{Dice, Game, Level, Seeds};

/// One computer player in one match.
///
/// Its move depends only on its level, its memory, its seeds and the view, so a reload cannot re-roll it. Whatever else
/// it keeps is a cache, and must cope with a view that has skipped ahead or gone back.
pub trait Bot<G: Game>: Sized + 'static {
    /// What it remembers of a person's earlier matches.
    type Observation;

    fn new(level: Level, seeds: Seeds) -> Self;

    /// Called before its first move, with the oldest observation first. Only Expert makes use of it.
    fn remember(&mut self, _memory: &[Self::Observation]) {}

    /// Does one short slice of work, counted in operations and not in time, so that a page can paint between calls.
    ///
    /// The view must be one in which this seat has a move to make.
    fn think(&mut self, view: &G::View) -> Poll<G::Move>;

    /// Thinks until it has a move.
    #[cfg(any(test, not(target_arch = "wasm32")))]
    fn choose(&mut self, view: &G::View) -> G::Move {
        loop {
            if let Poll::Ready(chosen) = self.think(view) {
                return chosen;
            }
        }
    }
}

/// How many moves in ten a bot makes at random, to be weaker than its level.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lapses(pub usize);

impl Lapses {
    /// The level at which the move with this number is made.
    pub fn level_at(self, step: usize, level: Level, seed: u64) -> Level {
        // The moves themselves use the dice streams from zero up, so this counts down from the top.
        if Dice::stream(seed, !(step as u64)).below(10) < self.0 { Level::Random } else { level }
    }
}
