//! The plan form. What is typed stays as typed, in the table's draft, until it is a legal plan and locked in.

use icondata_lu::{LuEqual, LuShuffle};
use yew::prelude::*;

use crate::browser::{entropy, focus};
use crate::coach::x99::sound_plan;
use crate::rules::rpsls::Gesture;
use crate::rules::x99::{BUDGET, Plan, PlanError, X99, parse_strength};
use crate::rules::{Dice, NumberError};
use crate::ui::game::{Control, Scene};
use crate::ui::widgets::{Button, TextField, block, hand, paragraph, picture_choices, row, slider};

#[derive(Clone)]
struct Draft {
    gestures: [Gesture; 3],
    strengths: [String; 3],
    /// The field beside which a total over 99 is reported.
    last_edited: usize,
}

impl Draft {
    fn even(gestures: [Gesture; 3]) -> Self {
        Self { gestures, strengths: [(); 3].map(|()| (BUDGET / 3).to_string()), last_edited: 2 }
    }

    fn of(plan: Plan) -> Self {
        Self { strengths: plan.strengths().map(|strength| strength.to_string()), ..Self::even(plan.gestures()) }
    }

    /// A line a value: a text field cannot hold a line break.
    fn to_text(&self) -> String {
        format!("{}\n{}\n{}", self.gestures.map(Gesture::noun).join("\n"), self.strengths.join("\n"), self.last_edited)
    }

    fn parse(text: &str) -> Option<Self> {
        let [a, b, c, first, second, third, last_edited] = text.split('\n').collect::<Vec<_>>()[..] else {
            return None;
        };
        let gesture = |name| Gesture::CLASSIC.into_iter().find(|gesture| gesture.noun() == name);
        let (gestures, strengths) =
            ([gesture(a)?, gesture(b)?, gesture(c)?], [first, second, third].map(str::to_owned));
        Some(Self { gestures, strengths, last_edited: last_edited.parse().ok().filter(|round| *round < 3)? })
    }

    fn numbers(&self) -> [Result<u16, NumberError>; 3] {
        self.strengths.each_ref().map(|text| parse_strength(text))
    }

    fn plan(&self) -> Result<Plan, PlanError> {
        let [first, second, third] = self.numbers();
        Plan::new(self.gestures, [first?, second?, third?])
    }

    fn error(&self, round: usize) -> Option<String> {
        match (self.numbers()[round], self.plan()) {
            (Err(NumberError::Over(_)), _) => Some("That takes the total over 99.".to_owned()),
            (Err(cause), _) => Some(cause.to_string()),
            (_, Err(cause @ PlanError::OverBudget(_))) if round == self.last_edited => Some(cause.to_string()),
            _ => None,
        }
    }
}

pub(super) fn render(scene: &Scene<X99>) -> Html {
    let cx = &scene.cx;
    let draft = Draft::parse(&cx.draft).unwrap_or_else(|| Draft::even(Gesture::CLASSIC));
    let save = cx.control().reform(|draft: Draft| Control::Draft(draft.to_text()));
    let left = i32::from(BUDGET) - draft.numbers().into_iter().flatten().map(i32::from).sum::<i32>();
    let far_over = draft.numbers().iter().any(|number| matches!(number, Err(NumberError::Over(_))));
    let count = match left {
        _ if far_over => "Over 99".to_owned(),
        0.. => format!("{left} left"),
        _ => format!("{} over", -left),
    };
    let (gestures, plan, play) = (draft.gestures, draft.plan(), scene.play.clone());
    let lock_in = move |()| match plan {
        Ok(plan) => play.emit(plan),
        Err(_) => drop(focus::put("[aria-invalid]")),
    };
    let shortcuts = [
        Button::new("Even split", save.reform(move |()| Draft::even(gestures))).icon(LuEqual),
        Button::new("Shuffle", save.reform(|()| Draft::of(Plan::random(&mut Dice::new(entropy()))))).icon(LuShuffle),
    ];
    let advice = cx.playback.hint.then(|| advice(sound_plan(&mut cx.dice()), &save, cx.control()));
    html! {
        <div class={if advice.is_some() { "plan advised" } else { "plan" }}>
            {for (0..3).map(|round| move_row(&draft, round, &save))}
            <div class="shortcuts">
                <b class={classes!("points", (left < 0 || far_over).then_some("over"))} aria-live="polite">{count}</b>
                {row("", shortcuts.into())}
            </div>
            <div class="floating" aria-live="polite">{advice}</div>
            {row("actions", vec![Button::new("Lock in", lock_in).primary()])}
        </div>
    }
}

fn move_row(draft: &Draft, round: usize, save: &Callback<Draft>) -> Html {
    let (number, typed, picked) = (round + 1, draft.clone(), draft.clone());
    let edit = save.reform(move |text| {
        let mut draft = Draft { last_edited: round, ..typed.clone() };
        draft.strengths[round] = text;
        draft
    });
    let pick = save.reform(move |nth: usize| {
        let mut draft = picked.clone();
        draft.gestures[round] = Gesture::CLASSIC[nth];
        draft
    });
    let types = Gesture::CLASSIC.map(|gesture| (gesture.name(), Some(hand(gesture))));
    let (strength, slide) = (draft.numbers()[round].unwrap_or(1), edit.reform(|strength: usize| strength.to_string()));
    let (name, value, error) = (format!("Move {number} strength"), &draft.strengths[round], draft.error(round));
    let parts = vec![
        picture_choices(&format!("Move {number}"), types.into(), Some(draft.gestures[round].index()), pick),
        slider(&format!("Move {number} points"), [1, usize::from(BUDGET) - 2], strength.into(), slide),
        TextField { name, caption: "", value, numeric: true, error, edit }.html(),
    ];
    block("move", parts)
}

fn advice(plan: Plan, save: &Callback<Draft>, control: Callback<Control>) -> Html {
    let why = "Nobody can outguess plans dealt like this: any types, and any strength from 1 to 65.";
    let save = save.clone();
    let apply = move |()| {
        save.emit(Draft::of(plan));
        control.emit(Control::Hint);
    };
    block(
        "hint",
        vec![paragraph("", &format!("Try {}. {why}", in_words(&plan))), Button::new("Use this plan", apply).html()],
    )
}

pub(super) fn in_words(plan: &Plan) -> String {
    [0, 1, 2].map(|round| format!("{} {}", plan.gestures()[round].noun(), plan.strengths()[round])).join(", ")
}
