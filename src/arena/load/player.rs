//! One player of the load test: Casual, at a brisk human pace.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::net::TcpStream;
use std::rc::Rc;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant, SystemTime};

use serde_json::Value;
use tungstenite::{Error, WebSocket};

use crate::games::rpsls::{self, Length};
use crate::games::{AnyBot, AnyOptions, GameKind};
use crate::online::{Invite, Room, RoomAction, RoomId, SocketCommand, SocketEvent, Terms};
use crate::rules::{Dice, Level, Seeds};
use crate::session::{Platform, Rooms};
use crate::storage::in_memory::InMemoryStore;

const THINKING_MILLIS: std::ops::Range<usize> = 500..1_500;
const TIME_LIMIT: Duration = Duration::from_secs(900);

/// By signature: who sent each event, and when.
type InFlight = Mutex<HashMap<String, (u64, Instant)>>;

#[derive(Default)]
pub(super) struct Usage {
    pub taps: usize,
    pub events: usize,
    pub bytes_sent: usize,
    pub bytes_received: usize,
    /// Of each of the friend's events.
    pub delays: Vec<Duration>,
    pub record: String,
}

pub(super) struct Player<'a> {
    number: u64,
    port: u16,
    machine: Rc<Machine>,
    rooms: Rooms,
    socket: Option<WebSocket<TcpStream>>,
    in_flight: &'a InFlight,
    usage: Usage,
}

struct Machine {
    started: Instant,
    dice: RefCell<Dice>,
}

impl Platform for Machine {
    fn time(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
    }

    fn elapsed(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    /// These keys guard nothing.
    fn entropy(&self) -> [u8; 32] {
        std::array::from_fn(|_| self.dice.borrow_mut().next_u64() as u8)
    }

    fn has_other_tabs(&self) -> bool {
        false
    }

    fn is_visible(&self) -> bool {
        true
    }
}

impl<'a> Player<'a> {
    pub(super) fn new(port: u16, number: u64, in_flight: &'a InFlight) -> Self {
        let dice = Dice::stream(std::process::id().into(), number).into();
        let machine = Rc::new(Machine { started: Instant::now(), dice });
        let mut rooms = Rooms::new(InMemoryStore::default().tab().into(), machine.clone());
        rooms.take_list(Some(&format!("ws://127.0.0.1:{port}")));
        Self { number, port, machine, rooms, socket: None, in_flight, usage: Usage::default() }
    }

    pub(super) fn host(mut self, kind: GameKind, guest: &Sender<Invite>) -> io::Result<Usage> {
        let options = match AnyOptions::default_of(kind) {
            AnyOptions::Rpsls(options) => AnyOptions::Rpsls(rpsls::Options { length: Length::FirstTo10, ..options }),
            options => options,
        };
        let id = self.rooms.invite(Terms::for_invite(options), None).expect("it is the first room");
        guest.send(self.room(id).invite()).map_err(io::Error::other)?;
        self.play(id)
    }

    pub(super) fn join(mut self, host: &Receiver<Invite>) -> io::Result<Usage> {
        let id = self.rooms.join(&host.recv().map_err(io::Error::other)?, None).expect("it is the first room");
        self.play(id)
    }

    fn room(&self, id: RoomId) -> &Room {
        &self.rooms.get(id).expect("no room is left").room
    }

    fn play(mut self, id: RoomId) -> io::Result<Usage> {
        let seeds = Seeds { game: self.number, run: self.number };
        let mut computer = AnyBot::new(self.room(id).invite().terms.kind(), Level::Casual, seeds);
        let mut taps_at = None;
        self.rooms.show(id);
        while self.machine.started.elapsed() < TIME_LIMIT {
            let (room, now) = (self.room(id), self.machine.elapsed());
            let online = room.state.current_match();
            if !online.is_open() && room.is_delivered() {
                return Ok(Usage { record: online.played.to_string(), ..self.usage });
            }
            if online.due(room.state.role()).is_some() {
                let pause = THINKING_MILLIS.start + self.machine.dice.borrow_mut().below(THINKING_MILLIS.len());
                if *taps_at.get_or_insert(now + pause as u64) <= now {
                    self.rooms.act(id, choose(room, &mut computer)).map_err(io::Error::other)?;
                    (self.usage.taps, taps_at) = (self.usage.taps + 1, None);
                }
            }
            let effects = self.rooms.run();
            let is_idle = effects.commands.is_empty();
            effects.commands.into_iter().try_for_each(|(_, order)| self.obey(order))?;
            if is_idle {
                let waits = [effects.wake.map(u64::from), taps_at.map(|time| time - now)];
                self.listen(waits.into_iter().flatten().min().unwrap_or(1_000).max(1))?;
            }
        }
        Err(io::Error::other("a match did not finish"))
    }

    fn obey(&mut self, order: SocketCommand) -> io::Result<()> {
        match (order, &mut self.socket) {
            (SocketCommand::Open(address), _) => {
                let stream = TcpStream::connect(("127.0.0.1", self.port))?;
                stream.set_nodelay(true)?;
                self.socket = Some(tungstenite::client(address, stream).map_err(io::Error::other)?.0);
                self.rooms.hear(0, SocketEvent::Opened);
            }
            (SocketCommand::Send(text), Some(socket)) => {
                if let Some(signature) = signature_in(&text) {
                    self.in_flight.lock().expect("no player panics").insert(signature, (self.number, Instant::now()));
                    self.usage.events += 1;
                }
                self.usage.bytes_sent += text.len();
                socket.send(text.into()).map_err(io::Error::other)?;
            }
            _ => return Err(io::Error::other("the relay stopped answering")),
        }
        Ok(())
    }

    fn listen(&mut self, millis: u64) -> io::Result<()> {
        let Some(socket) = &mut self.socket else { return Ok(()) };
        socket.get_ref().set_read_timeout(Some(Duration::from_millis(millis)))?;
        let text = match socket.read() {
            Err(Error::Io(error)) if [ErrorKind::WouldBlock, ErrorKind::TimedOut].contains(&error.kind()) => {
                return Ok(());
            }
            message => message.map_err(io::Error::other)?.to_string(),
        };
        self.usage.bytes_received += text.len();
        let sent = signature_in(&text).and_then(|signature| self.in_flight.lock().ok()?.get(&signature).copied());
        self.rooms.hear(0, SocketEvent::Text(text));
        self.usage.delays.extend(sent.filter(|(sender, _)| *sender != self.number).map(|(_, time)| time.elapsed()));
        Ok(())
    }
}

fn signature_in(message: &str) -> Option<String> {
    Some(serde_json::from_str::<Value>(message).ok()?.as_array()?.last()?["sig"].as_str()?.to_owned())
}

fn choose(room: &Room, computer: &mut AnyBot) -> RoomAction {
    let (online, role) = (room.state.current_match(), room.state.role());
    let seat = online.seat(role);
    RoomAction::Play(computer.choose(&online.board_for(seat, room.state.own_secret()), seat))
}
