//! The plan form.

use icondata_lu::{LuEqual, LuShuffle};
use yew::prelude::*;

use super::hidden;
use super::reveal::in_words;
use crate::browser::{focus, seed};
use crate::coach::x99::sound_plan;
use crate::local::draft::{Draft, PlanDraft};
use crate::matches::AnyMove;
use crate::rules::Dice;
use crate::rules::rpsls::Gesture;
use crate::rules::x99::{BUDGET, Plan};
use crate::session::Command;
use crate::ui::scene::Scene;
use crate::ui::text::{Explain, Names, t};
use crate::ui::widgets::{Button, TextField, block, hand, paragraph, picture_choices, polite, row, slider, words};

fn replacing(draft: PlanDraft) -> Command {
    Command::Replace(Draft::Plan(draft))
}

pub(super) fn render(draft: &PlanDraft, scene: &Scene) -> Html {
    let (class, count) = match draft.points_left() {
        None => ("points over", t!(x99.far_over).to_string()),
        Some(points @ 0..) => ("points", t!(x99.left, points)),
        Some(short) => ("points over", t!(x99.over, points = -short)),
    };
    let lock_in = match draft.plan() {
        Ok(plan) => scene.button(t!(x99.lock_in), Command::Play(AnyMove::X99(plan))),
        Err(_) => Button::new(t!(x99.lock_in), |()| _ = focus::put("[aria-invalid]")),
    };
    let shuffle = scene.send.reform(|()| replacing(PlanDraft::of(Plan::random(&mut Dice::new(seed())))));
    let shortcuts = vec![
        scene.button(t!(x99.even_split), replacing(PlanDraft::even(draft.gestures))).icon(LuEqual),
        Button::new(t!(x99.shuffle), shuffle).icon(LuShuffle),
    ];
    let advice = scene.live.as_ref().filter(|_| scene.playback.hint).map(|live| {
        let plan = sound_plan(&mut live.dice.clone());
        let apply = scene.button(t!(x99.use_plan), replacing(PlanDraft::of(plan)));
        block("hint", vec![paragraph("", &t!(x99.hint, plan = in_words(&plan))), apply.html()])
    });
    let class_of_form = if advice.is_some() { "plan advised" } else { "plan" };
    let mut parts: Vec<_> = (0..3)
        .map(|round| block("face-off", vec![move_row(draft, round, &scene.send), hidden::card(scene, round)]))
        .collect();
    parts.extend([
        block("shortcuts", vec![polite("", Some(words("b", class, &count))), row("", shortcuts)]),
        polite("floating", advice),
        row("actions", vec![lock_in.primary()]),
    ]);
    block(class_of_form, parts)
}

fn move_row(draft: &PlanDraft, round: usize, send: &Callback<Command>) -> Html {
    let (number, typed, picked) = (round + 1, draft.clone(), draft.clone());
    let edit = send.reform(move |text| {
        let mut draft = PlanDraft { last_edited: round, ..typed.clone() };
        draft.strengths[round] = text;
        Command::Edit(Draft::Plan(draft))
    });
    let pick = send.reform(move |nth: usize| {
        let mut draft = picked.clone();
        draft.gestures[round] = Gesture::CLASSIC[nth];
        Command::Edit(Draft::Plan(draft))
    });
    let types = Gesture::CLASSIC.map(|gesture| (Names::gesture(gesture).to_string(), Some(hand(gesture))));
    let slide = edit.reform(|strength: usize| strength.to_string());
    let field = TextField {
        id: format!("strength-{number}"),
        name: t!(x99.strength, number),
        value: &draft.strengths[round],
        numeric: true,
        error: draft.fault(round).map(|fault| fault.explain()),
        edit,
        ..TextField::default()
    };
    let parts = vec![
        picture_choices(
            &format!("move-{number}"),
            &t!(x99.nth_move, number),
            types.into(),
            draft.gestures[round].index(),
            pick,
        ),
        slider(t!(x99.points, number), [1, usize::from(BUDGET) - 2], draft.strength(round).unwrap_or(1).into(), slide),
        field.html(),
    ];
    block("move", parts)
}
