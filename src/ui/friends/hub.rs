//! Gives the device's rooms their sockets and their clock, whatever screen is up.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use crate::browser::network::{self, Socket};
use crate::browser::page::{self, Visibility};
use crate::browser::timer::Alarm;
use crate::browser::{clock, entropy, local_storage, tabs, title};
use crate::online::{SocketCommand, SocketEvent};
use crate::session::{Platform, RoomEffects, Rooms};
use crate::storage::Storage;
use crate::ui::app::app;

const LIST_FILE: &str = "relays.txt";
const LIST_RETRY_MILLIS: u32 = 10_000;

struct Hub {
    rooms: RefCell<Rooms>,
    /// By their relays' numbers.
    sockets: RefCell<Vec<Option<Socket>>>,
    wake: Cell<Option<Alarm>>,
    /// Whether the list of relays is on its way, or has just failed to come.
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

thread_local! {
    static HUB: &'static Hub = Box::leak(Box::new(Hub {
        rooms: Rooms::new(app().storage.clone(), Rc::new(Browser)).into(),
        sockets: RefCell::default(),
        wake: Cell::default(),
        has_asked: Cell::default(),
        ask_again: Cell::default(),
    }));
}

fn hub() -> &'static Hub {
    HUB.with(|hub| *hub)
}

pub(in crate::ui) fn start() {
    let hear_of_write = |key: &str| {
        Storage::room_under(key).into_iter().for_each(|id| change(|rooms| rooms.hear_of_write(id)));
    };
    local_storage::on_write_elsewhere(Box::new(hear_of_write)).forget();
    network::on_change(|| {
        hub().has_asked.set(false);
        change(Rooms::reconnect);
    });
    page::on_visibility(Visibility::Hidden, || change(Rooms::hide));
    tabs::greet();
    run();
}

/// After an import or an erase.
pub(in crate::ui) fn reread() {
    change(Rooms::reread);
}

/// It must be let go of before the next [`change`].
pub(super) fn rooms() -> Ref<'static, Rooms> {
    hub().rooms.borrow()
}

pub(super) fn change<Out>(change: impl FnOnce(&mut Rooms) -> Out) -> Out {
    let out = change(&mut hub().rooms.borrow_mut());
    run();
    out
}

fn run() {
    let hub = hub();
    let RoomEffects { needs_list, commands, wake } = hub.rooms.borrow_mut().run();
    hub.wake.set(wake.map(|millis| Alarm::new(millis, run)));
    if needs_list && !hub.has_asked.replace(true) {
        network::fetch_text(LIST_FILE, take_list);
    }
    let refused: Vec<_> = commands.into_iter().filter_map(|(number, order)| obey(number, order).err()).collect();
    refused.into_iter().for_each(|number| hear(number, SocketEvent::Closed));
    title::set_count(rooms().all().iter().filter(|open| rooms().awaits_player(open)).count());
    app().redraw();
}

/// Fails with the number of a socket that the browser would not open.
fn obey(number: usize, order: SocketCommand) -> Result<(), usize> {
    let mut sockets = hub().sockets.borrow_mut();
    let length = sockets.len().max(number + 1);
    sockets.resize_with(length, || None);
    match order {
        SocketCommand::Open(address) => sockets[number] = Some(Socket::open(&address, number, hear).ok_or(number)?),
        SocketCommand::Send(text) => sockets[number].iter().for_each(|socket| socket.send(&text)),
        SocketCommand::Close => sockets[number] = None,
    }
    Ok(())
}

fn hear(number: usize, event: SocketEvent) {
    change(|rooms| rooms.hear(number, event));
}

fn take_list(list: Option<String>) {
    let ask_again = || change(|_| hub().has_asked.set(false));
    hub().ask_again.set(list.is_none().then(|| Alarm::new(LIST_RETRY_MILLIS, ask_again)));
    change(|rooms| rooms.take_list(list.as_deref()));
}
