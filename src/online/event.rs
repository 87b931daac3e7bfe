//! A signed Nostr event (NIP-01) of the one kind that rooms and parties use, as a relay's JSON and as a link.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use k256::schnorr::{Signature, VerifyingKey};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::author::{Hash, PublicKey, RoomId, unhex};
use super::version::Version;
use crate::matches::RecordError;
use crate::matches::fields::Fields;
use crate::rules::bits::{Reader, Writer};

/// The app's own kind. It is addressable (NIP-01), so a relay keeps only the latest for each author and `d` tag.
pub(super) const KIND: u32 = 36_419;
/// What the signature of a version 1 move link covers. Relays may serve this kind only to its author (NIP-78).
const FIRST_KIND: u32 = 30_078;
pub(super) const LIFETIME_SECONDS: u64 = 30 * 86_400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub version: Version,
    pub room: RoomId,
    pub author: PublicKey,
    /// In seconds, by its author's clock. It tells a relay which event to keep, and never orders moves.
    pub created_at: u64,
    /// Ciphertext.
    pub content: Vec<u8>,
    pub signature: [u8; 64],
}

impl Event {
    /// In bytes of content, which leaves the JSON under 8 KB.
    pub(super) const MAX_CONTENT: usize = 5_600;

    pub fn id(&self) -> Hash {
        let signed =
            json!([0, hex::encode(self.author), self.created_at, self.kind(), self.tags(), self.encoded_content()]);
        Sha256::digest(signed.to_string()).into()
    }

    pub(super) fn is_signed(&self) -> bool {
        let (key, signature) = (VerifyingKey::from_bytes(&self.author), Signature::try_from(&self.signature[..]));
        key.and_then(|key| key.verify_raw(&self.id(), &signature?)).is_ok()
    }

    pub fn to_json(&self) -> Value {
        json!({
            "id": hex::encode(self.id()),
            "pubkey": hex::encode(self.author),
            "created_at": self.created_at,
            "kind": self.kind(),
            "tags": self.tags(),
            "content": self.encoded_content(),
            "sig": hex::encode(self.signature),
        })
    }

    /// The id is worked out afresh from what is read, so any other kind, tag or spelling fails the signature.
    pub(super) fn from_json(event: &Value) -> Option<Self> {
        Some(Self {
            version: Version::CURRENT,
            room: RoomId::parse(event["tags"][0][1].as_str()?)?,
            author: unhex(event["pubkey"].as_str()?)?,
            created_at: event["created_at"].as_u64()?,
            content: BASE64_URL_SAFE_NO_PAD.decode(event["content"].as_str()?).ok()?,
            signature: unhex(event["sig"].as_str()?)?,
        })
    }

    pub fn to_link(&self) -> String {
        let mut fields = Fields::default();
        fields.put('e', |out| self.write(out));
        self.version.frame(&fields)
    }

    pub fn from_link(text: &str) -> Result<Self, RecordError> {
        let (version, mut fields) = Version::parse(text)?;
        fields.take('e', |from| Self::read(from, version))
    }

    pub(super) fn write(&self, out: &mut Writer) {
        out.bytes(&self.room.0);
        out.bytes(&self.author);
        out.number(self.created_at);
        out.bytes(&self.signature);
        out.bytes(&self.content);
    }

    pub(super) fn read(from: &mut Reader, version: Version) -> Option<Self> {
        let (room, author, created_at) = (RoomId(from.bytes()?), from.bytes()?, from.number()?);
        Some(Self { version, room, author, created_at, signature: from.bytes()?, content: from.rest() })
    }

    fn kind(&self) -> u32 {
        match self.version {
            Version::One => FIRST_KIND,
            Version::Two => KIND,
        }
    }

    fn tags(&self) -> Value {
        let expiry = self.created_at.saturating_add(LIFETIME_SECONDS);
        json!([["d", self.room.to_string()], ["expiration", expiry.to_string()]])
    }

    fn encoded_content(&self) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(&self.content)
    }
}
