//! `arena load`: the app's own rooms, a thread for each player, through one real relay.

mod player;

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::{Mutex, mpsc};
use std::thread;

use crate::games::GameKind;
use player::{Player, Usage};

pub(super) fn run(port: u16, matches: usize) -> io::Result<()> {
    let kinds: Vec<_> = GameKind::ALL.iter().copied().filter(|kind| kind.info().has_seats).take(matches).collect();
    let (in_flight, kind_of) = (&Mutex::new(HashMap::new()), |nth: usize| kinds[nth % kinds.len()]);
    let seats: Vec<Usage> = thread::scope(|scope| {
        let start = |nth: usize| {
            let (send, receive) = mpsc::channel();
            let player = move |role: u64| Player::new(port, 2 * nth as u64 + role, in_flight);
            [scope.spawn(move || player(0).host(kind_of(nth), &send)), scope.spawn(move || player(1).join(&receive))]
        };
        let threads: Vec<_> = (0..matches).flat_map(start).collect();
        threads.into_iter().map(|thread| thread.join().expect("a player's thread ends")).collect::<io::Result<_>>()
    })?;
    if let Some(nth) = seats.chunks(2).position(|pair| pair[0].record != pair[1].record) {
        return Err(io::Error::other(format!("the two sides of match {nth} ended with different records")));
    }

    let mut out = io::stdout().lock();
    let mut delays: Vec<_> = seats.iter().flat_map(|seat| &seat.delays).collect();
    delays.sort();
    let [median, high, worst] = [50, 95, 100].map(|percent| delays[(delays.len() - 1) * percent / 100]);
    writeln!(
        out,
        "{matches} matches at once. Sent to checked: median {median:.1?}, 95% {high:.1?}, worst {worst:.1?}"
    )?;
    writeln!(out, "A match of       taps  events  KB sent  KB received")?;
    for &kind in &kinds {
        let pairs: Vec<_> = seats.chunks(2).enumerate().filter(|(nth, _)| kind_of(*nth) == kind).collect();
        let mean = |count: fn(&Usage) -> usize| {
            pairs.iter().flat_map(|(_, pair)| *pair).map(count).sum::<usize>() as f64 / pairs.len() as f64
        };
        let (taps, events) = (mean(|seat| seat.taps), mean(|seat| seat.events));
        let (sent, received) = (mean(|seat| seat.bytes_sent) / 1e3, mean(|seat| seat.bytes_received) / 1e3);
        writeln!(out, "{:<14}{taps:>7.1}{events:>8.1}{sent:>9.1}{received:>13.1}", kind.slug())?;
    }
    Ok(())
}
