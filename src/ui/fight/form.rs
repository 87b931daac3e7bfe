//! The fighters' form.

use icondata_lu::{LuArrowLeftRight, LuSwords};
use yew::prelude::*;

use super::presets::{self, PRESETS, Preset, called, figure};
use crate::browser::focus;
use crate::local::draft::{Draft, FighterDraft, PairingDraft};
use crate::matches::AnyOptions;
use crate::rules::fight::Stat;
use crate::rules::{Name, Seat};
use crate::session::Command;
use crate::ui::scene::Scene;
use crate::ui::text::{Explain, Text, t};
use crate::ui::widgets::{Button, TextField, alert, block, element, row};

pub(super) fn render(draft: &PairingDraft, scene: &Scene, odds: Html) -> Html {
    let (start, odds) = match draft.pairing() {
        Some(Ok(pairing)) => (scene.sending(Command::Launch(AnyOptions::FightClub(pairing))), odds),
        Some(Err(cause)) => (Callback::noop(), alert("error", vec![cause.explain().into()])),
        None => (Callback::from(|()| _ = focus::put("[aria-invalid]")), odds),
    };
    let swapped = PairingDraft([draft.0[1].clone(), draft.0[0].clone()]);
    let actions = vec![
        scene.button(t!(fight.swap), Command::Edit(Draft::Pairing(Box::new(swapped)))).icon(LuArrowLeftRight),
        Button::new(if scene.remote.is_some() || scene.is_cup() { t!(x99.lock_in) } else { t!(fight.start) }, start)
            .icon(LuSwords)
            .primary(),
    ];
    let preset = |(label, fighters): (Text, [Preset; 2])| {
        let preset = PairingDraft(fighters.each_ref().map(draft_of));
        let is_shown = preset == *draft;
        scene.button(label, Command::Replace(Draft::Pairing(Box::new(preset)))).pressed(is_shown)
    };
    let cards = block("cards", Seat::BOTH.map(|seat| card(draft, seat, &scene.send)).into());
    block("corners", vec![row("presets", PRESETS.map(preset).into()), cards, odds, row("actions", actions)])
}

fn draft_of(preset: &Preset) -> FighterDraft {
    FighterDraft::new(preset.name, preset.stats)
}

/// Only an untouched preset is translated, as a name must never change while it is being typed.
fn as_shown(fighter: &FighterDraft) -> FighterDraft {
    let is_preset = presets::all().any(|preset| draft_of(preset) == *fighter);
    let name = if is_preset { called(&fighter.name) } else { &fighter.name };
    FighterDraft { name: name.to_owned(), stats: fighter.stats.clone() }
}

fn card(draft: &PairingDraft, seat: Seat, send: &Callback<Command>) -> Html {
    let (number, typed) = (seat.index() + 1, as_shown(&draft.0[seat.index()]));
    // A field with no stat is the name's.
    let field = |stat: Option<Stat>| {
        let mut draft = draft.clone();
        draft.0[seat.index()] = typed.clone();
        let edit = send.reform(move |text| {
            let mut draft = draft.clone();
            let fighter = &mut draft.0[seat.index()];
            *stat.map_or(&mut fighter.name, |stat| &mut fighter.stats[stat as usize]) = text;
            Command::Edit(Draft::Pairing(Box::new(draft)))
        });
        let (id, caption, name) = match stat {
            None => ("name", t!(fight.caption.name), t!(fight.field.name, number)),
            Some(Stat::Health) => ("health", t!(fight.caption.health), t!(fight.field.health, number)),
            Some(Stat::Attack) => ("attack", t!(fight.caption.attack), t!(fight.field.attack, number)),
            Some(Stat::Defense) => ("defense", t!(fight.caption.defense), t!(fight.field.defense, number)),
        };
        let value = stat.map_or(&typed.name, |stat| &typed.stats[stat as usize]);
        let error = match stat {
            None => Name::new(value).err().map(|cause| cause.explain()),
            Some(stat) => stat.parse(value).err().map(|cause| cause.explain()),
        };
        let (id, caption, numeric) = (format!("{id}-{number}"), caption.wording(), stat.is_some());
        TextField { id, name, caption, value, numeric, error, edit, ..TextField::default() }.html()
    };
    let order = [t!(fight.strikes_first), t!(fight.strikes_second)][seat.index()];
    let mut parts = vec![element("p", "", vec![figure(seat, typed.fighter().as_ref()), order.into()]), field(None)];
    parts.extend(Stat::ALL.map(Some).map(field));
    block("card", parts)
}
