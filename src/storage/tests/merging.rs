//! A backup imported over a device that has its own.

use proptest::prelude::*;

use super::backups::{export, import};
use super::*;
use crate::matches::Token;
use crate::matches::conformance::{any, any_move_in, seeded};
use crate::rules::Dice;
use crate::storage::backup::{Conflict, Imported};
use crate::storage::in_memory::InMemoryStore;
use crate::storage::settings::Theme;

fn records(device: &InMemoryStore) -> Vec<String> {
    let mut records: Vec<_> = history(&device.tab()).into_iter().map(|summary| summary.record).collect();
    records.sort();
    records
}

#[test]
fn the_copy_that_went_further_stands_and_the_import_says_so() {
    let (phone, laptop) = (InMemoryStore::default(), lived_in());
    let mut board = Board::open(&phone);
    board.mark("A1");
    let early = export(&phone);
    board.mark("A2");
    let told = [&early, &export(&phone), &early].map(|backup| import(&laptop, backup).unwrap());
    let nothing = Imported::default;
    assert_eq!(
        told,
        [
            Imported { matches: 1, ..nothing() },
            Imported { later_copies: 1, ..nothing() },
            Imported { conflicts: vec![Conflict::Match], ..nothing() }
        ]
    );
    assert_eq!(history(&laptop.tab())[5].record, board.1.local.played().to_string());
}

#[test]
fn progress_outranks_busy_saving_and_two_continuations_make_two_matches() {
    let (phone, laptop) = (InMemoryStore::default(), InMemoryStore::default());
    let mut idle = Board::open(&phone);
    idle.mark("A1");
    import(&laptop, export(&phone)).unwrap();
    Board::open(&laptop).mark("A2");
    (0..5).for_each(|_| idle.change(LocalMatch::note_hint));
    assert_eq!(import(&laptop, export(&phone)).unwrap().conflicts, [Conflict::Match]);
    idle.mark("C3");
    let twins = [(&laptop, &phone), (&phone, &laptop), (&laptop, &phone)]
        .map(|(to, from)| import(to, export(from)).unwrap().twins);
    assert_eq!((twins, records(&phone).len(), records(&phone)), ([1, 1, 0], 2, records(&laptop)));
}

#[test]
fn an_old_backup_does_not_bring_back_what_was_undone_and_an_undo_destroys_no_other_line() {
    let (phone, laptop) = (InMemoryStore::default(), InMemoryStore::default());
    let mut board = Board::open(&phone);
    board.mark("A1 A2");
    let old = export(&phone);
    import(&laptop, &old).unwrap();
    Board::open(&laptop).mark("B1 B2 C1");
    board.change(LocalMatch::undo);
    import(&phone, &old).unwrap();
    assert_eq!(records(&phone), [board.1.local.played().to_string()]);
    assert_eq!(import(&laptop, export(&phone)).unwrap().matches + records(&laptop).len(), 1);
    assert!(matches!(history(&laptop.tab())[0].status, Status::Finished(_)));
}

#[test]
fn only_what_was_changed_on_the_device_wins_and_the_import_names_it() {
    let (old, new) = (InMemoryStore::default(), InMemoryStore::default());
    let (kind, ann) = (GameKind::TicTacToe, Name::new("Ann").ok());
    old.tab().set_people(&old.tab().people().with_player(Seat::One, ann.clone()));
    old.tab().edit_settings(|settings| settings.theme = Theme::Dark);
    old.tab().remember(&Setup { levels: BySeat(Level::Expert, Level::Expert), ..Setup::default_of(kind) });
    old.tab().save(unsaved(finished(GameKind::Sandbox, 1).prefix(0), 1).save(1, false)).unwrap();
    let opened = Match::new(&Setup::default_of(GameKind::Sandbox).options, people());
    new.tab().save(unsaved(opened, 2).save(2, false)).unwrap();
    new.tab().edit_settings(|settings| {
        settings.players[Seat::One].token = Token::Star;
        settings.theme = Theme::Light;
    });

    assert_eq!(import(&new, export(&old)).unwrap().conflicts, [Conflict::Theme]);
    let (storage, fighters) =
        (new.tab(), |device: &InMemoryStore| device.tab().load(GameKind::Sandbox, Place::FREE).unwrap().local);
    assert_eq!((storage.people().seated(Seat::One).name, storage.settings().tokens()[Seat::One]), (ann, Token::Star));
    assert_eq!(
        (storage.settings().theme, storage.setup(kind), fighters(&new)),
        (Theme::Light, old.tab().setup(kind), fighters(&old))
    );
}

#[test]
fn two_devices_first_players_stay_two_people() {
    let [ann, bob] = ["Ann", "Bob"].map(|name| {
        let (device, seed) = (InMemoryStore::default(), name.as_bytes()[0].into());
        let (storage, mut players) = (device.tab(), versus());
        players[Seat::One].name = Name::new(name).ok();
        storage.set_people(
            &storage.people().with_player(Seat::One, players[Seat::One].name.clone()).with_newcomer(Seat::One, true),
        );
        storage.save(unsaved(finished(GameKind::X99, seed).with_players(players), seed).save(seed, false)).unwrap();
        device
    });
    assert!(import(&bob, export(&ann)).unwrap().conflicts.contains(&Conflict::Name));
    let names: Vec<_> =
        challengers(&history(&bob.tab())).into_iter().map(|person| person.name.unwrap().to_string()).collect();
    assert_eq!(names, ["Bob", "Ann"]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn merging_is_idempotent_and_converges_in_any_order(seed: u64) {
        let (dice, devices) = (&mut Dice::new(seed), [(); 3].map(|()| InMemoryStore::default()));
        Board::open(&devices[0]).mark("B2");
        devices[1..].iter().for_each(|device| drop(import(device, export(&devices[0])).unwrap()));
        for _ in 0..20 {
            let (device, other) = (any(&devices, dice), any(&devices, dice));
            let mut board = Board::open(device);
            let awaited = board.1.local.awaited_person();
            match (dice.below(6), awaited) {
                (0, _) => drop(import(device, export(other)).unwrap()),
                (1, _) | (_, None) => board.change(LocalMatch::undo),
                (2, _) => board.change(LocalMatch::note_hint),
                (_, Some(seat)) => board.change(|local| local.play(seat, any_move_in(local.played(), dice), 0).unwrap()),
            }
        }
        let mut backups = devices.each_ref().map(export);
        for device in &devices {
            dice.shuffle(&mut backups);
            backups.iter().for_each(|backup| drop(import(device, backup).unwrap()));
        }
        for (device, other) in devices.iter().zip(devices.iter().cycle().skip(1)) {
            let before = device.contents();
            import(device, export(other)).unwrap();
            prop_assert_eq!((device.contents(), records(device)), (before, records(other)));
        }
    }
}
