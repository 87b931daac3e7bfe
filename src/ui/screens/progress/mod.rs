//! How a person is getting on: overall, and in each game that they have played.

mod game;
mod trend;

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::intl;
use crate::games::Family;
use crate::local::{Person, PersonId};
use crate::rules::{Name, Seat};
use crate::storage::history::{Scope, Summary};
use crate::storage::progress::Ladder;
use crate::storage::rivalries::rivalries;
use crate::storage::stats::{Stats, challengers};
use crate::ui::app::use_app;
use crate::ui::hooks::use_job;
use crate::ui::parts::{HistoryTabs, LadderProgress, RivalryRecord};
use crate::ui::route::Route;
use crate::ui::text::t;
use crate::ui::widgets::{Button, Card, Choice, Choices, Page, Tile, Working};
use game::GameProgress;

/// All of History, latest first. Two are equal only if they are the same reading.
#[derive(Clone)]
struct Matches(Rc<Vec<Summary>>);

impl PartialEq for Matches {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[component]
pub fn ProgressScreen() -> Html {
    let matches = use_job((), |(), storage| storage.scan(Scope::All, usize::MAX));
    html! {
        <Page title={t!(history.title)} class="page progress">
            <HistoryTabs current={Route::Progress} />
            if let Some(matches) = matches {
                <Progress matches={Matches(matches)} />
            } else {
                <Working />
            }
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct ProgressProps {
    matches: Matches,
}

#[component]
fn Progress(ProgressProps { matches }: &ProgressProps) -> Html {
    let (app, picked, people) = (use_app(), use_state(|| None), challengers(&matches.0));
    let person = whose_record(&people, *picked, app.people().seated(Seat::One));
    let (stats, pairs) = (Stats::of(person.id, matches.0.iter()), rivalries(&matches.0));
    let has_played = |kind: &_| {
        matches.0.iter().any(|it| it.id.kind == *kind && it.outcome().is_some() && it.seat_of(person.id).is_some())
    };
    html! {
        <>
            <div class="card">
                if people.len() > 1 {
                    <PersonPicker {people} chosen={person.id} onpick={move |id| picked.set(Some(id))} />
                }
                <dl class="tiles">
                    <Tile caption={t!(history.finished)} figure={intl::whole(stats.finished)} />
                    <Tile caption={t!(history.streak)} figure={stats.streak.to_string()} />
                    <Tile caption={t!(history.best_streak)} figure={stats.best_streak.to_string()} />
                    <Tile caption={t!(progress.cups)} figure={stats.cups.to_string()} />
                </dl>
                <a href={Route::Ladder.href()}>
                    <LadderProgress ladder={Ladder::of(person.id, &matches.0)} name={person.name.clone()} />
                </a>
                if stats.verdicts.is_empty() {
                    <p class="note">{t!(history.no_record)}</p>
                }
            </div>
            <div class="by-game">
                for kind in Family::all().flat_map(Family::forms).filter(has_played) {
                    <GameProgress {kind} person={person.id} matches={matches.clone()} />
                }
                if !pairs.is_empty() {
                    <Card heading={t!(pair.title)}>
                        for rivalry in pairs {
                            <RivalryRecord {rivalry} />
                        }
                    </Card>
                }
            </div>
            <div class="actions"><Button label={t!(memory.title)} to={Route::Habits} /></div>
        </>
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
