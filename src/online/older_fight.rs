//! A fight in a room of an older release. One side set both fighters, and the other picked a corner.
//!
//! No such fight can be played now. One that was fought is read as it stands, and any other is dealt again as a build.

use crate::games::Notation;
use crate::games::fight::{Fight, Pairing};
use crate::rules::Seat;
use crate::rules::bits::{Reader, Writer};

/// One player's part in it. In any other match it is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OlderFight {
    pub fighters: Option<Pairing>,
    pub corner: Option<Seat>,
}

impl OlderFight {
    pub fn write(&self, out: &mut Writer) {
        if let Some(fighters) = out.some(&self.fighters) {
            Fight::write_options(fighters, out);
        }
        if let Some(corner) = out.some(&self.corner) {
            out.seat(*corner);
        }
    }

    pub fn read(from: &mut Reader) -> Option<Self> {
        Some(Self { fighters: from.some(Fight::read_options)?, corner: from.some(|from| from.seat())? })
    }
}
