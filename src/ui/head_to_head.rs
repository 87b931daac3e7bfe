//! Two people's record, overall and by game.

use yew::prelude::*;

use super::screens::about;
use super::text::{Names, Text, t};
use super::widgets::{bar, block, isolated, paragraph};
use crate::local::Occupant;
use crate::rules::{GameKind, Seat};
use crate::storage::rivalries::{HeadToHead, Rivalry};

pub(super) fn record(names: &Names, record: &HeadToHead) -> Html {
    let played = GameKind::ALL.iter().zip(record.0).filter(|(_, counts)| *counts != [0; 3]);
    let sides = block("sides", Seat::BOTH.map(|seat| isolated(&names[seat])).into());
    let games = played.map(|(kind, counts)| line(about(*kind).short_title, counts));
    block("stack record", [sides, line(t!(pair.overall), record.overall())].into_iter().chain(games).collect())
}

/// Under the names of their latest match.
pub(super) fn rivalry(rivalry @ Rivalry { players, occupants, .. }: &Rivalry) -> Html {
    let names = if occupants[1] == Occupant::Friend {
        Names::with_friend(players, Seat::Two)
    } else {
        Names::of(players, true)
    };
    rivalry_between(&names, rivalry)
}

pub(super) fn rivalry_between(names: &Names, Rivalry { record: counts, cups: [one, two], .. }: &Rivalry) -> Html {
    let cups = (one + two > 0).then(|| paragraph("note", &t!(pair.cups, one, two)));
    Html::from_iter([record(names, counts), cups.unwrap_or_default()])
}

fn line(title: Text, counts @ [one, count, two]: [usize; 3]) -> Html {
    let score = if count == 0 { t!(history.score, one, two) } else { t!(pair.with_draws, one, two, count) };
    bar(&title, &score, counts.map(|share| share as f64 / (one + count + two).max(1) as f64))
}
