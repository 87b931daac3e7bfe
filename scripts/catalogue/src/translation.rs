//! A catalogue in another language, checked against the English and packed as the file that a browser fetches.

use std::collections::BTreeMap;

use serde_json::json;

use crate::code::line;
use crate::page::keys_in;
use crate::{Catalogue, DIRECTION, Message};

impl Catalogue {
    /// `self` is the English, and `page` the static page with its keys still in it.
    pub fn pack(&self, translation: &Self, page: &str) -> Result<String, String> {
        self.check(translation)?;
        let table: Vec<_> = self.for_app().map(|(key, english)| line(&translation.0[key], &english.holes())).collect();
        // The page is translated by its English text, so that it needs no markers.
        let mut texts = BTreeMap::new();
        for key in keys_in(page) {
            texts.insert(self.plain(key)?, translation.plain(key)?);
        }
        Ok(json!({ "direction": translation.plain(DIRECTION)?, "page": texts, "table": table.join("\n") }).to_string())
    }

    fn check(&self, translation: &Self) -> Result<(), String> {
        if let Some(unknown) = translation.0.keys().find(|key| !self.0.contains_key(*key)) {
            return Err(format!("{unknown} is not in the English"));
        }
        self.0.iter().try_for_each(|(key, english)| {
            let fault = translation.0.get(key).map_or(Some("is missing"), |message| mismatch(english, message));
            fault.map_or(Ok(()), |fault| Err(format!("{key} {fault}")))
        })
    }
}

fn mismatch(english: &Message, translated: &Message) -> Option<&'static str> {
    if (english.is_counted(), english.has_you()) != (translated.is_counted(), translated.has_you()) {
        return Some("must have plurals and a _you wording just where the English does");
    }
    (english.holes() != translated.holes()).then_some("must have the same holes as the English")
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENGLISH: &str =
        r#"{"page": {"direction": "ltr"}, "beat": "{{a}} beat {{b}}", "wins_other": "{{count}} wins", "yes": "Yes"}"#;
    const GERMAN: &str = r#"{"page": {"direction": "ltr"}, "beat": "{{b}} unterlag {{a}}", "wins_other": "{{count}} Siege", "yes": "Ja"}"#;

    fn pack(translation: &str) -> Result<String, String> {
        Catalogue::parse(ENGLISH)?.pack(&Catalogue::parse(translation)?, "<p>{{ yes }}")
    }

    #[test]
    fn holes_keep_their_english_numbers() {
        let table = "\u{2} unterlag \u{1}\nother\t\u{1} Siege\nJa";
        assert_eq!(
            pack(GERMAN).unwrap(),
            json!({ "direction": "ltr", "page": { "Yes": "Ja" }, "table": table }).to_string()
        );
    }

    #[test]
    fn a_translation_that_does_not_fit_is_refused_by_its_key() {
        for (right, wrong, fault) in [
            (r#", "yes": "Ja""#, "", "yes is missing"),
            (r#""yes""#, r#""no": "Nein", "yes""#, "no is not in"),
            ("{{b}}", "{{c}}", "beat must have the same holes"),
            ("{{b}}", "", "beat must have the same holes"),
            ("wins_other", "wins", "wins must have plurals"),
        ] {
            assert!(pack(&GERMAN.replace(right, wrong)).unwrap_err().starts_with(fault), "{fault}");
        }
    }
}
