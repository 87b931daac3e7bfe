//! The computer's three levels in each game. A bot sees one seat's view and never the game.

pub(crate) mod battleship;
pub(crate) mod rpsls;
pub(crate) mod tic_tac_toe;
pub(crate) mod x99;

use std::task::Poll;

use crate::play::Level;
use crate::rules::Game;

/// Where a bot's luck comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seeds {
    /// Drawn afresh for each match.
    pub game: u64,
    /// Kept over a run of matches, for habits that outlast one.
    pub run: u64,
}

/// One computer player in one match.
///
/// Its move depends only on its level, its seeds and the view, so a reload cannot re-roll it. Whatever else it
/// keeps is a cache, and must cope with a view that has skipped ahead or gone back.
pub(crate) trait Bot<G: Game>: 'static {
    fn new(level: Level, seeds: Seeds) -> Self;

    /// Does one short slice of work, counted in operations and not in time, so that a page can paint between calls.
    ///
    /// The view must be one in which this seat has a move to make.
    fn think(&mut self, view: &G::View) -> Poll<G::Move>;

    /// Thinks to the end.
    #[cfg(any(test, not(target_arch = "wasm32")))]
    fn choose(&mut self, view: &G::View) -> G::Move {
        loop {
            if let Poll::Ready(chosen) = self.think(view) {
                return chosen;
            }
        }
    }
}

/// A game with its computer player.
pub(crate) trait Contested: Game {
    type Bot: Bot<Self>;
}

impl Contested for crate::rules::fight::Fight {
    type Bot = Nobody;
}

/// The fight is all dice, so no seat is ever asked for a move.
pub(crate) struct Nobody;

impl<G: Game> Bot<G> for Nobody {
    fn new(_: Level, _: Seeds) -> Self {
        Self
    }

    fn think(&mut self, _: &G::View) -> Poll<G::Move> {
        Poll::Pending
    }
}
