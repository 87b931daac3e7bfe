//! A person's latest play, gathered from their finished matches.

use std::task::{Poll, ready};

use super::history::{Scope, Summary};
use super::key::Key;
use super::{MatchId, Storage};
use crate::bots::Memory;
use crate::local::{Person, PersonId};
use crate::matches::AnyOptions;
use crate::rules::{Seat, battleship, rpsls};

/// Of one game. It bounds the time that a match takes to open, whoever else plays on the device.
const MOST_MATCHES_READ: usize = 100;

/// The options that stand for all matches like this one. Habits with three gestures say little about five, and likewise
/// for the kinds of fleet. `None` for a game with nothing to remember.
fn sort_of(options: &AnyOptions) -> Option<AnyOptions> {
    match options {
        AnyOptions::Rpsls(it) => Some(AnyOptions::Rpsls(rpsls::Options { classic: it.classic, ..Default::default() })),
        AnyOptions::Battleship(it) => {
            Some(AnyOptions::Battleship(battleship::Options { variant: it.variant, ..Default::default() }))
        }
        AnyOptions::X99(()) => Some(AnyOptions::X99(())),
        AnyOptions::TicTacToe(_) | AnyOptions::FightClub(_) => None,
    }
}

/// What Expert knows of one person.
pub(crate) struct Dossier {
    pub person: Person,
    /// For each sort of match that they have played.
    pub memories: Vec<(AnyOptions, Memory)>,
}

/// Each person, with each sort of match that they have finished. The latest to play come first.
fn subjects(latest_first: &[Summary]) -> Vec<(Person, AnyOptions)> {
    let mut found = Vec::<(Person, AnyOptions)>::new();
    for summary in latest_first.iter().filter(|summary| summary.outcome().is_some()) {
        for seat in Seat::BOTH {
            let Some((id, sort)) = summary.occupants[seat.index()].person().zip(sort_of(&summary.options)) else {
                continue;
            };
            if !found.iter().any(|(person, known)| person.id == id && *known == sort) {
                found.push((Person { id, name: summary.players[seat.index()].name.clone() }, sort));
            }
        }
    }
    found
}

impl Storage {
    /// From their matches like this one, begun `since` that time.
    pub(crate) fn recall(&self, person: PersonId, options: &AnyOptions, since: u64) -> Memory {
        let (people, kind, mut memory) = (self.people(), options.kind(), Memory::default());
        let keys = if kind.descriptor().has_secrets {
            self.store.last_keys_like(&Key::pattern_of(kind), MOST_MATCHES_READ)
        } else {
            Vec::new()
        };
        let ids = keys.iter().rev().filter_map(|key| MatchId::parse(key.strip_prefix("match:")?));
        for id in ids.take_while(|id| id.time >= since) {
            if let Some(summary) = self
                .summary(id, &people)
                .filter(|it| it.outcome().is_some() && sort_of(&it.options) == sort_of(options))
                && let Some(seat) = summary.seat_of(person)
            {
                memory = Memory::of(&summary.view, seat).followed_by(memory);
            }
            if memory.is_full() {
                break;
            }
        }
        memory
    }

    /// A job that ends with all that Expert would go into a match with, person by person.
    pub(crate) fn dossiers(&self) -> impl FnMut(&Self) -> Poll<Vec<Dossier>> + use<> {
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
                _ if memory == Memory::default() => {}
                Some(dossier) => dossier.memories.push((sort, memory)),
                None => dossiers.push(Dossier { person, memories: vec![(sort, memory)] }),
            }
            Poll::Pending
        }
    }

    /// As much of what [`Self::recall`] finds as the settings let Expert know.
    pub(crate) fn experts_memory(&self, person: PersonId, options: &AnyOptions) -> Memory {
        let settings = self.settings();
        if settings.memory_off { Memory::default() } else { self.recall(person, options, settings.forgot_at) }
    }
}
