//! Choosing who plays, and correcting a name. The first changes whose score it is; the second never does.

use std::rc::Rc;

use icondata_lu::{LuPencil, LuUsers};
use yew::prelude::*;

use super::nameless::{WhoseMatches, use_nameless_results};
use crate::browser::focus;
use crate::rules::{BySeat, Name, Seat};
use crate::storage::people::People;
use crate::ui::app::{App, use_app, use_preferences};
use crate::ui::text::{Explain, t};
use crate::ui::widgets::{Button, TextField};

#[derive(Properties, PartialEq)]
pub struct PlayersProps {
    /// How many of the seats, from the first, are people's.
    pub seats: usize,
    /// The fields for choosing are open from the start, and stay open.
    #[prop_or_default]
    pub always_open: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Task {
    Choose,
    Correct,
}

#[component]
pub fn Players(&PlayersProps { seats, always_open }: &PlayersProps) -> Html {
    let task = use_state_eq(|| None);
    use_effect_with(*task, |task| {
        if task.is_some() {
            focus::put("#player-1");
        }
    });
    let begin = |next: Option<Task>| {
        let task = task.setter();
        Callback::from(move |()| task.set(next))
    };
    let correct = html! { <Button label={t!(players.correct)} icon={LuPencil} onclick={begin(Some(Task::Correct))} /> };
    match *task {
        _ if seats == 0 => Html::default(),
        Some(Task::Correct) => html! { <CorrectNames {seats} onclose={begin(None)} /> },
        _ if always_open => html! { <ChoosePlayers {seats}>{correct}</ChoosePlayers> },
        Some(Task::Choose) => html! {
            <ChoosePlayers {seats}>
                <Button label={t!(players.done)} onclick={begin(None)} submits=true />
            </ChoosePlayers>
        },
        None => html! {
            <div class="actions">
                <Button label={t!(players.choose)} icon={LuUsers} onclick={begin(Some(Task::Choose))} />
                {correct}
            </div>
        },
    }
}

#[derive(Properties, PartialEq)]
struct ChoosePlayersProps {
    seats: usize,
    /// The form's buttons.
    children: Html,
}

#[component]
fn ChoosePlayers(props: &ChoosePlayersProps) -> Html {
    let preferences = use_preferences();
    html! {
        <form class="stack">
            for seat in Seat::BOTH.into_iter().take(props.seats) {
                <PlayerField {seat} />
            }
            <datalist id="known-players">
                for name in preferences.people.names() {
                    <option value={name.to_string()} />
                }
            </datalist>
            <p class="note">{t!(players.choosing)}</p>
            <div class="actions">{props.children.clone()}</div>
        </form>
    }
}

#[derive(Properties, PartialEq)]
struct PlayerFieldProps {
    seat: Seat,
}

/// How things stood at the first keystroke in a field. Each later one starts again from here.
struct BeforeTyping {
    people: Rc<People>,
    /// The seat's nameless player has no results, so the name is simply theirs. Otherwise the form asks.
    names_nameless: bool,
}

/// A field that seats the person whose name is typed, as it is typed.
#[component]
fn PlayerField(&PlayerFieldProps { seat }: &PlayerFieldProps) -> Html {
    let (app, people) = (use_app(), use_preferences().people.clone());
    let name = people.seated(seat).name;
    let has_results = use_nameless_results(seat, name.is_none() || people.newcomer(seat).is_some());
    let (typed, before) = (use_state(|| None::<String>), use_mut_ref(|| None));
    let error = typed.as_deref().and_then(|text| Name::optional(text).err());

    let onfocus = {
        let (typed, before) = (typed.setter(), before.clone());
        Callback::from(move |_| {
            before.replace(None);
            if error.is_none() {
                typed.set(None);
            }
        })
    };
    let set_typed = typed.setter();
    let oninput = app.callback(move |app, text: String| {
        let mut before = before.borrow_mut();
        let BeforeTyping { people, names_nameless } = before.get_or_insert_with(|| BeforeTyping {
            people: app.people(),
            names_nameless: app.people().seated(seat).name.is_none() && has_results == Some(false),
        });
        let chosen =
            Name::optional(&text).map_or_else(|_| People::clone(people), |name| people.with_player(seat, name));
        app.set_people(&if *names_nameless { chosen.with_newcomer(seat, true) } else { chosen });
        set_typed.set(Some(text));
    });

    // What is typed stays only while it is refused or stands for the seated name, as the other field can unseat that.
    let is_current =
        |text: &&String| Name::optional(text).map_or(true, |typed| is_same_name(typed.as_ref(), name.as_ref()));
    let value = typed.as_ref().filter(is_current).cloned().or(name.as_ref().map(Name::to_string)).unwrap_or_default();
    let label = t!(players.name, number = seat.index() + 1);
    html! {
        <>
            <TextField
                id={field_id(seat)}
                name={label.clone()}
                caption={label}
                {value}
                list="known-players"
                error={error.map(|cause| cause.explain())}
                {oninput}
                {onfocus}
            />
            if has_results == Some(true) {
                <WhoseMatches {seat} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct CorrectNamesProps {
    seats: usize,
    onclose: Callback<()>,
}

#[component]
fn CorrectNames(props: &CorrectNamesProps) -> Html {
    let (app, preferences, redraw) = (use_app(), use_preferences(), use_force_update());
    // "Save" reads this when it is pressed, as Enter can come before the last letter is drawn.
    let typed = use_mut_ref(BySeat::<Option<String>>::default);
    let errors = use_state(BySeat::<Option<String>>::default);

    let save = {
        let (typed, errors, onclose) = (typed.clone(), errors.setter(), props.onclose.clone());
        app.callback(move |app, ()| {
            let found = BySeat::from_fn(|seat| correct(app, seat, typed.borrow()[seat].as_deref()?).err());
            if found == BySeat(None, None) { onclose.emit(()) } else { errors.set(found) }
        })
    };
    let field = |seat: Seat| {
        let name = preferences.people.seated(seat).name;
        let label = match &name {
            Some(name) => t!(players.spelling, name),
            None => t!(players.name, number = seat.index() + 1),
        };
        let value = typed.borrow()[seat].clone().or(name.as_ref().map(Name::to_string)).unwrap_or_default();
        let (typed, redraw) = (typed.clone(), redraw.clone());
        let oninput = move |text| {
            typed.borrow_mut()[seat] = Some(text);
            redraw.force_update();
        };
        html! {
            <TextField
                id={field_id(seat)}
                name={label.clone()}
                caption={label}
                {value}
                error={errors[seat].clone()}
                {oninput}
            />
        }
    };
    html! {
        <form class="stack">
            {for Seat::BOTH.into_iter().take(props.seats).map(field)}
            <p class="note">{t!(players.correcting)}</p>
            <div class="actions">
                <Button label={t!(common.cancel)} onclick={props.onclose.clone()} />
                <Button label={t!(players.save)} onclick={save} class="primary" submits=true />
            </div>
        </form>
    }
}

/// Fails with the reason, in the player's words.
fn correct(app: &App, seat: Seat, text: &str) -> Result<(), String> {
    let (people, name) = (app.people(), Name::new(text).map_err(|cause| cause.explain())?);
    let corrected = people.with_name(&people.seated(seat), &name).map_err(|_| t!(players.taken).to_string())?;
    app.set_people(&corrected);
    Ok(())
}

fn field_id(seat: Seat) -> String {
    format!("player-{}", seat.index() + 1)
}

fn is_same_name(one: Option<&Name>, other: Option<&Name>) -> bool {
    one.map(|name| name.as_str().to_lowercase()) == other.map(|name| name.as_str().to_lowercase())
}
