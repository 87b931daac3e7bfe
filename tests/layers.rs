//! Imports point only down the list of modules, the pure modules stay pure, and no imports go round in a circle.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const IMPURE_LAYERS: [&str; 3] = ["ui", "browser", "arena"];
const PURE_LAYERS: [&str; 8] = ["session", "storage", "online", "local", "contests", "matches", "games", "rules"];
const IMPURE_NAMES: [&str; 7] = ["yew", "web_sys", "js_sys", "getrandom", "std::time", "std::fs", "std::io"];

fn layers() -> Vec<&'static str> {
    IMPURE_LAYERS.into_iter().chain(PURE_LAYERS).collect()
}

fn folder_of(layer: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer)
}

/// A file's code without its comments and its tests, or that of all the files in a folder.
fn code_in(path: &Path) -> String {
    if path.file_stem().is_some_and(|name| name == "tests") {
        return String::new();
    }
    if let Ok(entries) = fs::read_dir(path) {
        return entries.map(|entry| code_in(&entry.unwrap().path())).collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let lines = source.lines().take_while(|line| *line != "mod tests {");
    lines.filter(|line| !line.trim_start().starts_with("//")).flat_map(|line| [line, "\n"]).collect()
}

#[test]
fn imports_point_downward() {
    for (depth, layer) in layers().into_iter().enumerate() {
        let code = code_in(&folder_of(layer));
        // A grouped import from the root would hide from the search.
        assert!(!code.contains("crate::{"), "{layer} has a grouped import from the root");
        for upper in &layers()[..depth] {
            assert!(!code.contains(&format!("crate::{upper}")), "{layer} uses {upper}");
        }
    }
}

#[test]
fn pure_layers_reach_nothing_outside() {
    for layer in PURE_LAYERS {
        let code = code_in(&folder_of(layer));
        assert_eq!(IMPURE_NAMES.into_iter().find(|name| code.contains(name)), None, "in {layer}");
    }
}

/// The first name of each path that follows `prefix`. The paths may be grouped in braces.
fn names_after(code: &str, prefix: &str) -> Vec<String> {
    let first_name = |path: &str| path.trim().chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect();
    let names = |rest: &str| -> Vec<String> {
        match rest.strip_prefix('{') {
            Some(group) => group.split(';').next().unwrap().split(',').map(first_name).collect(),
            None => vec![first_name(rest)],
        }
    };
    code.split(prefix).skip(1).flat_map(names).filter(|name| !name.is_empty()).collect()
}

/// For each module in `folder`, which is the module `path`, the others there that it imports from.
fn imports_within(folder: &Path, path: &str) -> BTreeMap<String, BTreeSet<String>> {
    let parent = code_in(&folder.join("mod.rs"));
    let (mut owners, mut used) = (BTreeMap::new(), BTreeMap::new());
    for entry in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let module = entry.file_stem().unwrap().to_str().unwrap().to_owned();
        let top = if entry.is_dir() { entry.join("mod.rs") } else { entry.clone() };
        if module == "mod" || module == "tests" || !top.exists() {
            continue;
        }
        // A module is reached by its own name, and by those that its parent passes on.
        for name in names_after(&parent, &format!("use {module}::")).into_iter().chain([module.clone()]) {
            owners.insert(name, module.clone());
        }
        let names = [names_after(&code_in(&top), "super::"), names_after(&code_in(&entry), &format!("{path}::"))];
        used.insert(module, names.concat());
    }
    let modules_of = |(module, names): (String, Vec<String>)| {
        let others =
            names.iter().filter_map(|name| owners.get(name)).filter(|other| **other != module).cloned().collect();
        (module, others)
    };
    used.into_iter().map(modules_of).collect()
}

fn assert_no_circle(folder: &Path, path: &str) {
    let mut imports = imports_within(folder, path);
    for module in imports.keys().filter(|module| folder.join(module).join("mod.rs").exists()) {
        assert_no_circle(&folder.join(module), &format!("{path}::{module}"));
    }
    // Taking away, again and again, a module that imports from none that are left leaves only circles and their users.
    while let Some(leaf) = imports.iter().find(|(_, used)| used.iter().all(|other| !imports.contains_key(other))) {
        imports.remove(&leaf.0.clone());
    }
    assert!(imports.is_empty(), "in {path}, these go round in a circle: {imports:?}");
}

#[test]
fn no_imports_go_round_in_a_circle() {
    for layer in layers() {
        assert_no_circle(&folder_of(layer), &format!("crate::{layer}"));
    }
}
