//! Stored matches, seen from outside their games.

use std::collections::BTreeSet;
use std::task::Poll;

use super::entry::{Entry, FRIEND_TAG, RIVAL_TAG, has_tag};
use super::key::Key;
use super::people::People;
use super::{MatchId, Storage};
use crate::contests::{Contest, CupId, Rival};
use crate::games::{AnyBoard, AnyOptions, GameKind};
use crate::local::{Occupant, Person, PersonId};
use crate::matches::{Player, Status};
use crate::rules::{BySeat, Outcome, Seat, Secrets};

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub id: MatchId,
    /// When it ended or was last played, in milliseconds since 1970.
    pub played_at: u64,
    /// Under the names that they have today.
    pub players: BySeat<Player>,
    pub occupants: BySeat<Occupant>,
    pub options: AnyOptions,
    pub contest: Option<Contest>,
    /// The cup on this device that it is a match of.
    pub cup_id: Option<CupId>,
    /// The seat that won a cup with this match. In a scan, only the first match to end a cup has one.
    pub cup_winner: Option<Seat>,
    pub status: Status,
    pub resigned: Option<Seat>,
    pub can_reopen: bool,
    pub hinted: bool,
    pub undone: bool,
    pub practice: bool,
    /// The last position. It shows the fleets only once the match has a result.
    pub board: AnyBoard,
    pub record: String,
}

/// Which matches a scan reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    All,
    Game(GameKind),
    Ladder,
    Friends,
}

impl Summary {
    /// The result, if it counts for those who played. A fight that was only watched counts for nobody.
    pub fn outcome(&self) -> Option<Outcome> {
        let is_contested = self.id.kind.info().has_seats || self.contest.is_some() || self.friend().is_some();
        if let (Status::Finished(outcome), true) = (self.status, is_contested && !self.practice) {
            Some(outcome)
        } else {
            None
        }
    }

    pub fn seat_of(&self, person: PersonId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.occupants[*seat] == Occupant::Person(person))
    }

    pub fn rival(&self) -> Option<Rival> {
        self.contest.as_ref()?.rival()
    }

    /// The seat that was played from another device.
    pub fn friend(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.occupants[*seat] == Occupant::Friend)
    }
}

/// A deleted match, which [`Storage::restore`] can put back.
#[derive(Clone, Debug, PartialEq)]
pub struct Deleted(MatchId, String);

impl Storage {
    /// The latest begun comes first. No entry is read.
    pub fn match_ids(&self) -> Vec<MatchId> {
        self.keys().iter().rev().filter_map(|key| MatchId::parse(key.strip_prefix("match:")?)).collect()
    }

    pub fn summary(&self, id: MatchId, people: &People) -> Option<Summary> {
        self.read(&Key::Match(id), |text| {
            let entry = Entry::parse(text, id.kind)?;
            let (played_at, record) = (entry.changed_at.unwrap_or(id.time), entry.record.clone());
            let (played, meta) = entry.open()?;
            let mut players = played.players().clone();
            let occupants = BySeat::from_fn(|seat| {
                let player = &mut players[seat];
                match player.level.map_or(meta.human(seat), Occupant::Computer) {
                    Occupant::Person(id) => {
                        let person = people.recall(&Person { id, name: player.name.take() });
                        player.name = person.name;
                        Occupant::Person(person.id)
                    }
                    other => other,
                }
            });
            let cup_winner =
                meta.cup().and_then(|cup| Some(cup.swapping(Seat::BOTH.into())[cup.score(played.status()).winner()?]));
            Ok(Summary {
                id,
                played_at,
                players,
                occupants,
                options: played.options().clone(),
                cup_id: meta.cup_id(),
                cup_winner,
                contest: meta.contest,
                status: played.status(),
                resigned: played.resigned(),
                can_reopen: played.can_reopen() && meta.friend.is_none(),
                hinted: played.hints() > 0,
                undone: played.undos() > 0,
                practice: meta.practice,
                board: played.game().board(if matches!(played.status(), Status::Finished(_)) {
                    Secrets::All
                } else {
                    Secrets::Hidden
                }),
                record,
            })
        })
    }

    /// A job that reads one match a call, of the latest `most`, and ends with them, the latest played first.
    pub fn scan(&self, scope: Scope, most: usize) -> impl FnMut(&Self) -> Poll<Vec<Summary>> + use<> {
        let is_wanted = move |id: &MatchId| !matches!(scope, Scope::Game(kind) if kind != id.kind);
        let mut ids = self.match_ids().into_iter().filter(is_wanted).take(most);
        let tag = match scope {
            Scope::Ladder => Some(RIVAL_TAG),
            Scope::Friends => Some(FRIEND_TAG),
            _ => None,
        };
        let (people, mut found) = (self.people(), Vec::<Summary>::new());
        move |storage| {
            let Some(id) = ids.next() else { return Poll::Ready(with_one_trophy_a_cup(std::mem::take(&mut found))) };
            if tag.is_none_or(|tag| storage.get(&Key::Match(id).to_string()).is_some_and(|text| has_tag(&text, tag)))
                && let Some(summary) = storage.summary(id, &people)
            {
                // Most matches end in the order in which they began, so this is nearly always a push.
                let place = found.partition_point(|later| later.played_at >= summary.played_at);
                found.insert(place, summary);
            }
            Poll::Pending
        }
    }

    /// A job that reads one match a call, and ends with whether the person has a result in any.
    pub fn has_results(&self, person: PersonId) -> impl FnMut(&Self) -> Poll<bool> + use<> {
        let (people, mut oldest_first) = (self.people(), self.match_ids().into_iter().rev());
        move |storage| {
            let Some(id) = oldest_first.next() else { return Poll::Ready(false) };
            let counts = |summary: Summary| summary.outcome().is_some() && summary.seat_of(person).is_some();
            if storage.summary(id, &people).is_some_and(counts) { Poll::Ready(true) } else { Poll::Pending }
        }
    }

    pub fn delete(&self, id: MatchId) -> Option<Deleted> {
        self.upgrade_before_deleting(id);
        let key = Key::Match(id).to_string();
        let text = self.get(&key)?;
        self.remove(&key);
        Some(Deleted(id, text))
    }

    pub fn restore(&self, Deleted(id, text): &Deleted) {
        // Another tab may have saved the match again, further on.
        if self.get(&Key::Match(*id).to_string()).is_none() {
            self.write(&Key::Match(*id), text.clone());
        }
    }
}

/// A cup that was copied to another device can be finished on both, and its matches then brought together.
fn with_one_trophy_a_cup(mut latest_first: Vec<Summary>) -> Vec<Summary> {
    let mut won = BTreeSet::new();
    for summary in latest_first.iter_mut().rev().filter(|summary| summary.cup_winner.is_some()) {
        if summary.cup_id.is_some_and(|cup| !won.insert(cup)) {
            summary.cup_winner = None;
        }
    }
    latest_first
}
