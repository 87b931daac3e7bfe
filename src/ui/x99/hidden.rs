//! The other side's moves, face down, each over what they played in that round lately.

use yew::prelude::*;

use crate::matches::AnyView;
use crate::rules::Seat;
use crate::rules::x99::Plan;
use crate::ui::scene::Scene;
use crate::ui::text::{Names, listed, t};
use crate::ui::widgets::{block, element, hand, words};

/// The latest first.
fn recent_plans(scene: &Scene) -> Vec<Plan> {
    let rival = scene.viewer.unwrap_or_default().other();
    let plan = |(view, first): &(AnyView, Seat)| {
        if let AnyView::X99(game) = view { Some(game.plans()?[rival.index() ^ first.index()]) } else { None }
    };
    scene.score().iter().flat_map(|score| &score.recent).filter_map(plan).collect()
}

pub(super) fn card(scene: &Scene, round: usize) -> Html {
    let rival = scene.viewer.unwrap_or_default().other();
    let moves: Vec<_> =
        recent_plans(scene).iter().map(|plan| (plan.gestures()[round], plan.strengths()[round])).collect();
    let told = moves.iter().map(|(gesture, strength)| t!(x99.one_move, gesture = Names::noun(*gesture), strength));
    let label = match listed(&mut told.into_iter()) {
        moves if moves.is_empty() => t!(x99.hidden, who = scene.names[rival], number = round + 1),
        moves => t!(x99.hidden_with_recent, who = scene.names[rival], number = round + 1, moves),
    };
    let past = moves.iter().map(|(gesture, strength)| element("span", "", vec![hand(*gesture), strength.into()]));
    let class = ["rival-move one", "rival-move two"][scene.names.side(rival)];
    html! { <div CLASS={class} role="img" aria-label={label}>{words("b", "", &"?")}{block("", past.collect())}</div> }
}
