//! Usage: catalogue LOCALES SITE. Fills the English into a built site's page and manifest, and adds each translation.

use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use catalogue::{Catalogue, LANGUAGE};
use serde_json::{Value, json};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [locales, site] = &arguments[..] else { return Err("usage: catalogue LOCALES SITE".into()) };
    let paths = ["index.html", "manifest.webmanifest"].map(|name| site.join(name));
    let sources = [fs::read_to_string(&paths[0])?, fs::read_to_string(&paths[1])?];
    let english = Catalogue::parse(&fs::read_to_string(locales.join("en.json"))?)?;

    let mut files = fs::read_dir(locales)?.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|end| end == "json") && !file.ends_with("en.json"));
    files.sort();
    let mut languages = vec![json!({ "tag": "en", "name": english.plain(LANGUAGE)? })];
    for file in files {
        let added = add_language(&english, &file, &sources[0], site);
        languages.push(added.map_err(|fault| format!("{}: {fault}", file.display()))?);
    }

    let filled = english.fill(&sources, &Value::from(languages).to_string())?;
    Ok(paths.iter().zip(filled).try_for_each(|(path, text)| fs::write(path, text))?)
}

/// Writes a translation into the site, and gives its entry in the page's list.
fn add_language(english: &Catalogue, source: &Path, page: &str, site: &Path) -> Outcome<Value> {
    let translation = Catalogue::parse(&fs::read_to_string(source)?)?;
    let packed = english.pack(&translation, page)?;
    // Messages are known by their numbers, so a page must never get another build's file.
    let mut hasher = DefaultHasher::new();
    packed.hash(&mut hasher);
    let tag = source.file_stem().unwrap_or_default().to_string_lossy();
    let file = format!("languages/{tag}.{:08x}.json", hasher.finish() as u32);
    fs::create_dir_all(site.join("languages"))?;
    fs::write(site.join(&file), packed)?;
    Ok(json!({ "tag": tag, "name": translation.plain(LANGUAGE)?, "file": file }))
}
