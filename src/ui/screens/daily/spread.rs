use yew::prelude::*;

use crate::ui::app::use_app;
use crate::ui::text::t;

/// The fewest shots in each bar after the first. Par is about 56.
const EDGES: [usize; 5] = [45, 50, 55, 60, 65];

#[derive(Properties, PartialEq)]
pub struct SpreadProps {
    /// The score whose bar stands out.
    pub shots: usize,
}

/// How many of the finished days took how many shots.
#[component]
pub fn Spread(props: &SpreadProps) -> Html {
    let (app, bar_of) = (use_app(), |shots: usize| EDGES.partition_point(|edge| *edge <= shots));
    let scores = use_memo((), |()| app.storage.daily_scores());
    let mut days = [0; EDGES.len() + 1];
    for &shots in scores.iter() {
        days[bar_of(shots)] += 1;
    }
    // Storage may have refused this day's score.
    days[bar_of(props.shots)] = days[bar_of(props.shots)].max(1);
    let most = days.into_iter().max().unwrap_or(1);
    let bar = |(index, count): (usize, usize)| {
        let range = match (index.checked_sub(1).map(|before| EDGES[before]), EDGES.get(index)) {
            (Some(one), Some(next)) => t!(history.score, one, two = next - 1),
            (Some(edge), None) => t!(number.over, figure = edge - 1),
            (None, _) => t!(number.under, figure = EDGES[0]),
        };
        html! {
            <div class={(index == bar_of(props.shots)).then_some("current")}>
                <dt>{range}</dt>
                <dd style={format!("--share:calc({count}/{most})")}>{count}</dd>
            </div>
        }
    };
    html! {
        <figure class="spread">
            <figcaption>{t!(daily.spread)}</figcaption>
            <dl>{for days.into_iter().enumerate().map(bar)}</dl>
        </figure>
    }
}
