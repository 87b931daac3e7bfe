use std::rc::Rc;

use yew::prelude::*;

use super::impact::Impact;
use super::sea::Sea;
use super::ships::Roster;
use crate::games::battleship::coach::HeatMap;
use crate::games::battleship::{Cell, Cells, Fleet, Report, Shot, Waters};
use crate::rules::{BySeat, Seat};
use crate::session::Pace;
use crate::ui::games::Scene;
use crate::ui::games::scoreboard::speaker;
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
    pub last_shot: Option<(Seat, Shot)>,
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
    let scorer = props.last_shot.filter(|(_, shot)| shot.report != Report::Miss).map(|(shooter, _)| shooter);
    let roster = |seat: Seat| {
        let (waters, face) = (&waters[seat], scene.opponent(seat).map(|it| (it, scene.mood(seat, scorer))));
        html! {
            <Roster caption={captions[seat].clone()} variant={waters.variant()} afloat={waters.afloat().to_vec()} {face} />
        }
    };
    let impact = |seat: Seat| {
        let is_own = scene.viewer == Some(seat) && !scene.shares_screen;
        html! { <Impact waters={waters[seat].clone()} {is_own} /> }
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
            <div class="advice" aria-live="polite">
                if scene.is_over() {
                    {speaker(scene)}
                }
                {props.children.clone()}
            </div>
            {for [own, enemy].map(roster)}
            if scene.playback.pace <= Pace::Double {
                {for Seat::BOTH.map(impact)}
            }
        </div>
    }
}
