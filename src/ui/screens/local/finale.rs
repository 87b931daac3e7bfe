use std::rc::Rc;

use icondata_lu::LuCrown;
use yew::prelude::*;

use crate::contests::Rival;
use crate::rules::{Outcome, Seat};
use crate::ui::games::Scene;
use crate::ui::hooks::use_interval;
use crate::ui::parts::{Stars, use_ladder};
use crate::ui::text::{Opponent, t};
use crate::ui::widgets::{Confetti, Face, Icon, Mood};

/// How long the winning move has the stage first.
const LAST_MOVE_MILLIS: u32 = 2_200;

/// Whether the match has beaten the last rival of a ladder.
pub fn is_finale(scene: &Scene) -> bool {
    let is_last = scene.rung.is_some_and(|rung| rung.wins_to_follow == 0 && rung.rival.above().is_none());
    is_last && scene.shown_outcome() == Some(Outcome::Win(Seat::One))
}

#[derive(Properties, PartialEq)]
pub struct FinaleProps {
    pub scene: Rc<Scene>,
}

/// A crown, and the whole ladder that was climbed for it. The style sheets then hide the board that follows it.
#[component]
pub fn Finale(FinaleProps { scene }: &FinaleProps) -> Html {
    let (ladder, is_due) = (use_ladder(), use_state_eq(|| !scene.playback.fresh));
    let set_due = is_due.setter();
    use_interval((!*is_due).then_some(LAST_MOVE_MILLIS), Callback::from(move |()| set_due.set(true)));
    let titles = [t!(ladder.finale.first), t!(ladder.finale.second)];
    let climbed = Rival::ladders().zip(titles).find(|(rivals, _)| rivals.last().copied() == scene.rival());
    let Some(((rivals, title), ladder)) = climbed.zip(ladder).filter(|_| *is_due) else { return Html::default() };
    html! {
        <>
            <div class="finale">
                <Icon icon={LuCrown} />
                <h2>{title}</h2>
                <ol>
                    for (nth, &rival) in rivals.iter().enumerate() {
                        <li style={format!("--nth:{nth}")}>
                            <Face opponent={Opponent::Rival(rival)} mood={Mood::Glad} />
                            <span class="unseen">{Opponent::Rival(rival).name()}</span>
                            <Stars rung={ladder.0[rival as usize]} />
                        </li>
                    }
                </ol>
            </div>
            if scene.playback.fresh {
                <Confetti />
            }
        </>
    }
}
