//! The backup file's JSON.

use json_escape::escape_str;

use crate::play::RecordError;
use crate::play::json::{self, Json, field};

const FORMAT: &str = "pocket-duels-backup";
/// Earlier versions have the same layout, and fewer kinds of key.
const VERSION: u64 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BackupError {
    TooLarge,
    Empty,
    /// With the line.
    NotJson(usize),
    CutShort,
    NotABackup,
    /// With the version.
    Newer(u64),
    /// A field with this name is missing or mistyped.
    Layout(&'static str),
    /// This entry's key is unknown or repeated.
    Key(usize),
    Entry(usize, RecordError),
}

pub(super) struct Item {
    pub key: String,
    pub value: String,
}

#[derive(Default)]
pub(super) struct File {
    pub entries: Vec<Item>,
    /// What the exporting release could not read, carried along untouched.
    pub unreadable: Vec<Item>,
}

impl File {
    pub(super) fn to_text(&self) -> String {
        let [entries, unreadable] = [&self.entries, &self.unreadable].map(|items| {
            let line = |Item { key, value }: &Item| {
                format!("\n    {{ \"key\": \"{}\", \"value\": \"{}\" }}", escape_str(key), escape_str(value))
            };
            items.iter().map(line).collect::<Vec<_>>().join(",")
        });
        format!(
            "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \"entries\": [{entries}\n  ],\n  \
             \"unreadable\": [{unreadable}\n  ]\n}}\n"
        )
    }

    pub(super) fn parse(text: &str) -> Result<Self, BackupError> {
        let json = read(text)?;
        if string(&json, "format").as_deref() != Ok(FORMAT) {
            return Err(BackupError::NotABackup);
        }
        match field(&json, "version").and_then(json::count) {
            Some(1..=VERSION) => {
                Ok(Self { entries: items(&json, "entries")?, unreadable: items(&json, "unreadable")? })
            }
            Some(newer) if newer > VERSION => Err(BackupError::Newer(newer)),
            _ => Err(BackupError::Layout("version")),
        }
    }
}

fn read(text: &str) -> Result<Json<'_>, BackupError> {
    json::parse(text).map_err(|unread| match unread {
        _ if text.trim().is_empty() => BackupError::Empty,
        0 => BackupError::CutShort,
        _ => BackupError::NotJson(text.as_bytes()[..text.len() - unread].split(|byte| *byte == b'\n').count()),
    })
}

fn string(json: &Json, name: &'static str) -> Result<String, BackupError> {
    field(json, name).and_then(json::text).map(str::to_owned).ok_or(BackupError::Layout(name))
}

fn items(json: &Json, name: &'static str) -> Result<Vec<Item>, BackupError> {
    let items = field(json, name).and_then(json::items).ok_or(BackupError::Layout(name))?;
    items.iter().map(|item| Ok(Item { key: string(item, "key")?, value: string(item, "value")? })).collect()
}
