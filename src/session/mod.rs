//! One screen's match in motion. A command and the moment go in, and effects come out.
//!
//! Matches with friends outlast a screen, so [`Rooms`] runs them, and a [`Sitting`] shows one.

mod changes;
mod command;
mod contests;
mod matches;
mod opening;
mod pacing;
mod rooms;
mod score;
mod showing;
mod sitting;
mod storage;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod view;
mod watching;

use std::collections::VecDeque;
use std::rc::Rc;

pub(crate) use command::{Command, Effect, Moment, Notice, Pace, SoundCue};
pub(crate) use contests::{begin_cup, enter_rung, go_on_with_cup};
pub(crate) use opening::Opening;
pub(crate) use rooms::{
    Delivery, MAX_ROOMS, OpenRoom, Opened, Platform, RoomEffects, Rooms, TooManyRooms, options_for_friends,
};
pub(crate) use score::Score;
use score::Scorebook;
pub(crate) use sitting::{Sitting, action_of};
pub(crate) use view::{Live, Playback, SeatView, open_move};
pub(crate) use watching::Watching;

use crate::bots::Computer;
use crate::coach;
use crate::local::LocalMatch;
use crate::matches::AnyMove;
use crate::rules::Game;
use crate::storage::people::People;
use crate::storage::settings::Settings;
use crate::storage::{Place, SavedMatch, Setup};

pub(crate) struct Session {
    current: SavedMatch,
    /// How the next match is to be played. Where it differs from the match under way, that is an offer.
    next: Setup,
    settings: Rc<Settings>,
    people: Rc<People>,
    /// The match that was last replaced, while it can be had back.
    put_aside: Option<SavedMatch>,
    playback: Playback,
    pending: Pending,
    scorebook: Scorebook,
    score: Rc<Score>,
    /// The moment of the command in hand, and what it has led to so far.
    now: Moment,
    effects: Vec<Effect>,
}

/// What belongs to one match and is not saved. It goes with the match, so a late answer lands nowhere.
#[derive(Default)]
struct Pending {
    computers: [Option<Computer>; 2],
    /// The computer's move, worked out and waiting for its moment.
    answer: Option<AnyMove>,
    /// A quick player's moves, made before the computer was ready.
    queued: VecDeque<AnyMove>,
    /// When the latest step, beat or second of the countdown began. `None` if the next is due at once.
    since: Option<f64>,
    step_wanted: bool,
    /// Between two people: the move that passed the turn, and until when the same one again is a slip of the finger.
    slip: Option<(AnyMove, f64)>,
    /// Whether Expert's memory has been brought up to date.
    has_recalled: bool,
    /// Whether the draft came whole from the game, so that replacing it loses no work.
    draft_is_dealt: bool,
}

impl Session {
    pub(crate) fn handle(&mut self, command: Command, now: Moment) -> Vec<Effect> {
        self.now = now;
        if !matches!(command, Command::Tick) {
            self.draw();
        }
        match command {
            Command::Play(chosen) => self.play(chosen),
            Command::Edit(draft) => self.set_draft(draft, false),
            Command::Replace(draft) => self.set_draft(draft, true),
            Command::Take => self.change(&LocalMatch::take),
            Command::Undo if self.can_undo() => self.change(&LocalMatch::undo),
            Command::Hint if self.playback.hint => self.playback.hint = false,
            Command::Hint if self.local().turn().is_some() && !self.is_cup() => {
                if self.has_advice() {
                    self.change(&LocalMatch::note_hint);
                }
                self.playback.hint = true;
            }
            Command::End if !self.is_cup() => self.change(&LocalMatch::end),
            Command::Reopen => self.change(&LocalMatch::reopen),
            Command::Undo | Command::Hint | Command::End => {}

            Command::NewMatch => self.rematch(),
            Command::Choose(setup) => self.choose(setup),
            Command::Launch(fighters) if self.is_cup() => self.set_cup_fighters(&fighters),
            Command::PickCorner(corner) => self.pick_corner(corner),
            Command::Launch(options) => {
                self.choose(Setup { options, ..self.next.clone() });
                self.run(true);
                self.tick();
            }
            Command::DeclineOffer => self.decline_offer(),
            Command::GetItBack => self.get_back(),
            Command::Keep => self.keep(),

            Command::Run(running) => self.run(running),
            Command::Step => self.step(),
            Command::Skip => self.skip(),
            Command::Pace(pace) => self.playback.pace = pace,
            Command::StopCountdown => self.playback.countdown = None,

            Command::Tick => self.tick(),
            Command::Prefer(settings, people) => self.prefer(settings, people),
            Command::History(summaries) => {
                self.scorebook.add_history(&summaries);
                self.count_score();
            }
            Command::WrittenElsewhere(stored) if !self.is_lost_in(&stored) => {}
            Command::Overtaken(stored) | Command::WrittenElsewhere(stored) => {
                self.adopt(Rc::unwrap_or_clone(stored));
                self.tell(Notice::MovedOn);
            }
        }
        self.finish()
    }

    pub(crate) fn place(&self) -> Place {
        self.current.place()
    }

    /// The match as a link holds it, once it has ended and so has no secrets.
    pub(crate) fn record(&self) -> Option<String> {
        self.local().turn().is_none().then(|| self.local().played().to_string())
    }

    fn local(&self) -> &LocalMatch {
        &self.current.local
    }

    /// A cup's results are final, and won without help.
    fn is_cup(&self) -> bool {
        self.local().meta().cup().is_some()
    }

    fn has_advice(&self) -> bool {
        let (local, Some(seat)) = (self.local(), self.local().viewer()) else { return false };
        coach::has_advice(&local.played().game().view(seat), seat, local.played().player(seat.other()).level)
    }

    fn can_undo(&self) -> bool {
        self.local().kind().descriptor().has_undo && self.local().played().person_has_moved() && !self.is_cup()
    }

    fn tell(&mut self, notice: Notice) {
        self.effects.push(Effect::Tell(notice));
    }

    fn draw(&mut self) {
        if !self.effects.iter().any(|effect| matches!(effect, Effect::Draw)) {
            self.effects.push(Effect::Draw);
        }
    }

    fn finish(&mut self) -> Vec<Effect> {
        if self.is_racing() {
            self.effects.retain(|effect| !matches!(effect, Effect::Sound(_)));
        }
        self.effects.extend(self.next_tick().map(Effect::Wake));
        std::mem::take(&mut self.effects)
    }
}
