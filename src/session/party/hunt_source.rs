//! One member's hunt of one of a party's fleets, as a source.

use std::cell::RefCell;
use std::rc::Rc;

use crate::contests::party::PartyId;
use crate::games::battleship::{Fleet, Move, Waters};
use crate::games::{AnyError, AnyIllegal, AnyMove, GameKind};
use crate::online::party::Party;
use crate::rules::Illegal;
use crate::session::effects::{SoundCue, Write};
use crate::session::hunt_views::{hunt_progress, hunt_view};
use crate::session::rooms::Rooms;
use crate::session::source::{Context, Progress, Source, Wait};
use crate::session::view::{Playback, SeatView};

pub struct HuntSource {
    rooms: Rc<RefCell<Rooms>>,
    party: PartyId,
    member: usize,
    fleet: usize,
    waters: Waters,
    has_new_result: bool,
}

/// One of a hunt's fleets, and a member's shots at it.
pub fn shots_of(rooms: &Rooms, id: PartyId, member: usize, nth: usize) -> Option<(Fleet, Waters)> {
    let (fleet, hunt) = match rooms.party(id) {
        Some(party) => (party.fleets().get(nth)?.clone(), party.hunt_of(member, nth).cloned()),
        None => {
            let party = rooms.storage.local_party(id)?;
            (party.fleet(nth)?, party.members.get(member)?.hunts.get(nth).cloned())
        }
    };
    let waters = hunt.unwrap_or_default().replay(&fleet)?;
    Some((fleet, waters))
}

impl HuntSource {
    /// `waters` are the member's shots so far.
    pub fn open(rooms: Rc<RefCell<Rooms>>, party: PartyId, member: usize, fleet: usize, waters: Waters) -> Self {
        Self { rooms, party, member, fleet, waters, has_new_result: false }
    }

    pub fn waters(&self) -> &Waters {
        &self.waters
    }
}

impl Source for HuntSource {
    fn kind(&self) -> GameKind {
        GameKind::Battleship
    }

    fn progress(&self) -> Progress {
        hunt_progress(&self.waters, 0)
    }

    fn view(&self, playback: &Playback) -> SeatView {
        hunt_view(&self.waters, playback)
    }

    fn play(&mut self, chosen: AnyMove, cx: &mut Context) -> Result<(), AnyIllegal> {
        let AnyMove::Battleship(Move::Fire(cell)) = chosen else { return Err(Illegal::OutOfTurn) };
        let mut rooms = self.rooms.borrow_mut();
        let now = rooms.seconds();
        let fired = match rooms.storage.edit_local_party(self.party, |it| it.fire(self.member, self.fleet, cell, now)) {
            Some(fired) => fired,
            None => {
                let fired = rooms.fire(self.party, self.fleet, cell);
                // A member's place in the list can change for as long as people join and leave.
                self.member = rooms.party(self.party).and_then(|party| party.own_place()).unwrap_or(self.member);
                fired
            }
        };
        // What is stored may also hold shots from another tab.
        if let Some((_, waters)) = shots_of(&rooms, self.party, self.member, self.fleet) {
            self.waters = waters;
        }
        // A challenge and its daily have one fleet, and so one try between them.
        if let Some(day) = rooms.party(self.party).and_then(Party::daily).filter(|_| fired.is_ok()) {
            let mut attempt = rooms.storage.attempt(day);
            if attempt.fire(cell, cx.now.today, cx.now.time).is_ok() {
                cx.effects.writes.push(Write::Attempt(Box::new(attempt)));
            }
        }
        self.has_new_result = fired.is_ok() && self.waters.all_sunk();
        cx.effects.rooms_changed = self.has_new_result;
        fired.map_err(|illegal| illegal.map(AnyError::Battleship))
    }

    fn has_new_result(&self) -> bool {
        self.has_new_result
    }

    fn result_cue(&self) -> SoundCue {
        SoundCue::Won
    }

    fn result_shown(&mut self, _: &mut Context) {
        self.has_new_result = false;
    }

    fn wait(&self) -> Option<Wait> {
        None
    }

    fn tick(&mut self, _: &mut Context) -> Result<(), AnyIllegal> {
        Ok(())
    }
}
