//! The fighters' form. What is typed stays as typed, in the table's draft, until the fight starts.

use icondata_lu::{LuArrowLeftRight, LuSwords};
use yew::prelude::*;

use crate::browser::focus;
use crate::rules::fight::{Fight, Fighter, Pairing, PairingError, Stat};
use crate::rules::{Name, Seat};
use crate::ui::game::{Control, Scene};
use crate::ui::widgets::{Button, TextField, block, fighter, row};

const CAPTIONS: [&str; 4] = ["Name", "Health", "Attack", "Defense"];
const PRESETS: [(&str, &str); 4] = [
    ("Twins", "Azure\n100\n25\n20\nEmber\n100\n25\n20"),
    ("Wasp, bear", "Wasp\n60\n42\n14\nBear\n170\n20\n15"),
    ("Spear, wall", "Spear\n110\n40\n10\nWall\n50\n20\n37"),
    ("Titans", "Atlas\n999\n99\n70\nCronus\n999\n90\n79"),
];

/// Each fighter's fields as typed, in the order of `CAPTIONS`.
#[derive(Clone)]
pub(super) struct Draft([[String; 4]; 2]);

impl Draft {
    pub(super) fn of(pairing: &Pairing) -> Self {
        Self(Seat::BOTH.map(|seat| {
            let fighter = pairing.fighter(seat);
            let [health, attack, defense] = Stat::ALL.map(|stat| fighter.stat(stat).to_string());
            [fighter.name().to_string(), health, attack, defense]
        }))
    }

    /// A line a field: a text input cannot hold a line break.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let lines: Vec<_> = text.split('\n').collect();
        (lines.len() == 8).then(|| Self([0, 4].map(|first| [0, 1, 2, 3].map(|field| lines[first + field].to_owned()))))
    }

    fn to_text(&self) -> String {
        self.0.as_flattened().join("\n")
    }

    fn error(&self, seat: usize, field: usize) -> Option<String> {
        let text = &self.0[seat][field];
        match field.checked_sub(1) {
            None => Name::new(text).err().map(|cause| cause.to_string()),
            Some(stat) => Stat::ALL[stat].parse(text).err().map(|cause| cause.to_string()),
        }
    }

    /// The error is `None` where a field is at fault and says so itself.
    pub(super) fn pairing(&self) -> Result<Pairing, Option<PairingError>> {
        let fighter = |[name, stats @ ..]: &[String; 4]| {
            let [health, attack, defense] = Stat::ALL.map(|stat| stat.parse(&stats[stat as usize]).ok());
            Fighter::new(Name::new(name).ok()?, [health?, attack?, defense?]).ok()
        };
        Pairing::new(fighter(&self.0[0]).zip(fighter(&self.0[1])).ok_or(None)?.into()).map_err(Some)
    }
}

pub(super) fn render(
    scene: &Scene<Fight>,
    draft: &Draft,
    pairing: Result<Pairing, Option<PairingError>>,
    odds: Html,
) -> Html {
    let cx = &scene.cx;
    let refusal = pairing
        .as_ref()
        .err()
        .copied()
        .flatten()
        .map(|cause| html! { <p class="error" role="alert">{cause.to_string()}</p> });
    let (configure, control) = (scene.configure.clone(), cx.control());
    let start = move |()| match &pairing {
        Ok(pairing) => {
            configure.emit(pairing.clone());
            control.emit(Control::Run(true));
        }
        Err(_) => drop(focus::put("[aria-invalid]")),
    };
    let swapped = Draft([draft.0[1].clone(), draft.0[0].clone()]);
    let actions = vec![
        cx.button("Swap order", Control::Draft(swapped.to_text())).icon(LuArrowLeftRight),
        Button::new("Fight", start).icon(LuSwords).primary(),
    ];
    let preset = |(label, text): (&str, &str)| {
        cx.button(label, Control::Draft(text.to_owned())).pressed(draft.to_text() == text)
    };
    let save = cx.control().reform(|draft: Draft| Control::Draft(draft.to_text()));
    let parts = vec![
        row("presets", PRESETS.map(preset).into()),
        block("cards", Seat::BOTH.map(|seat| card(draft, seat, &save)).into()),
        refusal.unwrap_or(odds),
        row("actions", actions),
    ];
    block("corners", parts)
}

fn card(draft: &Draft, seat: Seat, save: &Callback<Draft>) -> Html {
    let index = seat.index();
    let field = |field: usize| {
        let (caption, typed) = (CAPTIONS[field], draft.clone());
        let edit = save.reform(move |text| {
            let mut draft = typed.clone();
            draft.0[index][field] = text;
            draft
        });
        let name = format!("Fighter {} {}", index + 1, caption.to_ascii_lowercase());
        TextField {
            name,
            caption,
            value: &draft.0[index][field],
            numeric: field > 0,
            error: draft.error(index, field),
            edit,
        }
        .html()
    };
    let order = ["Strikes first", "Strikes second"][index];
    html! { <div class="card"><p>{fighter(seat)}{order}</p>{for (0..4).map(field)}</div> }
}
