//! Stored parties of one phone.

use super::Storage;
use super::key::Key;
use crate::contests::party::{Decision, FEWEST_MEMBERS, Fixture, Hunt, PartyId, PartyMatch, Plan, Reason, Walkover};
use crate::local::{FinishedMatch, LocalMember, LocalParty, PersonId};
use crate::matches::fields::Fields;
use crate::matches::{Match, Player, RecordError};
use crate::rules::bits::Reader;

pub(super) fn parse_local_party(id: PartyId, text: &str) -> Result<LocalParty, RecordError> {
    let mut fields = Fields::parse(text)?;
    let plan = fields.take_raw('p').ok_or(RecordError::Field('p'))?;
    let plan = Plan::read(&mut Reader::new(&plan)).ok_or(RecordError::Newer)?;
    let member = |from: &mut Reader| {
        Some(LocalMember { player: Player::read(from)?, person: PersonId(from.count()?), hunts: Hunt::read_all(from)? })
    };
    let members = fields.take('m', |from| {
        let count = from.bits(6).filter(|count| (FEWEST_MEMBERS..=plan.capacity()).contains(count))?;
        (0..count).map(|_| member(from)).collect()
    })?;
    Ok(LocalParty {
        id,
        plan,
        members,
        seed: fields.take('k', |from| from.number())?,
        finished: fields.take('f', |from| (0..from.count()?).map(|_| read_finished(from)).collect())?,
        walkovers: fields.take('w', Walkover::read_all)?,
        closed_at: fields.take_any('c', |from| from.number())?,
        active_at: fields.take('t', |from| from.number())?,
    })
}

fn read_finished(from: &mut Reader) -> Option<FinishedMatch> {
    let fixture = Fixture::read(from)?;
    let winner = from.some(|from| from.seat())?.map(|seat| fixture.seats()[seat]);
    Some(FinishedMatch { decision: Decision { fixture, winner, reason: Reason::Played }, record: from.text()? })
}

fn text_of(party: &LocalParty) -> String {
    let mut fields = Fields::default();
    fields.put('p', |out| party.plan.write(out));
    fields.put('k', |out| out.number(party.seed));
    fields.put('m', |out| {
        out.bits(party.members.len(), 6);
        for LocalMember { player, person, hunts } in &party.members {
            player.write(out);
            out.number(person.0.into());
            Hunt::write_all(hunts, out);
        }
    });
    fields.put('f', |out| {
        out.number(party.finished.len() as u64);
        for FinishedMatch { decision, record } in &party.finished {
            decision.fixture.write(out);
            if let Some(winner) = out.some(&decision.winner) {
                out.flag(*winner == decision.fixture.seats().1);
            }
            out.text(record);
        }
    });
    fields.put('w', |out| Walkover::write_all(&party.walkovers, out));
    if let Some(closed_at) = party.closed_at {
        fields.put('c', |out| out.number(closed_at));
    }
    fields.put('t', |out| out.number(party.active_at));
    fields.to_text()
}

impl Storage {
    pub fn local_parties(&self) -> Vec<LocalParty> {
        let id = |key: &String| PartyId::parse(key.strip_prefix("local-party:")?);
        self.keys().iter().filter_map(id).filter_map(|id| self.local_party(id)).collect()
    }

    pub fn local_party(&self, id: PartyId) -> Option<LocalParty> {
        self.read(&Key::LocalParty(id), |text| parse_local_party(id, text))
    }

    pub fn save_local_party(&self, party: &LocalParty) {
        self.write(&Key::LocalParty(party.id), text_of(party));
    }

    /// Every change builds on what is stored, so that two tabs lose none of each other's.
    pub fn edit_local_party<T>(&self, id: PartyId, edit: impl FnOnce(&mut LocalParty) -> T) -> Option<T> {
        let mut party = self.local_party(id)?;
        let result = edit(&mut party);
        self.save_local_party(&party);
        Some(result)
    }

    /// `time` is in milliseconds.
    pub fn record_party_match(&self, PartyMatch { party, fixture }: PartyMatch, played: &Match, time: u64) {
        self.edit_local_party(party, |party| party.record(fixture, played, time / 1_000));
    }

    pub fn remove_local_party(&self, id: PartyId) {
        self.remove(&Key::LocalParty(id).to_string());
    }
}
