//! The outer shape of records and stored entries: `<version>.<tag><bits>.….z<checksum>`.

use crate::games::AnyIllegal;
use crate::rules::bits::{Reader, Writer, written};

pub const MAX_LENGTH: usize = 32_768;

/// Why a record cannot be opened.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RecordError {
    #[error("It is not a Pocket Duels record.")]
    NotARecord,
    #[error("Its end is missing: it was cut short.")]
    CutShort,
    #[error("It has been altered: its checksum does not match.")]
    Checksum,
    #[error("It was made by a newer version of Pocket Duels.")]
    Newer,
    #[error("It is over the limit of 32,768 characters or 10,000 steps.")]
    TooLong,
    #[error("Its field \"{0}\" is missing or unreadable.")]
    Field(char),
    #[error("It belongs to another game.")]
    OtherGame,
    #[error("Its step {0} breaks the rules. {1}")]
    Illegal(usize, AnyIllegal),
}

/// Tagged fields. Those that a reader does not take stay, and so survive being written again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(Vec<String>);

/// 32-bit FNV-1a.
pub fn checksum(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

impl Fields {
    /// For a format that is at its first version.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        Self::parse_up_to(1, text).map(|(_, fields)| fields)
    }

    /// Gives the text's version too, which may be anything from 1 to `newest`.
    pub fn parse_up_to(newest: u32, text: &str) -> Result<(u32, Self), RecordError> {
        if text.len() > MAX_LENGTH {
            return Err(RecordError::TooLong);
        }
        let version = match text.split('.').next().and_then(|version| version.parse::<u32>().ok()) {
            Some(version) if version > newest => return Err(RecordError::Newer),
            Some(version @ 1..) => version,
            _ if text.is_empty() => return Err(RecordError::CutShort),
            _ => return Err(RecordError::NotARecord),
        };
        let (body, sum) = text.rsplit_once(".z").filter(|(_, sum)| sum.len() >= 8).ok_or(RecordError::CutShort)?;
        // A fuzzer would never get past a checksum.
        if !cfg!(fuzzing) && sum != format!("{:08x}", checksum(body)) {
            return Err(RecordError::Checksum);
        }
        let mut fields = Self::default();
        for field in body.split('.').skip(1) {
            let tag = field.chars().next().filter(|tag| tag.is_ascii_alphabetic()).ok_or(RecordError::NotARecord)?;
            let url_safe = field.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_');
            if !url_safe || fields.has(tag) {
                return Err(RecordError::Field(tag));
            }
            fields.0.push(field.to_owned());
        }
        Ok((version, fields))
    }

    pub fn has(&self, tag: char) -> bool {
        self.0.iter().any(|field| field.starts_with(tag))
    }

    /// Removes a field and gives its bits as written.
    pub fn take_raw(&mut self, tag: char) -> Option<String> {
        let place = self.0.iter().position(|field| field.starts_with(tag))?;
        Some(self.0.remove(place).split_off(1))
    }

    /// Removes a field that must be there, and reads the whole of it.
    pub fn take<T>(&mut self, tag: char, read: impl FnOnce(&mut Reader) -> Option<T>) -> Result<T, RecordError> {
        let bits = self.take_raw(tag).ok_or(RecordError::Field(tag))?;
        let mut reader = Reader::new(&bits);
        read(&mut reader).filter(|_| reader.is_spent()).ok_or(RecordError::Field(tag))
    }

    /// Like [`Self::take`], for a field that may be absent.
    pub fn take_any<T>(
        &mut self,
        tag: char,
        read: impl FnOnce(&mut Reader) -> Option<T>,
    ) -> Result<Option<T>, RecordError> {
        self.has(tag).then(|| self.take(tag, read)).transpose()
    }

    /// A count is left out when it is zero.
    pub fn take_count(&mut self, tag: char) -> Result<u32, RecordError> {
        Ok(self.take_any(tag, |reader| reader.count())?.unwrap_or(0))
    }

    pub fn put(&mut self, tag: char, write: impl FnOnce(&mut Writer)) {
        self.put_raw(tag, &written(write));
    }

    pub fn put_raw(&mut self, tag: char, bits: &str) {
        self.0.push(format!("{tag}{bits}"));
    }

    pub fn put_flag(&mut self, tag: char, is_set: bool) {
        if is_set {
            self.put_raw(tag, "");
        }
    }

    pub fn put_count(&mut self, tag: char, count: u32) {
        if count > 0 {
            self.put(tag, |writer| writer.number(count.into()));
        }
    }

    pub fn to_text(&self) -> String {
        self.to_text_of_version(1)
    }

    pub fn to_text_of_version(&self, version: u32) -> String {
        let body = self.0.iter().fold(version.to_string(), |body, field| body + "." + field);
        format!("{body}.z{:08x}", checksum(&body))
    }
}
