//! What only this device knows of a party, as text. The party's events are stored beside it, one by one.

use super::invite::PartyInvite;
use super::roster::read_member_name;
use super::{DeviceState, Party};
use crate::contests::party::Hunt;
use crate::matches::RecordError;
use crate::matches::fields::Fields;
use crate::online::keys::Keys;

impl Party {
    pub fn to_text(&self) -> String {
        let DeviceState { name, has_place, has_unsent, hunts, active_at, ended_at, unknown } = &self.device;
        let mut fields = unknown.clone();
        fields.put('y', |out| self.invite.write(out));
        fields.put('k', |out| self.keys.write(out));
        if let Some(name) = name {
            fields.put('n', |out| out.text(name.as_str()));
        }
        fields.put_flag('m', *has_place);
        fields.put_flag('u', *has_unsent);
        fields.put('h', |out| Hunt::write_all(hunts, out));
        fields.put('t', |out| out.number(*active_at));
        if let Some(ended_at) = ended_at {
            fields.put('e', |out| out.number(*ended_at));
        }
        fields.to_text()
    }

    /// It has no events yet.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        let mut fields = Fields::parse(text)?;
        let (invite, keys) = (PartyInvite::take(&mut fields)?, fields.take('k', Keys::read)?);
        let device = DeviceState {
            name: fields.take_any('n', read_member_name)?,
            has_place: fields.take_raw('m').is_some(),
            has_unsent: fields.take_raw('u').is_some(),
            hunts: fields.take('h', Hunt::read_all)?,
            active_at: fields.take('t', |from| from.number())?,
            ended_at: fields.take_any('e', |from| from.number())?,
            unknown: fields,
        };
        Ok(Self::new(invite, &keys, device))
    }

    pub fn has_same_key(&self, other: &Self) -> bool {
        self.keys == other.keys
    }

    /// Whether its key is of use: it is a member's or the organiser's.
    pub fn has_part(&self) -> bool {
        self.device.has_place || self.is_organiser()
    }

    /// Takes in a stored copy with the same key. Of two tries at a fleet, the longer stays.
    pub fn merge(&mut self, other: &Self) {
        let (own, other) = (&mut self.device, &other.device);
        self.has_news |= own.name != other.name;
        own.name = own.name.take().or_else(|| other.name.clone());
        own.has_place |= other.has_place;
        own.has_unsent = other.has_unsent;
        own.active_at = own.active_at.max(other.active_at);
        own.ended_at = own.ended_at.into_iter().chain(other.ended_at).min();
        own.hunts.resize(own.hunts.len().max(other.hunts.len()), Hunt::default());
        for (own, other) in own.hunts.iter_mut().zip(&other.hunts) {
            if other.shots.len() > own.shots.len() {
                own.clone_from(other);
            }
        }
    }
}
