//! Choosing who plays, and correcting a name. The first changes whose score it is; the second never does.

use std::rc::Rc;

use icondata_lu::{LuPencil, LuUsers};
use yew::prelude::*;

use super::app::{app, use_app};
use super::hooks::{Local, use_local, use_on_draw};
use super::nameless::{use_nameless_results, whose_matches};
use super::text::{Explain, t};
use super::widgets::{Button, TextField, element, mounted, paragraph, row};
use crate::browser::focus;
use crate::rules::{Name, Seat};
use crate::storage::people::People;

#[derive(Clone, Copy, Default, PartialEq)]
enum Act {
    #[default]
    None,
    Choose,
    Correct,
}

#[derive(Clone, Default)]
struct Form {
    act: Act,
    /// The people as they were when the field in use was entered. Each keystroke starts again from these.
    before: Option<Rc<People>>,
    /// Whether a name typed in that field goes to the nameless player without asking.
    names_nameless: bool,
    typed: [Option<String>; 2],
    refusals: [Option<String>; 2],
}

impl Form {
    /// A first name is simply the nameless player's if they are known to have no results. Otherwise the form asks.
    fn choose(&mut self, seat: Seat, text: String, nameless_has_results: Option<bool>) {
        if self.before.is_none() {
            self.names_nameless = app().people().seated(seat).name.is_none() && nameless_has_results == Some(false);
        }
        let before = self.before.get_or_insert_with(|| app().people());
        let name = Name::optional(&text);
        let mut people = name.clone().map_or_else(|_| (**before).clone(), |name| before.with_player(seat, name));
        if self.names_nameless {
            people = people.with_newcomer(seat, true);
        }
        app().set_people(&people);
        self.refusals[seat.index()] = name.err().map(|cause| cause.explain());
        self.typed[seat.index()] = Some(text);
    }

    fn enter_field(&mut self) {
        self.before = None;
        for (typed, refusal) in self.typed.iter_mut().zip(&self.refusals) {
            typed.take_if(|_| refusal.is_none());
        }
    }

    fn correct(&mut self) {
        for seat in Seat::BOTH {
            let (people, Some(text)) = (app().people(), &self.typed[seat.index()]) else { continue };
            let corrected = Name::new(text).map_err(|cause| cause.explain()).and_then(|name| {
                people.with_name(&people.seated(seat), &name).map_err(|_| t!(players.taken).to_string())
            });
            self.refusals[seat.index()] = corrected.map(|people| app().set_people(&people)).err();
        }
        if self.refusals == [None, None] {
            *self = Self::default();
        }
    }
}

/// For the first `seats` seats. In Settings the fields for choosing are open from the start.
pub(super) fn players(seats: usize, in_settings: bool) -> Html {
    mounted("players", move || use_players(seats, in_settings))
}

#[hook]
fn use_players(seats: usize, in_settings: bool) -> Html {
    let (people, local) = (use_app().people(), use_local(Form::default));
    let form = local.get();
    let is_open = form.act != Act::None;
    use_on_draw(form.act as u32, Box::new(move || _ = is_open && focus::put("#player-1")));
    let begin = |act| local.on(move |form, ()| *form = Form { act, ..Form::default() });
    let act = if in_settings && form.act == Act::None { Act::Choose } else { form.act };
    let may_be_asked = |seat: Seat| {
        let is_unsettled = people.seated(seat).name.is_none() || people.newcomer(seat).is_some();
        act == Act::Choose && seat.index() < seats && is_unsettled
    };
    let has_results = [
        use_nameless_results(Seat::One, may_be_asked(Seat::One)),
        use_nameless_results(Seat::Two, may_be_asked(Seat::Two)),
    ];
    let correct = Button::new(t!(players.correct), begin(Act::Correct)).icon(LuPencil);
    let (note, buttons) = match act {
        _ if seats == 0 => return Html::default(),
        Act::None => {
            return row("actions", vec![Button::new(t!(players.choose), begin(Act::Choose)).icon(LuUsers), correct]);
        }
        Act::Choose if in_settings => (t!(players.choosing), vec![correct]),
        Act::Choose => (t!(players.choosing), vec![Button::new(t!(players.done), begin(Act::None)).submits()]),
        Act::Correct => {
            let save = Button::new(t!(players.save), local.on(|form, ()| form.correct())).look("primary").submits();
            (t!(players.correcting), vec![Button::new(t!(common.cancel), begin(Act::None)), save])
        }
    };
    let known = people.names().map(|name| html! { <option value={name.to_string()} /> });
    let with_question = |seat: Seat| {
        let has_results = has_results[seat.index()];
        let question = (has_results == Some(true)).then(|| whose_matches(seat));
        [field(seat, act, &people, &local, has_results), question.unwrap_or_default()]
    };
    let mut parts: Vec<_> = Seat::BOTH.into_iter().take(seats).flat_map(with_question).collect();
    parts.extend([
        html! { <datalist id="known-players">{for known}</datalist> },
        paragraph("note", &note),
        row("actions", buttons),
    ]);
    element("form", "stack", parts)
}

fn field(seat: Seat, act: Act, people: &People, local: &Local<Form>, nameless_has_results: Option<bool>) -> Html {
    let (form, number, name) = (local.get(), seat.index() + 1, people.seated(seat).name);
    let label = match &name {
        Some(name) if act == Act::Correct => t!(players.spelling, name),
        _ => t!(players.name, number),
    };
    let edit = local.on(move |form, text| match act {
        Act::Correct => form.typed[seat.index()] = Some(text),
        _ => form.choose(seat, text, nameless_has_results),
    });
    let field = TextField {
        id: format!("player-{number}"),
        name: label.clone(),
        caption: &label,
        value: form.typed[seat.index()].as_deref().or(name.as_ref().map(Name::as_str)).unwrap_or_default(),
        list: (act == Act::Choose).then_some("known-players"),
        error: form.refusals[seat.index()].clone(),
        edit,
        focus: (act == Act::Choose).then(|| local.on(|form, _| form.enter_field())),
        numeric: false,
    };
    field.html()
}
