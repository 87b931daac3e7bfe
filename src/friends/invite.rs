//! What the one link holds. It names no relay, so a link cannot point a browser at a stranger's server.

use super::author::{PublicKey, RoomId};
use super::half::Terms;
use super::keys::{RoomSecret, room_of};
use crate::play::fields::Fields;
use crate::play::{RecordError, read_name, write_name};
use crate::rules::Name;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Invite {
    pub(super) secret: RoomSecret,
    pub(super) host: PublicKey,
    /// The match on offer.
    pub(super) number: u64,
    pub terms: Terms,
    pub name: Option<Name>,
}

impl Invite {
    pub(crate) fn room(&self) -> RoomId {
        room_of(&self.secret)
    }

    pub(crate) fn to_link(&self) -> String {
        let mut fields = Fields::default();
        fields.put('i', &|out| {
            out.bytes(&self.secret);
            out.bytes(&self.host);
            out.number(self.number);
            self.terms.write(out);
            write_name(&self.name, out);
        });
        fields.to_text()
    }

    pub(crate) fn from_link(text: &str) -> Result<Self, RecordError> {
        Fields::parse(text)?.take('i', |from| {
            let (secret, host, number) = (from.bytes()?, from.bytes()?, from.count()?.into());
            let terms = Terms::read(from).filter(|terms| !terms.goes_on_with_cup())?;
            Some(Self { secret, host, number, terms, name: read_name(from)? })
        })
    }
}
