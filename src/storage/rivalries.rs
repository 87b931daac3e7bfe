//! The lasting record between two people.

use super::history::Summary;
use crate::games::GameKind;
use crate::local::Occupant;
use crate::matches::Player;
use crate::rules::{BySeat, Outcome, Seat, Tally, Verdict};

/// The first person's results against the second, in each game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HeadToHead([Tally; GameKind::ALL.len()]);

impl HeadToHead {
    pub fn add(&mut self, kind: GameKind, verdict: Verdict, times: u32) {
        self.0[kind as usize].add(verdict, times);
    }

    pub fn in_game(&self, kind: GameKind) -> Tally {
        self.0[kind as usize]
    }

    pub fn overall(&self) -> Tally {
        self.0.into_iter().sum()
    }
}

/// Two people who have played each other. A friend on another device always comes second.
#[derive(Clone, Debug, PartialEq)]
pub struct Rivalry {
    /// Their names and tokens in their latest match.
    pub players: BySeat<Player>,
    pub occupants: BySeat<Occupant>,
    pub record: HeadToHead,
    pub cups: BySeat<u32>,
    /// The rooms that they have met in, each known by the suffix of its matches' ids.
    pub rooms: Vec<u16>,
}

impl Rivalry {
    fn beginning_with(summary: &Summary) -> Self {
        let first = summary.friend().map_or(Seat::One, Seat::other);
        Self {
            players: summary.players.clone().starting_with(first),
            occupants: summary.occupants.starting_with(first),
            record: HeadToHead::default(),
            cups: BySeat(0, 0),
            rooms: Vec::new(),
        }
    }

    /// A friend is known by their room, and from one room to the next by their name.
    fn includes(&self, summary: &Summary) -> bool {
        let Some(friend) = summary.friend() else {
            return self.occupants == summary.occupants || self.occupants == summary.occupants.swapped();
        };
        let name = &summary.players[friend].name;
        self.occupants[Seat::Two] == Occupant::Friend
            && (self.rooms.contains(&summary.id.suffix) || (name.is_some() && self.players[Seat::Two].name == *name))
    }

    fn add(&mut self, summary: &Summary, outcome: Outcome) {
        let first = if summary.occupants[Seat::Two] == self.occupants[Seat::Two] { Seat::One } else { Seat::Two };
        self.record.add(summary.id.kind, outcome.verdict_for(first), 1);
        if let Some(winner) = summary.cup_winner {
            self.cups[if winner == first { Seat::One } else { Seat::Two }] += 1;
        }
        if summary.friend().is_some() && !self.rooms.contains(&summary.id.suffix) {
            self.rooms.push(summary.id.suffix);
        }
    }
}

/// The latest to meet come first.
pub fn rivalries(latest_first: &[Summary]) -> Vec<Rivalry> {
    let mut found = Vec::<Rivalry>::new();
    for summary in latest_first.iter().filter(|summary| summary.players.iter().all(Player::is_person)) {
        let Some(outcome) = summary.outcome() else { continue };
        let index = found.iter().position(|rivalry| rivalry.includes(summary)).unwrap_or_else(|| {
            found.push(Rivalry::beginning_with(summary));
            found.len() - 1
        });
        found[index].add(summary, outcome);
    }
    found
}
