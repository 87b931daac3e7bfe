//! What a party's one link holds. Like a room's invite, it names no relay.

use crate::contests::party::{PartyId, Plan};
use crate::matches::fields::Fields;
use crate::matches::{RecordError, read_name, write_name};
use crate::online::author::{PublicKey, hash, start_of};
use crate::online::keys::{Keys, RoomSecret, is_public_key, room_of};
use crate::rules::Name;
use crate::rules::bits::{Reader, Writer, written};

#[derive(Clone, Debug, PartialEq)]
pub struct PartyInvite {
    secret: RoomSecret,
    pub(super) organiser: PublicKey,
    /// The hash of the salt that seeds the draw. The organiser fixes it before anyone joins, and shows it at the start.
    salt_hash: [u8; 16],
    pub plan: Plan,
    /// The organiser's.
    pub name: Option<Name>,
}

impl PartyInvite {
    pub(super) fn new(organiser: &Keys, plan: Plan, name: Option<Name>) -> Self {
        let salt_hash = start_of(hash("party salt", &salt_of(organiser)));
        Self { secret: organiser.secret, organiser: organiser.own, salt_hash, plan, name }
    }

    /// Relays know the members' events by this.
    pub fn id(&self) -> PartyId {
        PartyId(room_of(&self.secret_for("entries", &[])).0)
    }

    /// It is made from the whole link, so a link that has been changed in any way leads to another party.
    pub(super) fn secret_for(&self, purpose: &str, bytes: &[u8]) -> RoomSecret {
        let link = written(|out| self.write(out));
        start_of(hash(&format!("party {purpose}"), &[link.as_bytes(), bytes].concat()))
    }

    pub(super) fn is_salt(&self, salt: &[u8; 16]) -> bool {
        self.salt_hash == start_of(hash("party salt", salt))
    }

    pub fn to_link(&self) -> String {
        let mut fields = Fields::default();
        fields.put('y', |out| self.write(out));
        fields.to_text()
    }

    pub fn from_link(text: &str) -> Result<Self, RecordError> {
        Self::take(&mut Fields::parse(text)?)
    }

    pub(super) fn take(fields: &mut Fields) -> Result<Self, RecordError> {
        Self::read(&mut Reader::new(&fields.take_raw('y').unwrap_or_default()))
    }

    pub(super) fn write(&self, out: &mut Writer) {
        [&self.secret[..], &self.organiser, &self.salt_hash].into_iter().for_each(|bytes| out.bytes(bytes));
        write_name(&self.name, out);
        self.plan.write(out);
    }

    /// A plan that is not known here belongs to a later release.
    pub(super) fn read(from: &mut Reader) -> Result<Self, RecordError> {
        let mut head = || Some((from.bytes()?, from.bytes().filter(is_public_key)?, from.bytes()?, read_name(from)?));
        let (secret, organiser, salt_hash, name) = head().ok_or(RecordError::Field('y'))?;
        Ok(Self { secret, organiser, salt_hash, name, plan: Plan::read(from).ok_or(RecordError::Newer)? })
    }
}

/// Only the organiser can work it out.
pub(super) fn salt_of(organiser: &Keys) -> [u8; 16] {
    start_of(organiser.private_hash("party draw", &[]))
}
