//! Files written by each released format version. They are never regenerated: add a folder for a new version.

use super::backups::import;
use super::*;
use crate::journal::settings::{Speed, Theme};
use crate::play::{Token, game_of};
use crate::rules::Name;
use crate::rules::battleship::Battleship;
use crate::rules::rpsls::{Gesture, Rpsls};
use crate::rules::x99::X99;

pub(super) const BACKUP: &str = include_str!("../../../tests/fixtures/v1/backup.json");
const STORED: &str = include_str!("../../../tests/fixtures/v1/stored.json");
/// Each line is a record, a space, and what it must open as.
const RECORDS: &str = include_str!("../../../tests/fixtures/v1/records.txt");

pub(super) fn stored() -> Device {
    let device = Device::default();
    device.items.replace(serde_json::from_str(STORED).unwrap());
    device
}

#[test]
fn version_1_records_open() {
    for (record, expected) in RECORDS.lines().map(|line| line.split_once(' ').unwrap()) {
        with_game!(game_of(record).unwrap(), G => {
            let played: Match<G> = record.parse().unwrap();
            let players = played.players().each_ref();
            let players = players.map(|who| (who.level, who.token, who.name.as_ref().map(Name::as_str)));
            let (status, steps, hints, undos) = (played.status(), played.steps().len(), played.hints(), played.undos());
            assert_eq!(format!("{status:?} after {steps} steps, {hints} hints, {undos} undos, {players:?}"), expected);
        });
    }
}

#[test]
fn version_1_stored_data_and_its_backup_open_whole() {
    let imported = Device::default();
    import(&imported, BACKUP).unwrap();
    for journal in [stored().tab(), imported.tab()] {
        assert_eq!((run(&journal, journal.audit()), history(&journal).len()), (0, 7));
        assert_eq!(Stats::of(&history(&journal)).verdicts, [Verdict::Lost, Verdict::Lost, Verdict::Won, Verdict::Lost]);
        let settings = journal.settings();
        assert_eq!((settings.theme, settings.speed, settings.sound), (Theme::Dark, Speed::Fast, true));
        assert_eq!(settings.people[1].token, Token::Heart);
        let daily = journal.attempt(Day(20_812));
        assert_eq!((daily.is_finished(), daily.waters.shots().len(), daily.par), (true, 20, Some(51)));

        let (plans, _) = journal.resume::<X99>().unwrap();
        assert_eq!((plans.sealed()[0], plans.hand_over()), ("rock30,rock60,paper9".parse().ok(), Some(Seat::Two)));
        assert!(journal.resume::<Battleship>().unwrap().0.draft().starts_with("9 1,0 0,"));
        let (throws, _) = journal.resume::<Rpsls>().unwrap();
        assert_eq!(throws.sealed()[1], Some(Gesture::PAPER));
        assert_eq!(throws.commitments()[1].hash, "d02dd011263529e979e2c5c1127aa90c965e82336666377b1239d336d29caa26");
    }
}
