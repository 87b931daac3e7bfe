//! The running score of a pair of rivals, whichever seats they had.

use crate::journal::MatchId;
use crate::journal::history::Summary;
use crate::journal::people::People;
use crate::play::{AnyView, Status, Token};
use crate::rules::Outcome;
use crate::table::{Occupant, Person, Table};

const WALL_LENGTH: usize = 8;
/// Computers can play for hours, so their matches beyond this many are only counted.
const REMEMBERED: usize = 60;

/// By the seats that the rivals have now.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Score {
    pub wins: [usize; 2],
    pub draws: usize,
    /// The latest boards that each has won, with the tokens that they were played with.
    pub walls: [Vec<(AnyView, [Token; 2])>; 2],
}

struct Finished {
    id: Option<MatchId>,
    /// Tells apart the matches between computers, which have no id.
    seed: Option<u64>,
    occupants: [Occupant; 2],
    outcome: Outcome,
    board: (AnyView, [Token; 2]),
}

#[derive(Default)]
pub(super) struct Scorebook {
    /// Latest first.
    matches: Vec<Finished>,
    /// How often each outcome has come about between each pair, in matches that are no longer held.
    forgotten: Vec<([Occupant; 2], Outcome, usize)>,
}

impl Scorebook {
    /// Takes the matches in history. Those noted while it was being read are the fresher.
    pub(super) fn add_history(&mut self, latest_first: &[Summary]) {
        let noted = self.matches.len();
        for &Summary { id, occupants, status, practice, ref view, ref players, .. } in latest_first {
            if let (Status::Finished(outcome), false) = (status, practice)
                && self.matches[..noted].iter().all(|known| known.id != Some(id))
            {
                let board = (view.clone(), players.each_ref().map(|player| player.token));
                self.matches.push(Finished { id: Some(id), seed: None, occupants, outcome, board });
            }
        }
    }

    /// Follows the match on the table as it ends, or is undone.
    pub(super) fn note(&mut self, table: &Table, id: Option<MatchId>) {
        let (played, seed) = (table.played(), Some(table.envelope().seeds.game));
        self.matches.retain(|known| if known.id.is_some() { known.id != id } else { known.seed != seed });
        if let (Status::Finished(outcome), false) = (played.status(), table.envelope().practice) {
            let board = (played.game().showing(&[]), played.players().each_ref().map(|player| player.token));
            self.matches.insert(0, Finished { id, seed, occupants: table.occupants(), outcome, board });
        }
        if let Some(oldest) = self.matches.iter().rposition(|known| known.id.is_none()).filter(|at| *at > REMEMBERED) {
            let Finished { occupants, outcome, .. } = self.matches.remove(oldest);
            match self.forgotten.iter_mut().find(|known| (known.0, known.1) == (occupants, outcome)) {
                Some((.., times)) => *times += 1,
                None => self.forgotten.push((occupants, outcome, 1)),
            }
        }
    }

    pub(super) fn score(&self, rivals: [Occupant; 2], people: &People) -> Score {
        let today = |occupant: Occupant| {
            occupant.person().map_or(occupant, |id| Occupant::Person(people.recall(&Person { id, name: None }).id))
        };
        let held = self.matches.iter().map(|known| (known.occupants, known.outcome, 1, Some(&known.board)));
        let forgotten = self.forgotten.iter().map(|(occupants, outcome, times)| (*occupants, *outcome, *times, None));
        let mut score = Score::default();
        for (occupants, outcome, times, board) in held.chain(forgotten) {
            let [one, two] = occupants.map(today);
            let swapped = [one, two] != rivals;
            if swapped && [two, one] != rivals {
                continue;
            }
            let Some(seat) = outcome.winner().map(|seat| seat.index() ^ usize::from(swapped)) else {
                score.draws += times;
                continue;
            };
            score.wins[seat] += times;
            if score.walls[seat].len() < WALL_LENGTH {
                score.walls[seat].extend(board.cloned());
            }
        }
        score
    }
}
