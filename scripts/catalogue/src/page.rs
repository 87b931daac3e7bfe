//! The catalogue in the static page and the manifest, where `{{ key }}` stands for a message.

use crate::{Catalogue, PAGE, holes_in};

impl Catalogue {
    /// Takes and gives the page's HTML, then the manifest's JSON.
    pub fn fill(&self, sources: &[String; 2]) -> Result<[String; 2], String> {
        let is_used = |key: &str| sources.iter().flat_map(|source| holes_in(source)).any(|hole| hole.trim() == key);
        if let Some(unused) = self.0.keys().find(|key| key.starts_with(PAGE) && !is_used(key)) {
            return Err(format!("nothing uses {unused}"));
        }
        Ok([self.fill_with(&sources[0], in_html)?, self.fill_with(&sources[1], in_json)?])
    }

    fn fill_with(&self, source: &str, escape: fn(&str) -> String) -> Result<String, String> {
        // The spaces keep a minifier from unquoting an attribute, and tell a key from a script's own braces.
        let mut keys = holes_in(source).filter_map(|hole| hole.strip_prefix(' ')?.strip_suffix(' '));
        keys.try_fold(source.to_owned(), |filled, key| {
            let text = self.0.get(key).and_then(|message| message.0.get("")).ok_or(format!("no message {key}"))?;
            Ok(filled.replace(&format!("{{{{ {key} }}}}"), &escape(text)))
        })
    }
}

fn in_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

fn in_json(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}
