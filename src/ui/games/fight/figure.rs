//! How a fighter looks.

use yew::prelude::*;

use super::presets;
use crate::rules::{BySeat, Seat};
use crate::ui::widgets::Svg;

/// Health, attack and defense, at which each begins to show and at which it shows in full. They are Build's range.
const RANGES: [(u16, u16); 3] = [(70, 170), (20, 30), (10, 20)];

#[derive(Properties, PartialEq)]
pub struct FigureProps {
    /// Where it stands.
    pub side: Seat,
    /// Its health, attack and defense, if they are known.
    #[prop_or_default]
    pub stats: Option<[u16; 3]>,
}

/// A fighter with a preset's stats has its costume, under any name. The boxer is a symbol in `index.html`.
#[component]
pub fn Figure(&FigureProps { side, stats }: &FigureProps) -> Html {
    const BOXER: &str = r##"<use href="#boxer"/>"##;
    let shapes = match (stats.and_then(presets::costume), stats) {
        (Some([behind, before]), _) => format!("{behind}{BOXER}{before}"),
        (None, Some(stats)) => format!("{BOXER}{}", physique(stats)),
        (None, None) => BOXER.to_owned(),
    };
    html! { <Svg class={BySeat("fighter one", "fighter two")[side]} view_box="0 0 104 120" {shapes} /> }
}

/// Health widens the body, attack swells the gloves, and defense adds a helmet and a growing shield.
fn physique(stats: [u16; 3]) -> String {
    let [health, attack, defense] = std::array::from_fn(|index| {
        let (low, high) = RANGES[index];
        10 * (stats[index].clamp(low, high) - low) / (high - low)
    });
    let body = format!(r#"cx="44" cy="57" rx="{}" ry="{}""#, 11 + 2 * health, 18 + 2 * health / 3);
    let mut shapes = format!(r##"<ellipse {body}/><ellipse {body} fill="#fff" opacity=".3"/>"##);
    if defense >= 2 {
        shapes += r#"<path class="steel" d="M31 19a16 16 0 0 1 32-2l-19 1v12h-9z"/>"#;
    }
    let (arm, glove) = (8 + attack / 2, 8 + attack);
    shapes += &format!(r#"<path class="arm" stroke-width="{arm}" d="m50 44 15 10 13-10"/>"#);
    shapes += &format!(r#"<circle class="glove" cx="83" cy="39" r="{}"/>"#, glove + 1);
    shapes += &format!(r#"<path class="arm" stroke-width="{arm}" d="m38 44 4 16 15-5"/>"#);
    shapes += &format!(r#"<circle class="glove" cx="62" cy="54" r="{glove}"/>"#);
    if defense >= 4 {
        let shield = 4 + 2 * defense;
        shapes += &format!(r#"<circle class="steel" cx="56" cy="66" r="{shield}"/>"#);
        shapes += &format!(r#"<circle cx="56" cy="66" r="{}"/>"#, shield / 3);
    }
    shapes
}
