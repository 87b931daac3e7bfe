//! The lasting record between two people.

use super::history::Summary;
use crate::local::Occupant;
use crate::matches::Player;
use crate::rules::{GameKind, Outcome};

/// For each game: the first person's wins, the draws, and the second's wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HeadToHead(pub [[usize; 3]; GameKind::ALL.len()]);

impl HeadToHead {
    /// `swapped` if the first person had the second seat.
    pub(crate) fn add(&mut self, kind: GameKind, outcome: Outcome, swapped: bool, times: usize) {
        self.0[kind as usize][outcome.winner().map_or(1, |seat| 2 * (seat.index() ^ usize::from(swapped)))] += times;
    }

    pub(crate) fn overall(&self) -> [usize; 3] {
        [0, 1, 2].map(|nth| self.0.iter().map(|counts| counts[nth]).sum())
    }
}

/// Against a friend on another device, the friend comes second.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rivalry {
    /// As they were in their latest match.
    pub players: [Player; 2],
    pub occupants: [Occupant; 2],
    pub record: HeadToHead,
    pub cups: [usize; 2],
    /// The luck in the ids of the matches of each room that the two have met in.
    pub rooms: Vec<u16>,
}

/// The latest to meet come first.
pub(crate) fn rivalries(latest_first: &[Summary]) -> Vec<Rivalry> {
    let mut found = Vec::<Rivalry>::new();
    for summary in latest_first.iter().filter(|summary| summary.players.iter().all(Player::is_person)) {
        let Some(outcome) = summary.outcome() else { continue };
        let ([one, two], friend) = (summary.occupants, summary.friend());
        // A friend is known by their room, and from one room to the next by their name.
        let name = friend.and_then(|seat| summary.players[seat.index()].name.as_ref());
        let is_theirs = |known: &Rivalry| match friend {
            None => known.occupants == [one, two] || known.occupants == [two, one],
            Some(_) if known.occupants[1] != Occupant::Friend => false,
            Some(_) => {
                known.rooms.contains(&summary.id.suffix) || (name.is_some() && known.players[1].name.as_ref() == name)
            }
        };
        let place = found.iter().position(is_theirs).unwrap_or(found.len());
        if place == found.len() {
            let (mut players, mut occupants) = (summary.players.clone(), summary.occupants);
            if one == Occupant::Friend {
                players.reverse();
                occupants.reverse();
            }
            found.push(Rivalry { players, occupants, record: HeadToHead::default(), cups: [0; 2], rooms: Vec::new() });
        }
        let rivalry = &mut found[place];
        let swapped = two != rivalry.occupants[1];
        rivalry.record.add(summary.id.kind, outcome, swapped, 1);
        summary.cup_winner.into_iter().for_each(|seat| rivalry.cups[seat.index() ^ usize::from(swapped)] += 1);
        if friend.is_some() && !rivalry.rooms.contains(&summary.id.suffix) {
            rivalry.rooms.push(summary.id.suffix);
        }
    }
    found
}
