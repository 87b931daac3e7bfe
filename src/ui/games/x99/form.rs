use std::rc::Rc;

use icondata_lu::{LuEqual, LuShuffle};
use yew::prelude::*;

use super::hidden::{HiddenMove, recent_plans};
use super::reveal::in_words;
use crate::browser::{focus, seed};
use crate::games::rpsls::Gesture;
use crate::games::x99::bot::sound_plan;
use crate::games::x99::{BUDGET, Plan, PlanDraft};
use crate::games::{AnyDraft, AnyMove};
use crate::rules::Dice;
use crate::session::Command;
use crate::ui::games::Scene;
use crate::ui::games::rpsls::{Hand, gesture_name};
use crate::ui::text::{Explain, t};
use crate::ui::widgets::{Button, Choice, Choices, Slider, TextField};

#[derive(Properties, PartialEq)]
pub struct PlanFormProps {
    pub draft: PlanDraft,
    pub scene: Rc<Scene>,
}

#[component]
pub fn PlanForm(PlanFormProps { draft, scene }: &PlanFormProps) -> Html {
    let replacing = |draft| Command::Replace(AnyDraft::X99(draft));
    let (is_over, count) = match draft.points_left() {
        None => (true, t!(x99.far_over).to_string()),
        Some(points @ 0..) => (false, t!(x99.left, points)),
        Some(short) => (true, t!(x99.over, points = -short)),
    };
    let lock_in = match draft.plan() {
        Ok(plan) => scene.sending(Command::Play(AnyMove::X99(plan))),
        Err(_) => Callback::from(|()| _ = focus::put("[aria-invalid]")),
    };
    let shuffle = scene.send.reform(move |()| replacing(PlanDraft::of(Plan::random(&mut Dice::new(seed())))));
    let hint = scene.hint_dice.clone().filter(|_| scene.playback.hint).map(|mut dice| sound_plan(&mut dice));
    let rival = scene.viewer.unwrap_or_default().other();
    let face_off = |round| {
        html! {
            <div class="face-off">
                <MoveRow draft={draft.clone()} {round} send={&scene.send} />
                <HiddenMove
                    {round}
                    who={scene.names[rival].clone()}
                    colour={scene.names.colour(rival)}
                    recent={recent_plans(scene, rival)}
                />
            </div>
        }
    };
    html! {
        <div class="plan">
            {for (0..3).map(face_off)}
            <div class="floating" aria-live="polite">
                if let Some(plan) = hint {
                    <div class="hint">
                        <p>{t!(x99.hint, plan = in_words(&plan))}</p>
                        <Button label={t!(x99.use_plan)} onclick={scene.sending(replacing(PlanDraft::of(plan)))} />
                    </div>
                }
            </div>
            <div class="actions">
                <div aria-live="polite"><b class={classes!("points", is_over.then_some("over"))}>{count}</b></div>
                <Button
                    label={t!(x99.even_split)}
                    icon={LuEqual}
                    icon_only=true
                    onclick={scene.sending(replacing(PlanDraft::even(draft.gestures)))}
                />
                <Button label={t!(x99.shuffle)} icon={LuShuffle} icon_only=true onclick={shuffle} />
                <Button label={t!(x99.lock_in)} onclick={lock_in} primary=true />
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct MoveRowProps {
    draft: PlanDraft,
    round: usize,
    send: Callback<Command>,
}

#[component]
fn MoveRow(&MoveRowProps { ref draft, round, ref send }: &MoveRowProps) -> Html {
    let (number, typed, picked) = (round + 1, draft.clone(), draft.clone());
    let set_strength = send.reform(move |text| {
        let mut draft = PlanDraft { last_edited: round, ..typed.clone() };
        draft.strengths[round] = text;
        Command::Edit(AnyDraft::X99(draft))
    });
    let set_gesture = send.reform(move |index: usize| {
        let mut draft = picked.clone();
        draft.gestures[round] = Gesture::CLASSIC[index];
        Command::Edit(AnyDraft::X99(draft))
    });
    let gestures = Gesture::CLASSIC.map(|gesture| {
        Choice::pictured(
            gesture_name(gesture),
            html! {
                <Hand {gesture} />
            },
        )
    });
    html! {
        <div class="move">
            <Choices
                group={format!("move-{number}")}
                legend={t!(x99.nth_move, number)}
                options={gestures.to_vec()}
                chosen={draft.gestures[round].index()}
                onpick={set_gesture}
            />
            <Slider
                label={t!(x99.points, number)}
                min=1
                max={usize::from(BUDGET) - 2}
                value={usize::from(draft.strength(round).unwrap_or(1))}
                oninput={set_strength.reform(|strength: usize| strength.to_string())}
            />
            <TextField
                id={format!("strength-{number}")}
                name={t!(x99.strength, number)}
                value={draft.strengths[round].clone()}
                numeric=true
                error={draft.fault(round).map(|fault| fault.explain())}
                oninput={set_strength}
            />
        </div>
    }
}
