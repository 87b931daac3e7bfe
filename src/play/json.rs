//! Reading JSON. `hifijson` adds 12 KB less to the download than `serde_json`.

use std::borrow::Cow;

use hifijson::SliceLexer;
use hifijson::token::Lex;
use hifijson::value::{Value, parse_bounded};

const DEEPEST: usize = 32;

pub(crate) type Json<'a> = Value<&'a str, Cow<'a, str>>;

/// The error is how many bytes were still unread.
pub(crate) fn parse(text: &str) -> Result<Json<'_>, usize> {
    let mut lexer = SliceLexer::new(text.as_bytes());
    let json = lexer.exactly_one(Lex::ws_peek, |next, lexer| parse_bounded(DEEPEST, next, lexer));
    json.map_err(|_| lexer.as_slice().len())
}

pub(crate) fn field<'a>(json: &'a Json<'a>, name: &str) -> Option<&'a Json<'a>> {
    let Value::Object(fields) = json else { return None };
    fields.iter().find(|(key, _)| key == name).map(|(_, value)| value)
}

pub(crate) fn items<'a>(json: &'a Json<'a>) -> Option<&'a [Json<'a>]> {
    if let Value::Array(items) = json { Some(items) } else { None }
}

pub(crate) fn text<'a>(json: &'a Json<'a>) -> Option<&'a str> {
    if let Value::String(text) = json { Some(text) } else { None }
}

pub(crate) fn count(json: &Json) -> Option<u64> {
    if let Value::Number((digits, _)) = json { digits.parse().ok() } else { None }
}
