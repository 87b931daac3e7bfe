//! The running score of a pair of rivals, whichever seats they had.

use crate::contests::Rival;
use crate::games::{AnyBoard, GameKind};
use crate::local::{LocalMatch, Mode, Occupant, Person};
use crate::matches::{Player, Status, Token};
use crate::rules::{BySeat, Outcome, Seat, Secrets, Tally};
use crate::session::{PastMatch, Score, ScoreScope};
use crate::storage::MatchId;
use crate::storage::history::{Scope, Summary};
use crate::storage::people::People;

const WALL_LENGTH: usize = 8;
const RECENT: usize = 3;
/// Computers can play for hours, so their matches beyond this many are only counted.
const MOST_UNKEPT: usize = 60;

/// Who played what, and how it ended.
#[derive(Clone, Copy, PartialEq)]
struct Meeting {
    kind: GameKind,
    occupants: BySeat<Occupant>,
    rival: Option<Rival>,
    outcome: Outcome,
}

struct Finished {
    id: Option<MatchId>,
    /// Set for a match that ended on this screen. It tells apart the matches between computers, which have no id.
    seed: Option<u64>,
    meeting: Meeting,
    /// The last position and the players' tokens, in a game that shows its past matches.
    ending: Option<(AnyBoard, BySeat<Token>)>,
}

#[derive(Default)]
pub(super) struct Scorebook {
    /// Those that ended on this screen, then those read from History. Latest first.
    matches: Vec<Finished>,
    /// How often each result has come about, in matches that are no longer held.
    forgotten: Vec<(Meeting, u32)>,
    asked_for: Option<Scope>,
}

fn ending(kind: GameKind, board: &AnyBoard, players: &BySeat<Player>) -> Option<(AnyBoard, BySeat<Token>)> {
    kind.info().keeps_score.then(|| (board.clone(), players.as_ref().map(|player| player.token)))
}

impl Scorebook {
    /// The part of History that this match's score needs, if that has not been asked for yet.
    pub(super) fn wants(&mut self, local: &LocalMatch) -> Option<Scope> {
        let info = local.kind().info();
        let needed = match local.mode() {
            _ if self.asked_for == Some(Scope::All) => return None,
            Mode::TwoPlayers if info.has_seats => Scope::All,
            _ => info.keeps_score.then_some(Scope::Game(local.kind()))?,
        };
        (self.asked_for.replace(needed) != Some(needed)).then_some(needed)
    }

    /// Adds the matches in History. Those that ended on this screen while it was being read are the fresher, and stay.
    pub(super) fn add_history(&mut self, latest_first: &[Summary]) {
        self.matches.retain(|known| known.seed.is_some());
        let noted = self.matches.len();
        for summary @ &Summary { id, occupants, .. } in latest_first {
            if let Some(outcome) = summary.outcome()
                && self.matches[..noted].iter().all(|known| known.id != Some(id))
            {
                let meeting = Meeting { kind: id.kind, occupants, rival: summary.rival(), outcome };
                let ending = ending(id.kind, &summary.board, &summary.players);
                self.matches.push(Finished { id: Some(id), seed: None, meeting, ending });
            }
        }
    }

    /// Takes over an earlier screen's matches between computers, which History does not have.
    pub(super) fn take_unkept(&mut self, earlier: Self) {
        self.matches = earlier.matches.into_iter().filter(|known| known.id.is_none()).collect();
        self.forgotten = earlier.forgotten;
    }

    /// Follows the match on the screen as it ends, or is undone.
    pub(super) fn note(&mut self, local: &LocalMatch, id: Option<MatchId>) {
        let (kind, played, meta) = (local.kind(), local.played(), local.meta());
        let seed = Some(meta.seeds.game);
        self.matches.retain(|known| if known.id.is_some() { known.id != id } else { known.seed != seed });
        if let (Status::Finished(outcome), false) = (played.status(), meta.practice) {
            let meeting = Meeting { kind, occupants: local.occupants(), rival: meta.rival(), outcome };
            let ending = ending(kind, &played.game().board(Secrets::Hidden), played.players());
            self.matches.insert(0, Finished { id, seed, meeting, ending });
        }
        if let Some(oldest) = self.matches.iter().rposition(|known| known.id.is_none()).filter(|at| *at > MOST_UNKEPT) {
            let meeting = self.matches.remove(oldest).meeting;
            match self.forgotten.iter_mut().find(|(known, _)| *known == meeting) {
                Some((_, times)) => *times += 1,
                None => self.forgotten.push((meeting, 1)),
            }
        }
    }

    pub(super) fn score(&self, local: &LocalMatch, people: &People) -> Score {
        let today = |occupant: Occupant| {
            occupant.person().map_or(occupant, |id| Occupant::Person(people.recall(&Person { id, name: None }).id))
        };
        let held = self.matches.iter().map(|known| (known.meeting, 1, known.ending.as_ref()));
        let forgotten = self.forgotten.iter().map(|(meeting, times)| (*meeting, *times, None));
        let (rivals, mut score) = (local.occupants(), Score::default());
        for (meeting, times, ending) in
            held.chain(forgotten).filter(|(meeting, ..)| meeting.rival == local.meta().rival())
        {
            let occupants = meeting.occupants.map(today);
            let Some(first) = Seat::BOTH.into_iter().find(|seat| occupants.starting_with(*seat) == rivals) else {
                continue;
            };
            score.head_to_head.add(meeting.kind, meeting.outcome.verdict_for(first), times);

            let Some((board, tokens)) = ending.filter(|_| meeting.kind == local.kind()) else { continue };
            let seats = BySeat(first, first.other());
            let past = || PastMatch { board: board.clone(), tokens: *tokens, seats };
            if score.recent.len() < RECENT {
                score.recent.push(past());
            }
            if let Some(winner) = meeting.outcome.winner()
                && score.walls[seats[winner]].len() < WALL_LENGTH
            {
                score.walls[seats[winner]].push(past());
            }
        }
        if let Some(cup) = local.meta().cup() {
            let wins = cup.swapping(cup.score(local.played().status()).wins());
            return Score { scope: ScoreScope::Cup, wins, walls: BySeat::default(), ..score };
        }
        // Against a rival who asks for a run of wins, only that run counts.
        if let Some(rung) = local.meta().rung().filter(|rung| rung.rival.character().wins > 1) {
            let status = local.played().status();
            let is_lost = status == Status::Finished(Outcome::Win(Seat::Two));
            return Score { wins: BySeat(rung.wins_at(status), is_lost.into()), ..score };
        }
        let Tally { won, drawn, lost } = score.head_to_head.in_game(local.kind());
        let scope = if local.meta().practice { ScoreScope::Practice } else { ScoreScope::ThisGame };
        Score { scope, wins: BySeat(won, lost), draws: drawn, ..score }
    }
}
