use icondata_lu::{LuArrowLeftRight, LuPencil, LuSwords};
use yew::prelude::*;

use super::odds::OddsMeter;
use super::presets::{self, PRESETS, Preset, called};
use super::ring::{Corner, stats_of};
use crate::browser::focus;
use crate::games::fight::{Fight, FighterDraft, PairingDraft, Stat};
use crate::games::{AnyDraft, AnyOptions};
use crate::rules::{BySeat, Game, Name, Seat};
use crate::session::Command;
use crate::ui::text::{Explain, Text, t};
use crate::ui::widgets::{Button, Folded, TextField};

#[derive(Properties, PartialEq)]
pub struct FighterFormProps {
    pub draft: PairingDraft,

    pub send: Callback<Command>,
}

#[component]
pub fn FighterForm(FighterFormProps { draft, send }: &FighterFormProps) -> Html {
    let sending = |command: Command| send.reform(move |()| command.clone());
    let pairing = draft.pairing();
    let start = match pairing.clone() {
        Some(Ok(pairing)) => sending(Command::SetOptions(AnyOptions::Sandbox(pairing))),
        Some(Err(_)) => Callback::noop(),
        None => Callback::from(|()| focus::reveal("[aria-invalid]")),
    };
    let swap = sending(Command::Edit(AnyDraft::Sandbox(PairingDraft(draft.0.clone().swapped()))));
    let preset = |(label, fighters): (Text, [Preset; 2])| {
        let preset = PairingDraft(fighters.each_ref().map(draft_of).into());
        html! {
            <Button
                {label}
                pressed={preset == *draft}
                onclick={sending(Command::Replace(AnyDraft::Sandbox(preset)))}
            />
        }
    };
    let corner = |side: Seat| {
        let (typed, note) = (&draft.0[side], BySeat(t!(fight.strikes_first), t!(fight.strikes_second))[side]);
        html! { <Corner {side} name={called(&typed.name).to_owned()} stats={typed.fighter().as_ref().map(stats_of)} {note} /> }
    };
    html! {
        <div class="corners">
            <div class="presets">{for PRESETS.map(preset)}</div>
            <Folded title={t!(fight.edit)} icon={LuPencil} class="card" open={!matches!(pairing, Some(Ok(_)))}>
                <div class="cards">
                    {for Seat::BOTH.map(|seat| html! { <FighterCard draft={draft.clone()} {seat} {send} /> })}
                </div>
            </Folded>
            <div class="ring">{for Seat::BOTH.map(corner)}</div>
            if let Some(Err(cause)) = pairing {
                <div class="error" role="alert">{cause.explain()}</div>
            } else {
                <OddsMeter fight={pairing.and_then(Result::ok).as_ref().map(Fight::new)} />
            }
            <div class="actions">
                <Button label={t!(fight.swap)} onclick={swap} icon={LuArrowLeftRight} />
                <Button
                    label={t!(fight.start)}
                    onclick={start}
                    icon={LuSwords}
                    primary=true
                />
            </div>
        </div>
    }
}

fn draft_of(preset: &Preset) -> FighterDraft {
    FighterDraft::new(preset.name, preset.stats)
}

#[derive(Properties, PartialEq)]
struct FighterCardProps {
    draft: PairingDraft,
    seat: Seat,
    send: Callback<Command>,
}

#[component]
fn FighterCard(&FighterCardProps { ref draft, seat, ref send }: &FighterCardProps) -> Html {
    let mut shown = draft.clone();
    // Only an untouched preset is translated, as a name must never change while it is being typed.
    if presets::all().any(|preset| draft_of(preset) == draft.0[seat]) {
        shown.0[seat].name = called(&draft.0[seat].name).to_owned();
    }
    let (number, typed) = (seat.index() + 1, &shown.0[seat]);
    // Without a stat, it edits the name.
    let editing = |stat: Option<Stat>| {
        let shown = shown.clone();
        send.reform(move |text| {
            let mut draft = shown.clone();
            match stat {
                Some(stat) => draft.0[seat].stats[stat as usize] = text,
                None => draft.0[seat].name = text,
            }
            Command::Edit(AnyDraft::Sandbox(draft))
        })
    };
    let stat_field = |stat: Stat| {
        let (id, caption, name) = match stat {
            Stat::Health => ("health", t!(fight.caption.health), t!(fight.field.health, number)),
            Stat::Attack => ("attack", t!(fight.caption.attack), t!(fight.field.attack, number)),
            Stat::Defense => ("defense", t!(fight.caption.defense), t!(fight.field.defense, number)),
        };
        let value = typed.stats[stat as usize].clone();
        let error = stat.parse(&value).err().map(|cause| cause.explain());
        html! {
            <TextField
                id={format!("{id}-{number}")}
                {name}
                {caption}
                {value}
                numeric=true
                {error}
                oninput={editing(Some(stat))}
            />
        }
    };
    html! {
        <div>
            <b class={BySeat("one", "two")[seat]}>{BySeat(t!(fight.strikes_first), t!(fight.strikes_second))[seat]}</b>
            <TextField
                id={format!("name-{number}")}
                name={t!(fight.field.name, number)}
                caption={t!(fight.caption.name)}
                value={typed.name.clone()}
                error={Name::new(&typed.name).err().map(|cause| cause.explain())}
                oninput={editing(None)}
            />
            {for Stat::ALL.map(stat_field)}
        </div>
    }
}
