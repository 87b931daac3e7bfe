//! A knockout or a league as it stands: a pure function of the number of members, the seed and the results.

use super::plan::Plan;
use super::results::{Decision, Fixture, Pairing, Results, Walkover};
use super::round::{Round, Slot};
use super::{knockout, league};
use crate::games::GameKind;
use crate::rules::{Dice, Tally};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    /// Empty in a knockout.
    pub league: Vec<Round>,
    /// A knockout's rounds, or those of a league's play-off.
    pub bracket: Vec<Round>,
    /// Every member, from the best placed.
    pub table: Vec<TableRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableRow {
    pub member: usize,
    /// From 1. Members who cannot be told apart share one.
    pub place: usize,
    /// Their results and points in the league.
    pub tally: Tally,
    pub points: u32,
}

/// What a member has before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextUp {
    Play(Fixture),
    /// Their next opponent is known, and has another match first.
    Opponent(usize),
    /// This match leads to their next one.
    WinnerOf(Pairing),
    /// They have no match left.
    Nothing,
}

impl Tournament {
    pub fn new(plan: Plan, members: usize, seed: u64, results: &Results) -> Self {
        let (mut dice, mut drawn) = (Dice::new(seed), Vec::from_iter(0..members));
        dice.shuffle(&mut drawn);
        let league = if let Plan::League(_) = plan { league::rounds(&drawn, results) } else { Vec::new() };
        let points_of = |member: usize| league::points(league::tally_of(member, &league));

        // With no league, all are level, and so all are in the bracket.
        let most = drawn.iter().map(|member| points_of(*member)).max();
        let leaders: Vec<_> = drawn.iter().copied().filter(|member| Some(points_of(*member)) == most).collect();
        let is_league_over = !league.iter().flat_map(|round| &round.slots).any(Slot::is_open);
        let bracket =
            if is_league_over { knockout::bracket(&leaders, league.len(), &mut dice, results) } else { Vec::new() };

        // All who are still in are level, so that a bye is no lead.
        let out_in = |member| {
            let mut slots = bracket.iter().flat_map(|round| &round.slots);
            let lost = slots.find(|slot| slot.decision().and_then(Decision::loser) == Some(member));
            lost.map_or(usize::MAX, |slot| slot.round)
        };
        let merits: Vec<_> = (0..members).map(|member| (points_of(member), out_in(member))).collect();
        let row = |member: usize| TableRow {
            member,
            place: 1 + merits.iter().filter(|merit| **merit > merits[member]).count(),
            tally: league::tally_of(member, &league),
            points: merits[member].0,
        };
        let mut table: Vec<_> = (0..members).map(row).collect();
        table.sort_by_key(|row| row.place);
        Self { league, bracket, table }
    }

    /// In the order in which they are played.
    pub fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.league.iter().chain(&self.bracket).flat_map(|round| &round.slots)
    }

    pub fn slot_of(&self, pairing: Pairing) -> Option<&Slot> {
        self.slots().find(|slot| slot.pairing() == Some(pairing))
    }

    /// The matches that can be played now.
    pub fn ready(&self) -> impl Iterator<Item = Fixture> {
        self.slots().filter_map(Slot::ready)
    }

    pub fn allows(&self, Walkover { round, loser }: Walkover) -> bool {
        self.slots().any(|slot| slot.round == round && slot.has(loser) && slot.allows_walkover())
    }

    pub fn champion(&self) -> Option<usize> {
        self.table.first().filter(|_| !self.slots().any(Slot::is_open)).map(|row| row.member)
    }

    pub fn next_up(&self, member: usize) -> NextUp {
        let Some(slot) = self.slots().find(|slot| slot.has(member) && slot.is_open()) else { return NextUp::Nothing };
        let opponent = slot.pairing().and_then(|pairing| pairing.opponent_of(member));
        match (slot.ready(), opponent) {
            (Some(fixture), _) => NextUp::Play(fixture),
            (None, Some(opponent)) => NextUp::Opponent(opponent),
            (None, None) => self.awaited_by(member).map_or(NextUp::Nothing, NextUp::WinnerOf),
        }
    }

    /// The first match that can be played in the part of the bracket from which the member's next opponent will come.
    fn awaited_by(&self, member: usize) -> Option<Pairing> {
        let line_in = |round: &Round| round.slots.iter().position(|slot| slot.has(member) && slot.is_open());
        let (depth, line) =
            self.bracket.iter().enumerate().find_map(|(depth, round)| Some((depth, line_in(round)?)))?;
        let feeding = self.bracket[..depth].iter().enumerate().flat_map(|(earlier, round)| {
            let width = 1 << (depth - earlier);
            &round.slots[line * width..(line + 1) * width]
        });
        feeding.filter_map(Slot::ready).map(|fixture| fixture.pairing).next()
    }
}

/// About how long a party takes. On one phone, a round's matches are played one after another.
pub fn minutes_for(plan: Plan, members: usize, is_on_one_phone: bool) -> usize {
    const HUNT_MINUTES: usize = 3;
    let Some(games) = plan.games() else { return HUNT_MINUTES * if is_on_one_phone { members } else { 1 } };
    let tournament = Tournament::new(plan, members, 0, &Results::default());
    let minutes = |round: &Round| {
        let matches = if is_on_one_phone { round.slots.iter().filter(|slot| slot.is_open()).count() } else { 1 };
        matches * match_minutes(games.in_round(round.number))
    };
    tournament.league.iter().chain(&tournament.bracket).map(minutes).sum()
}

fn match_minutes(kind: GameKind) -> usize {
    match kind {
        GameKind::Rpsls | GameKind::OneThrow | GameKind::X99 | GameKind::Build | GameKind::Sandbox => 1,
        GameKind::TicTacToe | GameKind::Vanishing => 2,
        GameKind::Salvo => 5,
        GameKind::Ultimate | GameKind::Battleship => 10,
    }
}
