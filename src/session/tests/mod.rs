mod any_order;
mod contests;
mod faults;
mod memory;
mod network;
mod pacing;
mod phone;
mod rooms;
mod tabs;

use super::*;
use crate::local::Mode;
use crate::local::draft::Draft;
use crate::matches::conformance::any_move;
use crate::matches::{AnyOptions, Level, Status};
use crate::rules::rpsls::Gesture;
use crate::rules::{Dice, GameKind, Illegal, Name, Seat};
use crate::storage::Storage;
use crate::storage::in_memory::{InMemoryStore, run};

const CURRENT: Opening = Opening::At(Place::FREE);
const TWO_PLAYERS: Opening = Opening::InMode(Mode::TwoPlayers);

/// Does for a session what the page does.
struct Tab {
    storage: Storage,
    session: Session,
    now: Moment,
    dice: Dice,
    wake: Option<u32>,
    notice: Vec<Notice>,
}

impl Tab {
    fn open(device: &InMemoryStore, kind: GameKind, opening: Opening) -> Self {
        let (storage, mut dice) = (device.tab(), Dice::new(device.tabs_opened.get()));
        let time = 1_798_000_000_000 + device.tabs_opened.get() * 1_000_000;
        let now = Moment { time, elapsed: 0.0, seed: dice.next_u64(), salt: dice.next_u64().into() };
        let (session, effects) = Session::open(kind, &opening, &storage, now);
        let mut tab = Self { storage, session, now, dice, wake: None, notice: Vec::new() };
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

    fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut history = None;
        self.wake = None;
        for effect in self.session.store(effects, &self.storage) {
            match effect {
                Effect::Wake(millis) => self.wake = Some(millis),
                Effect::Tell(notice) => self.notice.push(notice),
                Effect::Seat(people) => self.storage.set_people(&people),
                Effect::ReadHistory(scope) => history = Some(run(&self.storage, self.storage.scan(scope, usize::MAX))),
                _ => {}
            }
        }
        history.into_iter().for_each(|summaries| self.send(Command::History(summaries.into())));
    }

    fn view(&self) -> SeatView {
        self.session.view()
    }

    fn live(&self) -> Live {
        self.view().live.unwrap()
    }

    /// Waits for the next thing that happens by itself, and tells whether there was one.
    fn wait(&mut self) -> bool {
        let Some(millis) = self.wake else { return false };
        self.now.elapsed += f64::from(millis);
        self.send(Command::Tick);
        true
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
        let chosen = any_move(&self.session.local().played().game().showing(&[]), &mut self.dice);
        self.send(Command::Play(chosen));
    }

    fn play_out(&mut self) {
        self.settle();
        while self.view().is_playing() {
            [Command::Take, Command::Edit(Draft::NextRound)].into_iter().for_each(|command| self.send(command));
            self.move_at_random();
            self.settle();
        }
    }

    fn choose(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.live().setup;
        change(&mut setup);
        self.send(Command::Choose(setup));
    }

    fn change_people(&mut self, change: impl FnOnce(People) -> People) {
        self.storage.set_people(&change(self.storage.people()));
        self.send(Command::Prefer(self.storage.settings().into(), self.storage.people().into()));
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
        self.view().players.map(|player| player.name.map(|name| name.to_string()).unwrap_or_default())
    }
}
