//! A person's latest play, gathered from their finished matches.

use std::task::{Poll, ready};

use super::history::{Scope, Summary};
use super::key::Key;
use super::{MatchId, Storage};
use crate::games::{AnyMemory, AnyOptions};
use crate::local::{Person, PersonId};
use crate::rules::Seat;

/// Only this many matches of a game are read. It bounds the time that a match takes to open, whoever else plays here.
const MOST_MATCHES_READ: usize = 100;

/// What Expert knows of one person.
#[derive(Clone, PartialEq)]
pub struct Dossier {
    pub person: Person,
    /// For each sort of match that they have played.
    pub memories: Vec<(AnyOptions, AnyMemory)>,
}

/// Each person, with each sort of match that they have finished. The latest to play come first.
fn subjects(latest_first: &[Summary]) -> Vec<(Person, AnyOptions)> {
    let mut found = Vec::<(Person, AnyOptions)>::new();
    for summary in latest_first.iter().filter(|summary| summary.outcome().is_some()) {
        for seat in Seat::BOTH {
            let Some((id, sort)) = summary.occupants[seat].person().zip(summary.options.for_memory()) else {
                continue;
            };
            if !found.iter().any(|(person, known)| person.id == id && *known == sort) {
                found.push((Person { id, name: summary.players[seat].name.clone() }, sort));
            }
        }
    }
    found
}

impl Storage {
    /// What the person's matches with like options show, of those begun `since` that time.
    pub fn recall(&self, person: PersonId, options: &AnyOptions, since: u64) -> AnyMemory {
        let (people, kind, mut memory) = (self.people(), options.kind(), AnyMemory::Empty);
        let keys = if options.for_memory().is_some() {
            self.store.last_keys_like(&Key::pattern_of(kind), MOST_MATCHES_READ)
        } else {
            Vec::new()
        };
        let ids = keys.iter().rev().filter_map(|key| MatchId::parse(key.strip_prefix("match:")?));
        for id in ids.take_while(|id| id.time >= since) {
            if let Some(summary) = self
                .summary(id, &people)
                .filter(|it| it.outcome().is_some() && it.options.for_memory() == options.for_memory())
                && let Some(seat) = summary.seat_of(person)
            {
                memory = AnyMemory::of(&summary.board, seat).followed_by(memory);
            }
            if memory.is_full() {
                break;
            }
        }
        memory
    }

    /// A job that ends with all that Expert would go into a match with, person by person.
    pub fn dossiers(&self) -> impl FnMut(&Self) -> Poll<Vec<Dossier>> + use<> {
        let (mut scan, mut unread, mut dossiers) = (self.scan(Scope::All, usize::MAX), None, Vec::<Dossier>::new());
        move |storage| {
            if unread.is_none() {
                unread = Some(subjects(&ready!(scan(storage))).into_iter());
            }
            let Some((person, sort)) = unread.as_mut().and_then(Iterator::next) else {
                return Poll::Ready(std::mem::take(&mut dossiers));
            };
            let memory = storage.experts_memory(person.id, &sort);
            match dossiers.iter_mut().find(|dossier| dossier.person.id == person.id) {
                _ if memory == AnyMemory::Empty => {}
                Some(dossier) => dossier.memories.push((sort, memory)),
                None => dossiers.push(Dossier { person, memories: vec![(sort, memory)] }),
            }
            Poll::Pending
        }
    }

    /// As much of what [`Self::recall`] finds as the settings let Expert know.
    pub fn experts_memory(&self, person: PersonId, options: &AnyOptions) -> AnyMemory {
        let settings = self.settings();
        if settings.memory_off { AnyMemory::Empty } else { self.recall(person, options, settings.forgot_at) }
    }
}
