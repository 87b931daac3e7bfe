//! A room's match as a source. The room itself is kept and run by [`Rooms`], whatever screen is up.

mod view;

pub use view::{LeavingCost, RoomView};

use std::cell::RefCell;
use std::rc::Rc;

use super::action::Action;
use super::command::{Command, Update};
use super::effects::{Notice, SoundCue};
use super::online_views::{revealed, stages_since};
use super::rooms::Rooms;
use super::source::{Context, Progress, Source, Wait};
use super::view::{Playback, Score, ScoreScope, SeatView};
use crate::contests::Track;
use crate::games::{AnyDraft, AnyIllegal, AnyMove, GameKind};
use crate::online::{Role, RoomAction, RoomId};
use crate::rules::{BySeat, Illegal, Verdict};

/// How often the room is looked at again, to keep the time since the friend was seen up to date.
const REFRESH_MILLIS: u32 = 30_000;

pub struct RoomSource {
    rooms: Rc<RefCell<Rooms>>,
    /// The room as it was when it last changed.
    view: Rc<RoomView>,
    /// Whether news is played out in stages. A device can ask for less motion.
    animates: bool,
    /// The number of the match whose end has been played out on this screen.
    revealed: Option<u64>,
}

impl RoomSource {
    pub fn open(view: RoomView, rooms: Rc<RefCell<Rooms>>, animates: bool) -> Self {
        Self { rooms, view: Rc::new(view), animates, revealed: None }
    }

    pub fn room_view(&self) -> Rc<RoomView> {
        self.view.clone()
    }

    fn refresh(&mut self, cx: &mut Context) {
        let Some(view) = RoomView::of(&self.rooms.borrow(), self.view.id()) else { return };
        if view.overruled > self.view.overruled {
            cx.tell(Notice::Overruled);
        }
        if view != *self.view {
            self.view = Rc::new(view);
            cx.effects.draw = true;
        }
    }

    fn change<T>(&mut self, cx: &mut Context, change: impl FnOnce(&mut Rooms, RoomId) -> T) -> T {
        let result = change(&mut self.rooms.borrow_mut(), self.view.id());
        cx.effects.rooms_changed = true;
        self.refresh(cx);
        result
    }

    fn send(&mut self, action: RoomAction, cx: &mut Context) -> Result<(), AnyIllegal> {
        self.change(cx, |rooms, id| rooms.act(id, action))
    }

    fn number(&self) -> u64 {
        self.view.room.state.current().number
    }

    /// Whether the match has ended, and the room has not yet stored that its end was shown.
    fn is_end_unseen(&self) -> bool {
        !self.view.online.is_open() && self.view.room.shown_below <= self.number()
    }

    /// A result that is still being revealed is left out.
    fn score(&self, is_revealing: bool) -> Score {
        let (state, online) = (&self.view.room.state, &self.view.online);
        let tally = state.score(!is_revealing);
        let (scope, wins) = match if is_revealing { state.current().terms.cup.clone() } else { state.cup() } {
            Some(cup) => (ScoreScope::Cup, cup.wins().starting_with(online.seat(Role::Host))),
            None => (ScoreScope::AllGames, BySeat(tally.won, tally.lost).starting_with(self.view.seat())),
        };
        Score { scope, wins, draws: tally.drawn, ..Score::default() }
    }
}

impl Source for RoomSource {
    fn kind(&self) -> GameKind {
        self.view.online.played.kind()
    }

    fn progress(&self) -> Progress {
        let online = &self.view.online;
        Progress {
            match_key: self.number(),
            steps: online.steps(),
            is_over: !online.is_open(),
            viewer: Some(self.view.seat()),
        }
    }

