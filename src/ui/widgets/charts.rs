use yew::prelude::*;

use super::art::Svg;
use crate::browser::intl;
use crate::rules::Tally;

#[derive(Properties, PartialEq)]
pub struct TileProps {
    pub caption: AttrValue,
    pub figure: AttrValue,
}

/// A big figure with its caption. It belongs in a `<dl class="tiles">`.
#[component]
pub fn Tile(props: &TileProps) -> Html {
    html! { <div><dt>{&props.caption}</dt><dd>{&props.figure}</dd></div> }
}

#[derive(Properties, PartialEq)]
pub struct MeterProps {
    pub left: AttrValue,
    pub right: AttrValue,
    /// The shares of the bar, out of one, in the first side's colour, in grey, and in the second side's.
    #[prop_or_default]
    pub first: f64,
    #[prop_or_default]
    pub neutral: f64,
    #[prop_or_default]
    pub second: f64,
}

/// A bar with a label at each end.
#[component]
pub fn Meter(props: &MeterProps) -> Html {
    let part = |share: f64| html! { <i style={format!("width:{}%", (share * 100.0).round() as u32)} /> };
    html! {
        <div class="meter">
            <bdi>{&props.left}</bdi>
            <bdi>{&props.right}</bdi>
            <div>{for [props.first, props.neutral, props.second].map(part)}</div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct TallyMeterProps {
    pub left: AttrValue,
    pub right: AttrValue,
    pub tally: Tally,
}

#[component]
pub fn TallyMeter(TallyMeterProps { left, right, tally }: &TallyMeterProps) -> Html {
    let share = |count: u32| f64::from(count) / f64::from(tally.total().max(1));
    html! { <Meter {left} {right} first={share(tally.won)} neutral={share(tally.drawn)} second={share(tally.lost)} /> }
}

#[derive(Properties, PartialEq)]
pub struct LineChartProps {
    pub title: AttrValue,
    pub legend: AttrValue,
    pub values: Vec<f64>,
    /// The ends of the axis.
    pub low: i32,
    pub high: i32,
    #[prop_or_default]
    pub is_percent: bool,
    /// The index of a value to mark.
    #[prop_or_default]
    pub marker: Option<usize>,
}

#[component]
pub fn LineChart(props: &LineChartProps) -> Html {
    const WIDTH: usize = 300;
    let last = props.values.len().max(2) - 1;
    let (low, span) = (f64::from(props.low), f64::from((props.high - props.low).max(1)));
    // More points than pixels would only slow the page.
    let shown = props.values.iter().enumerate().filter(|(x, _)| x % last.div_ceil(WIDTH) == 0 || *x == last);
    let points: String =
        shown.map(|(x, y)| format!("{},{} ", x * WIDTH / last, (100.5 - (y - low) / span * 100.0) as i32)).collect();
    let marker =
        props.marker.map(|index| format!(r#"<path class="marker" d="M{} 0V100"/>"#, index.min(last) * WIDTH / last));
    let shapes = format!(
        r#"<path class="rule" d="M0 0H300M0 50H300M0 100H300"/>{}<polyline class="line0" points="{points}"/>"#,
        marker.unwrap_or_default()
    );
    let end = |figure: i32| if props.is_percent { intl::percent(figure as u32) } else { figure.to_string() };
    html! {
        <figure class="chart">
            <figcaption>{&props.title}</figcaption>
            <div class="axis"><span>{end(props.high)}</span><span>{end(props.low)}</span></div>
            <Svg class="plot" view_box="-3 -3 306 106" {shapes} />
            <div class="legend"><span class="line0">{&props.legend}</span></div>
        </figure>
    }
}
