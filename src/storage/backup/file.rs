//! The backup file's JSON.

use serde::Serialize;
use serde_json::Value;

use crate::matches::RecordError;

const FORMAT: &str = "pocket-duels-backup";
/// Earlier versions have the same layout, and fewer kinds of key.
const VERSION: u64 = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum BackupError {
    TooLarge,
    Empty,
    /// The JSON breaks on this line.
    NotJson(usize),
    CutShort,
    NotABackup,
    /// The file has this version, which is later than ours.
    Newer(u64),
    /// A field with this name is missing or mistyped.
    Layout(&'static str),
    /// The entry with this number has an unknown or repeated key.
    Key(usize),
    /// The entry with this number cannot be read.
    Entry(usize, RecordError),
}

#[derive(Serialize)]
pub(super) struct Item {
    pub key: String,
    pub value: String,
}

#[derive(Default, Serialize)]
pub(super) struct File {
    pub entries: Vec<Item>,
    /// What the exporting release could not read, carried along untouched.
    pub unreadable: Vec<Item>,
}

#[derive(Serialize)]
struct Labelled<'a> {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    file: &'a File,
}

impl File {
    pub(super) fn to_text(&self) -> String {
        let labelled = Labelled { format: FORMAT, version: VERSION, file: self };
        serde_json::to_string_pretty(&labelled).expect("strings and numbers always serialize") + "\n"
    }

    /// The fields are read one by one, so that an error can name the field in the player's language.
    pub(super) fn parse(text: &str) -> Result<Self, BackupError> {
        let json: Value = serde_json::from_str(text).map_err(|error| match error {
            _ if text.trim().is_empty() => BackupError::Empty,
            _ if error.is_eof() => BackupError::CutShort,
            _ => BackupError::NotJson(error.line()),
        })?;
        if json["format"] != FORMAT {
            return Err(BackupError::NotABackup);
        }
        // Some editors write every number with a point.
        match json["version"].as_f64().filter(|version| version.fract() == 0.0).map(|version| version as u64) {
            Some(1..=VERSION) => {
                Ok(Self { entries: items(&json, "entries")?, unreadable: items(&json, "unreadable")? })
            }
            Some(newer) if newer > VERSION => Err(BackupError::Newer(newer)),
            _ => Err(BackupError::Layout("version")),
        }
    }
}

fn string(json: &Value, name: &'static str) -> Result<String, BackupError> {
    json[name].as_str().map(str::to_owned).ok_or(BackupError::Layout(name))
}

fn items(json: &Value, name: &'static str) -> Result<Vec<Item>, BackupError> {
    let items = json[name].as_array().ok_or(BackupError::Layout(name))?;
    items.iter().map(|item| Ok(Item { key: string(item, "key")?, value: string(item, "value")? })).collect()
}
