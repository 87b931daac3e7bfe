//! Gives the device's rooms their sockets and their clock, whatever screen is up.

use std::cell::{Cell, Ref, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::observable::Observable;
use crate::browser::network::{self, Socket};
use crate::browser::page::{self, Visibility};
use crate::browser::timer::Alarm;
use crate::browser::{clock, entropy, local_storage, tabs, title};
use crate::online::{SocketCommand, SocketEvent};
use crate::session::{Platform, RoomEffects, Rooms};
use crate::storage::Storage;

const LIST_FILE: &str = "relays.txt";
const LIST_RETRY_MILLIS: u32 = 10_000;

pub struct RoomHub {
    rooms: Rc<RefCell<Rooms>>,
    /// It is set whenever any room may have changed.
    pub changes: Observable<()>,
    /// By the numbers that the relay pool gives them.
    sockets: RefCell<BTreeMap<usize, Socket>>,
    wake: Cell<Option<Alarm>>,
    /// The list of relays is on its way, or has just failed to come.
    has_asked: Cell<bool>,
    ask_again: Cell<Option<Alarm>>,
}

struct Browser;

impl Platform for Browser {
    fn time(&self) -> u64 {
        clock::now()
    }

    fn elapsed(&self) -> u64 {
        clock::elapsed() as u64
    }

    fn entropy(&self) -> [u8; 32] {
        entropy()
    }

    fn has_other_tabs(&self) -> bool {
        tabs::has_met_another()
    }

    fn is_visible(&self) -> bool {
        !page::document().hidden()
    }
}

impl RoomHub {
    pub(super) fn new(storage: Rc<Storage>) -> Rc<Self> {
        Rc::new(Self {
            rooms: Rc::new(RefCell::new(Rooms::new(storage, Rc::new(Browser)))),
            changes: Observable::new(()),
            sockets: RefCell::default(),
            wake: Cell::default(),
            has_asked: Cell::default(),
            ask_again: Cell::default(),
        })
    }

    pub(super) fn start(self: &Rc<Self>) {
        let hub = self.clone();
        let on_write = move |key: &str| {
            if let Some(id) = Storage::room_under(key) {
                hub.change(|rooms| rooms.hear_of_write(id));
            } else if Storage::is_of_party(key) {
                hub.change(|rooms| rooms.hear_of_party_write(key));
            }
        };
        local_storage::on_write_elsewhere(on_write).forget();
        let hub = self.clone();
        network::on_change(move || {
            hub.has_asked.set(false);
            hub.change(Rooms::reconnect);
        });
        let hub = self.clone();
        page::on_visibility(Visibility::Hidden, move || hub.change(Rooms::hide));
        tabs::greet();
        self.run();
    }

    /// The borrow must end before the next [`Self::change`].
    pub fn rooms(&self) -> Ref<'_, Rooms> {
        self.rooms.borrow()
    }

    /// The rooms, for a session's source. Its host calls [`Self::run`] when it has changed them.
    pub fn shared_rooms(&self) -> Rc<RefCell<Rooms>> {
        self.rooms.clone()
    }

    pub fn change<T>(self: &Rc<Self>, change: impl FnOnce(&mut Rooms) -> T) -> T {
        let result = change(&mut self.rooms.borrow_mut());
        self.run();
        result
    }

    /// Has the rooms do what is due, carries out their effects, and tells the screens.
    pub fn run(self: &Rc<Self>) {
        let RoomEffects { needs_list, commands, wake } = self.rooms.borrow_mut().run();
        let hub = self.clone();
        self.wake.set(wake.map(|millis| Alarm::new(millis, move || hub.run())));
        if needs_list && !self.has_asked.replace(true) {
            let hub = self.clone();
            network::fetch_text(LIST_FILE, move |list| hub.take_list(list));
        }
        let refused: Vec<_> =
            commands.into_iter().filter_map(|(number, command)| self.obey(number, command).err()).collect();
        for number in refused {
            self.change(|rooms| rooms.hear(number, SocketEvent::Closed));
        }
        title::set_count(self.rooms().count_awaiting());
        self.changes.set(());
    }

    /// Fails with the number of a socket that the browser would not open.
    fn obey(self: &Rc<Self>, number: usize, command: SocketCommand) -> Result<(), usize> {
        let mut sockets = self.sockets.borrow_mut();
        match command {
            SocketCommand::Open(address) => {
                let hub = self.clone();
                let hear = move |event| hub.change(|rooms| rooms.hear(number, event));
                sockets.insert(number, Socket::open(&address, hear).ok_or(number)?);
            }
            SocketCommand::Send(text) => {
                if let Some(socket) = sockets.get(&number) {
                    socket.send(&text);
                }
            }
            SocketCommand::Close => drop(sockets.remove(&number)),
        }
        Ok(())
    }

    fn take_list(self: &Rc<Self>, list: Option<String>) {
        let hub = self.clone();
        let ask_again = move || {
            hub.has_asked.set(false);
            hub.run();
        };
        self.ask_again.set(list.is_none().then(|| Alarm::new(LIST_RETRY_MILLIS, ask_again)));
        self.change(|rooms| rooms.take_list(list.as_deref()));
    }
}
