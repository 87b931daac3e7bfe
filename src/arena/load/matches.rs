//! `arena load`: many matches between friends at once.

use std::collections::HashMap;
use std::io::{self, Write};

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::device::{Device, Usage, spread};
use crate::games::rpsls::{self, Length};
use crate::games::{AnyOptions, GameKind};
use crate::online::{Invite, RoomId, Terms};

/// What one side of a match saw. Events are known by their signatures.
#[derive(Default)]
struct Side {
    usage: Usage,
    record: String,
    sent: HashMap<String, Instant>,
    checked: HashMap<String, Instant>,
}

pub fn run(port: u16, matches: usize) -> io::Result<()> {
    let kinds: Vec<_> = GameKind::ALL.iter().copied().filter(|kind| kind.info().has_seats).take(matches).collect();
    let kind_of = |nth: usize| kinds[nth % kinds.len()];
    let sides: Vec<Side> = thread::scope(|scope| {
        let start = |nth: usize| {
            let (send, receive) = mpsc::channel();
            let device = move |role: u64| Device::new(port, 2 * nth as u64 + role);
            [scope.spawn(move || host(device(0), kind_of(nth), &send)), scope.spawn(move || join(device(1), &receive))]
        };
        let threads: Vec<_> = (0..matches).flat_map(start).collect();
        threads.into_iter().map(|thread| thread.join().expect("a player's thread ends")).collect::<io::Result<_>>()
    })?;
    if let Some(nth) = sides.chunks(2).position(|pair| pair[0].record != pair[1].record) {
        return Err(io::Error::other(format!("the two sides of match {nth} ended with different records")));
    }

    let mut out = io::stdout().lock();
    let delays = sides.chunks(2).flat_map(|pair| delays(&pair[0], &pair[1]).chain(delays(&pair[1], &pair[0])));
    writeln!(out, "{matches} matches at once. Sent to checked: {}", spread(delays.collect()))?;
    writeln!(out, "A match of       taps  events  KB sent  KB received")?;
    for &kind in &kinds {
        let pairs: Vec<_> = sides.chunks(2).enumerate().filter(|(nth, _)| kind_of(*nth) == kind).collect();
        let mean = |count: fn(&Usage) -> usize| {
            pairs.iter().flat_map(|(_, pair)| *pair).map(|side| count(&side.usage)).sum::<usize>() as f64
                / pairs.len() as f64
        };
        let (taps, events) = (mean(|usage| usage.taps), mean(|usage| usage.events));
        let (sent, received) = (mean(|usage| usage.bytes_sent) / 1e3, mean(|usage| usage.bytes_received) / 1e3);
        writeln!(out, "{:<14}{taps:>7.1}{events:>8.1}{sent:>9.1}{received:>13.1}", kind.slug())?;
    }
    Ok(())
}

fn host(mut device: Device, kind: GameKind, guest: &Sender<Invite>) -> io::Result<Side> {
    let options = match AnyOptions::default_of(kind) {
        AnyOptions::Rpsls(options) => AnyOptions::Rpsls(rpsls::Options { length: Length::FirstTo10, ..options }),
        options => options,
    };
    let id = device.rooms.invite(Terms::for_invite(options), None).expect("it is the first room");
    guest.send(device.rooms.get(id).expect("it was just made").room.invite()).map_err(io::Error::other)?;
    play(device, id)
}

fn join(mut device: Device, host: &Receiver<Invite>) -> io::Result<Side> {
    let id = device.rooms.join(&host.recv().map_err(io::Error::other)?, None).expect("it is the first room");
    play(device, id)
}

fn play(mut device: Device, id: RoomId) -> io::Result<Side> {
    let mut side = Side::default();
    device.rooms.show(id);
    loop {
        let room = &device.rooms.get(id).expect("no room is left").room;
        let online = room.state.current_match();
        if !online.is_open() && room.is_delivered() {
            return Ok(Side { record: online.played.to_string(), usage: device.usage, ..side });
        }
        device.play_when_ready(id)?;
        let traffic = device.turn()?;
        side.sent.extend(traffic.sent.iter().filter_map(|(text, time)| Some((signature_in(text)?, *time))));
        if let Some(signature) = traffic.heard.as_deref().and_then(signature_in) {
            side.checked.entry(signature).or_insert_with(Instant::now);
        }
    }
}

fn delays<'a>(from: &'a Side, to: &'a Side) -> impl Iterator<Item = Duration> + 'a {
    from.sent.iter().filter_map(|(signature, sent_at)| Some(to.checked.get(signature)?.duration_since(*sent_at)))
}

fn signature_in(message: &str) -> Option<String> {
    Some(serde_json::from_str::<Value>(message).ok()?.as_array()?.last()?["sig"].as_str()?.to_owned())
}
