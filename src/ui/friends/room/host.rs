//! Takes a board's commands to its room, and plays out what comes back.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use yew::prelude::*;

use crate::browser::page;
use crate::browser::timer::Timer;
use crate::friends::{Act, Duel, Room, RoomId};
use crate::session::{Command, Occasion, Sitting, act_of};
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
            let overruled = rooms().get(id).map_or(0, |kept| kept.overruled).into();
            Self { send: send.into(), sitting: RefCell::default(), id, next_stage: RefCell::default(), overruled }
        })
    }

    /// Catches up with the room before each drawing, and gives its match.
    pub(super) fn follow(&self) -> Option<Duel> {
        let (rooms, speed) = (rooms(), app().settings().speed);
        let kept = rooms.get(self.id)?;
        let (room, duel) = (&kept.room, kept.room.ledger.duel());
        if self.overruled.replace(kept.overruled) < kept.overruled {
            app().toast(&t!(friends.overruled), None);
        }
        let occasion = self.sitting.borrow_mut().follow(room, &duel, speed.scale(1_000) > 0 && !page::prefers_still());
        occasion.into_iter().for_each(|occasion| self.sound(occasion, room, &duel));

        let pause = self.sitting.borrow().pause(&duel);
        let (running, send) = (self.next_stage.take(), self.send.clone());
        let start = |millis| Timer::once(speed.scale(millis), move || send.emit(Command::Step));
        self.next_stage.replace(pause.map(|millis| running.unwrap_or_else(|| start(millis))));

        let next = room.ledger.current().number + 1;
        if pause.is_none() && !duel.is_open() && room.shown_below < next && !page::document().hidden() {
            drop(rooms);
            change(|rooms| rooms.edit(self.id, &|room| room.shown_below = next));
        }
        Some(duel)
    }

    fn take(&self, command: Command) {
        match command {
            Command::Edit(draft) | Command::Replace(draft) => {
                change(|rooms| rooms.edit(self.id, &|room| room.draft = Some(draft.clone())));
            }
            Command::Step => self.reveal(1),
            Command::Skip => self.reveal(usize::MAX),
            other => act_of(other).into_iter().for_each(|act| self.act(act)),
        }
    }

    fn act(&self, act: Act) {
        let refusal = change(|rooms| rooms.act(self.id, act)).err();
        self.sitting.borrow_mut().refuse(refusal);
    }

    fn reveal(&self, stages: usize) {
        self.next_stage.take();
        if let Some(kept) = rooms().get(self.id) {
            let occasion = self.sitting.borrow_mut().reveal(stages, &kept.room);
            self.sound(occasion, &kept.room, &kept.room.ledger.duel());
        }
        app().redraw();
    }

    fn sound(&self, occasion: Occasion, room: &Room, duel: &Duel) {
        sound(occasion, &|| self.sitting.borrow().view(room, duel));
    }
}
