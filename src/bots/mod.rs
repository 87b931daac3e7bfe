//! The computer's three levels in each game. A bot sees one seat's view and never the game.

pub(crate) mod battleship;
pub(crate) mod rpsls;
pub(crate) mod tic_tac_toe;
pub(crate) mod x99;

use std::task::Poll;

use crate::play::{AnyMove, AnyView, Level};
use crate::rules::{Game, GameKind, Seat};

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

/// The bot of whichever game is on the table.
pub(crate) enum Computer {
    Rpsls(Box<rpsls::Thrower>),
    X99(x99::Planner),
    TicTacToe(tic_tac_toe::Marker),
    Battleship(Box<battleship::Admiral>),
}

impl Computer {
    /// `None` for a game with no moves to choose.
    pub(crate) fn new(kind: GameKind, level: Level, seeds: Seeds) -> Option<Self> {
        Some(match kind {
            GameKind::Rpsls => Self::Rpsls(Box::new(Bot::new(level, seeds))),
            GameKind::X99 => Self::X99(Bot::new(level, seeds)),
            GameKind::TicTacToe => Self::TicTacToe(Bot::new(level, seeds)),
            GameKind::Battleship => Self::Battleship(Box::new(Bot::new(level, seeds))),
            GameKind::FightClub => return None,
        })
    }

    /// See [`Bot::think`].
    pub(crate) fn think(&mut self, view: &AnyView, seat: Seat) -> Poll<AnyMove> {
        match (self, view) {
            (Self::Rpsls(bot), AnyView::Rpsls(game)) => bot.think(&game.view(seat)).map(AnyMove::Rpsls),
            (Self::X99(bot), AnyView::X99(game)) => bot.think(&game.view(seat)).map(AnyMove::X99),
            (Self::TicTacToe(bot), AnyView::TicTacToe(board)) => bot.think(board).map(AnyMove::TicTacToe),
            (Self::Battleship(bot), AnyView::Battleship(seen)) => {
                bot.think(&seen.facing(seat)).map(AnyMove::Battleship)
            }
            _ => unreachable!("a computer is made for the game on its table"),
        }
    }
}
