use proptest::prelude::*;

use super::*;
use crate::contests::Day;
use crate::matches::RecordError;
use crate::matches::conformance::{mutated, seeded};
use crate::storage::backup::{BackupError, Import, Imported};
use crate::storage::in_memory::InMemoryStore;

pub(super) fn export(device: &InMemoryStore) -> String {
    let storage = device.tab();
    run(&storage, storage.export())
}

pub(super) fn import(device: &InMemoryStore, text: impl AsRef<str>) -> Result<Imported, BackupError> {
    let storage = device.tab();
    let mut import = Import::new(text.as_ref(), &storage)?;
    run(&storage, |storage| import.advance(storage))
}

#[test]
fn export_erase_import_restores_everything_and_repeating_it_changes_nothing() {
    let device = lived_in();
    device.set("aside:settings:0", "1.torn").unwrap();
    let (before, backup) = (device.contents(), export(&device));
    device.tab().erase();
    assert_eq!(device.size(), 0);
    assert_eq!(import(&device, &backup).unwrap().matches, 5);
    assert_eq!(import(&device, &backup), Ok(Imported::default()));
    assert_eq!(device.contents(), before);
}

#[test]
fn a_file_saved_again_by_an_editor_imports_the_same() {
    let (source, backup) = (lived_in(), export(&lived_in()));
    let sorted_and_packed = serde_json::from_str::<serde_json::Value>(&backup).unwrap().to_string();
    for text in [backup.replace('\n', "\r\n"), backup.replace("\"version\": 6", "\"version\": 6.0"), sorted_and_packed]
    {
        let device = InMemoryStore::default();
        import(&device, text).unwrap();
        assert_eq!(device.contents(), source.contents());
    }
}

#[test]
fn anything_else_is_refused_with_its_cause() {
    let backup = export(&lived_in());
    let refusals = [
        (String::new(), BackupError::Empty),
        ("name,score".to_owned(), BackupError::NotJson(1)),
        ("{\"version\": 1}".to_owned(), BackupError::NotABackup),
        (backup[..200].to_owned(), BackupError::CutShort),
        (backup.replace("\"version\": 6", "\"version\": 7"), BackupError::Newer(7)),
        (backup.replacen("\"value\"", "\"text\"", 1), BackupError::Layout("value")),
        (backup.replace("\"version\": 6", "\"version\": \"6\""), BackupError::Layout("version")),
        (backup.replacen("\"1.s", "\"1.s\\u0000", 1), BackupError::Entry(1, RecordError::Checksum)),
        (backup.replace("daily:", "weekly:"), BackupError::Key(1)),
        (backup.replace("now:x99", "now:rpsls"), BackupError::Key(9)),
        (backup.replacen("\"1.s", "\"1.sA", 1), BackupError::Entry(1, RecordError::Checksum)),
    ];
    for (text, cause) in refusals {
        let device = InMemoryStore::default();
        assert_eq!((import(&device, text), device.size()), (Err(cause), 0));
    }
}

#[test]
fn where_a_backup_does_not_fit_the_newest_matches_do_and_the_rest_are_counted() {
    let (source, backup) = (lived_in(), export(&lived_in()));
    for quota in (200..source.size() + 50).step_by(25) {
        let device = InMemoryStore::default();
        device.quota.set(Some(quota));
        let Imported { matches, matches_left, others_left, .. } = import(&device, &backup).unwrap();
        assert_eq!(history(&device.tab()), history(&source.tab())[..matches]);
        assert_eq!((matches + matches_left, others_left, matches_left == 0), (5, 0, quota >= source.size()));
        assert!(device.tab().settings().sound && device.alerts.borrow().is_empty());
    }
}

fn mutated_entry() -> impl Strategy<Value = (String, String)> {
    let entries = Vec::from_iter(fixtures::stored().contents());
    prop::sample::select(entries).prop_flat_map(|(key, text)| (Just(key), mutated(vec![text])))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_mutated_backup_is_imported_whole_or_not_at_all(text in mutated(vec![fixtures::BACKUP.to_owned()])) {
        let device = InMemoryStore::default();
        let expected = if import(&device, text).is_ok() { fixtures::stored().contents().len() } else { 0 };
        prop_assert_eq!(device.contents().len(), expected);
    }

    #[test]
    fn a_mutated_entry_panics_nothing_and_is_never_dropped((key, text) in mutated_entry()) {
        let device = fixtures::stored();
        device.set(&key, &text).unwrap();
        let storage = device.tab();
        GameKind::ALL.iter().for_each(|kind| drop(storage.load(*kind, Place::FREE)));
        let _ = (Stats::of(PersonId(0), &history(&storage)), storage.settings(), storage.attempt(Day(20_812)));
        let restored = InMemoryStore::default();
        import(&restored, export(&device)).unwrap();
        prop_assert!(restored.contents().values().any(|kept| *kept == text));
    }
}
