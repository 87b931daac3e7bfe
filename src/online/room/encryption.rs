//! A snapshot as the content of an event: who can read it, and how it is wrapped.
//!
//! The outer layer opens for anyone with the invite, and names whom the snapshot is for. Once there are two seats, the
//! snapshot inside opens for them alone.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use crate::matches::RecordError;
use crate::online::Entropy;
use crate::online::event::Event;
use crate::online::keys::{Keys, PairKey, Readers};
use crate::online::player_moves::{Receipt, Secret, Terms};
use crate::online::snapshot::Snapshot;
use crate::online::version::{Unreadable, Version};
use crate::rules::bits::{Reader, Writer};

/// Snapshots are padded to a multiple of this many bytes, so that their length says little.
const BLOCK: usize = 64;
/// Secrets are all padded to this one length.
const SECRET_BYTES: usize = 40;

/// A party's match is proved by one of its events, and a member's proofs must all fit in one event of their own.
const MAX_PARTY_CONTENT: usize = 640;

/// What the content of an event holds for one seat.
#[derive(Debug, PartialEq)]
pub enum Content {
    /// With the key that opened it, if it was for two seats alone.
    Snapshot(Box<Snapshot>, Option<PairKey>),
    /// The snapshot is between two other people who have the invite.
    ForOthers,
}

/// Why an event changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ignored {
    Oversized,
    Forged,
    Unreadable,
    /// A later release wrote it.
    Newer,
    /// It is from a guest who does not have the seat.
    Stranger,
}

impl Keys {
    /// With no `pair`, anyone who has the invite can read it.
    pub fn enclose(&self, snapshot: &Snapshot, pair: Option<PairKey>, entropy: Entropy) -> Option<Vec<u8>> {
        let mut inner = Writer::default();
        snapshot.write(&mut inner);
        // The secret rides along for this seat alone, in case its device forgets it.
        if let Some(secret) = inner.some(&snapshot.secret) {
            let mut plain = Writer::default();
            secret.write(&mut plain);
            let sealed = self.encrypt(Readers::OwnSeat, &plain.padded(SECRET_BYTES), entropy)?;
            inner.bits(sealed.len(), 8);
            inner.bytes(&sealed);
        }
        if let Some(receipt) = inner.some(&snapshot.receipt) {
            receipt.write(&mut inner);
        }
        let (mut outer, inner) = (vec![Version::CURRENT as u8, pair.is_some().into()], inner.padded(BLOCK));
        match pair {
            Some(pair) => {
                outer.extend(pair.friend.into_iter().chain(self.encrypt(Readers::Pair(pair), &inner, entropy)?))
            }
            None => outer.extend(inner),
        }
        self.encrypt(Readers::Invited, &outer, entropy)
    }

    /// The signature is not checked. A `known` key saves working it out again.
    pub fn open(&self, event: &Event, known: Option<PairKey>) -> Result<Content, Ignored> {
        let outer = self.decrypt(Readers::Invited, &event.content, &event.author).ok_or(Ignored::Unreadable)?;
        let (version, rest) = outer.split_first().ok_or(Ignored::Unreadable)?;
        let version = Version::numbered((*version).into())
            .map_err(|cause| if cause == RecordError::Newer { Ignored::Newer } else { Ignored::Unreadable })?;
        let (inner, pair) = match (version, rest) {
            (Version::One, inner) | (Version::Two, [0, inner @ ..]) => (inner.to_vec(), None),
            (Version::Two, [1, rest @ ..]) => {
                let (addressee, sealed) = rest.split_first_chunk().ok_or(Ignored::Unreadable)?;
                let friend = match (event.author == self.own, *addressee == self.own) {
                    (true, _) => *addressee,
                    (_, true) => event.author,
                    _ => return Ok(Content::ForOthers),
                };
                let pair = known.filter(|pair| pair.friend == friend).or_else(|| self.pair_with(friend));
                let inner = pair.and_then(|pair| self.decrypt(Readers::Pair(pair), sealed, &event.author));
                (inner.ok_or(Ignored::Unreadable)?, pair)
            }
            (Version::Two, []) => return Err(Ignored::Unreadable),
            (Version::Two, _) => return Err(Ignored::Newer),
        };
        Ok(Content::Snapshot(Box::new(self.read_snapshot(&inner, version, event)?), pair))
    }

    /// Opens a snapshot of a party's match, which every member must be able to read, and keeps only what a party heeds.
    pub fn open_in_party(&self, event: &Event, terms: &Terms) -> Result<Snapshot, Ignored> {
        if event.content.len() > MAX_PARTY_CONTENT {
            return Err(Ignored::Oversized);
        }
        let Content::Snapshot(snapshot, None) = self.open(event, None)? else { return Err(Ignored::Unreadable) };
        let Snapshot { revision, seen, reaction, receipt, latest, .. } = *snapshot;
        let latest = latest.in_party(terms).ok_or(Ignored::Unreadable)?;
        Ok(Snapshot { revision, seen, reaction, receipt, ..Snapshot::new(None, latest) })
    }

    fn read_snapshot(&self, bytes: &[u8], version: Version, event: &Event) -> Result<Snapshot, Ignored> {
        let text = BASE64_URL_SAFE_NO_PAD.encode(bytes);
        let from = &mut Reader::new(&text);
        let snapshot = match Snapshot::read(from, version) {
            Ok(snapshot) if snapshot.is_in_range() => snapshot,
            Err(Unreadable::Newer) => return Err(Ignored::Newer),
            _ => return Err(Ignored::Unreadable),
        };
        let mut read_secret = || {
            let mut sealed = vec![0; from.some(|from| from.bits(8))??];
            from.fill(&mut sealed)?;
            let plain = self.decrypt(Readers::OwnSeat, &sealed, &event.author)?;
            Secret::read(&mut Reader::new(&BASE64_URL_SAFE_NO_PAD.encode(plain)))
        };
        let secret = read_secret();
        Ok(Snapshot { secret, receipt: from.some(Receipt::read).flatten(), ..snapshot })
    }
}
