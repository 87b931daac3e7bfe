use std::fmt::{Display, Write};

use yew::prelude::*;

use super::{block, element, isolated, svg, words};
use crate::ui::text::Text;

/// Big figures with their captions.
pub(in crate::ui) fn tiles(figures: &[(Text, &dyn Display)]) -> Html {
    let tile =
        |(caption, figure): &(Text, &dyn Display)| block("", vec![words("dt", "", caption), words("dd", "", figure)]);
    element("dl", "tiles", figures.iter().map(tile).collect())
}

/// A labelled bar, split between the colours of seat one, neutral and seat two. Shares are out of one.
pub(in crate::ui) fn bar(left: &dyn Display, right: &dyn Display, shares: [f64; 3]) -> Html {
    let part = |share: f64| html! { <i style={format!("width:{}%", (share * 100.0 + 0.5) as u32)} /> };
    block("meter", vec![isolated(left), isolated(right), block("", shares.map(part).into())])
}

pub(in crate::ui) struct Series {
    pub name: String,
    pub values: Vec<f64>,
}

/// Up to two lines, told apart by dash as well as colour. `figure` words the ends of the axis.
pub(in crate::ui) fn line_chart(
    title: Text,
    series: &[Series],
    range: [i32; 2],
    figure: fn(i32) -> String,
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
    let keys = series.iter().zip(["line0", "line1"]).map(|(series, class)| words("span", class, &series.name));
    let parts = vec![
        words("figcaption", "", &title),
        block("axis", [range[1], range[0]].map(|end| words("span", "", &figure(end))).into()),
        svg("plot", "-3 -3 306 106", &shapes),
        block("legend", keys.collect()),
    ];
    element("figure", "chart", parts)
}
