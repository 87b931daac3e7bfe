//! What a member or the organiser can do in a party.

use super::Party;
use super::invite::{PartyInvite, salt_of};
use super::roster::{Fixed, fits_roster};
use super::standings::Attendance;
use crate::contests::Day;
use crate::contests::party::{FEWEST_MEMBERS, Fleets, Hunt, HuntResult, Walkover};
use crate::games::battleship::{BattleError, Cell};
use crate::online::author::PublicKey;
use crate::rules::{Illegal, Name};

#[derive(Clone, Debug, PartialEq)]
pub enum PartyAction {
    Join(Name),
    /// Gives up every match that is still to be played.
    Leave,
    // The rest are the organiser's.
    Remove(PublicKey),
    Start,
    CallOff,
    CloseHunt,
    Walkover(Walkover),
    /// Tells the members of the party that follows.
    Again(Box<PartyInvite>),
}

impl Party {
    /// Carries the action out, or changes nothing if it is not allowed now.
    pub fn act(&mut self, action: PartyAction, now: u64) {
        let is_open = self.is_loaded() && !self.is_fixed() && !self.is_called_off();
        let (members, is_hunt) = (self.members().to_vec(), self.invite.plan.hunt().is_some());
        let salt = salt_of(&self.keys);
        match action {
            PartyAction::Join(name) if self.device.name.is_none() && fits_roster(&name) => {
                self.device.name = Some(name);
                self.device.active_at = self.device.active_at.max(now);
                self.has_news = true;
            }
            PartyAction::Leave if self.is_loaded() => self.edit_entry(now, |entry| entry.has_left = true),
            _ if !self.is_organiser() => {}
            PartyAction::Remove(key) if is_open => self.edit_roster(now, |roster| roster.remove(&key)),
            PartyAction::Start if is_open && !is_hunt && members.len() >= FEWEST_MEMBERS => {
                self.edit_roster(now, |roster| {
                    roster.members = members;
                    roster.members.sort_by_key(|member| member.key);
                    roster.fixed = Some(Fixed { at: now, salt });
                });
            }
            PartyAction::CallOff if is_open && !is_hunt => self.edit_roster(now, |roster| roster.is_called_off = true),
            PartyAction::CloseHunt if is_open && is_hunt => {
                // Every hunt that the organiser has seen counts, even from a phone whose clock is ahead.
                let hunts = self.entries.values().flat_map(|held| &held.signed.content.hunts);
                let at = hunts.map(|hunt| hunt.last_shot_at).fold(now, u64::max);
                self.edit_roster(now, |roster| (roster.members, roster.fixed) = (members, Some(Fixed { at, salt })));
            }
            PartyAction::Walkover(walkover) if self.tournament().is_some_and(|it| it.allows(walkover)) => {
                self.edit_roster(now, |roster| roster.walkovers.push(walkover));
            }
            PartyAction::Again(next) if self.has_ended(now) => {
                self.edit_roster(now, |roster| roster.next = Some(*next))
            }
            _ => {}
        }
    }

    /// Whether the organiser has members who are not on the roster yet.
    pub fn has_newcomers(&self) -> bool {
        let is_new = |key: &PublicKey| *key != self.keys.own && self.roster().is_none_or(|roster| !roster.has(key));
        self.is_organiser() && !self.is_fixed() && self.members().iter().any(|member| is_new(&member.key))
    }

    /// Puts the members on the roster, so that nobody who claims to have joined sooner can take their places.
    pub fn seat_newcomers(&mut self, now: u64) {
        let members = self.members().to_vec();
        self.edit_roster(now, |roster| roster.members = members);
    }

    /// Fires the device's next shot at one of a hunt's fleets. The party hears of the shots once the fleet is sunk.
    pub fn fire(&mut self, fleet: usize, cell: Cell, now: u64) -> Result<(), Illegal<BattleError>> {
        let Attendance::Member(member) = self.attendance(now) else { return Err(Illegal::OutOfTurn) };
        if !self.hunt_table(now).is_some_and(|table| table.may_hunt(member, fleet)) {
            return Err(Illegal::Over);
        }
        let mut hunt = self.device.hunts.get(fleet).cloned().unwrap_or_default();
        hunt.fire(&self.fleets()[fleet], cell, now)?;
        self.take_hunt(fleet, hunt, now);
        Ok(())
    }

    /// The day whose daily has the fleet that this party hunts, if there is one.
    pub fn daily(&self) -> Option<Day> {
        if let Fleets::Daily(day) = self.invite.plan.hunt()?.fleets { Some(day) } else { None }
    }

    /// Takes the shots that the device has fired at that daily, if they go on from those that it has fired here.
    pub fn take_daily(&mut self, shots: Vec<Cell>, now: u64) {
        let own = self.device.hunts.first().map_or(&[][..], |hunt| &hunt.shots);
        if self.device.name.is_some() && shots.len() > own.len() && shots.starts_with(own) {
            self.take_hunt(0, Hunt { shots, last_shot_at: now }, now);
        }
    }

    pub(super) fn take_hunt(&mut self, fleet: usize, hunt: Hunt, now: u64) {
        if matches!(self.fleets().get(fleet).map(|ships| hunt.judge(ships)), Some(HuntResult::Sunk { .. })) {
            self.edit_entry(now, |entry| entry.add_hunt(fleet, &hunt));
        }
        self.device.hunts.resize(self.device.hunts.len().max(fleet + 1), Hunt::default());
        self.device.hunts[fleet] = hunt;
    }
}
