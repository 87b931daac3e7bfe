//! Imports point only down the list of modules, the pure ones stay pure, and no two files import each other.
#![cfg(not(target_arch = "wasm32"))]

use std::fs;
use std::path::Path;

const TOP_DOWN: [&str; 11] =
    ["ui", "browser", "arena", "session", "storage", "online", "local", "coach", "bots", "matches", "rules"];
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

/// Yew takes `class` and `CLASS` for two attributes, so an element that it reused from one to the other would lose both.
#[test]
fn markup_spells_its_classes_one_way() {
    let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/ui"));
    let mut given_to_yew = source.lines().filter(|line| !line.contains("#\""));
    assert_eq!(given_to_yew.find(|line| line.contains(" class=") || line.contains(" {class} ")), None);
}

/// The first name of each path that follows `prefix`, which may be grouped in braces.
fn names_after(source: &str, prefix: &str) -> Vec<String> {
    let first_name = |path: &str| path.trim().chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect();
    let names = |rest: &str| -> Vec<String> {
        match rest.strip_prefix('{') {
            Some(group) => group.split(';').next().unwrap().split(',').map(first_name).collect(),
            None => vec![first_name(rest)],
        }
    };
    source.split(prefix).skip(1).flat_map(names).collect()
}

/// Checks the files and folders in `folder`, which is the module `path`, and then those within each.
fn assert_no_pair_import_each_other(folder: &Path, path: &str) {
    let parent = fs::read_to_string(folder.join("mod.rs")).unwrap();
    let mut modules = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = entry.file_stem().unwrap().to_str().unwrap().to_owned();
        if name == "mod" || name == "tests" || (entry.is_dir() && !entry.join("mod.rs").exists()) {
            continue;
        }
        let top = fs::read_to_string(if entry.is_dir() { entry.join("mod.rs") } else { entry.clone() }).unwrap();
        let used = [names_after(&top, "super::"), names_after(&source_under(&entry), &format!("{path}::"))].concat();
        // Its own name, and those that its parent passes on.
        let offered = [vec![name.clone()], names_after(&parent, &format!("use {name}::"))].concat();
        if entry.is_dir() {
            assert_no_pair_import_each_other(&entry, &format!("{path}::{name}"));
        }
        modules.push((name, used, offered));
    }
    for (nth, (one, one_uses, one_offers)) in modules.iter().enumerate() {
        for (two, two_uses, two_offers) in &modules[..nth] {
            let meets =
                |uses: &[String], offers: &[String]| uses.iter().any(|name| !name.is_empty() && offers.contains(name));
            assert!(
                !(meets(one_uses, two_offers) && meets(two_uses, one_offers)),
                "in {path}, {one} and {two} import each other"
            );
        }
    }
}

#[test]
fn no_two_files_import_each_other() {
    for layer in TOP_DOWN {
        assert_no_pair_import_each_other(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer),
            &format!("crate::{layer}"),
        );
    }
}
