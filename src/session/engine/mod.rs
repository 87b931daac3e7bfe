//! The session itself: it takes each command to its source, and follows what comes of it.

mod pacing;

use std::rc::Rc;

use super::{LocalSource, Watching};
use crate::games::{AnyDraft, AnyMove};
use crate::rules::Illegal;
use crate::session::action::Action;
use crate::session::command::{Command, Moment, Update};
use crate::session::effects::{Effects, Notice, SoundCue};
use crate::session::source::{Autoplay, Context, Progress, PutAside, Source};
use crate::session::view::{Playback, SeatView};
use crate::storage::Storage;

pub struct Session<S> {
    source: S,
    cx: Context,
    playback: Playback,
    /// How far the match had come after the last command.
    seen: Option<Progress>,
    /// When the latest step, stage or second of the countdown began. `None` if the next is due at once.
    since: Option<f64>,
    /// How long the stage of a reveal that is up stays up, at normal speed.
    stage_millis: u32,
    /// The viewer has asked for one more step of a paused match.
    step_wanted: bool,
}

impl<S: Source> Session<S> {
    /// Opening only reads storage. Whatever is to be written comes out of [`Self::take_effects`].
    pub fn open(storage: &Storage, now: Moment, open_source: impl FnOnce(&mut Context) -> S) -> Self {
        let mut cx = Context {
            now,
            settings: Rc::new(storage.settings()),
            people: Rc::new(storage.people()),
            effects: Effects::default(),
            put_aside: None,
            draft_is_dealt: false,
        };
        let source = open_source(&mut cx);
        let mut session = Self {
            source,
            cx,
            playback: Playback::default(),
            seen: None,
            since: None,
            stage_millis: 0,
            step_wanted: false,
        };
        session.follow();
        session
    }

    pub fn source(&self) -> &S {
        &self.source
    }

    pub fn view(&self) -> SeatView {
        let mut view = self.source.view(&self.playback);
        // The last stage shows the last part, before it is summed up.
        if let (Some(board), 2..) = (&mut view.board, self.playback.stages_left) {
            board.hide_parts(self.playback.stages_left - 1);
        }
        SeatView {
            allowed: Action::ALL.into_iter().filter(|action| self.source.allows(*action)).collect(),
            is_watched: self.is_watched(),
            is_racing: self.is_racing(),
            ..view
        }
    }

    pub fn handle(&mut self, command: Command, now: Moment) -> Effects {
        self.cx.now = now;
        if !matches!(command, Command::Tick | Command::Update(_)) {
            self.cx.effects.draw = true;
            self.playback.refusal = None;
        }
        match command {
            // The controls of the match are still up, and a quick player's tap on them brings the result.
            Command::ShowResult | Command::Play(_) | Command::Edit(_) | Command::Run(_) | Command::Step
                if self.playback.holds_result =>
            {
                self.skip()
            }
            Command::ShowResult => {}
            Command::Play(chosen) => self.play(chosen),
            Command::Edit(draft) => self.set_draft(draft, false),
            Command::Replace(draft) => self.set_draft(draft, true),
            Command::GetItBack => self.get_back(),
            Command::Do(action) => self.act(action),
            Command::Choose(_) | Command::Room(_) => self.pass_on(command),
            Command::SetOptions(_) => {
                self.pass_on(command);
                self.start_dice();
            }
            Command::Run(running) => self.run(running),
            Command::Step => self.step(),
            Command::Skip => self.skip(),
            Command::Pace(pace) => self.playback.pace = pace,
            Command::StopCountdown => self.playback.countdown = None,
            Command::Tick => self.tick(),
            Command::Update(update) => self.update(update),
        }
        self.take_effects()
    }

    /// What is to be done since the last command, or since the session opened.
    pub fn take_effects(&mut self) -> Effects {
        self.source.settle(&mut self.cx);
        let effects = std::mem::take(&mut self.cx.effects);
        Effects { wake: self.next_tick(), sound: effects.sound.filter(|_| !self.is_racing()), ..effects }
    }

    fn play(&mut self, chosen: AnyMove) {
        // A quick player is never held up by the last move's reveal.
        if self.playback.stages_left > 0 && !self.source.progress().is_over {
            self.skip();
        }
        let played = self.source.play(chosen, &mut self.cx);
        self.cx.effects.withdraw_notice = self.cx.put_aside.take_if(|_| played.is_ok()).is_some();
        self.follow();
        self.playback.refusal = played.err();
    }

