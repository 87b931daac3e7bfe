//! One device of a load test: the app's own rooms on a real socket, and a Casual player at a brisk human pace.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::net::TcpStream;
use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime};

use tungstenite::{Error, WebSocket};

use crate::games::AnyBot;
use crate::online::{RoomAction, RoomId, SocketCommand, SocketEvent};
use crate::rules::{Dice, Level, Seeds};
use crate::session::{Platform, Rooms};
use crate::storage::in_memory::InMemoryStore;

const THINKING_MILLIS: std::ops::Range<usize> = 500..1_500;
const TIME_LIMIT: Duration = Duration::from_secs(900);

#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub taps: usize,
    pub events: usize,
    pub bytes_sent: usize,
    pub bytes_received: usize,
}

/// The messages of one turn of the device's loop.
#[derive(Default)]
pub(super) struct Traffic {
    /// Each with the time when it was sent.
    pub sent: Vec<(String, Instant)>,
    pub heard: Option<String>,
}

pub(super) struct Device {
    pub rooms: Rooms,
    pub usage: Usage,
    port: u16,
    machine: Rc<Machine>,
    socket: Option<WebSocket<TcpStream>>,
    taps_at: Option<u64>,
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

impl Device {
    pub(super) fn new(port: u16, number: u64) -> Self {
        let dice = Dice::stream(std::process::id().into(), number).into();
        let machine = Rc::new(Machine { started: Instant::now(), dice });
        let mut rooms = Rooms::new(InMemoryStore::default().tab().into(), machine.clone());
        rooms.take_list(Some(&format!("ws://127.0.0.1:{port}")));
        Self { rooms, usage: Usage::default(), port, machine, socket: None, taps_at: None }
    }

    /// Makes the room's next move once the player has thought about it, and tells whether it did.
    pub(super) fn play_when_ready(&mut self, id: RoomId) -> io::Result<bool> {
        let (Some(open), now) = (self.rooms.get(id), self.machine.elapsed()) else { return Ok(false) };
        let (state, mut dice) = (&open.room.state, self.machine.dice.borrow_mut());
        let online = state.current_match();
        if online.due(state.role()).is_none() {
            self.taps_at = None;
            return Ok(false);
        } else if *self.taps_at.get_or_insert(now + (THINKING_MILLIS.start + dice.below(THINKING_MILLIS.len())) as u64)
            > now
        {
            return Ok(false);
        }
        let (seat, seed) = (online.seat(state.role()), dice.next_u64());
        drop(dice);
        let mut computer = AnyBot::new(online.played.kind(), Level::Casual, Seeds { game: seed, run: seed });
        let chosen = computer.choose(&online.board_for(seat, state.own_secret()), seat);
        self.rooms.act(id, RoomAction::Play(chosen)).map_err(io::Error::other)?;
        (self.usage.taps, self.taps_at) = (self.usage.taps + 1, None);
        Ok(true)
    }

    /// Has the rooms do what is due. If they have nothing to send, it first waits for a message, or for the next tap.
    pub(super) fn turn(&mut self) -> io::Result<Traffic> {
        if self.machine.started.elapsed() > TIME_LIMIT {
            return Err(io::Error::other("the play did not finish"));
        }
        let mut traffic = Traffic::default();
        let wake = self.send_due(&mut traffic)?;
        if traffic.sent.is_empty() {
            let until_tap = self.taps_at.map(|time| time.saturating_sub(self.machine.elapsed()));
            traffic.heard = self.listen(wake.map(u64::from).into_iter().chain(until_tap).fold(250, u64::min).max(1))?;
            self.send_due(&mut traffic)?;
        }
        Ok(traffic)
    }

    /// Tells when the rooms are to be asked again.
    fn send_due(&mut self, traffic: &mut Traffic) -> io::Result<Option<u32>> {
        let effects = self.rooms.run();
        for (_, command) in effects.commands {
            match (command, &mut self.socket) {
                (SocketCommand::Open(address), _) => {
                    let stream = TcpStream::connect(("127.0.0.1", self.port))?;
                    stream.set_nodelay(true)?;
                    self.socket = Some(tungstenite::client(address, stream).map_err(io::Error::other)?.0);
                    self.rooms.hear(0, SocketEvent::Opened);
                    return Ok(Some(0));
                }
                (SocketCommand::Send(text), Some(socket)) => {
                    self.usage.events += usize::from(text.starts_with(r#"["EVENT""#));
                    self.usage.bytes_sent += text.len();
                    traffic.sent.push((text.clone(), Instant::now()));
                    socket.send(text.into()).map_err(io::Error::other)?;
                }
                _ => return Err(io::Error::other("the relay stopped answering")),
            }
        }
        Ok(effects.wake)
    }

    fn listen(&mut self, millis: u64) -> io::Result<Option<String>> {
        let Some(socket) = &mut self.socket else { return Ok(None) };
        socket.get_ref().set_read_timeout(Some(Duration::from_millis(millis)))?;
        let text = match socket.read() {
            Err(Error::Io(error)) if [ErrorKind::WouldBlock, ErrorKind::TimedOut].contains(&error.kind()) => {
                return Ok(None);
            }
            message => message.map_err(io::Error::other)?.to_string(),
        };
        self.usage.bytes_received += text.len();
        self.rooms.hear(0, SocketEvent::Text(text.clone()));
        Ok(Some(text))
    }
}

/// "median 3.0ms, 95% 9.1ms, worst 20.4ms".
pub(super) fn spread(mut delays: Vec<Duration>) -> String {
    delays.sort();
    let [median, high, worst] = [50, 95, 100].map(|percent| delays[(delays.len() - 1) * percent / 100]);
    format!("median {median:.1?}, 95% {high:.1?}, worst {worst:.1?}")
}
