mod any_order;
mod contests;
mod daily;
mod faults;
mod memory;
mod network;
mod older_fights;
mod pacing;
mod parties;
mod phone;
mod room_source;
mod rooms;
mod tabs;

use std::rc::Rc;

use super::local_source::LocalView;
use super::*;
use crate::contests::Day;
use crate::games::rpsls::{Gesture, NextRound};
use crate::games::{AnyDraft, AnyMove, AnyOptions, GameKind};
use crate::local::Mode;
use crate::matches::Status;
use crate::matches::conformance::any_move_in;
use crate::rules::{Dice, Illegal, Level, Name, Seat};
use crate::storage::in_memory::{InMemoryStore, run};
use crate::storage::people::People;
use crate::storage::{Place, Setup, Storage};

const TODAY: Day = Day(20_812);
const CURRENT: Opening = Opening::At(Place::FREE);
const TWO_PLAYERS: Opening = Opening::InMode(Mode::TwoPlayers);

/// Does for a session what the page does.
struct Tab<S = LocalSource> {
    storage: Rc<Storage>,
    session: Session<S>,
    now: Moment,
    dice: Dice,
    wake: Option<u32>,
    notices: Vec<Notice>,
}

impl<S: Source> Tab<S> {
    fn open_on(device: &InMemoryStore, open_source: impl FnOnce(Rc<Storage>, &mut Context) -> S) -> Self {
        let (storage, mut dice) = (Rc::new(device.tab()), Dice::new(device.tabs_opened.get()));
        let time = 1_798_000_000_000 + device.tabs_opened.get() * 1_000_000;
        let now = Moment { time, today: TODAY, elapsed: 0.0, seed: dice.next_u64(), salt: dice.next_u64().into() };
        let mut session = Session::open(&storage, now, |cx| open_source(storage.clone(), cx));
        let effects = session.take_effects();
        let mut tab = Self { storage, session, now, dice, wake: None, notices: Vec::new() };
        tab.carry_out(effects);
        tab
    }

    fn send(&mut self, command: Command) {
        self.now.seed = self.dice.next_u64();
        self.now.salt = u128::from(self.dice.next_u64()) << 64 | u128::from(self.dice.next_u64());
        self.now.time += 1;
        let effects = self.session.handle(command, self.now);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, mut effects: Effects) {
        if let Err(ahead) = effects.write_to(&self.storage) {
            return self.send(Command::Update(Update::Overtaken(ahead.into())));
        }
        self.wake = effects.wake;
        self.notices.append(&mut effects.notices);
        if let Some(people) = effects.people {
            self.storage.set_people(&people);
        }
        if let Some(scope) = effects.read_history {
            let summaries = run(&self.storage, self.storage.scan(scope, usize::MAX));
            self.send(Command::Update(Update::History(summaries.into())));
        }
    }

    fn view(&self) -> SeatView {
        self.session.view()
    }

    fn score(&self) -> Rc<Score> {
        self.view().score.unwrap()
    }

    /// Waits for the next thing that happens by itself, and tells whether there was one.
    fn wait(&mut self) -> bool {
        let Some(millis) = self.wake else { return false };
        self.now.elapsed += f64::from(millis);
        self.send(Command::Tick);
        true
    }
}

impl Tab {
    fn open(device: &InMemoryStore, kind: GameKind, opening: Opening) -> Self {
        Self::open_on(device, |storage, cx| LocalSource::open(kind, &opening, storage, cx))
    }

    fn details(&self) -> LocalView {
        self.session.source().details()
    }

    /// Waits for the computer, but not for a countdown.
    fn settle(&mut self) {
        while self.view().playback.countdown.is_none() && self.wait() {}
    }

    fn mark(&mut self, cells: &str) {
        cells.split(' ').for_each(|cell| self.send(Command::Play(AnyMove::TicTacToe(cell.parse().unwrap()))));
    }

    fn throw(&mut self, gesture: Gesture) {
        self.send(Command::Play(AnyMove::Rpsls(gesture)));
    }

    fn move_at_random(&mut self) {
        let chosen = any_move_in(self.session.source().local().played(), &mut self.dice);
        self.send(Command::Play(chosen));
    }

    /// The draft by which two people go on from a round's result.
    fn next_round(&self) -> AnyDraft {
        if self.view().kind == GameKind::OneThrow { AnyDraft::OneThrow(NextRound) } else { AnyDraft::Rpsls(NextRound) }
    }

    fn play_out(&mut self) {
        self.settle();
        while self.view().is_playing() {
            [Command::Do(Action::TakeDevice), Command::Edit(self.next_round())]
                .into_iter()
                .for_each(|command| self.send(command));
            self.move_at_random();
            self.settle();
            self.send(Command::Skip);
        }
    }

    fn choose(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.details().setup;
        change(&mut setup);
        self.send(Command::Choose(setup));
    }

    fn change_people(&mut self, change: impl FnOnce(People) -> People) {
        self.storage.set_people(&change(self.storage.people()));
        self.send(Command::Update(Update::Preferences(self.storage.settings().into(), self.storage.people().into())));
    }

    /// Whoever first takes a name says that the seat's nameless matches are theirs.
    fn seat(&mut self, names: [&str; 2]) {
        for seat in Seat::BOTH {
            self.change_people(|people| {
                let was_nameless = people.seated(seat).name.is_none();
                people.with_player(seat, Name::new(names[seat.index()]).ok()).with_newcomer(seat, was_nameless)
            });
        }
    }

    fn names(&self) -> [String; 2] {
        self.view()
            .players
            .map(|player| player.name.map(|name| name.to_string()).unwrap_or_default())
            .own_first(Seat::One)
    }
}
