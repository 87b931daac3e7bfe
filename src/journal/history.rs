//! Stored matches, seen from outside their games.

use std::task::Poll;

use super::entry::Entry;
use super::people::People;
use super::{Journal, Key, MatchId, Place, Setup};
use crate::play::{AnyView, Player, Status};
use crate::rules::{GameKind, Seat};
use crate::table::{Occupant, Person};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Summary {
    pub id: MatchId,
    /// When it ended or was last played, in milliseconds since 1970.
    pub played_at: u64,
    /// Under the names that they have today.
    pub players: [Player; 2],
    pub occupants: [Occupant; 2],
    pub status: Status,
    pub resigned: Option<Seat>,
    pub can_reopen: bool,
    pub hinted: bool,
    pub undone: bool,
    pub practice: bool,
    /// The last position, with no secret in it.
    pub view: AnyView,
    pub record: String,
}

impl Summary {
    /// The seat that was played from another device.
    pub(crate) fn friend(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.occupants[seat.index()] == Occupant::Friend)
    }
}

/// A deleted match, which [`Journal::restore`] can put back.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Deleted(MatchId, String);

impl Journal {
    /// The latest begun comes first. No entry is read.
    pub(crate) fn match_ids(&self) -> Vec<MatchId> {
        self.keys().iter().rev().filter_map(|key| MatchId::parse(key.strip_prefix("match:")?)).collect()
    }

    pub(crate) fn summary(&self, id: MatchId, people: &People) -> Option<Summary> {
        self.read(&Key::Match(id), |text| {
            let entry = Entry::parse(text, id.kind)?;
            let (played_at, record) = (entry.changed_at.unwrap_or(id.time), entry.record.clone());
            let (played, envelope) = entry.open()?;
            let mut players = played.players().clone();
            let occupants = Seat::BOTH.map(|seat| {
                let player = &mut players[seat.index()];
                match player.level.map_or(envelope.human(seat), Occupant::Computer) {
                    Occupant::Person(id) => {
                        let person = people.recall(&Person { id, name: player.name.take() });
                        player.name = person.name;
                        Occupant::Person(person.id)
                    }
                    other => other,
                }
            });
            Ok(Summary {
                id,
                played_at,
                players,
                occupants,
                status: played.status(),
                resigned: played.resigned(),
                can_reopen: played.can_reopen() && envelope.friend.is_none(),
                hinted: played.hints() > 0,
                undone: played.undos() > 0,
                practice: envelope.practice,
                view: played.game().showing(&[]),
                record,
            })
        })
    }

    /// A job that reads one match a call and ends with those of a game, or of all games, the latest played first.
    pub(crate) fn scan(&self, kind: Option<GameKind>, most: usize) -> impl FnMut(&Self) -> Poll<Vec<Summary>> + use<> {
        let mut ids = self.match_ids().into_iter().filter(move |id| kind.is_none_or(|kind| id.kind == kind)).take(most);
        let (people, mut found) = (self.people(), Vec::<Summary>::new());
        move |journal| {
            let Some(id) = ids.next() else { return Poll::Ready(std::mem::take(&mut found)) };
            if let Some(summary) = journal.summary(id, &people) {
                // Most matches end in the order in which they began, so this is nearly always a push.
                let place = found.partition_point(|later| later.played_at >= summary.played_at);
                found.insert(place, summary);
            }
            Poll::Pending
        }
    }

    pub(crate) fn delete(&self, id: MatchId) -> Option<Deleted> {
        // The first release kept a game's last options only in its current match.
        if self.setup(id.kind).is_none()
            && let Some(current) = self.load(id.kind, Place::Current).filter(|current| current.bookmark.id == Some(id))
        {
            self.remember(&Setup::default_of(id.kind).following(&current.table));
        }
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
