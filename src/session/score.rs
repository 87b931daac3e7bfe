//! The running score of a pair of rivals, whichever seats they had.

use crate::bots::Rival;
use crate::local::{LocalMatch, Mode, Occupant, Person};
use crate::matches::{AnyView, Player, Status, Token};
use crate::rules::{GameKind, Outcome, Seat};
use crate::storage::MatchId;
use crate::storage::history::{Scope, Summary};
use crate::storage::people::People;
use crate::storage::rivalries::HeadToHead;

const WALL_LENGTH: usize = 8;
const RECENT: usize = 3;
/// Computers can play for hours, so their matches beyond this many are only counted.
const REMEMBERED: usize = 60;

/// By the seats that the rivals have now.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Score {
    /// In this game, or in this cup.
    pub wins: [usize; 2],
    pub draws: usize,
    /// The latest boards that each has won, with the tokens that they were played with.
    pub walls: [Vec<(AnyView, [Token; 2])>; 2],
    /// How their latest matches of this game ended, each with the seat that today's first had in it.
    pub recent: Vec<(AnyView, Seat)>,
    /// Whole only between two people.
    pub head_to_head: HeadToHead,
}

/// Who played what, and how it ended.
#[derive(Clone, Copy, PartialEq)]
struct Meeting {
    kind: GameKind,
    occupants: [Occupant; 2],
    rival: Option<Rival>,
    outcome: Outcome,
}

struct Finished {
    id: Option<MatchId>,
    /// Tells apart the matches between computers, which have no id.
    seed: Option<u64>,
    meeting: Meeting,
    board: Option<(AnyView, [Token; 2])>,
}

#[derive(Default)]
pub(super) struct Scorebook {
    /// Those that ended on this screen, then those read from History. Latest first.
    matches: Vec<Finished>,
    /// How often each has come about, in matches that are no longer held.
    forgotten: Vec<(Meeting, usize)>,
    asked_for: Option<Scope>,
}

fn board(kind: GameKind, view: &AnyView, players: &[Player; 2]) -> Option<(AnyView, [Token; 2])> {
    kind.descriptor().keeps_score.then(|| (view.clone(), players.each_ref().map(|player| player.token)))
}

impl Scorebook {
    /// What this table's score needs of History, if that has not been asked for yet.
    pub(super) fn wants(&mut self, local: &LocalMatch) -> Option<Scope> {
        let descriptor = local.kind().descriptor();
        let needed = match local.mode() {
            _ if self.asked_for == Some(Scope::All) => return None,
            Mode::TwoPlayers if descriptor.has_seats => Scope::All,
            _ => descriptor.keeps_score.then_some(Scope::Game(local.kind()))?,
        };
        (self.asked_for.replace(needed) != Some(needed)).then_some(needed)
    }

    /// Takes the matches in history. Those noted while it was being read are the fresher.
    pub(super) fn add_history(&mut self, latest_first: &[Summary]) {
        self.matches.retain(|known| known.seed.is_some());
        let noted = self.matches.len();
        for summary @ &Summary { id, occupants, .. } in latest_first {
            if let Some(outcome) = summary.outcome()
                && self.matches[..noted].iter().all(|known| known.id != Some(id))
            {
                let meeting = Meeting { kind: id.kind, occupants, rival: summary.rival(), outcome };
                let board = board(id.kind, &summary.view, &summary.players);
                self.matches.push(Finished { id: Some(id), seed: None, meeting, board });
            }
        }
    }

    /// Takes over an earlier screen's matches between computers, which History does not have.
    pub(super) fn take_unkept(&mut self, earlier: Self) {
        self.matches = earlier.matches.into_iter().filter(|known| known.id.is_none()).collect();
        self.forgotten = earlier.forgotten;
    }

    /// Follows the match on the table as it ends, or is undone.
    pub(super) fn note(&mut self, local: &LocalMatch, id: Option<MatchId>) {
        let (kind, played, meta) = (local.kind(), local.played(), local.meta());
        let seed = Some(meta.seeds.game);
        self.matches.retain(|known| if known.id.is_some() { known.id != id } else { known.seed != seed });
        if let (Status::Finished(outcome), false) = (played.status(), meta.practice) {
            let meeting = Meeting { kind, occupants: local.occupants(), rival: meta.rival(), outcome };
            let board = board(kind, &played.game().showing(&[]), played.players());
            self.matches.insert(0, Finished { id, seed, meeting, board });
        }
        if let Some(oldest) = self.matches.iter().rposition(|known| known.id.is_none()).filter(|at| *at > REMEMBERED) {
            let meeting = self.matches.remove(oldest).meeting;
            match self.forgotten.iter_mut().find(|known| known.0 == meeting) {
                Some((_, times)) => *times += 1,
                None => self.forgotten.push((meeting, 1)),
            }
        }
    }

    pub(super) fn score(&self, local: &LocalMatch, people: &People) -> Score {
        let today = |occupant: Occupant| {
            occupant.person().map_or(occupant, |id| Occupant::Person(people.recall(&Person { id, name: None }).id))
        };
        let held = self.matches.iter().map(|known| (known.meeting, 1, known.board.as_ref()));
        let forgotten = self.forgotten.iter().map(|(meeting, times)| (*meeting, *times, None));
        let (rivals, mut score) = (local.occupants(), Score::default());
        for (Meeting { kind, occupants, rival, outcome }, times, board) in held.chain(forgotten) {
            let [one, two] = occupants.map(today);
            let swapped = [one, two] != rivals;
            if (swapped && [two, one] != rivals) || rival != local.meta().rival() {
                continue;
            }
            score.head_to_head.add(kind, outcome, swapped, times);
            let Some(board) = board.filter(|_| kind == local.kind()) else { continue };
            if score.recent.len() < RECENT {
                score.recent.push((board.0.clone(), Seat::BOTH[usize::from(swapped)]));
            }
            let wall = outcome.winner().map(|seat| &mut score.walls[seat.index() ^ usize::from(swapped)]);
            wall.filter(|wall| wall.len() < WALL_LENGTH).into_iter().for_each(|wall| wall.push(board.clone()));
        }
        let [one, draws, two] = score.head_to_head.0[local.kind() as usize];
        match local.meta().cup() {
            Some(cup) => {
                let wins = cup.swapping(cup.score(local.played().status()).wins());
                Score { wins, walls: Default::default(), ..score }
            }
            None => Score { wins: [one, two], draws, ..score },
        }
    }
}
