//! Compiles the English catalogue into the app.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use catalogue::Catalogue;

const ENGLISH: &str = "assets/locales/en.json";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let (english, out) = (Catalogue::parse(&fs::read_to_string(ENGLISH)?)?, PathBuf::from(env::var("OUT_DIR")?));
    fs::write(out.join("english.txt"), english.table())?;
    Ok(fs::write(out.join("keys.rs"), english.keys())?)
}