    /// A draft that `is_dealt` came whole from the game, and was not made by hand.
    fn set_draft(&mut self, draft: AnyDraft, is_dealt: bool) {
        let handmade = self.source.draft().filter(|old| !self.cx.draft_is_dealt && **old != draft);
        if let Some(old) = handmade.filter(|_| is_dealt) {
            let draft = Some((self.source.progress().match_key, old.clone()));
            self.cx.put_aside = Some(PutAside { draft, saved: self.source.saved_match() });
            self.cx.tell(Notice::DraftReplaced);
        }
        self.cx.draft_is_dealt = is_dealt;
        self.playback.hint &= !is_dealt && draft.holds_choice();
        self.source.set_draft(draft, &mut self.cx);
        self.follow();
    }

    fn get_back(&mut self) {
        let Some(PutAside { draft, saved }) = self.cx.put_aside.take() else { return };
        match (draft, saved) {
            // Only the draft goes back, as the other side may have sealed its move since.
            (Some((match_key, draft)), _) if match_key == self.source.progress().match_key => {
                self.set_draft(draft, false)
            }
            (_, Some(saved)) => {
                self.source.restore(saved, &mut self.cx);
                self.follow();
            }
            (_, None) => {}
        }
    }

    fn act(&mut self, action: Action) {
        if action == Action::Hint && self.playback.hint {
            self.playback.hint = false;
            return;
        }
        let done = match self.source.allows(action) {
            true => self.source.act(action, &mut self.cx),
            false if self.source.progress().is_over => Err(Illegal::Over),
            false => Err(Illegal::OutOfTurn),
        };
        self.follow();
        match (done, action) {
            (Err(refusal), _) => self.cx.tell(Notice::Refused(refusal)),
            (Ok(()), Action::Hint) => self.playback.hint = true,
            (Ok(()), Action::Keep) => self.playback.countdown = None,
            (Ok(()), _) => {}
        }
    }

    fn pass_on(&mut self, command: Command) {
        if let Err(refusal) = self.source.handle(command, &mut self.cx) {
            self.cx.tell(Notice::Refused(refusal));
        }
        self.follow();
    }

    fn update(&mut self, update: Update) {
        if let Update::Preferences(settings, people) = &update {
            self.cx.settings = settings.clone();
            self.cx.people = people.clone();
            self.cx.effects.draw = true;
        }
        self.source.update(update, &mut self.cx);
        self.follow();
    }

    /// Catches up with the source. If the match has moved on, this forgets all that belonged to the last position, and
    /// sounds the new step or begins to reveal it.
    fn follow(&mut self) {
        let now = self.source.progress();
        let before = self.seen.replace(now).filter(|before| before.match_key == now.match_key);
        if before == Some(now) {
            return;
        }
        let has_stepped = before.is_some_and(|before| now.steps > before.steps);
        let has_new_result = self.source.has_new_result();
        let running = match before {
            // The dice start by themselves once the players have done their part.
            Some(before) => {
                self.playback.running || (has_stepped && before.steps == 0 && self.source.autoplay() == Autoplay::Dice)
            }
            None => now.steps == 0 && matches!(self.source.autoplay(), Autoplay::Computers { .. }),
        };
        // News that comes during a reveal takes its turn behind it.
        let unshown = before.filter(|before| now.steps >= before.steps).map_or(0, |_| self.playback.stages_left);
        let stages = unshown + self.source.stages(before.map(|before| before.steps));
        let fresh = has_stepped || has_new_result || stages > 0;
        let holds_result = self.playback.holds_result && now.is_over && stages == 1;
        self.playback = Playback { running, pace: self.playback.pace, fresh, holds_result, ..Playback::default() };
        self.since = Some(self.cx.now.elapsed);
        self.step_wanted = false;
        self.cx.effects.draw = true;
        if has_new_result && has_stepped && stages == 0 && self.may_hold_result() {
            self.playback.holds_result = true;
            self.begin_reveal(1);
        } else if has_new_result || stages > 0 {
            self.begin_reveal(stages);
        } else if has_stepped {
            self.cx.effects.sound = Some(SoundCue::Step);
        }
    }
}

impl Session<LocalSource> {
    /// Called as the screen is left, to keep what a viewer has built up for [`Self::watch_on`].
    pub fn stop_watching(&mut self) -> Option<Watching> {
        self.is_watched().then(|| self.source.stop_watching(self.playback.pace))
    }

    /// Called just after opening.
    pub fn watch_on(&mut self, watching: Watching) {
        self.playback.pace = watching.pace;
        self.source.watch_on(watching, &mut self.cx);
    }
}
