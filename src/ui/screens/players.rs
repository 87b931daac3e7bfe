//! The people who play on this device. Seating one changes whose score it is; correcting a name never does.

use std::rc::Rc;

use icondata_lu::LuPencil;
use yew::prelude::*;

use crate::browser::focus;
use crate::local::Person;
use crate::matches::Token;
use crate::rules::{Name, Seat};
use crate::storage::people::People;
use crate::ui::app::{App, use_app, use_preferences};
use crate::ui::parts::{WhoseMatches, use_nameless_results};
use crate::ui::text::{Explain, t, token_name};
use crate::ui::widgets::{Button, Card, Choice, Choices, Page, TextField, TokenMark};

#[component]
pub fn PlayersScreen() -> Html {
    let everyone = use_preferences().people.everyone();
    html! {
        <Page title={t!(players.title)}>
            <Card heading={t!(players.playing)}>
                for seat in Seat::BOTH {
                    <PlayerField {seat} />
                }
                <p class="note">{t!(players.choosing)}</p>
            </Card>
            if !everyone.is_empty() {
                <Card heading={t!(players.everyone)}>
                    <ul class="people">
                        for person in everyone {
                            <PersonItem key={person.id.0} person={person.clone()} />
                        }
                    </ul>
                </Card>
            }
            <Card heading={t!(tic_tac_toe.title)}>
                for seat in Seat::BOTH {
                    <TokenPicker {seat} />
                }
            </Card>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct SeatProps {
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
fn PlayerField(&SeatProps { seat }: &SeatProps) -> Html {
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
                id={format!("player-{}", seat.index() + 1)}
                name={label.clone()}
                caption={label}
                {value}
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
struct PersonItemProps {
    person: Person,
}

/// A name, with the buttons that seat its owner and the one that corrects it.
#[component]
fn PersonItem(PersonItemProps { person }: &PersonItemProps) -> Html {
    let (app, people, is_correcting) = (use_app(), use_preferences().people.clone(), use_state_eq(|| false));
    let set_correcting = is_correcting.setter();
    let correcting = Callback::from(move |on| set_correcting.set(on));
    let name = person.name.as_ref().map(Name::to_string).unwrap_or_default();
    if *is_correcting {
        return html! { <li><CorrectName person={person.clone()} {name} onclose={correcting.reform(|()| false)} /></li> };
    }
    let seat_button = |seat: Seat| {
        let (chosen, number) = (person.name.clone(), seat.index() + 1);
        let onclick = app.callback(move |app, ()| app.set_people(&app.people().with_player(seat, chosen.clone())));
        let pressed = people.seated(seat).id == person.id;
        html! { <Button label={t!(players.seat, name, number)} icon_only=true {pressed} {onclick}>{number}</Button> }
    };
    html! {
        <li>
            <bdi>{&name}</bdi>
            {for Seat::BOTH.map(seat_button)}
            <Button label={t!(players.correct, name)} icon={LuPencil} icon_only=true onclick={correcting.reform(|()| true)} />
        </li>
    }
}

#[derive(Properties, PartialEq)]
struct CorrectNameProps {
    person: Person,
    name: AttrValue,
    onclose: Callback<()>,
}

#[component]
fn CorrectName(CorrectNameProps { person, name, onclose }: &CorrectNameProps) -> Html {
    let (app, redraw, error) = (use_app(), use_force_update(), use_state(|| None::<String>));
    let id = format!("spelling-{}", person.id.0);
    use_effect_with(id.clone(), |id| _ = focus::put(&format!("#{id}")));
    // "Save" reads this when it is pressed, as Enter can come before the last letter is drawn.
    let typed = use_mut_ref(|| name.to_string());
    let save = {
        let (person, typed, error, onclose) = (person.clone(), typed.clone(), error.setter(), onclose.clone());
        app.callback(move |app, ()| {
            let text = typed.borrow().clone();
            correct(app, &person, &text).map_or_else(|cause| error.set(Some(cause)), |()| onclose.emit(()));
        })
    };
    let (label, value) = (t!(players.spelling, name), typed.borrow().clone());
    let oninput = move |text| {
        typed.replace(text);
        redraw.force_update();
    };
    html! {
        <form class="stack">
            <TextField {id} name={label.clone()} caption={label} {value} error={Option::clone(&error)} {oninput} />
            <p class="note">{t!(players.correcting)}</p>
            <div class="actions">
                <Button label={t!(common.cancel)} onclick={onclose} />
                <Button label={t!(players.save)} onclick={save} class="primary" submits=true />
            </div>
        </form>
    }
}

/// Fails with the reason, in the player's words.
fn correct(app: &App, person: &Person, text: &str) -> Result<(), String> {
    let name = Name::new(text).map_err(|cause| cause.explain())?;
    app.set_people(&app.people().with_name(person, &name).map_err(|_| t!(players.taken).to_string())?);
    Ok(())
}

#[component]
fn TokenPicker(&SeatProps { seat }: &SeatProps) -> Html {
    let (app, chosen, number) = (use_app(), use_preferences().settings.tokens()[seat] as usize, seat.index() + 1);
    let options: Vec<_> =
        Token::ALL.iter().map(|&token| Choice::pictured(token_name(token), html! { <TokenMark {token} /> })).collect();
    let onpick = app
        .callback(move |app, index: usize| app.edit_settings(|settings| settings.set_token(seat, Token::ALL[index])));
    html! {
        <Choices group={format!("token-{number}")} legend={t!(settings.token, number)} {options} {chosen} {onpick} />
    }
}

fn is_same_name(one: Option<&Name>, other: Option<&Name>) -> bool {
    one.map(|name| name.as_str().to_lowercase()) == other.map(|name| name.as_str().to_lowercase())
}
