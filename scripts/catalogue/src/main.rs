//! Usage: catalogue CATALOGUE SITE. Fills the wording into a built site's page and manifest.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use catalogue::Catalogue;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [catalogue, site] = &arguments[..] else { return Err("usage: catalogue CATALOGUE SITE".into()) };
    let paths = ["index.html", "manifest.webmanifest"].map(|name| site.join(name));
    let sources = [fs::read_to_string(&paths[0])?, fs::read_to_string(&paths[1])?];
    let filled = Catalogue::parse(&fs::read_to_string(catalogue)?)?.fill(&sources)?;
    Ok(paths.iter().zip(filled).try_for_each(|(path, text)| fs::write(path, text))?)
}
