//! A room's match as a source. The room itself is kept and run by [`Rooms`], whatever screen is up.

mod view;

pub use view::{LeavingCost, RoomView};

use std::cell::RefCell;
use std::rc::Rc;

use super::action::Action;
use super::command::{Command, Update};
use super::effects::{Notice, SoundCue};
use super::rooms::Rooms;
use super::source::{Context, Progress, Reveal, Source, Wait};
use super::view::{Playback, Score, ScoreScope, SeatView, SetAndPick};
use crate::games::{AnyDraft, AnyIllegal, AnyMove, AnyOptions, GameKind};
use crate::online::{Due, Role, RoomAction, RoomId};
use crate::rules::{BySeat, Illegal, Secrets, Verdict};

/// How often the room is looked at again, to keep the time since the friend was seen up to date.
const REFRESH_MILLIS: u32 = 30_000;

pub struct RoomSource {
    rooms: Rc<RefCell<Rooms>>,
    /// The room as it was when it last changed.
    view: Rc<RoomView>,
    /// Whether the end of a match is played out. A device can ask for less motion.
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

    fn set_and_pick(&self) -> SetAndPick {
        match (self.view.due(), self.view.online.due(self.view.room.state.role().other())) {
            (Some(Due::Fighters), _) => SetAndPick::YouSet,
            (Some(Due::Corner), _) => SetAndPick::YouPick,
            (_, Some(Due::Fighters)) => SetAndPick::FriendSets,
            (_, Some(Due::Corner)) => SetAndPick::FriendPicks,
            _ => SetAndPick::Fighting,
        }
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
        let (seat, due, has_seats) = (self.view.seat(), self.view.due(), self.kind().info().has_seats);
        // The dice play a whole match at once, so its reveal goes through the steps one by one.
        let mut view = if has_seats || playback.stages_left == 0 {
            let board = online.board_for(seat, room.state.own_secret());
            SeatView { steps: online.steps(), ..SeatView::of(&online.played, Some(board), playback.clone()) }
        } else {
            let earlier = online.played.prefix(online.steps().saturating_sub(playback.stages_left));
            SeatView::of(&earlier, Some(earlier.game().board(Secrets::All)), playback.clone())
        };
        view.players[seat].name = room.state.mine.name.clone();
        view.players[seat.other()].name = room.friend_name().cloned();

        let is_preparing = online.steps() == 0 && due.is_some_and(|due| due != Due::Corner);
        let opening = || AnyDraft::opening(online.played.options(), &mut room.dice());
        let draft = if is_preparing { self.draft().cloned().or_else(opening) } else { None };
        let pending_move = room.state.pending_move(online);
        SeatView {
            viewer: Some(seat),
            awaited_person: due.map(|_| seat),
            may_play: due.is_some(),
            may_draft: draft.is_some(),
            draft,
            is_half_sealed: pending_move.is_some(),
            pending_move,
            score: Some(Rc::new(self.score(playback.stages_left > 0))),
            set_and_pick: (!has_seats).then(|| self.set_and_pick()),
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
            Some(Verdict::Drew) | None => SoundCue::Beat,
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
            Command::Launch(AnyOptions::FightClub(fighters)) => self.send(RoomAction::SetFighters(fighters), cx),
            Command::PickCorner(corner) => self.send(RoomAction::PickCorner(corner), cx),
            _ => Err(Illegal::OutOfTurn),
        }
    }

    fn draft(&self) -> Option<&AnyDraft> {
        let played = &self.view.online.played;
        self.view.room.draft.as_ref().filter(|draft| draft.suits(played.options(), played.steps().len()))
    }

    fn set_draft(&mut self, draft: AnyDraft, cx: &mut Context) {
        self.change(cx, |rooms, id| rooms.edit(id, |room| room.draft = Some(draft)));
    }

    fn reveal(&self) -> Reveal {
        let (info, steps) = (self.kind().info(), self.view.online.steps());
        if !self.animates || steps == 0 {
            Reveal { stages: 0, ..Reveal::of(self.kind()) }
        } else if info.has_seats {
            Reveal::of(self.kind())
        } else {
            Reveal { stages: steps, millis: info.step_millis, cue: SoundCue::Step }
        }
    }
}
