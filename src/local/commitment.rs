//! Proof that the computer fixed its secret move before the player chose theirs.

use sha2::{Digest, Sha256};

use crate::games::{AnyMove, GameKind};

/// A sealed move, hashed once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Seal {
    pub salt: u128,
    text: String,
    hash: String,
}

/// What a player is shown of a [`Seal`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Commitment {
    pub hash: String,
    /// What was hashed, once it is no longer a secret.
    pub text: Option<String>,
}

impl Seal {
    /// A hash shown before an update must check after it, so the wording is frozen and never translated.
    pub(super) fn new(kind: GameKind, step: usize, chosen: &AnyMove, salt: u128) -> Option<Self> {
        let secret = chosen.secret_text()?;
        let text = format!("{} #{}: {secret} salt {}", kind.slug(), step + 1, hex::encode(&salt.to_be_bytes()[..]));
        Some(Self { salt, hash: hex::encode(&Sha256::digest(&text)[..]), text })
    }

    pub(super) fn shown(&self, opened: bool) -> Commitment {
        Commitment { hash: self.hash.clone(), text: opened.then(|| self.text.clone()) }
    }
}
