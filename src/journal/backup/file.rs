//! The backup file: JSON, in any encoding that an editor may have saved it in.

use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use super::{BackupError, MAX_BYTES};

const FORMAT: &str = "pocket-duels-backup";
const VERSION: u64 = 1;

#[derive(Debug, Deserialize, Serialize)]
pub(super) struct Item {
    pub key: String,
    pub value: String,
}

#[derive(Debug, Deserialize, Serialize)]
pub(super) struct File {
    format: String,
    version: u64,
    pub entries: Vec<Item>,
    /// What the exporting release could not read, carried along untouched.
    pub unreadable: Vec<Item>,
}

/// Read first, as a later version may lay the rest out differently.
#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u64>,
}

impl File {
    pub(super) fn new() -> Self {
        Self { format: FORMAT.to_owned(), version: VERSION, entries: Vec::new(), unreadable: Vec::new() }
    }

    pub(super) fn to_text(&self) -> String {
        // Strings and numbers always serialise.
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        let text = decode(bytes).ok_or(BackupError::NotText)?;
        let text = text.trim_start_matches('\u{feff}');
        if text.trim().is_empty() {
            return Err(BackupError::Empty);
        }
        let explain = |error: serde_json::Error| match error.classify() {
            Category::Eof => BackupError::CutShort,
            Category::Data if text.contains(FORMAT) => BackupError::Layout(error.line()),
            Category::Data => BackupError::NotABackup,
            _ => BackupError::NotJson(error.line()),
        };
        let header: Header = serde_json::from_str(text).map_err(explain)?;
        match (header.format.as_deref(), header.version) {
            (Some(FORMAT), Some(VERSION)) => serde_json::from_str(text).map_err(explain),
            (Some(FORMAT), Some(version)) if version > VERSION => Err(BackupError::Newer(version)),
            _ => Err(BackupError::NotABackup),
        }
    }
}

/// JSON starts with an ASCII character, so UTF-16 shows by its byte order mark or by a zero beside that character.
fn decode(bytes: &[u8]) -> Option<String> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, _, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes.to_vec()).ok(),
    };
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().map(|pair| unit(*pair))).collect::<Result<_, _>>().ok()
}
