use std::rc::Rc;

use yew::prelude::*;

use super::sea::Sea;
use super::ships::Roster;
use crate::games::battleship::coach::HeatMap;
use crate::games::battleship::{Cell, Cells, Fleet, Waters};
use crate::rules::{BySeat, Seat};
use crate::ui::games::Scene;
use crate::ui::text::t;

/// The seat from whose side a battle is drawn.
pub fn own_seat(scene: &Scene, last_shooter: Option<Seat>) -> Seat {
    // When a match between two people ends, the grids stay the way round that the winner saw them.
    let holder = scene.viewer.or(last_shooter.filter(|_| scene.shares_screen));
    let reader = Seat::BOTH.into_iter().find(|seat| scene.names[*seat].is_you);
    let person = Seat::BOTH.into_iter().find(|seat| scene.players[*seat].is_person());
    holder.or(reader).or(person).unwrap_or_default()
}

/// Each pair is by the seat that is fired at. The sets of cells are in the enemy's waters, as for a [`Sea`].
#[derive(Properties, PartialEq)]
pub struct TwinSeasProps {
    pub scene: Rc<Scene>,
    pub own: Seat,
    pub waters: BySeat<Waters>,
    pub fleets: BySeat<Option<Fleet>>,
    /// How many of the last shots stand out.
    pub latest: BySeat<usize>,
    pub aimed: Cells,
    #[prop_or_default]
    pub marked: Cells,
    pub suggested: Cells,
    pub heat: Option<Rc<HeatMap>>,
    pub onpick: Option<Callback<Cell>>,
    /// A hint in words.
    pub children: Html,
}

/// The enemy's waters, the viewer's own, and both rosters.
#[component]
pub fn TwinSeas(props: &TwinSeasProps) -> Html {
    let &TwinSeasProps { ref scene, own, ref waters, ref fleets, latest, aimed, marked, suggested, .. } = props;
    let enemy = own.other();
    let captions = BySeat::from_fn(|seat| t!(battleship.fleet_of, who = scene.names[seat]));
    let [own_label, enemy_label] = match scene.viewer.is_some() || scene.shares_screen || scene.names[own].is_you {
        true => [t!(battleship.your_fleet), t!(battleship.enemy_waters)].map(|label| label.to_string()),
        false => captions.clone().own_first(own),
    };
    let is_bare = waters.iter().all(|waters| waters.shots().is_empty()) && (aimed | marked).is_empty();
    let roster = |seat: Seat| {
        let waters = &waters[seat];
        html! { <Roster caption={captions[seat].clone()} variant={waters.variant()} afloat={waters.afloat().to_vec()} /> }
    };
    let layout = match own {
        _ if scene.viewer.is_none() || scene.is_over() => Some("roomy"),
        Seat::Two if scene.shares_screen => Some("turned"),
        _ => None,
    };
    html! {
        <div class={classes!("battle", layout)}>
            <div class="target">
                <Sea
                    label={enemy_label}
                    waters={waters[enemy].clone()}
                    fleet={fleets[enemy].clone()}
                    latest={latest[enemy]}
                    {aimed}
                    {marked}
                    {suggested}
                    heat={props.heat.clone()}
                    {is_bare}
                    onpick={props.onpick.clone()}
                />
            </div>
            <div class="home">
                <Sea label={own_label} waters={waters[own].clone()} fleet={fleets[own].clone()} latest={latest[own]} {is_bare} />
            </div>
            {for [own, enemy].map(roster)}
            <div class="advice" aria-live="polite">{props.children.clone()}</div>
        </div>
    }
}
