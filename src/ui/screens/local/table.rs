use std::rc::Rc;

use icondata_lu::LuSmartphone;
use yew::prelude::*;

use super::actions::Actions;
use super::finale::{Finale, is_finale};
use super::tools::{Tools, ToolsProps};
use crate::contests::Contest;
use crate::rules::Seat;
use crate::session::{Action, Command};
use crate::ui::games::{Scene, ui_of};
use crate::ui::parts::{Celebration, Emblem, Insight, StageFrame, narration};
use crate::ui::route::ReplayLink;
use crate::ui::text::t;
use crate::ui::widgets::{Button, EmptyState, Held, Line, StatusLines};

#[derive(Properties, PartialEq)]
pub struct TableProps {
    pub scene: Rc<Scene>,
    pub contest: Option<Contest>,
    /// Gives the address of the review, once the match is over.
    pub replay_link: Callback<(), ReplayLink>,
}

/// The status, the board or a hand-over, and the buttons under them.
#[component]
pub fn Table(TableProps { scene, contest, replay_link }: &TableProps) -> Html {
    let (lines, board) = match scene.board.as_ref().map(ui_of) {
        Some(game) if scene.is_racing => (vec![Line::plain(t!(watch.racing))], game.tally(scene)),
        Some(game) => (narration(scene, game), game.stage(scene)),
        None => {
            let seat = scene.hand_over.unwrap_or_default();
            (vec![scene.line(t!(game.pass_device, who = scene.names[seat]))], html! { <HandOver {scene} {seat} /> })
        }
    };
    let paced = scene.is_watched.then_some(if scene.is_racing { "watched racing" } else { "watched" });
    let tools = ToolsProps::new(scene, replay_link.clone());
    html! {
        <StageFrame {scene} {paced} ended={!scene.is_playing() && !scene.is_racing}>
            <StatusLines {lines}><Emblem {scene} /></StatusLines>
            <Insight {scene} />
            if is_finale(scene) {
                <Finale {scene} />
            }
            {board}
            <Held when={scene.playback.holds_result}>
                <Actions {scene} contest={contest.clone()} />
                <Tools ..tools />
            </Held>
            <Celebration {scene} />
        </StageFrame>
    }
}

#[derive(Properties, PartialEq)]
struct HandOverProps {
    scene: Rc<Scene>,
    /// Who is to take the device.
    seat: Seat,
}

#[component]
fn HandOver(HandOverProps { scene, seat }: &HandOverProps) -> Html {
    let who = &scene.names[*seat];
    let warning = t!(game.no_peeking, who = scene.names[seat.other()]);
    html! {
        <EmptyState icon={LuSmartphone} heading={t!(game.turn_heading, who)} text={warning}>
            <Button label={t!(game.ready, who)} onclick={scene.sending(Command::Do(Action::TakeDevice))} primary=true />
        </EmptyState>
    }
}
