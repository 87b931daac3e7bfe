use proptest::prelude::*;

use super::*;
use crate::journal::backup::{BackupError, Imported, MAX_BYTES};
use crate::play::RecordError;
use crate::play::conformance::{mutated, seeded};

pub(super) fn export(device: &Device) -> String {
    let journal = device.tab();
    run(&journal, journal.export())
}

pub(super) fn import(device: &Device, bytes: impl AsRef<[u8]>) -> Result<Imported, BackupError> {
    run(&device.tab(), Journal::import(bytes.as_ref()))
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
fn an_import_merges_and_the_match_that_went_further_stands() {
    let (phone, laptop) = (Device::default(), lived_in());
    let mut tab = Tab::open(&phone);
    tab.mark("A1");
    let early = export(&phone);
    tab.mark("A2");
    for backup in [&early, &export(&phone), &early] {
        import(&laptop, backup).unwrap();
    }
    let merged = history(&laptop.tab());
    assert_eq!((merged.len(), &merged[5].record), (6, &tab.1.played().to_string()));
}

#[test]
fn progress_outranks_busy_saving_and_two_continuations_are_both_kept() {
    let (phone, laptop) = (Device::default(), Device::default());
    let mut idle = Tab::open(&phone);
    idle.mark("A1");
    import(&laptop, export(&phone)).unwrap();
    Tab::open(&laptop).mark("A2");
    for _ in 0..5 {
        idle.1.apply(Action::Hint).unwrap();
        idle.0.save(&idle.1, &mut idle.2, 6);
    }
    assert_eq!(import(&laptop, export(&phone)), Ok(Imported::default()));
    idle.mark("C3");
    assert_eq!([(); 2].map(|()| import(&laptop, export(&phone)).unwrap().matches), [1, 0]);
    assert_eq!(history(&laptop.tab()).len(), 2);
}

#[test]
fn a_file_saved_again_by_an_editor_imports_the_same() {
    let (source, backup) = (lived_in(), export(&lived_in()));
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    let marked = format!("\u{feff}{}", backup.replace('\n', "\r\n"));
    let sorted_and_packed = serde_json::from_str::<serde_json::Value>(&backup).unwrap().to_string();
    let wide = [&marked, &backup].map(|text| [utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)]);
    for bytes in wide.concat().into_iter().chain([marked.into_bytes(), sorted_and_packed.into_bytes()]) {
        let device = Device::default();
        import(&device, bytes).unwrap();
        assert_eq!(device.contents(), source.contents());
    }
}

#[test]
fn anything_else_is_refused_with_its_cause() {
    let backup = export(&lived_in());
    let refusals = [
        (String::new(), BackupError::Empty),
        (" ".repeat(MAX_BYTES + 1), BackupError::TooLarge),
        ("name,score".to_owned(), BackupError::NotJson(1)),
        ("{\"version\": 1}".to_owned(), BackupError::NotABackup),
        (backup[..200].to_owned(), BackupError::CutShort),
        (backup.replace("\"version\": 1", "\"version\": 2"), BackupError::Newer(2)),
        (backup.replacen("\"value\"", "\"text\"", 1), BackupError::Layout(8)),
        (backup.replace("\"version\": 1", "\"version\": \"1\""), BackupError::Layout(3)),
        (backup.replacen("ca5c1b88", "ca5c1b88\\u0000", 1), BackupError::Entry(2, RecordError::Checksum)),
        (backup.replace("daily:", "weekly:"), BackupError::Key(1)),
        (backup.replace("now:x99", "now:rpsls"), BackupError::Key(9)),
        (backup.replacen("\"1.s", "\"1.sA", 1), BackupError::Entry(1, RecordError::Checksum)),
    ];
    for (text, cause) in refusals {
        let device = Device::default();
        assert_eq!((import(&device, text), device.size()), (Err(cause), 0));
    }
    assert_eq!(import(&Device::default(), [0x89, b'P', b'N', b'G']), Err(BackupError::NotText));
}

#[test]
fn an_import_that_does_not_fit_is_rolled_back() {
    let (backup, needed) = (export(&lived_in()), lived_in().size());
    for spare in (0..needed - 100).step_by(50) {
        let device = Device::default();
        Tab::open(&device).mark("A1");
        let before = device.contents();
        device.quota.set(Some(device.size() + spare));
        assert_eq!(import(&device, &backup), Err(BackupError::Store(StoreError::Full)));
        assert_eq!(device.contents(), before);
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
        let device = Device::default();
        let expected = if import(&device, text).is_ok() { fixtures::stored().contents().len() } else { 0 };
        prop_assert_eq!(device.contents().len(), expected);
    }

    #[test]
    fn a_mutated_entry_panics_nothing_and_is_never_dropped((key, text) in mutated_entry()) {
        let device = fixtures::stored();
        device.set(&key, &text).unwrap();
        let journal = device.tab();
        GameKind::ALL.iter().for_each(|kind| with_game!(kind, G => drop(journal.resume::<G>())));
        let _ = (Stats::of(&history(&journal)), journal.settings(), journal.attempt(Day(20_812)));
        let restored = Device::default();
        import(&restored, export(&device)).unwrap();
        prop_assert!(restored.contents().values().any(|kept| *kept == text));
    }
}
