//! The versions of a room's formats. Snapshots, invites, move links and stored rooms move on together.

use crate::matches::RecordError;
use crate::matches::fields::Fields;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    /// It is still read from storage and from links, and never written.
    One = 1,
    Two = 2,
}

impl Version {
    pub(super) const CURRENT: Self = Self::Two;

    pub(super) fn numbered(number: u64) -> Result<Self, RecordError> {
        match number {
            0 => Err(RecordError::NotARecord),
            1 => Ok(Self::One),
            2 => Ok(Self::Two),
            _ => Err(RecordError::Newer),
        }
    }

    /// Opens the frame of a stored room or a link.
    pub fn parse(text: &str) -> Result<(Self, Fields), RecordError> {
        let (number, fields) = Fields::parse_up_to(Self::CURRENT as u32, text)?;
        Ok((Self::numbered(number.into())?, fields))
    }

    pub(super) fn frame(self, fields: &Fields) -> String {
        fields.to_text_of_version(self as u32)
    }
}

/// Why a snapshot, or a part of one, cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// It holds a game or an option that only a later release knows.
    Newer,
}

impl Unreadable {
    /// As the fault of the field with this tag.
    pub(super) fn in_field(self, tag: char) -> RecordError {
        match self {
            Self::Damaged => RecordError::Field(tag),
            Self::Newer => RecordError::Newer,
        }
    }
}
