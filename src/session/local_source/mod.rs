//! A match that lives on this device: against the computer, between two people, or between two computers.

mod changes;
mod computers;
mod contests;
mod matches;
mod opening;
mod score;

pub use contests::{begin_cup, enter_party_match, enter_rung, go_on_with_cup};
pub use opening::Opening;

use std::collections::VecDeque;
use std::rc::Rc;

use super::action::Action;
use super::command::{Command, Update};
use super::effects::SoundCue;
use super::source::{Autoplay, Context, Progress, Source, Wait};
use super::view::{Pace, Playback, Score, SeatView};
use crate::contests::Contest;
use crate::games::{AnyBoard, AnyBot, AnyDraft, AnyIllegal, AnyMove, GameKind};
use crate::local::{Commitment, LocalMatch, Mode, Occupant};
use crate::matches::Status;
use crate::rules::{BySeat, Illegal, Level, Outcome, Seat, Secrets, Turn};
use crate::storage::{Place, SavedMatch, Setup, Storage};
use score::Scorebook;

pub struct LocalSource {
    /// It is only read here. Every write goes out as an effect.
    storage: Rc<Storage>,
    current: SavedMatch,
    /// Counts the matches that have been on this screen.
    match_key: u64,
    /// How the next match is to be played. Where it differs from the match under way, a new match is offered.
    next: Setup,
    pending: Pending,
    scorebook: Scorebook,
    score: Rc<Score>,
    has_offer: bool,
}

/// What belongs to one match and is not saved. It is dropped with the match, so a late answer lands nowhere.
#[derive(Default)]
struct Pending {
    bots: BySeat<Option<AnyBot>>,
    /// The computer's move, worked out and waiting for its moment.
    answer: Option<AnyMove>,
    /// A quick player's moves, made before the computer was ready.
    queued: VecDeque<AnyMove>,
    /// Between two people: the move that passed the turn, and until when the same one again is a slip of the finger.
    slip: Option<(AnyMove, f64)>,
    /// The memory settings with which Expert's memory was last read.
    recalled_with: Option<(bool, u64)>,
    has_new_result: bool,
}

/// What the screen round a local match shows, beyond the match itself.
#[derive(Clone, Debug, PartialEq)]
pub struct LocalView {
    pub place: Place,
    /// What the options panel shows.
    pub setup: Setup,
    /// What has been chosen needs a new match.
    pub has_offer: bool,
    pub commitments: Vec<Commitment>,
    pub contest: Option<Contest>,
}

/// What a viewer has built up while computers play. It is never saved, but outlasts a visit to another screen.
pub struct Watching {
    pub(super) pace: Pace,
    /// The seed of the run of matches that the tally is of.
    run: u64,
    tally: Scorebook,
}

impl LocalSource {
    pub fn details(&self) -> LocalView {
        LocalView {
            place: self.place(),
            setup: self.next.clone(),
            has_offer: self.has_offer,
            commitments: self.local().commitments(),
            contest: self.local().meta().contest.clone(),
        }
    }

    pub fn place(&self) -> Place {
        self.current.place()
    }

    /// The match as a link holds it, once it has ended and so has no secrets.
    pub fn record(&self) -> Option<String> {
        self.is_over().then(|| self.local().played().to_string())
    }

    pub(super) fn local(&self) -> &LocalMatch {
        &self.current.local
    }

    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub(super) fn queued_moves(&self) -> usize {
        self.pending.queued.len()
    }

    pub(super) fn stop_watching(&mut self, pace: Pace) -> Watching {
        Watching { pace, run: self.local().meta().seeds.run, tally: std::mem::take(&mut self.scorebook) }
    }

    pub(super) fn watch_on(&mut self, watching: Watching, cx: &mut Context) {
        if self.local().mode() == Mode::Watch && self.local().meta().seeds.run == watching.run {
            self.scorebook.take_unkept(watching.tally);
            self.count_score(cx);
        }
    }

    fn is_over(&self) -> bool {
        self.local().turn().is_none()
    }

    /// Whether it has beaten a person.
    fn has_computer_won(&self) -> bool {
        let played = self.local().played();
        played.computer_facing_person().is_some_and(|seat| played.status() == Status::Finished(Outcome::Win(seat)))
    }

    fn public_board(&self) -> AnyBoard {
        self.local().played().game().board(Secrets::Hidden)
    }

    fn is_strict(&self) -> bool {
        self.local().meta().track().is_strict()
    }

    /// A contest sets its own options and keeps its own people.
    fn is_free(&self) -> bool {
        self.local().meta().contest.is_none()
    }
}

impl Source for LocalSource {
    fn kind(&self) -> GameKind {
        self.local().kind()
    }

    fn progress(&self) -> Progress {
        let (steps, viewer) = (self.local().played().steps().len(), self.local().viewer());
        Progress { match_key: self.match_key, steps, is_over: self.is_over(), viewer }
    }

    fn view(&self, playback: &Playback) -> SeatView {
        let local = self.local();
        let is_awaited = |seat| local.awaits(seat) || local.awaited_computer().is_some();
        // A rival of the ladder keeps its habit from match to match, so that is for the player to find.
        let tells_habits = self.is_over() && local.meta().rival().is_none();
        let is_casual = |seat: Seat| local.occupants()[seat] == Occupant::Computer(Level::Casual);
        SeatView {
            viewer: local.viewer(),
            shares_screen: local.mode() == Mode::TwoPlayers,
            awaited_person: local.awaited_person(),
            hand_over: local.hand_over(),
            may_play: local.viewer().is_some_and(is_awaited) && !local.is_sharing_result(),
            may_draft: local.mode() != Mode::Watch,
            draft: local.draft(),
            is_half_sealed: local.sealed_by_person().is_some(),
            score: Some(self.score.clone()),
            track: local.meta().track(),
            rung: local.meta().rung(),
            casual_seeds: BySeat::from_fn(|seat| (tells_habits && is_casual(seat)).then(|| local.seeds_of(seat))),
            hint_dice: Some(local.dice(local.viewer().unwrap_or_default())),
            ..SeatView::of(local.played(), local.board(), playback.clone())
        }
    }

