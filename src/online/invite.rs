//! What the one link holds. It names no relay, so a link cannot point a browser at a stranger's server.

use super::author::{PublicKey, RoomId};
use super::keys::{RoomSecret, is_public_key, room_of};
use super::player_moves::Terms;
use super::timeline::INVITE_SECONDS;
use super::version::{Unreadable, Version};
use crate::matches::fields::Fields;
use crate::matches::{RecordError, read_name, write_name};
use crate::rules::Name;
use crate::rules::bits::Reader;

#[derive(Clone, Debug, PartialEq)]
pub struct Invite {
    pub(super) secret: RoomSecret,
    pub(super) host: PublicKey,
    /// The match on offer.
    pub(super) number: u64,
    pub terms: Terms,
    pub name: Option<Name>,
    /// In seconds. An invite of version 1 has no date.
    pub(super) made_at: Option<u64>,
}

impl Invite {
    pub fn room(&self) -> RoomId {
        room_of(&self.secret)
    }

    /// Whether its host has stopped waiting for an answer. `now` is in seconds.
    pub fn has_lapsed(&self, now: u64) -> bool {
        self.made_at.is_some_and(|made_at| now.saturating_sub(made_at) >= INVITE_SECONDS)
    }

    pub fn to_link(&self) -> String {
        let mut fields = Fields::default();
        fields.put('i', |out| {
            out.bytes(&self.secret);
            out.bytes(&self.host);
            out.number(self.number);
            self.terms.write(out);
            write_name(&self.name, out);
        });
        if let Some(made_at) = self.made_at {
            fields.put('t', |out| out.number(made_at));
        }
        Version::CURRENT.frame(&fields)
    }

    pub fn from_link(text: &str) -> Result<Self, RecordError> {
        let (version, mut fields) = Version::parse(text)?;
        let made_at = fields.take_any('t', |from| from.number())?;
        let bits = fields.take_raw('i').unwrap_or_default();
        Self::read(&mut Reader::new(&bits), version, made_at).map_err(|cause| cause.in_field('i'))
    }

    fn read(from: &mut Reader, version: Version, made_at: Option<u64>) -> Result<Self, Unreadable> {
        let mut head = || Some((from.bytes()?, from.bytes().filter(is_public_key)?, from.count()?.into()));
        let (secret, host, number) = head().ok_or(Unreadable::Damaged)?;
        let terms = Terms::read(from, version)?;
        let name = read_name(from).filter(|_| !terms.goes_on_with_cup()).ok_or(Unreadable::Damaged)?;
        Ok(Self { secret, host, number, terms, name, made_at })
    }
}
