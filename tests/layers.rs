//! Imports point only down the list of modules, and the pure ones stay pure.
#![cfg(not(target_arch = "wasm32"))]

use std::fs;
use std::path::Path;

const TOP_DOWN: [&str; 10] =
    ["ui", "browser", "arena", "session", "journal", "table", "coach", "bots", "play", "rules"];
const FIRST_PURE: usize = 3;
const IMPURE: [&str; 7] = ["yew", "web_sys", "js_sys", "getrandom", "std::time", "std::fs", "std::io"];

fn source_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_under(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn imports_point_downward() {
    for (depth, layer) in TOP_DOWN.into_iter().enumerate() {
        let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        let above =
            TOP_DOWN[..depth].iter().flat_map(|upper| [format!("crate::{upper}"), format!("super::super::{upper}")]);
        let impure = IMPURE.into_iter().filter(|_| depth >= FIRST_PURE).map(str::to_owned);
        // A grouped import from the root would hide from the search.
        for forbidden in above.chain(impure).chain(["crate::{".to_owned()]) {
            assert!(!source.contains(&forbidden), "{layer} uses {forbidden}");
        }
    }
}
