//! Stored matches, seen from outside their games.

use std::task::Poll;

use super::entry::Entry;
use super::{Journal, Key, MatchId};
use crate::play::{Match, Player, Status, with_game};
use crate::rules::battleship::Battleship;
use crate::rules::fight::Fight;
use crate::rules::rpsls::Rpsls;
use crate::rules::tic_tac_toe::TicTacToe;
use crate::rules::x99::{Plan, X99};
use crate::rules::{Game, GameKind, Name, Seat};
use crate::table::Tabled;

/// What lists and charts need to know of a match's last position.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Detail {
    Score([u32; 2]),
    Plans(Option<[Plan; 2]>),
    Board(TicTacToe),
    /// How many each seat fired.
    Shots([usize; 2]),
    Fighters([Name; 2]),
}

impl From<&Rpsls> for Detail {
    fn from(game: &Rpsls) -> Self {
        Self::Score(game.score())
    }
}

impl From<&X99> for Detail {
    fn from(game: &X99) -> Self {
        Self::Plans(game.plans().copied())
    }
}

impl From<&TicTacToe> for Detail {
    fn from(game: &TicTacToe) -> Self {
        Self::Board(*game)
    }
}

impl From<&Battleship> for Detail {
    fn from(game: &Battleship) -> Self {
        Self::Shots(Seat::BOTH.map(|seat| game.waters(seat.other()).shots().len()))
    }
}

impl From<&Fight> for Detail {
    fn from(game: &Fight) -> Self {
        Self::Fighters(Seat::BOTH.map(|seat| game.options().fighter(seat).name().clone()))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Summary {
    pub id: MatchId,
    pub players: [Player; 2],
    pub status: Status,
    pub can_reopen: bool,
    pub hinted: bool,
    pub undone: bool,
    pub detail: Detail,
    pub record: String,
}

fn summarise<G: Tabled>(id: MatchId, played: &Match<G>, detail: Detail, record: String) -> Summary {
    let (players, status, can_reopen) = (played.players().clone(), played.status(), played.can_reopen());
    Summary { id, players, status, can_reopen, hinted: played.hints() > 0, undone: played.undos() > 0, detail, record }
}

/// A deleted match, which [`Journal::restore`] can put back.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Deleted(MatchId, String);

impl Journal {
    /// Latest first. No entry is read.
    pub(crate) fn match_ids(&self) -> Vec<MatchId> {
        self.keys().iter().rev().filter_map(|key| MatchId::parse(key.strip_prefix("match:")?)).collect()
    }

    pub(crate) fn summary(&self, id: MatchId) -> Option<Summary> {
        self.read(&Key::Match(id), |text| {
            let entry = Entry::parse(text)?;
            with_game!(id.kind, G => {
                let table = entry.table::<G>()?;
                Ok(summarise(id, table.played(), table.game().into(), entry.record))
            })
        })
    }

    /// A job that reads one match a call and ends with those of a game, or of all games, latest first.
    pub(crate) fn scan(&self, kind: Option<GameKind>, most: usize) -> impl FnMut(&Self) -> Poll<Vec<Summary>> + use<> {
        let mut ids = self.match_ids().into_iter().filter(move |id| kind.is_none_or(|kind| id.kind == kind)).take(most);
        let mut found = Vec::new();
        move |journal| {
            let Some(id) = ids.next() else { return Poll::Ready(std::mem::take(&mut found)) };
            found.extend(journal.summary(id));
            Poll::Pending
        }
    }

    pub(crate) fn delete(&self, id: MatchId) -> Option<Deleted> {
        let key = Key::Match(id).to_string();
        let text = self.get(&key)?;
        self.remove(&key);
        Some(Deleted(id, text))
    }

    pub(crate) fn restore(&self, Deleted(id, text): &Deleted) {
        // Another tab may have saved the match again, further on.
        if self.get(&Key::Match(*id).to_string()).is_none() {
            self.write(&Key::Match(*id), text.clone());
        }
    }
}
