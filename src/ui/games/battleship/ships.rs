//! Ships in words and pictures.

use yew::prelude::*;

use crate::games::battleship::{Cells, Ship, Variant};
use crate::ui::text::{Opponent, Text, t};
use crate::ui::widgets::{Face, Mood, Svg};

pub fn ship_name(length: usize) -> Text {
    let names = [t!(ship.patrol_boat), t!(ship.submarine), t!(ship.destroyer), t!(ship.battleship), t!(ship.carrier)];
    names[length.clamp(1, names.len()) - 1]
}

#[derive(Properties, PartialEq)]
pub struct HullsProps {
    pub ships: Vec<Ship>,
    #[prop_or_default]
    pub wrecks: Cells,
    #[prop_or_default]
    pub selected: Option<Ship>,
}

/// The ships that lie under a sea's grid.
#[component]
pub fn Hulls(props: &HullsProps) -> Html {
    let hull = |&ship: &Ship| {
        let (first, length) = (ship.first(), ship.length());
        let class = classes!(
            ship.is_vertical().then_some("vertical"),
            props.wrecks.contains(first).then_some("sunk"),
            (props.selected == Some(ship)).then_some("selected"),
        );
        html! {
            <span {class} style={format!("--row:{};--column:{};--length:{length}", first.row(), first.column())}>
                <Hull {length} />
            </span>
        }
    };
    html! { <div class="hulls">{for props.ships.iter().map(hull)}</div> }
}

#[derive(Properties, PartialEq)]
pub struct HullProps {
    pub length: usize,
}

/// A ship seen from above, bow to the right.
#[component]
pub fn Hull(&HullProps { length }: &HullProps) -> Html {
    html! { <Svg class="hull" view_box={format!("0 0 {} 20", length * 20)} shapes={hull_shapes(length)} /> }
}

fn hull_shapes(length: usize) -> String {
    let bow = length * 20 - 11;
    // The bridge and all the guns are one path, as each element slows the start of a battle.
    let fitting = |section: usize| match section * 20 + 5 {
        x if section != (length - 1) / 2 => format!("M{x} 10a3 3 0 0 1 5.9-.7H{}v1.4h-4.1A3 3 0 0 1 {x} 10", x + 10),
        x => format!("M{} 6.5h{1}q2 0 2 2v3q0 2-2 2h-{1}q-2 0-2-2v-3q0-2 2-2", x + 3, if length > 1 { 9 } else { 2 }),
    };
    let fittings: String = (0..length).map(fitting).collect();
    format!(r#"<path class="deck" d="M5 3H{bow}q7 1 10 7-3 6-10 7H5q-3 0-3-3V6q0-3 3-3z"/><path d="{fittings}"/>"#)
}

#[derive(Properties, PartialEq)]
pub struct RosterProps {
    pub caption: AttrValue,
    pub variant: Variant,
    /// The lengths of the ships that are not sunk, longest first.
    pub afloat: Vec<usize>,
    /// The computer whose fleet it is.
    #[prop_or_default]
    pub face: Option<(Opponent, Mood)>,
}

/// A side's ships, with the sunk ones struck out.
#[component]
pub fn Roster(RosterProps { caption, variant, afloat, face }: &RosterProps) -> Html {
    let mut unsunk = afloat.iter().peekable();
    let ship = |length: &usize| {
        let style = format!("--length:{length}");
        match unsunk.next_if_eq(&length) {
            Some(_) => html! { <i role="img" aria-label={ship_name(*length)} {style} /> },
            None => html! { <i class="sunk" {style} /> },
        }
    };
    html! {
        <div class="roster">
            if let Some((opponent, mood)) = *face {
                <Face {opponent} {mood} />
            }
            <p>
                <bdi>{caption}</bdi>
                <span>{t!(battleship.count_afloat, afloat = afloat.len(), all = variant.lengths().len())}</span>
            </p>
            <div>{for variant.lengths().iter().map(ship)}</div>
        </div>
    }
}
