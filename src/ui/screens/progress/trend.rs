//! Whether a person is improving, by a measure of their choices and not of their results.

use std::cmp::Ordering;
use std::task::{Poll, ready};

use yew::prelude::*;

use super::Matches;
use crate::games::GameKind;
use crate::local::PersonId;
use crate::storage::history::Summary;
use crate::storage::stats::Change;
use crate::ui::games::{Trend, ui_of};
use crate::ui::hooks::use_job;
use crate::ui::text::{percent, t};
use crate::ui::widgets::LineChart;

/// The axis runs between multiples of this many percent, just outside the scores.
const AXIS_STEP: i32 = 10;

#[derive(Properties, PartialEq)]
pub struct SkillTrendProps {
    pub kind: GameKind,
    pub person: PersonId,
    pub matches: Matches,
}

#[component]
pub fn SkillTrend(props: &SkillTrendProps) -> Html {
    let judged = use_job((props.kind, props.person, props.matches.clone()), |(kind, person, matches), _| {
        let trend = trend_of(*kind, *person, &matches.0).filter(|trend| trend.points.len() >= Change::FEWEST_SCORES);
        let (mut trend, mut shares) = (trend, Vec::new());
        move |_: &_| {
            let Some(Trend { title, points }) = &mut trend else { return Poll::Ready(None) };
            let Some(oldest) = points.last_mut() else { return Poll::Ready(Some((*title, shares.clone()))) };
            shares.push(ready!(oldest()));
            points.pop();
            Poll::Pending
        }
    });
    let Some(Some((title, shares))) = judged.as_deref() else { return Html::default() };
    let values: Vec<_> = shares.iter().map(|share| f64::from(share * 100.0)).collect();
    let steps = || values.iter().map(|value| *value as i32 / AXIS_STEP);
    let high = (AXIS_STEP * (steps().max().unwrap_or(0) + 1)).min(100);
    let low = (AXIS_STEP * steps().min().unwrap_or(0)).min(high - AXIS_STEP);
    let legend = Change::of(shares).map(change_in_words).unwrap_or_default();
    html! { <LineChart title={*title} {legend} {values} {low} {high} is_percent=true /> }
}

fn trend_of(kind: GameKind, person: PersonId, latest_first: &[Summary]) -> Option<Trend> {
    // A match with hints or undos says little of the player.
    let counts = |it: &&Summary| it.id.kind == kind && it.outcome().is_some() && !it.hinted && !it.undone;
    let with_seat = |summary| Some((summary, Summary::seat_of(summary, person)?));
    let mut own: Vec<_> = latest_first.iter().filter(counts).filter_map(with_seat).collect();
    // Matches with another fleet than the latest are no measure of it.
    let latest = own.first()?.0;
    own.retain(|(summary, _)| summary.options.for_record() == latest.options.for_record());
    ui_of(&latest.board).trend(&own)
}

pub fn change_in_words(Change { before, now, direction }: Change) -> String {
    match direction {
        Ordering::Greater => t!(progress.better, before = percent(before), now = percent(now)),
        Ordering::Less => t!(progress.worse, before = percent(before), now = percent(now)),
        Ordering::Equal => t!(progress.steady, about = percent(before.midpoint(now))),
    }
}
