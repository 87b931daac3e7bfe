//! A person's latest play, gathered from their finished matches.

use super::{Journal, Key, MatchId};
use crate::bots::Memory;
use crate::play::{AnyOptions, AnyView};
use crate::rules::Game;
use crate::table::PersonId;

/// Of one game. It bounds the time that a match takes to open, whoever else plays on the device.
const MOST_MATCHES_READ: usize = 100;

/// Habits with three gestures say little about five, and likewise for the kinds of fleet.
fn is_like(view: &AnyView, options: &AnyOptions) -> bool {
    match (view, options) {
        (AnyView::Rpsls(game), AnyOptions::Rpsls(options)) => game.options().classic == options.classic,
        (AnyView::Battleship(seen), AnyOptions::Battleship(options)) => {
            seen.battle.options().variant == options.variant
        }
        _ => true,
    }
}

impl Journal {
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
            if let Some(summary) =
                self.summary(id, &people).filter(|it| it.outcome().is_some() && is_like(&it.view, options))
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

    /// As much of that as the settings let Expert know.
    pub(crate) fn experts_memory(&self, person: PersonId, options: &AnyOptions) -> Memory {
        let settings = self.settings();
        if settings.memory_off { Memory::default() } else { self.recall(person, options, settings.forgot_at) }
    }
}
