//! A party on one phone, which is passed round. Times are in seconds.

use super::occupant::PersonId;
use crate::contests::party::{
    Decision, Fixture, Hunt, HuntResult, HuntTable, PartyId, Plan, Reason, Results, Tournament, Walkover,
};
use crate::games::battleship::{BattleError, Cell, Fleet};
use crate::matches::{Match, Player, Status};
use crate::rules::{BySeat, Dice, Illegal, Seat, Seeds};

#[derive(Clone, Debug, PartialEq)]
pub struct LocalParty {
    pub id: PartyId,
    pub plan: Plan,
    pub seed: u64,
    pub members: Vec<LocalMember>,
    pub finished: Vec<FinishedMatch>,
    pub walkovers: Vec<Walkover>,
    /// When the hunt was closed, if that was before its week was up.
    pub closed_at: Option<u64>,
    pub active_at: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LocalMember {
    pub player: Player,
    /// It means nothing for the computer.
    pub person: PersonId,
    /// By fleet.
    pub hunts: Vec<Hunt>,
}

/// The party keeps its own copy of each result, so that tidying History changes no standings.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedMatch {
    pub decision: Decision,
    /// With nameless players, in the seats that [`LocalParty::seats`] gives.
    pub record: String,
}

impl LocalParty {
    pub fn new(id: PartyId, plan: Plan, seed: u64, members: Vec<LocalMember>, now: u64) -> Self {
        Self { id, plan, seed, members, finished: Vec::new(), walkovers: Vec::new(), closed_at: None, active_at: now }
    }

    /// `None` in a hunt.
    pub fn tournament(&self) -> Option<Tournament> {
        let matches = self.finished.iter().map(|finished| finished.decision).collect();
        let results = Results { matches, walkovers: self.walkovers.clone(), ..Results::default() };
        self.plan.games().map(|_| Tournament::new(self.plan, self.members.len(), self.seed, &results))
    }

    /// The member in each seat. A person who faces the computer always has the first, as in every other match.
    pub fn seats(&self, fixture: Fixture) -> BySeat<usize> {
        let seats = fixture.seats();
        if self.members.get(seats.0).is_some_and(|first| first.player.is_person()) { seats } else { seats.swapped() }
    }

    /// A match's luck depends on nothing else, so dealing it again changes nothing.
    pub fn seeds(&self, fixture: Fixture) -> Seeds {
        let place = 32 * fixture.pairing.round + fixture.pairing.members.0;
        Seeds {
            game: Dice::stream(self.seed, (place as u64) << 16 | u64::from(fixture.draws)).next_u64(),
            run: self.seed,
        }
    }

    /// Counts a match that has a result. Only its first result counts.
    pub fn record(&mut self, fixture: Fixture, played: &Match, now: u64) {
        let is_same_pairing = |finished: &FinishedMatch| finished.decision.fixture.pairing == fixture.pairing;
        let is_known = self.finished.iter().any(|it| is_same_pairing(it) && it.decision.fixture >= fixture);
        let (Status::Finished(outcome), false) = (played.status(), is_known) else { return };
        let winner = outcome.winner().map(|seat| self.seats(fixture)[seat]);
        let nameless = BySeat::from_fn(|seat: Seat| Player { name: None, ..played.player(seat).clone() });
        let record = played.with_players(nameless).to_string();
        self.finished.retain(|drawn| !is_same_pairing(drawn));
        self.finished.push(FinishedMatch { decision: Decision { fixture, winner, reason: Reason::Played }, record });
        self.active_at = now;
    }

    pub fn fleet(&self, nth: usize) -> Option<Fleet> {
        self.plan.hunt().filter(|hunt| nth < hunt.fleet_count()).map(|hunt| hunt.fleet(self.seed, nth))
    }

    pub fn hunt_table(&self, now: u64) -> Option<HuntTable> {
        let fleets: Vec<_> = (0..).map_while(|nth| self.fleet(nth)).collect();
        let result = |(hunt, fleet): (&Hunt, &Fleet)| match hunt.judge(fleet) {
            HuntResult::Impossible => HuntResult::Unfinished,
            result => result,
        };
        let results_of = |member: &LocalMember| member.hunts.iter().zip(&fleets).map(result).collect();
        let results: Vec<_> = self.members.iter().map(results_of).collect();
        Some(HuntTable::new(self.plan.hunt()?, &results, self.closed_at, now))
    }

    /// The hunt closes by itself once everyone has sunk every fleet.
    pub fn fire(&mut self, member: usize, nth: usize, cell: Cell, now: u64) -> Result<(), Illegal<BattleError>> {
        let may_hunt = self.hunt_table(now).is_some_and(|table| table.may_hunt(member, nth));
        let fleet = self.fleet(nth).filter(|_| may_hunt).ok_or(Illegal::Over)?;
        let hunts = &mut self.members[member].hunts;
        hunts.resize(hunts.len().max(nth + 1), Hunt::default());
        let is_sunk = hunts[nth].fire(&fleet, cell, now)?.all_sunk();
        self.active_at = now;
        let fleets = self.plan.hunt().map_or(0, |hunt| hunt.fleet_count());
        if is_sunk && self.hunt_table(now).is_some_and(|table| table.rows.iter().all(|row| row.sunk == fleets)) {
            self.closed_at = Some(now);
        }
        Ok(())
    }

    /// How much has been played, by which an import tells the later of two copies.
    pub fn progress(&self) -> usize {
        let matches: usize = self.finished.iter().map(|it| 1 + usize::from(it.decision.fixture.draws)).sum();
        let shots: usize = self.members.iter().flat_map(|member| &member.hunts).map(|hunt| hunt.shots.len()).sum();
        matches + shots + self.walkovers.len() + usize::from(self.closed_at.is_some())
    }
}
