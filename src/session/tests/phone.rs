//! A device with rooms, for the tests of links and of relays.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::*;
use crate::games::{AnyIllegal, AnyMove};
use crate::online::tests::{NOW, bytes};
use crate::online::{Event, Invite, Room, RoomAction, RoomId, Terms};
use crate::storage::backup::Import;
use crate::storage::history::{Scope, Summary};
use crate::storage::in_memory::InMemoryStore;

/// What all the phones of a test have in common.
#[derive(Clone, Default)]
pub(super) struct World {
    /// Milliseconds since the test began.
    pub elapsed: Rc<Cell<u64>>,
    pub is_hidden: Rc<Cell<bool>>,
    pub has_other_tabs: bool,
}

struct Browser(World, RefCell<Dice>);

impl Platform for Browser {
    fn time(&self) -> u64 {
        NOW * 1_000 + self.elapsed()
    }

    fn elapsed(&self) -> u64 {
        self.0.elapsed.get()
    }

    fn entropy(&self) -> [u8; 32] {
        bytes(&mut self.1.borrow_mut())
    }

    fn has_other_tabs(&self) -> bool {
        self.0.has_other_tabs
    }

    fn is_visible(&self) -> bool {
        !self.0.is_hidden.get()
    }
}

pub(super) struct Phone {
    pub device: InMemoryStore,
    pub world: World,
    pub rooms: Rooms,
    pub id: RoomId,
    seed: u64,
}

impl Phone {
    /// Opens the app, with no room in hand.
    pub(super) fn open(device: InMemoryStore, world: World, seed: u64) -> Self {
        let browser = Browser(world.clone(), Dice::stream(seed, device.tabs_opened.get()).into());
        Self { rooms: Rooms::new(device.tab().into(), Rc::new(browser)), device, world, id: RoomId([0; 16]), seed }
    }

    pub(super) fn invite(&mut self, kind: GameKind) {
        self.id = self.rooms.invite(Terms::for_invite(AnyOptions::for_friends(kind)), None).unwrap();
    }

    pub(super) fn join(&mut self, host: &Self) {
        self.id = self.rooms.join(&Invite::from_link(&host.room().invite().to_link()).unwrap(), None).unwrap();
    }

    pub(super) fn another_tab(&self) -> Self {
        Self { id: self.id, ..Self::open(self.device.clone(), self.world.clone(), self.seed) }
    }

    pub(super) fn room(&self) -> &Room {
        &self.rooms.get(self.id).unwrap().room
    }

    pub(super) fn awaits_player(&self) -> bool {
        self.rooms.awaits_player(self.rooms.get(self.id).unwrap())
    }

    pub(super) fn steps(&self) -> usize {
        self.room().state.current_match().played.steps().len()
    }

    pub(super) fn link(&mut self) -> Event {
        Event::from_link(&self.rooms.move_link(self.id).unwrap()).unwrap()
    }

    pub(super) fn tell(&mut self, friend: &mut Self) -> Opened {
        friend.rooms.open_move(&self.link())
    }

    pub(super) fn mark(&mut self, cell: &str) -> Result<(), AnyIllegal> {
        self.rooms.act(self.id, RoomAction::Play(AnyMove::TicTacToe(cell.parse().unwrap())))
    }

    /// As it would be after a reload.
    pub(super) fn history(&self) -> Vec<Summary> {
        let storage = self.device.tab();
        run(&storage, storage.scan(Scope::All, usize::MAX))
    }

    pub(super) fn records(&self) -> Vec<String> {
        self.history().into_iter().map(|summary| summary.record).collect()
    }

    pub(super) fn backup(&self) -> String {
        let storage = self.device.tab();
        run(&storage, storage.export())
    }

    pub(super) fn import(&mut self, backup: &str) {
        let storage = self.device.tab();
        let mut import = Import::new(backup, &storage).unwrap();
        run(&storage, |storage| import.advance(storage)).unwrap();
        self.rooms.reread();
    }
}
