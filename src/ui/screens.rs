//! Finds a game's own part of the interface. No other shared screen names a game.

use super::scene::{About, Screen};
use super::text::Names;
use super::{battleship, fight, rpsls, tic_tac_toe, x99};
use crate::matches::{AnyGame, AnyOptions, AnyView, Player};
use crate::rules::{Game, GameKind};

pub(super) fn about(kind: GameKind) -> &'static About {
    match kind {
        GameKind::Rpsls => &rpsls::ABOUT,
        GameKind::X99 => &x99::ABOUT,
        GameKind::TicTacToe => &tic_tac_toe::ABOUT,
        GameKind::Battleship => &battleship::ABOUT,
        GameKind::FightClub => &fight::ABOUT,
    }
}

pub(super) fn screen_of(view: &AnyView) -> &dyn Screen {
    match view {
        AnyView::Rpsls(game) => game,
        AnyView::X99(game) => game,
        AnyView::TicTacToe(board) => board,
        AnyView::Battleship(seen) => &**seen,
        AnyView::FightClub(fight) => fight,
    }
}

/// The position before the first step, for what depends on the options alone.
pub(super) fn unplayed(options: &AnyOptions) -> AnyView {
    AnyGame::new(options).showing(&[])
}

pub(super) fn names_in(view: Option<&AnyView>, players: &[Player; 2], own: bool) -> Names {
    view.and_then(|view| screen_of(view).names()).unwrap_or_else(|| Names::of(players, own))
}
