//! A seat's keys, and all that is done with them.

use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use k256::ecdh::diffie_hellman;
use k256::schnorr::{SigningKey, VerifyingKey};

use super::Entropy;
use super::author::{Author, Hash, PublicKey, Role, RoomId, hash, start_of};
use super::event::Event;
use super::version::Version;
use crate::rules::bits::{Reader, Writer};

const NONCE_BYTES: usize = 12;

pub(super) type RoomSecret = [u8; 16];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Keys {
    /// Whoever has the invite has this.
    pub secret: RoomSecret,
    pub host: PublicKey,
    /// Stored, as working it out would slow each start.
    pub own: PublicKey,
    private: [u8; 32],
}

/// The key that only the two seats can work out. It is stored, as working it out would slow each start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PairKey {
    pub friend: PublicKey,
    pub key: Hash,
}

/// Who can read a ciphertext.
#[derive(Clone, Copy)]
pub(super) enum Readers {
    /// Anyone who has the invite.
    Invited,
    Pair(PairKey),
    OwnSeat,
}

pub(super) fn is_public_key(key: &PublicKey) -> bool {
    VerifyingKey::from_bytes(key).is_ok()
}

pub(super) fn room_of(secret: &RoomSecret) -> RoomId {
    RoomId(start_of(hash("room", secret)))
}

impl Keys {
    /// With no `host`, these are the host's own.
    pub(super) fn new(secret: RoomSecret, host: Option<PublicKey>, entropy: Entropy) -> Self {
        loop {
            let private = entropy();
            if let Ok(key) = SigningKey::from_bytes(&private) {
                let own = key.verifying_key().to_bytes().into();
                return Self { secret, host: host.unwrap_or(own), own, private };
            }
        }
    }

    /// The same signing key in another room. A party's member has one key for all of its events and matches.
    pub(super) fn in_room(&self, secret: RoomSecret, host: PublicKey) -> Self {
        Self { secret, host, ..self.clone() }
    }

    /// Bytes that only this key's holder can work out.
    pub(super) fn private_hash(&self, purpose: &str, bytes: &[u8]) -> Hash {
        hash(purpose, &[&self.private, bytes].concat())
    }

    pub(super) fn author(&self) -> Author {
        Author { room: room_of(&self.secret), role: if self.own == self.host { Role::Host } else { Role::Guest } }
    }

    /// `None` if the friend's key is no point of the curve.
    pub(super) fn pair_with(&self, friend: PublicKey) -> Option<PairKey> {
        let (own, theirs) = (SigningKey::from_bytes(&self.private).ok()?, VerifyingKey::from_bytes(&friend).ok()?);
        let shared = diffie_hellman(own.as_nonzero_scalar(), theirs.as_affine());
        Some(PairKey { friend, key: hash("pair", &[&self.secret[..], shared.raw_secret_bytes()].concat()) })
    }

    /// Luck that only this seat knows, and that is the same after a reload.
    pub(super) fn private_seed(&self) -> u64 {
        u64::from_be_bytes(start_of(self.private_hash("luck", &self.secret)))
    }

    pub(super) fn sign(&self, content: Vec<u8>, created_at: u64, entropy: Entropy) -> Option<Event> {
        let (version, room) = (Version::CURRENT, self.author().room);
        let event = Event { version, room, author: self.own, created_at, content, signature: [0; 64] };
        let signature = SigningKey::from_bytes(&self.private).ok()?.sign_raw(&event.id(), &entropy()).ok()?;
        Some(Event { signature: signature.to_bytes(), ..event })
    }

    /// The ciphertext is bound to this seat's key, so that nobody else can sign it as theirs.
    pub(super) fn encrypt(&self, readers: Readers, plain: &[u8], entropy: Entropy) -> Option<Vec<u8>> {
        let nonce: [u8; NONCE_BYTES] = start_of(entropy());
        let sealed = self.cipher(readers).encrypt(&nonce.into(), Payload { msg: plain, aad: &self.own }).ok()?;
        Some([&nonce[..], &sealed].concat())
    }

    pub(super) fn decrypt(&self, readers: Readers, content: &[u8], author: &PublicKey) -> Option<Vec<u8>> {
        let (nonce, sealed) = content.split_first_chunk::<NONCE_BYTES>()?;
        self.cipher(readers).decrypt(nonce.into(), Payload { msg: sealed, aad: author }).ok()
    }

    pub(super) fn write(&self, out: &mut Writer) {
        [&self.secret[..], &self.host, &self.own, &self.private].into_iter().for_each(|key| out.bytes(key));
    }

    pub(super) fn read(from: &mut Reader) -> Option<Self> {
        Some(Self { secret: from.bytes()?, host: from.bytes()?, own: from.bytes()?, private: from.bytes()? })
    }

    fn cipher(&self, readers: Readers) -> ChaCha20Poly1305 {
        let key: Hash = match readers {
            Readers::Invited => hash("letters", &self.secret),
            Readers::Pair(pair) => pair.key,
            Readers::OwnSeat => hash("secrets", &self.private),
        };
        ChaCha20Poly1305::new(&key.into())
    }
}
