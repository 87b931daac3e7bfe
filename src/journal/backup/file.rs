//! The backup file's JSON. It is read with `hifijson`, which adds 12 KB less to the download than `serde_json`.

use std::borrow::Cow;

use hifijson::SliceLexer;
use hifijson::token::Lex;
use hifijson::value::{Value, parse_bounded};
use json_escape::escape_str;

use crate::play::RecordError;

const FORMAT: &str = "pocket-duels-backup";
/// Version 1 has the same layout, and fewer kinds of key.
const VERSION: u64 = 2;
const DEEPEST: usize = 32;

type Json<'a> = Value<&'a str, Cow<'a, str>>;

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
        let version =
            if let Some(Value::Number((digits, _))) = field(&json, "version") { digits.parse().ok() } else { None };
        match version {
            Some(1..=VERSION) => {
                Ok(Self { entries: items(&json, "entries")?, unreadable: items(&json, "unreadable")? })
            }
            Some(newer) if newer > VERSION => Err(BackupError::Newer(newer)),
            _ => Err(BackupError::Layout("version")),
        }
    }
}

fn read(text: &str) -> Result<Json<'_>, BackupError> {
    let mut lexer = SliceLexer::new(text.as_bytes());
    let json = lexer.exactly_one(Lex::ws_peek, |next, lexer| parse_bounded(DEEPEST, next, lexer));
    json.map_err(|_| match lexer.as_slice().len() {
        _ if text.trim().is_empty() => BackupError::Empty,
        0 => BackupError::CutShort,
        unread => BackupError::NotJson(text.as_bytes()[..text.len() - unread].split(|byte| *byte == b'\n').count()),
    })
}

fn field<'a>(json: &'a Json<'a>, name: &str) -> Option<&'a Json<'a>> {
    let Value::Object(fields) = json else { return None };
    fields.iter().find(|(key, _)| key == name).map(|(_, value)| value)
}

fn string(json: &Json, name: &'static str) -> Result<String, BackupError> {
    if let Some(Value::String(text)) = field(json, name) {
        Ok((**text).to_owned())
    } else {
        Err(BackupError::Layout(name))
    }
}

fn items(json: &Json, name: &'static str) -> Result<Vec<Item>, BackupError> {
    let Some(Value::Array(items)) = field(json, name) else { return Err(BackupError::Layout(name)) };
    items.iter().map(|item| Ok(Item { key: string(item, "key")?, value: string(item, "value")? })).collect()
}
