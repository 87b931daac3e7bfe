//! Whether a person is improving, by measures of their choices and not of their results.

use std::task::{Poll, ready};

use yew::prelude::*;

use super::Matches;
use crate::games::GameKind;
use crate::local::PersonId;
use crate::storage::history::Summary;
use crate::ui::games::{Trend, ui_of};
use crate::ui::hooks::use_job;
use crate::ui::text::{Text, percent, t};
use crate::ui::widgets::{Card, LineChart};

/// With fewer points than this, there is no earlier and later to compare.
const FEWEST_POINTS: usize = 4;

#[derive(Properties, PartialEq)]
pub struct TrendsProps {
    pub person: PersonId,
    pub matches: Matches,
}

#[component]
pub fn Trends(props: &TrendsProps) -> Html {
    let charts = use_job((props.person, props.matches.clone()), |(person, matches), _| {
        let mut trends: Vec<_> = trends_of(*person, &matches.0).map(|trend| (trend, Vec::new())).collect();
        move |_: &_| {
            let Some((trend, shares)) = trends.iter_mut().find(|(trend, _)| !trend.points.is_empty()) else {
                return Poll::Ready(trends.drain(..).map(|(trend, shares)| (trend.title, shares)).collect::<Vec<_>>());
            };
            let oldest = trend.points.len() - 1;
            shares.push(ready!(trend.points[oldest]()));
            trend.points.pop();
            Poll::Pending
        }
    });
    html! {
        if let Some(charts) = charts.filter(|charts| !charts.is_empty()) {
            <Card heading={t!(history.form.title)}>
                for (title, shares) in charts.iter() {
                    <TrendChart title={*title} shares={shares.clone()} />
                }
            </Card>
        }
    }
}

fn trends_of(person: PersonId, latest_first: &[Summary]) -> impl Iterator<Item = Trend> {
    let trend_in = move |kind: &GameKind| {
        // A match with hints or undos says little of the player.
        let counts = |summary: &&Summary| {
            summary.id.kind == *kind && summary.outcome().is_some() && !summary.hinted && !summary.undone
        };
        let with_seat = |summary| Some((summary, Summary::seat_of(summary, person)?));
        let mut own: Vec<_> = latest_first.iter().filter(counts).filter_map(with_seat).collect();
        // Matches with another fleet than the latest are no measure of it.
        let latest = own.first()?.0;
        own.retain(|(summary, _)| summary.options.for_record() == latest.options.for_record());
        ui_of(&latest.board).trend(&own)
    };
    GameKind::ALL.iter().filter_map(trend_in).filter(|trend| trend.points.len() >= FEWEST_POINTS)
}

#[derive(Properties, PartialEq)]
struct TrendChartProps {
    title: Text,
    /// Each is out of one, and the oldest comes first.
    shares: Vec<f32>,
}

#[component]
fn TrendChart(TrendChartProps { title, shares }: &TrendChartProps) -> Html {
    let (earlier, later) = shares.split_at(shares.len() / 2);
    let [before, now] = [earlier, later].map(|half| percent(half.iter().sum::<f32>() / half.len() as f32));
    let values: Vec<_> = shares.iter().map(|share| f64::from(share * 100.0)).collect();
    html! {
        <LineChart
            title={*title}
            legend={t!(history.form.trend, before, now)}
            {values}
            low=0
            high=100
            is_percent=true
        />
    }
}
