//! A room's match as one screen shows it: what is new since the last look, and how much of its end has been played out.

use std::rc::Rc;

use super::command::{Command, SoundCue};
use super::pacing::BEAT_MILLIS;
use super::score::Score;
use super::view::{Playback, Remote, SeatView};
use crate::local::draft::Draft;
use crate::matches::{AnyMatch, AnyMove, AnyOptions, AnyView};
use crate::online::{Due, OnlineMatch, Role, Room, RoomAction};
use crate::rules::battleship::{Battle, BattleView, Move};
use crate::rules::{Game, Illegal, Seat};

#[derive(Clone, Default)]
pub(crate) struct Sitting {
    /// At the last look: the match's number, its steps, and whether it was still open.
    seen: Option<(u64, usize, bool)>,
    playback: Playback,
    /// How many blows of a fight are still to be shown.
    blows_left: usize,
}

/// What a board's command asks of the room, if anything.
pub(crate) fn action_of(command: Command) -> Option<RoomAction> {
    match command {
        Command::Play(chosen) => Some(RoomAction::Play(chosen)),
        Command::Launch(AnyOptions::FightClub(fighters)) => Some(RoomAction::SetFighters(fighters)),
        Command::PickCorner(corner) => Some(RoomAction::PickCorner(corner)),
        _ => None,
    }
}

/// A battle's record is empty until both fleets are known.
fn steps_of(online: &OnlineMatch) -> usize {
    let shots =
        |battle: &Battle| Seat::BOTH.into_iter().map(|seat| battle.waters(seat).shots().len()).sum::<usize>() + 1;
    online.battle.as_ref().map_or(online.played.steps().len(), shots)
}

impl Sitting {
    /// Follows the match, and tells what there is to sound. An end that has not been seen is played out, if `animated`.
    pub(crate) fn follow(&mut self, room: &Room, online: &OnlineMatch, animated: bool) -> Option<SoundCue> {
        let (number, steps) = (room.state.current().number, steps_of(online));
        let now = (number, steps, online.is_open());
        let before = self.seen.replace(now).filter(|(seen, ..)| *seen == number);
        if before == Some(now) {
            return None;
        }
        let is_unseen_end = !online.is_open() && room.shown_below <= number;
        self.playback = Playback { fresh: before.is_some() || is_unseen_end, ..Playback::default() };
        self.blows_left = 0;
        if !is_unseen_end {
            return before.filter(|(_, seen, _)| steps > *seen).map(|_| SoundCue::Step);
        }
        let descriptor = online.played.game().options().kind().descriptor();
        if animated && steps > 0 {
            self.playback.beats_left = descriptor.reveal_beats;
            self.blows_left = if descriptor.has_seats { 0 } else { steps };
        }
        Some(self.cue(room, online))
    }

    pub(crate) fn is_revealing(&self) -> bool {
        self.blows_left > 0 || self.playback.beats_left > 0
    }

    /// How long each stage of the reveal stays up at normal speed.
    pub(crate) fn pause(&self, online: &OnlineMatch) -> Option<u32> {
        let blow_millis = online.played.game().options().kind().descriptor().step_millis;
        self.is_revealing().then_some(if self.blows_left > 0 { blow_millis } else { BEAT_MILLIS })
    }

    /// Shows so many more stages of the reveal.
    pub(crate) fn reveal(&mut self, stages: usize, room: &Room) -> SoundCue {
        self.blows_left = self.blows_left.saturating_sub(stages);
        self.playback.beats_left = usize::from(self.playback.beats_left).saturating_sub(stages) as u8;
        self.cue(room, &room.state.current_match())
    }

    pub(crate) fn refuse(&mut self, refusal: Option<Illegal>) {
        self.playback.refusal = refusal;
    }

    pub(crate) fn view(&self, room: &Room, online: &OnlineMatch) -> SeatView {
        let (state, role) = (&room.state, room.state.role());
        let seat = online.seat(role);
        let due = online.due(role).filter(|_| room.may_move());
        let earlier =
            (self.blows_left > 0).then(|| online.played.prefix(steps_of(online).saturating_sub(self.blows_left)));
        let played = earlier.as_ref().unwrap_or(&online.played);
        let mut view = SeatView::of(played, Some(board(room, online, played)), self.playback.clone());
        for (seat, name) in [(seat, state.mine.name.as_ref()), (seat.other(), room.friend_name())] {
            view.players[seat.index()].name = name.cloned();
        }
        let [own, theirs, draws] = state.score(!self.is_revealing()).map(|count| count as usize);
        let cup = if self.is_revealing() { state.current().terms.cup.clone() } else { state.cup() };
        let (first, [one, two]) =
            cup.as_ref().map_or((seat, [own, theirs]), |cup| (online.seat(Role::Host), cup.wins()));
        let wins = if first == Seat::One { [one, two] } else { [two, one] };
        let pending = state.pending_move(online);
        let is_choosing = due.is_some() && due != Some(Due::Corner) && steps_of(online) == 0;
        let draft = room.draft.clone().filter(|draft| draft.suits(played));
        SeatView {
            steps: steps_of(online).saturating_sub(self.blows_left),
            viewer: Some(seat),
            may_play: due.is_some(),
            awaited_person: due.map(|_| seat),
            draft: is_choosing
                .then(|| draft.or_else(|| Draft::opening(played.game().options(), &mut room.dice())))
                .flatten(),
            half_sealed: pending.is_some(),
            remote: Some(Remote {
                pending,
                due: [due, online.due(role.other())],
                is_cup: cup.is_some(),
                score: Rc::new(Score { wins, draws, ..Score::default() }),
            }),
            ..view
        }
    }

    fn cue(&self, room: &Room, online: &OnlineMatch) -> SoundCue {
        match online.outcome().and_then(|outcome| outcome.winner()) {
            _ if self.blows_left > 0 => SoundCue::Step,
            Some(seat) if !self.is_revealing() && online.role(seat) == room.state.role() => SoundCue::Won,
            Some(_) if !self.is_revealing() => SoundCue::Lost,
            _ => SoundCue::Beat,
        }
    }
}

/// Until a battle is checked, this device knows only its own fleet.
fn board(room: &Room, online: &OnlineMatch, played: &AnyMatch) -> AnyView {
    match played.game().options() {
        AnyOptions::Battleship(options) if played.steps().is_empty() => {
            let mut fleets = [None, None];
            if let Some(AnyMove::Battleship(Move::Place(fleet))) = room.state.own_secret() {
                fleets[online.seat(room.state.role()).index()] = Some(fleet);
            }
            let battle = online.battle.clone().unwrap_or_else(|| Battle::new(*options));
            AnyView::Battleship(Box::new(BattleView { battle, fleets }))
        }
        _ => played.game().showing(&Seat::BOTH),
    }
}
