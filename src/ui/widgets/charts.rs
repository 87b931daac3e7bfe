use std::fmt::Write;

use yew::prelude::*;

use super::svg;

/// Big figures with their captions.
pub(in crate::ui) fn tiles(figures: Vec<(&str, String)>) -> Html {
    let tile = |(caption, figure): (&str, String)| html! { <div><dt>{caption}</dt><dd>{figure}</dd></div> };
    html! { <dl class="tiles">{for figures.into_iter().map(tile)}</dl> }
}

/// A labelled bar, split between the colours of seat one, neutral and seat two. Shares are out of one.
pub(in crate::ui) fn bar(left: &str, right: &str, shares: [f64; 3]) -> Html {
    let part = |share: f64| html! { <i style={format!("width:{}%", (share * 100.0 + 0.5) as u32)} /> };
    html! {
        <div class="meter">
            <bdi>{left}</bdi>
            <bdi>{right}</bdi>
            <div aria-hidden="true">{for shares.map(part)}</div>
        </div>
    }
}

pub(in crate::ui) struct Series<'a> {
    pub name: &'a str,
    pub values: Vec<f64>,
}

/// Up to two lines, told apart by dash as well as colour. `unit` follows the figures on the axis.
pub(in crate::ui) fn line_chart(
    title: &str,
    series: &[Series],
    range: [i32; 2],
    unit: &str,
    marker: Option<usize>,
) -> Html {
    let last = series.first().map_or(1, |series| series.values.len().max(2) - 1);
    let (low, span) = (f64::from(range[0]), f64::from((range[1] - range[0]).max(1)));
    let mut shapes = String::from(r#"<path class="rule" d="M0 0H300M0 50H300M0 100H300"/>"#);
    if let Some(marker) = marker {
        let _ = write!(shapes, r#"<path class="marker" d="M{} 0V100"/>"#, marker.min(last) * 300 / last);
    }
    for (nth, series) in series.iter().enumerate().rev() {
        // More points than pixels would only slow the page.
        let shown = series.values.iter().enumerate().filter(|(x, _)| x % last.div_ceil(300) == 0 || *x == last);
        let point =
            |(x, y): (usize, &f64)| format!("{},{} ", x * 300 / last, (100.5 - (y - low) / span * 100.0) as i32);
        let _ = write!(shapes, r#"<polyline class="line{nth}" points="{}"/>"#, shown.map(point).collect::<String>());
    }
    let key = |(nth, series): (usize, &Series)| html! { <span class={format!("line{nth}")}>{series.name}</span> };
    html! {
        <figure class="chart">
            <figcaption>{title}</figcaption>
            <div class="axis"><span>{range[1]}{unit}</span><span>{range[0]}{unit}</span></div>
            {svg("plot", "-3 -3 306 106", &shapes)}
            <div class="legend">{for series.iter().enumerate().map(key)}</div>
        </figure>
    }
}
