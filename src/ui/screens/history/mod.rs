//! Past matches. The first page is read at once, and the rest follows in slices.

mod deleting;
mod list;
mod progress;
mod trends;

use std::rc::Rc;

use icondata_lu::LuHistory;
use yew::prelude::*;

use crate::games::Family;
use crate::local::{Person, PersonId};
use crate::rules::{Name, Seat};
use crate::storage::history::{Scope, Summary};
use crate::storage::stats::{Stats, challengers};
use crate::ui::app::{HistoryFilter, use_app};
use crate::ui::hooks::use_job;
use crate::ui::parts::{FormPicker, family_title};
use crate::ui::route::Route;
use crate::ui::text::t;
use crate::ui::widgets::{Button, Card, Choice, Choices, EmptyState, Page, Working};
use deleting::use_deleting;
use list::MatchItem;
use progress::{Headline, Progress};
use trends::Trends;

const PAGE_LENGTH: usize = 10;

/// The matches that have been read, latest first. Two are equal only if they are the same reading.
#[derive(Clone)]
struct Matches(Rc<Vec<Summary>>);

impl PartialEq for Matches {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[component]
pub fn History() -> Html {
    let app = use_app();
    let filter = use_state(|| app.history_filter.get());
    let (changes, delete) = use_deleting();
    let ids = use_memo(changes, |_| app.storage.match_ids());
    let all = use_job((changes, filter.game), |(_, game), storage| {
        storage.scan(game.map_or(Scope::All, Scope::Game), usize::MAX)
    });

    let dailies = html! { <Button label={t!(history.dailies)} to={Route::Daily} /> };
    if ids.is_empty() {
        return html! {
            <Page title={t!(history.title)}>
                <EmptyState icon={LuHistory} heading={t!(history.empty)} text={t!(history.empty_text)}>
                    <Button label={t!(history.pick_game)} to={Route::Home} primary=true />
                </EmptyState>
                <div class="actions">{dailies}</div>
            </Page>
        };
    }

    let (setter, now) = (filter.setter(), *filter);
    let set_filter = app.callback(move |app, filter| {
        app.history_filter.set(filter);
        setter.set(filter);
    });
    let wanted = PAGE_LENGTH * (now.extra_pages + 1);
    // Until every match has been read, the latest begun are shown. One more than is wanted tells that there are more.
    let listed = all.clone().unwrap_or_else(|| {
        let ids = ids.iter().filter(|id| now.game.is_none_or(|game| id.kind == game));
        Rc::new(ids.filter_map(|id| app.storage.summary(*id, &app.people())).take(wanted + 1).collect())
    });
    let people = all.as_deref().map(|all| challengers(all)).unwrap_or_default();
    let person = whose_record(&people, now.person, app.people().seated(Seat::One));
    let stats = all.as_deref().map(|all| Rc::new(Stats::of(person.id, all)));
    let show_more = set_filter.reform(move |()| HistoryFilter { extra_pages: now.extra_pages + 1, ..now });
    let pick_form = set_filter.reform(move |game| HistoryFilter { game, extra_pages: 0, ..now });
    let games = [t!(history.all)].into_iter().chain(Family::all().map(family_title));
    let storage = app.storage.clone();
    let pick_game =
        pick_form.reform(move |index: usize| Some(storage.last_form(Family::all().nth(index.checked_sub(1)?)?)));
    let chosen = Family::all().position(|family| Some(family) == now.game.map(Family::of)).map_or(0, |place| place + 1);
    html! {
        <Page title={t!(history.title)} class="page history">
            <div class="overview">
                <Choices
                    group="game"
                    legend={t!(history.game)}
                    options={Choice::labelled(games)}
                    {chosen}
                    onpick={pick_game}
                />
                if let Some(chosen) = now.game {
                    <FormPicker {chosen} onpick={pick_form.reform(Some)} />
                }
                if people.len() > 1 {
                    <PersonPicker
                        {people}
                        chosen={person.id}
                        onpick={set_filter.reform(move |id| HistoryFilter { person: Some(id), ..now })}
                    />
                }
                <Headline stats={stats.clone()} />
            </div>
            <div class="stack">
                if let Some((matches, stats)) = all.map(Matches).zip(stats) {
                    <Progress
                        person={person.clone()}
                        {stats}
                        matches={matches.clone()}
                        is_one_game={now.game.is_some()}
                    />
                    <Trends person={person.id} {matches} />
                } else {
                    <Working />
                }
            </div>
            <Card heading={t!(history.matches)}>
                if listed.is_empty() {
                    <p class="note">{t!(history.none_of_game)}</p>
                } else {
                    <ul class="matches">
                        for summary in listed.iter().take(wanted) {
                            <MatchItem key={summary.id.to_string()} summary={summary.clone()} ondelete={&delete} />
                        }
                    </ul>
                }
                <div class="actions">
                    if listed.len() > wanted {
                        <Button label={t!(history.more)} onclick={show_more} />
                    }
                    {dailies}
                </div>
            </Card>
        </Page>
    }
}

/// The person who was picked, or else whoever plays next, or else the latest to play, if they have a record.
fn whose_record(people: &[Person], picked: Option<PersonId>, seated: Person) -> Person {
    let with_record = |id| people.iter().find(|person| person.id == id);
    picked.and_then(with_record).or(with_record(seated.id)).or(people.first()).cloned().unwrap_or(seated)
}

#[derive(Properties, PartialEq)]
struct PersonPickerProps {
    people: Vec<Person>,
    chosen: PersonId,
    onpick: Callback<PersonId>,
}

#[component]
fn PersonPicker(PersonPickerProps { people, chosen, onpick }: &PersonPickerProps) -> Html {
    let names = people.iter().map(|person| person.name.as_ref().map_or(t!(who.player).to_string(), Name::to_string));
    let ids: Vec<_> = people.iter().map(|person| person.id).collect();
    let chosen = ids.iter().position(|id| id == chosen).unwrap_or(0);
    let onpick = onpick.reform(move |index: usize| ids[index]);
    html! {
        <Choices group="person" legend={t!(history.whose_record)} options={Choice::labelled(names)} {chosen} {onpick} />
    }
}