    fn play(&mut self, chosen: AnyMove, cx: &mut Context) -> Result<(), AnyIllegal> {
        self.play_for_viewer(chosen, cx)
    }

    fn has_new_result(&self) -> bool {
        self.pending.has_new_result
    }

    fn result_cue(&self) -> SoundCue {
        match self.local().played().status() {
            _ if self.has_computer_won() => SoundCue::Lost,
            Status::Finished(Outcome::Win(_)) => SoundCue::Won,
            _ => SoundCue::Drew,
        }
    }

    fn result_shown(&mut self, cx: &mut Context) {
        self.pending.has_new_result = false;
        self.count_score(cx);
    }

    fn wait(&self) -> Option<Wait> {
        self.next_task().map(|task| self.wait_for(task))
    }

    fn tick(&mut self, cx: &mut Context) -> Result<(), AnyIllegal> {
        self.next_task().map_or(Ok(()), |task| self.do_task(task, cx))
    }

    fn update(&mut self, update: Update, cx: &mut Context) {
        match update {
            Update::Preferences(..) => self.apply_preferences(cx),
            Update::History(summaries) => {
                self.scorebook.add_history(&summaries);
                self.count_score(cx);
                cx.effects.draw = true;
            }
            Update::Overtaken(ahead) => self.give_way_to(Rc::unwrap_or_clone(ahead), cx),
            Update::WrittenElsewhere(key) => self.hear_of_write(&key, cx),
            Update::RoomsChanged => {}
        }
    }

    fn allows(&self, action: Action) -> bool {
        let (played, is_watched) = (self.local().played(), self.local().mode() == Mode::Watch);
        match action {
            Action::TakeDevice | Action::KeepPlaying => true,
            Action::Undo => self.kind().info().has_undo && played.person_has_moved() && !self.is_strict(),
            Action::Hint => !self.is_over() && !is_watched && !self.is_strict(),
            Action::End => !self.is_over() && self.is_free(),
            Action::Reopen => played.can_reopen(),
            Action::NewMatch => !self.is_strict(),
            Action::WatchNext => is_watched && self.is_over(),
            Action::Keep => is_watched && self.is_over() && self.current.bookmark.id.is_none(),
            Action::RollToEnd => self.local().turn() == Some(Turn::Chance),
            Action::Resign | Action::OfferStop | Action::AgreeToStop | Action::PutAway => false,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), AnyIllegal> {
        match action {
            Action::TakeDevice => self.change(cx, LocalMatch::take),
            Action::Undo => self.change(cx, LocalMatch::undo),
            Action::Hint => self.note_hint(cx),
            Action::End => self.change(cx, LocalMatch::end),
            Action::Reopen => self.change(cx, LocalMatch::reopen),
            Action::NewMatch => self.rematch(cx),
            Action::WatchNext => self.watch_next(cx),
            Action::Keep => self.keep(cx),
            Action::KeepPlaying => self.drop_choices(cx),
            Action::RollToEnd => self.change(cx, LocalMatch::roll_to_end),
            Action::Resign | Action::OfferStop | Action::AgreeToStop | Action::PutAway => {
                return Err(Illegal::OutOfTurn);
            }
        }
        Ok(())
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Result<(), AnyIllegal> {
        match command {
            Command::Choose(setup) => self.choose(setup, cx),

            Command::SetOptions(options) => self.choose(Setup { options, ..self.next.clone() }, cx),

            _ => return Err(Illegal::OutOfTurn),
        }
        Ok(())
    }

    fn draft(&self) -> Option<&AnyDraft> {
        self.local().meta().draft.as_ref()
    }

    fn set_draft(&mut self, draft: AnyDraft, cx: &mut Context) {
        self.change(cx, |local| local.set_draft(draft));
    }

    fn saved_match(&self) -> Option<SavedMatch> {
        Some(self.current.clone())
    }

    fn restore(&mut self, saved: SavedMatch, cx: &mut Context) {
        self.bring_back(saved, cx);
    }

    fn stages(&self, seen: Option<usize>) -> usize {
        let parts = seen.map_or(0, |seen| self.public_board().parts_since(seen));
        parts + if self.has_new_result() { self.kind().info().reveal_stages } else { 0 }
    }

    fn autoplay(&self) -> Autoplay {
        let info = self.kind().info();
        if self.local().mode() == Mode::Watch {
            let is_endless = self.local().played().game().result_if_stopped().is_some();
            Autoplay::Computers { never_pause: info.is_brief || is_endless }
        } else if !info.has_seats || self.local().turn() == Some(Turn::Chance) {
            Autoplay::Dice
        } else {
            Autoplay::Never
        }
    }

    fn starts_next_match(&self) -> bool {
        // A lost board has a lesson on it, which a countdown would clear away.
        self.kind().info().starts_next_match && self.is_free() && !self.has_computer_won()
    }

    fn settle(&mut self, cx: &mut Context) {
        self.update_memory(cx);
        self.has_offer = self.needs_new_match(cx);
    }
}
