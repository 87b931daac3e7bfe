//! The connection test of one relay: an event must reach a second connection live, and be read back.

use super::message::Trouble;
use super::relay::{Relay, RelayEvent, SocketEvent};
use super::wanted::Wanted;
use crate::online::event::Event;

/// How long a relay has to return an event that it has taken. Some do not return one straight away.
const READ_BACK_MILLIS: u64 = 10_000;
const RETRY_MILLIS: u64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestResult {
    Testing,
    Works,
    Fails(Trouble),
}

pub(super) struct ConnectionTest {
    pub reader: Relay,
    pub writer: Relay,
    pub result: TestResult,
    probe: Event,
    taken_at: Option<u64>,
    asks_again_at: u64,
    came_live: bool,
    is_read_back: bool,
}

impl ConnectionTest {
    pub(super) fn new(address: &str, probe: Event) -> Self {
        Self {
            reader: Relay::at(address.to_owned()),
            writer: Relay::at(address.to_owned()),
            result: TestResult::Testing,
            probe,
            taken_at: None,
            asks_again_at: 0,
            came_live: false,
            is_read_back: false,
        }
    }

    /// Does what is due, and tells when to be asked again.
    pub(super) fn step(&mut self, is_visible: bool, now: u64) -> Option<u64> {
        let mut wakes = Vec::new();
        if self.result == TestResult::Testing {
            let listening = || Wanted { room: self.probe.room, ..Wanted::default() };
            if let Some(taken_at) = self.taken_at.filter(|_| is_visible) {
                if self.asks_again_at <= now {
                    self.reader.ask_again(self.probe.room, now);
                    self.asks_again_at = now + RETRY_MILLIS;
                }
                wakes.push(self.asks_again_at.min(taken_at + READ_BACK_MILLIS));
            }
            wakes.extend(self.reader.step(&[listening()], is_visible, now));
            if self.reader.read_of(self.probe.room).is_some() {
                wakes.extend(self.writer.step(&[Wanted { event: Some(&self.probe), ..listening() }], is_visible, now));
            }
            self.result = self.judge(now);
        }
        if self.result == TestResult::Testing {
            return wakes.into_iter().min();
        }
        self.reader.step(&[], is_visible, now);
        self.writer.step(&[], is_visible, now)
    }

    pub(super) fn hear_reader(&mut self, event: SocketEvent, now: u64) {
        match self.reader.hear(event, now) {
            Some(RelayEvent::Live(event)) => self.came_live |= event == self.probe,
            Some(RelayEvent::Stored(events)) => self.is_read_back |= events.contains(&self.probe),
            _ => {}
        }
    }

    pub(super) fn hear_writer(&mut self, event: SocketEvent, now: u64) {
        if let Some(RelayEvent::Delivered(_)) = self.writer.hear(event, now) {
            self.taken_at = Some(now);
        }
    }

    fn judge(&self, now: u64) -> TestResult {
        let is_late = self.taken_at.is_some_and(|taken_at| now >= taken_at + READ_BACK_MILLIS);
        match self.reader.trouble().or(self.writer.trouble()) {
            _ if self.came_live && self.is_read_back => TestResult::Works,
            Some(trouble) => TestResult::Fails(trouble),
            None if !is_late => TestResult::Testing,
            None if self.is_read_back => TestResult::Fails(Trouble::NotLive),
            None => TestResult::Fails(Trouble::Forgets),
        }
    }
}
