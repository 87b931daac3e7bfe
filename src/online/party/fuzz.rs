//! What the fuzzer and the property tests run.

use super::entry::Entry;
use super::roster::Roster;
use super::statement::{Signed, Statement};
use super::{Party, PartyAction, PartyInvite};
use crate::contests::party::{Fleets, Games, HuntPlan, Plan};
use crate::rules::Name;
use crate::rules::bits::Reader;

/// Opens the bytes as a party's link, and as a roster and an entry that the organiser has signed.
pub fn open_as_party_input(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(invite) = PartyInvite::from_link(&text) {
        settle(&mut Party::follow(invite, 1, &mut || [7; 32]));
    }
    let (roster, entry) = (Roster::read(&mut Reader::new(&text)), Entry::read(&mut Reader::new(&text)));
    if roster.is_none() && entry.is_none() {
        return;
    }
    for plan in [Plan::League(Games::Mixed), Plan::Hunt(HuntPlan { fleets: Fleets::Week, starts_at: 0 })] {
        let mut organiser = started(plan);
        let mut watcher = Party::follow(organiser.invite.clone(), 1, &mut || [7; 32]);
        let roster = roster.clone().and_then(|it| Some(Signed::sign(it, &organiser.roster_keys, None, 9)?.event));
        let entry = entry.clone().and_then(|it| Some(Signed::sign(it, &organiser.keys, None, 9)?.event));
        for event in roster.into_iter().chain(entry).chain(std::mem::take(&mut organiser.to_store)) {
            organiser.hear(&event, 9);
            watcher.hear(&event, 9);
        }
        settle(&mut organiser);
        settle(&mut watcher);
    }
}

/// The organiser's copy of a party of three.
fn started(plan: Plan) -> Party {
    let mut organiser = Party::organise(plan, None, 1, &mut || [1; 32]);
    organiser.act(PartyAction::Join(Name::preset("Ann")), 1);
    for byte in [2, 3] {
        let mut guest = Party::follow(organiser.invite.clone(), 1, &mut || [byte; 32]);
        guest.act(PartyAction::Join(Name::preset("Bob")), 1);
        settle(&mut guest);
        guest.to_store.iter().for_each(|event| organiser.hear(event, 1));
    }
    settle(&mut organiser);
    organiser.act(PartyAction::Start, 1);
    organiser
}

fn settle(party: &mut Party) {
    while party.check_next(9) {}
    party.update_standings(9);
    let _ = (party.attendance(9), party.hunt_table(9), party.next_match(), party.has_lapsed(9), party.to_text());
}