    fn view(&self, playback: &Playback) -> SeatView {
        let RoomView { room, online, .. } = &*self.view;
        let (seat, due) = (self.view.seat(), self.view.due());
        let mut view = revealed(online, seat, room.state.own_secret(), playback);
        view.players[seat].name = room.own_name().cloned();
        view.players[seat.other()].name = room.friend_name().cloned();

        let opening = || AnyDraft::opening(online.played.options(), &mut room.dice()).filter(|_| online.steps() == 0);
        let draft = due.and_then(|_| self.draft().cloned().or_else(opening));
        let pending_move = room.state.pending_move(online);
        SeatView {
            track: if room.party.is_some() { Track::Party } else { Track::Free },
            viewer: Some(seat),
            awaited_person: due.map(|_| seat),
            may_play: due.is_some(),
            may_draft: draft.is_some(),
            draft,
            is_half_sealed: pending_move.is_some(),
            pending_move,
            // A party's room holds one match, and so has no running score.
            score: room.party.is_none().then(|| Rc::new(self.score(playback.stages_left > 0))),

            ..view
        }
    }

    fn play(&mut self, chosen: AnyMove, cx: &mut Context) -> Result<(), AnyIllegal> {
        self.send(RoomAction::Play(chosen), cx)
    }

    fn has_new_result(&self) -> bool {
        self.is_end_unseen() && self.revealed != Some(self.number())
    }

    fn result_cue(&self) -> SoundCue {
        match self.view.online.outcome().map(|outcome| outcome.verdict_for(self.view.seat())) {
            Some(Verdict::Won) => SoundCue::Won,
            Some(Verdict::Lost) => SoundCue::Lost,
            Some(Verdict::Drew) | None => SoundCue::Drew,
        }
    }

    /// The room stores this at the next tick. A hidden page has no ticks, so a result there still awaits the player.
    fn result_shown(&mut self, _: &mut Context) {
        self.revealed = Some(self.number());
    }

    fn wait(&self) -> Option<Wait> {
        Some(if self.is_end_unseen() && self.revealed == Some(self.number()) {
            Wait::Now
        } else {
            Wait::Poll(REFRESH_MILLIS)
        })
    }

    fn tick(&mut self, cx: &mut Context) -> Result<(), AnyIllegal> {
        match self.revealed.take() {
            Some(number) => {
                self.change(cx, |rooms, id| rooms.edit(id, |room| room.shown_below = room.shown_below.max(number + 1)))
            }
            None => self.refresh(cx),
        }
        Ok(())
    }

    fn update(&mut self, update: Update, cx: &mut Context) {
        if let Update::RoomsChanged = update {
            self.refresh(cx);
        }
    }

    fn allows(&self, action: Action) -> bool {
        self.view.allows(action)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), AnyIllegal> {
        match action {
            Action::Resign => self.send(RoomAction::Resign, cx),
            Action::OfferStop => self.send(RoomAction::OfferStop, cx),
            Action::AgreeToStop => self.send(RoomAction::AgreeToStop, cx),
            Action::PutAway => self.send(RoomAction::PutAway, cx),
            _ => Err(Illegal::OutOfTurn),
        }
    }

    fn handle(&mut self, command: Command, cx: &mut Context) -> Result<(), AnyIllegal> {
        match command {
            Command::Room(action) => self.send(action, cx),

            _ => Err(Illegal::OutOfTurn),
        }
    }

    fn draft(&self) -> Option<&AnyDraft> {
        let online = &self.view.online;
        self.view.room.draft.as_ref().filter(|draft| draft.suits(online.played.options(), online.steps()))
    }

    fn set_draft(&mut self, draft: AnyDraft, cx: &mut Context) {
        self.change(cx, |rooms, id| rooms.edit(id, |room| room.draft = Some(draft)));
    }

    fn stages(&self, seen: Option<usize>) -> usize {
        let (online, seat) = (&self.view.online, self.view.seat());
        if !self.animates {
            return 0;
        }
        // Whoever comes back to a turn or a result is shown all that has happened since their own last move.
        let has_news = self.has_new_result() || (self.view.has_turn() && self.draft().is_none());
        let seen = seen.or_else(|| has_news.then(|| online.steps_before_last_move(seat)));
        stages_since(online, seen, self.has_new_result())
    }
}
