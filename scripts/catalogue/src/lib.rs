//! Reads a catalogue in i18next JSON v4, and turns it into what the app and the static page use.

mod code;
mod page;
mod translation;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// The one context: the wording for when the `who` of a message is the reader.
const YOU: &str = "you";
/// Messages under this key are for the static page alone.
const PAGE: &str = "page.";
/// The key of a language's own name for itself.
pub const LANGUAGE: &str = "page.language";
const DIRECTION: &str = "page.direction";

/// Messages by their dotted keys.
pub struct Catalogue(BTreeMap<String, Message>);

/// A message's wordings, by their suffixes: "", "you", "one", "you_other" and so on.
#[derive(Default)]
struct Message(BTreeMap<String, String>);

impl Catalogue {
    pub fn parse(json: &str) -> Result<Self, String> {
        let mut catalogue = Self(BTreeMap::new());
        catalogue.add("", &serde_json::from_str(json).map_err(|error| error.to_string())?)?;
        match catalogue.0.iter().find(|(_, message)| !message.is_whole()) {
            Some((key, _)) => Err(format!("{key} lacks its plain wording or an \"other\" form")),
            None => Ok(catalogue),
        }
    }

    /// The wording of a message that has only one.
    pub fn plain(&self, key: &str) -> Result<&str, String> {
        self.0.get(key).and_then(|message| message.0.get("")).map(String::as_str).ok_or(format!("no message {key}"))
    }

    fn add(&mut self, key: &str, value: &Value) -> Result<(), String> {
        match value {
            Value::Object(group) => {
                let dot = if key.is_empty() { "" } else { "." };
                group.iter().try_for_each(|(name, value)| self.add(&format!("{key}{dot}{name}"), value))
            }
            Value::String(text) if !text.contains(char::is_control) => {
                let (key, plural) = without_suffix(key, &PLURALS);
                let (key, context) = without_suffix(key, &[YOU]);
                let suffix = context.into_iter().chain(plural).collect::<Vec<_>>().join("_");
                self.0.entry(key.to_owned()).or_default().0.insert(suffix, text.clone());
                Ok(())
            }
            _ => Err(format!("{key} is not one line of text")),
        }
    }
}

fn without_suffix<'a>(key: &'a str, suffixes: &[&str]) -> (&'a str, Option<&'a str>) {
    match key.rsplit_once('_') {
        Some((stem, suffix)) if suffixes.contains(&suffix) => (stem, Some(suffix)),
        _ => (key, None),
    }
}

impl Message {
    fn is_counted(&self) -> bool {
        self.0.keys().any(|suffix| !suffix.is_empty() && suffix != YOU)
    }

    fn has_you(&self) -> bool {
        self.0.keys().any(|suffix| suffix.starts_with(YOU))
    }

    fn is_whole(&self) -> bool {
        let (plain, you) = if self.is_counted() { ("other", "you_other") } else { ("", YOU) };
        self.0.contains_key(plain) && (!self.has_you() || self.0.contains_key(you))
    }

    /// In alphabetical order, so that no rewording can change their places.
    fn holes(&self) -> BTreeSet<&str> {
        let written = self.0.values().flat_map(|text| holes_in(text));
        written.chain(self.is_counted().then_some("count")).chain(self.has_you().then_some("who")).collect()
    }
}

/// What stands between each pair of double braces.
fn holes_in(text: &str) -> impl Iterator<Item = &str> {
    text.split("{{").skip(1).filter_map(|rest| Some(rest.split_once("}}")?.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = r#"{
        "page": { "title": "Tom & \"Jo\"" },
        "wall": { "wins_one": "{{who}} has a win", "wins_other": "{{who}} has {{count}}", "wins_you_other": "You have {{count}}" },
        "yes": "Yes"
    }"#;

    #[test]
    fn wordings_are_grouped_and_their_holes_numbered() {
        let catalogue = Catalogue::parse(SAMPLE).unwrap();
        assert_eq!(catalogue.table(), "one\t\u{2} has a win\tother\t\u{2} has \u{1}\tyou_other\tYou have \u{1}\nYes");
        assert!(catalogue.keys().contains("pub(crate) const yes: Text = Text(1);"));
    }

    #[test]
    fn a_broken_catalogue_is_refused_by_its_key() {
        for (json, key) in [(r#"{"a": {"b_one": "x"}}"#, "a.b"), (r#"{"c_you": "x"}"#, "c"), (r#"{"d": 1}"#, "d")] {
            assert!(Catalogue::parse(json).err().unwrap().starts_with(key));
        }
    }

    #[test]
    fn a_jsdoc_type_is_not_a_key() {
        let page = "/** @typedef {{ tag: string, file?: string }} Language */ {{ page.title }}";
        assert_eq!(page::keys_in(page).collect::<Vec<_>>(), ["page.title"]);
    }

    #[test]
    fn a_page_is_filled_with_text_and_refused_over_an_unknown_or_unused_key() {
        let catalogue = Catalogue::parse(SAMPLE).unwrap();
        let filled =
            catalogue.fill(&["<p>{{ page.title }}, {{ yes }}".to_owned(), "\"{{ page.title }}\"".to_owned()], "");
        assert_eq!(filled.unwrap(), ["<p>Tom &amp; &quot;Jo&quot;, Yes", r#""Tom & \"Jo\"""#]);
        assert!(
            catalogue
                .fill(&["{{ page.title }}{{ page.no }}".to_owned(), String::new()], "")
                .unwrap_err()
                .contains("page.no")
        );
        assert!(catalogue.fill(&Default::default(), "").unwrap_err().contains("page.title"));
    }
}
