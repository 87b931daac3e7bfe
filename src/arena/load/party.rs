//! `arena party`: a knockout of mixed games, from its lobby to its champion.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::thread;
use std::time::Instant;

use super::device::{Device, Usage, spread};
use crate::contests::party::{Fixture, Games, Plan, Slot};
use crate::online::party::{PartyAction, PartyInvite};
use crate::rules::Name;

/// What one member saw.
#[derive(Default)]
struct Report {
    usage: Usage,
    champion: usize,
    /// When they last tapped in each of their matches.
    tapped: BTreeMap<Fixture, Instant>,
    /// When each result first showed in their standings.
    shown: BTreeMap<Fixture, Instant>,
}

pub fn run(port: u16, members: usize) -> io::Result<()> {
    let mut organiser = Device::new(port, 0);
    let id = organiser.rooms.organise(Plan::Knockout(Games::Mixed), None);
    let invite = &organiser.rooms.party(id).expect("it was just made").invite.clone();
    let reports: Vec<Report> = thread::scope(|scope| {
        let guest = |nth: usize| scope.spawn(move || take_part(Device::new(port, nth as u64), invite, nth, members));
        let guests: Vec<_> = (1..members).map(guest).collect();
        let own = take_part(organiser, invite, 0, members);
        guests
            .into_iter()
            .map(|thread| thread.join().expect("a guest's thread ends"))
            .chain([own])
            .collect::<io::Result<_>>()
    })?;
    if reports.iter().any(|report| report.champion != reports[0].champion) {
        return Err(io::Error::other("the members ended with different champions"));
    }

    let last_tap = |fixture: &Fixture| reports.iter().filter_map(|report| report.tapped.get(fixture)).max();
    let shown = reports.iter().flat_map(|report| &report.shown);
    let delays = shown.filter_map(|(fixture, time)| Some(time.duration_since(*last_tap(fixture)?)));
    let mut out = io::stdout().lock();
    writeln!(out, "A knockout of {members}. Last tap to each member's standings: {}", spread(delays.collect()))?;
    let mut by_matches = BTreeMap::<_, Vec<_>>::new();
    reports.iter().for_each(|report| by_matches.entry(report.tapped.len()).or_default().push(report.usage));
    writeln!(out, "Matches played  members  the most: events  KB sent  KB received")?;
    for (matches, usages) in by_matches {
        let most = |count: fn(&Usage) -> usize| usages.iter().map(count).max().unwrap_or(0);
        let (sent, received) = (most(|it| it.bytes_sent) as f64 / 1e3, most(|it| it.bytes_received) as f64 / 1e3);
        writeln!(out, "{matches:>14}{:>9}{:>18}{sent:>9.1}{received:>13.1}", usages.len(), most(|it| it.events))?;
    }
    writeln!(out, "#/party/{}", invite.to_link())
}

fn take_part(mut device: Device, invite: &PartyInvite, nth: usize, members: usize) -> io::Result<Report> {
    let id = device.rooms.follow(invite);
    device.rooms.join_party(id, Name::new(&format!("Member {}", nth + 1)).map_err(io::Error::other)?);
    device.rooms.show_party(id);
    let mut report = Report::default();
    loop {
        device.turn()?;
        let party = device.rooms.party(id).expect("no party is left");
        let tournament = party.tournament();
        for decision in tournament.iter().flat_map(|tournament| tournament.slots()).filter_map(Slot::decision) {
            report.shown.entry(decision.fixture).or_insert_with(Instant::now);
        }
        if let Some(champion) = tournament.and_then(|tournament| tournament.champion()).filter(|_| !party.has_unsent())
        {
            return Ok(Report { usage: device.usage, champion, ..report });
        } else if let Some((fixture, room)) = party.next_match() {
            device.rooms.show(room);
            if device.play_when_ready(room)? {
                report.tapped.insert(fixture, Instant::now());
            }
        } else if party.is_organiser() && !party.is_fixed() && party.members().len() == members {
            device.rooms.act_in_party(id, PartyAction::Start);
        }
    }
}
