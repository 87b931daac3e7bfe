//! Takes a board's commands to its room, and plays out what comes back.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use yew::prelude::*;

use crate::browser::page;
use crate::browser::timer::Timer;
use crate::online::{OnlineMatch, Room, RoomAction, RoomId};
use crate::session::{Command, Sitting, SoundCue, action_of};
use crate::ui::app::app;
use crate::ui::friends::hub::{change, rooms};
use crate::ui::game::sound;
use crate::ui::text::t;

pub(super) struct Host {
    pub send: Callback<Command>,
    pub sitting: RefCell<Sitting>,
    id: RoomId,
    next_stage: RefCell<Option<Timer>>,
    /// How many overruled moves the player has been told of.
    overruled: Cell<u32>,
}

impl Host {
    pub(super) fn new(id: RoomId) -> Rc<Self> {
        Rc::new_cyclic(|this: &Weak<Self>| {
            let this = this.clone();
            let send = move |command| this.upgrade().into_iter().zip([command]).for_each(|(host, it)| host.take(it));
            let overruled = rooms().get(id).map_or(0, |open| open.overruled).into();
            Self { send: send.into(), sitting: RefCell::default(), id, next_stage: RefCell::default(), overruled }
        })
    }

    /// Catches up with the room before each drawing, and gives its match.
    pub(super) fn follow(&self) -> Option<OnlineMatch> {
        let (rooms, speed) = (rooms(), app().settings().speed);
        let open = rooms.get(self.id)?;
        let (room, online) = (&open.room, open.room.state.current_match());
        if self.overruled.replace(open.overruled) < open.overruled {
            app().toast(&t!(friends.overruled), None);
        }
        let cue = self.sitting.borrow_mut().follow(room, &online, speed.scale(1_000) > 0 && !page::prefers_still());
        cue.into_iter().for_each(|cue| self.sound(cue, room, &online));

        let pause = self.sitting.borrow().pause(&online);
        let (running, send) = (self.next_stage.take(), self.send.clone());
        let start = |millis| Timer::once(speed.scale(millis), move || send.emit(Command::Step));
        self.next_stage.replace(pause.map(|millis| running.unwrap_or_else(|| start(millis))));

        let next = room.state.current().number + 1;
        if pause.is_none() && !online.is_open() && room.shown_below < next && !page::document().hidden() {
            drop(rooms);
            change(|rooms| rooms.edit(self.id, &|room| room.shown_below = next));
        }
        Some(online)
    }

    fn take(&self, command: Command) {
        match command {
            Command::Edit(draft) | Command::Replace(draft) => {
                change(|rooms| rooms.edit(self.id, &|room| room.draft = Some(draft.clone())));
            }
            Command::Step => self.reveal(1),
            Command::Skip => self.reveal(usize::MAX),
            other => action_of(other).into_iter().for_each(|action| self.act(action)),
        }
    }

    fn act(&self, action: RoomAction) {
        let refusal = change(|rooms| rooms.act(self.id, action)).err();
        self.sitting.borrow_mut().refuse(refusal);
    }

    fn reveal(&self, stages: usize) {
        self.next_stage.take();
        if let Some(open) = rooms().get(self.id) {
            let cue = self.sitting.borrow_mut().reveal(stages, &open.room);
            self.sound(cue, &open.room, &open.room.state.current_match());
        }
        app().redraw();
    }

    fn sound(&self, cue: SoundCue, room: &Room, online: &OnlineMatch) {
        sound(cue, &|| self.sitting.borrow().view(room, online));
    }
}
