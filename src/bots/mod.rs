//! The computer's three levels in each game. A bot sees one seat's view and never the game.

pub(crate) mod battleship;
pub(crate) mod fight;
mod memory;
mod rivals;
pub(crate) mod rpsls;
pub(crate) mod tic_tac_toe;
pub(crate) mod x99;

use std::task::Poll;

pub(crate) use memory::Memory;
pub(crate) use rivals::Rival;

use crate::matches::{AnyMove, AnyView, Level};
use crate::rules::rpsls::Gesture;
use crate::rules::{Dice, Game, GameKind, Seat};

/// Where a bot's luck comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seeds {
    /// Drawn afresh for each match.
    pub game: u64,
    /// Kept over a run of matches, for habits that outlast one.
    pub run: u64,
}

/// How one of the ladder's rivals strays from its level. A bot passes over a quirk of another game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Quirk {
    #[default]
    None,
    /// In RPSLS, this is Casual's habit, and it shows so many times in ten.
    Habit(rpsls::Habit, usize),
    /// In x99, Casual takes each round's favourite so many times in ten.
    Favourites([Gesture; 3], usize),
    /// On a board, so many moves in ten are Random's.
    Lapses(usize),
    /// In Battleship, the fleet lies along the edge.
    HugsShore,
}

impl Quirk {
    /// The level at which one move is made.
    fn level_at(self, step: usize, level: Level, seed: u64) -> Level {
        // The moves themselves use the streams from zero up.
        let lapses = matches!(self, Self::Lapses(times) if Dice::stream(seed, !(step as u64)).below(10) < times);
        if lapses { Level::Random } else { level }
    }
}

/// One computer player in one match.
///
/// Its move depends only on its level, its quirk, its memory, its seeds and the view, so a reload cannot re-roll it. Whatever else it
/// keeps is a cache, and must cope with a view that has skipped ahead or gone back.
pub(crate) trait Bot<G: Game>: Sized + 'static {
    fn with_quirk(level: Level, quirk: Quirk, seeds: Seeds) -> Self;

    #[cfg(any(test, not(target_arch = "wasm32")))]
    fn new(level: Level, seeds: Seeds) -> Self {
        Self::with_quirk(level, Quirk::None, seeds)
    }

    /// Before its first move. Only Expert makes use of it.
    fn remember(&mut self, _memory: &Memory) {}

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
    Rpsls(Box<rpsls::RpslsBot>),
    X99(x99::X99Bot),
    TicTacToe(tic_tac_toe::TicTacToeBot),
    Battleship(Box<battleship::BattleshipBot>),
}

impl Computer {
    /// `None` for a game with no moves to choose.
    pub(crate) fn new(kind: GameKind, level: Level, quirk: Quirk, seeds: Seeds) -> Option<Self> {
        Some(match kind {
            GameKind::Rpsls => Self::Rpsls(Box::new(Bot::with_quirk(level, quirk, seeds))),
            GameKind::X99 => Self::X99(Bot::with_quirk(level, quirk, seeds)),
            GameKind::TicTacToe => Self::TicTacToe(Bot::with_quirk(level, quirk, seeds)),
            GameKind::Battleship => Self::Battleship(Box::new(Bot::with_quirk(level, quirk, seeds))),
            GameKind::FightClub => return None,
        })
    }

    pub(crate) fn remember(&mut self, memory: &Memory) {
        match self {
            Self::Rpsls(bot) => bot.remember(memory),
            Self::X99(bot) => bot.remember(memory),
            Self::TicTacToe(bot) => bot.remember(memory),
            Self::Battleship(bot) => bot.remember(memory),
        }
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
