//! The catalogue in the static page and the manifest, where `{{ key }}` stands for a message.

use crate::{Catalogue, LANGUAGE, PAGE, holes_in};

/// Where the page lists the languages.
const LANGUAGES: &str = "LIST OF LANGUAGES";

impl Catalogue {
    /// Takes and gives the page's HTML, then the manifest's JSON.
    pub fn fill(&self, sources: &[String; 2], languages: &str) -> Result<[String; 2], String> {
        let is_used =
            |key: &str| key == LANGUAGE || sources.iter().any(|source| keys_in(source).any(|used| used == key));
        if let Some(unused) = self.0.keys().find(|key| key.starts_with(PAGE) && !is_used(key)) {
            return Err(format!("nothing uses {unused}"));
        }
        let page = self.fill_with(&sources[0], in_html)?.replace(LANGUAGES, &in_html(languages));
        Ok([page, self.fill_with(&sources[1], in_json)?])
    }

    fn fill_with(&self, source: &str, escape: fn(&str) -> String) -> Result<String, String> {
        keys_in(source).try_fold(source.to_owned(), |filled, key| {
            Ok(filled.replace(&format!("{{{{ {key} }}}}"), &escape(self.plain(key)?)))
        })
    }
}

/// The spaces keep a minifier from unquoting an attribute. Other double braces, as of a JSDoc type, are a script's own.
pub(crate) fn keys_in(source: &str) -> impl Iterator<Item = &str> {
    let is_key = |text: &&str| text.chars().all(|letter| letter.is_ascii_alphanumeric() || "._".contains(letter));
    holes_in(source).filter_map(|hole| hole.strip_prefix(' ')?.strip_suffix(' ')).filter(is_key)
}

fn in_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

fn in_json(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}
