//! A signed Nostr event (NIP-01) of the one kind that rooms use, as a relay's JSON and as a link.

use k256::schnorr::{Signature, VerifyingKey};
use sha2::{Digest, Sha256};

use super::author::{Hash, PublicKey, RoomId, hex, unhex};
use super::version::Version;
use crate::play::RecordError;
use crate::play::bits::{Reader, Writer, written};
use crate::play::fields::Fields;
use crate::play::json::{self, Json, field};

/// The app's own kind. It is addressable (NIP-01), so a relay keeps only the latest for each author and `d` tag.
pub(super) const KIND: u32 = 36_419;
/// What the signature of a version 1 move link covers. Relays may serve this kind only to its author (NIP-78).
const FIRST_KIND: u32 = 30_078;
pub(super) const LIFETIME_SECONDS: u64 = 30 * 86_400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Event {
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

    pub(crate) fn id(&self) -> Hash {
        let [author, tags, content] = self.parts();
        Sha256::digest(format!(r#"[0,"{author}",{},{},{tags},"{content}"]"#, self.created_at, self.kind())).into()
    }

    pub(super) fn is_signed(&self) -> bool {
        let (key, signature) = (VerifyingKey::from_bytes(&self.author), Signature::try_from(&self.signature[..]));
        key.and_then(|key| key.verify_raw(&self.id(), &signature?)).is_ok()
    }

    pub(crate) fn to_json(&self) -> String {
        let ([author, tags, content], id, signature) = (self.parts(), hex(&self.id()), hex(&self.signature));
        let head =
            format!(r#""id":"{id}","pubkey":"{author}","created_at":{},"kind":{}"#, self.created_at, self.kind());
        format!(r#"{{{head},"tags":{tags},"content":"{content}","sig":"{signature}"}}"#)
    }

    /// The id is worked out afresh from what is read, so any other kind, tag or spelling fails the signature.
    pub(super) fn from_json(event: &Json) -> Option<Self> {
        let text = |name| field(event, name).and_then(json::text);
        let [_, room] = json::items(json::items(field(event, "tags")?)?.first()?)? else { return None };
        Some(Self {
            version: Version::CURRENT,
            room: RoomId::parse(json::text(room)?)?,
            author: unhex(text("pubkey")?)?,
            created_at: json::count(field(event, "created_at")?)?,
            content: Reader::new(text("content")?).rest(),
            signature: unhex(text("sig")?)?,
        })
    }

    pub(crate) fn to_link(&self) -> String {
        let mut fields = Fields::default();
        fields.put('e', &|out| self.write(out));
        self.version.frame(&fields)
    }

    pub(crate) fn from_link(text: &str) -> Result<Self, RecordError> {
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

    /// The author, the tags and the content, none of which holds a character that JSON escapes.
    fn parts(&self) -> [String; 3] {
        let expiry = self.created_at.saturating_add(LIFETIME_SECONDS);
        let tags = format!(r#"[["d","{}"],["expiration","{expiry}"]]"#, self.room);
        [hex(&self.author), tags, written(&|out| out.bytes(&self.content))]
    }
}
