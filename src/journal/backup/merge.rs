//! Which copy stands where this device and a backup both have an entry.

use crate::journal::daily::Attempt;
use crate::journal::entry::{Entry, Slot};
use crate::journal::settings::Settings;
use crate::journal::{Journal, Key, MatchId};
use crate::play::fields::checksum;
use crate::play::{Match, RecordError, Status, with_game};

enum Winner {
    Own,
    Backup,
    /// The match was played on differently in two places.
    Both,
}

impl Journal {
    /// The key and text to write for a backup's entry; `None` if the device already has all that it holds.
    pub(super) fn merged(&self, key: Key, backup: &str) -> Option<(String, String)> {
        let name = key.to_string();
        let Some(own) = self.get(&name) else { return Some((name, backup.to_owned())) };
        let backup_wins = match (key.check_lightly(&own), key) {
            _ if own == backup => false,
            (Err(cause), _) => cause != RecordError::Newer,
            (_, Key::Settings) => {
                let merged = Settings::parse(&own).ok()?.merged(Settings::parse(backup).ok()?).to_text();
                return (merged != own).then_some((name, merged));
            }
            (_, Key::Match(id)) => match compare(id, &Entry::parse(&own).ok()?, &Entry::parse(backup).ok()?)? {
                Winner::Own => false,
                Winner::Backup => true,
                Winner::Both => {
                    // The same twin each time, so that importing again adds nothing.
                    let twin = Key::Match(MatchId { luck: id.luck ^ (checksum(backup) as u16 | 1), ..id }).to_string();
                    return self.get(&twin).is_none().then(|| (twin, backup.to_owned()));
                }
            },
            (_, Key::Slot(kind)) => {
                let unused = matches!(Slot::parse(&own, kind), Ok(Slot::Held(entry)) if !entry.has_draft());
                unused && MatchId::parse(backup).is_some()
            }
            (_, Key::Daily(day)) => {
                let (own, backup) = (Attempt::parse(day, &own).ok()?, Attempt::parse(day, backup).ok()?);
                let (own_shots, backup_shots) = (own.waters.shots(), backup.waters.shots());
                let further = backup_shots.len() > own_shots.len() && backup_shots.starts_with(own_shots);
                further || (backup.is_finished() && !own.is_finished())
            }
        };
        backup_wins.then(|| (name, backup.to_owned()))
    }
}

/// Revisions count saves on each device apart, so progress is judged by the steps first.
fn compare(id: MatchId, own: &Entry, backup: &Entry) -> Option<Winner> {
    let (progress, one_line) = with_game!(id.kind, G => {
        let matches: [Match<G>; 2] = [own.record.parse().ok()?, backup.record.parse().ok()?];
        let progress = |played: &Match<G>| (played.undos(), played.steps().len(), played.status() != Status::Playing);
        let one_line = matches[0].steps().iter().zip(matches[1].steps()).all(|(own, backup)| own == backup);
        ([progress(&matches[0]), progress(&matches[1])], one_line)
    });
    let undone_since = progress[0].0 != progress[1].0;
    Some(if !one_line && !undone_since {
        Winner::Both
    } else if (progress[1], backup.revision) > (progress[0], own.revision) {
        Winner::Backup
    } else {
        Winner::Own
    })
}
