//! Two people's record, overall and by game.

use yew::prelude::*;

use crate::games::GameKind;
use crate::local::Occupant;
use crate::rules::{BySeat, Seat, Tally};
use crate::storage::rivalries::{HeadToHead, Rivalry};
use crate::ui::games::about;
use crate::ui::text::{Names, Text, t};
use crate::ui::widgets::TallyMeter;

#[derive(Properties, PartialEq)]
pub struct HeadToHeadRecordProps {
    pub names: Names,
    pub record: HeadToHead,
}

#[component]
pub fn HeadToHeadRecord(HeadToHeadRecordProps { names, record }: &HeadToHeadRecordProps) -> Html {
    let meter = |title: Text, tally: Tally| {
        let (one, two) = (tally.won, tally.lost);
        let score = match tally.drawn as usize {
            0 => t!(history.score, one, two),
            count => t!(pair.with_draws, one, two, count),
        };
        html! { <TallyMeter left={title} right={score} {tally} /> }
    };
    let played = GameKind::ALL.iter().filter(|kind| record.in_game(**kind).total() > 0);
    html! {
        <div class="stack record">
            <div class="sides"><bdi>{&names[Seat::One].name}</bdi><bdi>{&names[Seat::Two].name}</bdi></div>
            {meter(t!(pair.overall), record.overall())}
            {for played.map(|kind| meter(about(*kind).short_title, record.in_game(*kind)))}
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct RivalryRecordProps {
    pub rivalry: Rivalry,
    /// Without these, the two have the names of their latest match.
    #[prop_or_default]
    pub names: Option<Names>,
}

/// Their record, and the cups that each has won.
#[component]
pub fn RivalryRecord(RivalryRecordProps { rivalry, names }: &RivalryRecordProps) -> Html {
    let names = names.clone().unwrap_or_else(|| match rivalry.occupants[Seat::Two] {
        Occupant::Friend => Names::against_friend(&rivalry.players, Seat::Two),
        Occupant::Person(_) | Occupant::Computer(_) => Names::of(&rivalry.players, true),
    });
    let BySeat(one, two) = rivalry.cups;
    html! {
        <>
            <HeadToHeadRecord {names} record={rivalry.record} />
            if one + two > 0 {
                <p class="note">{t!(pair.cups, one, two)}</p>
            }
        </>
    }
}
