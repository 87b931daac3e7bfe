//! Past matches. The first page is read at once, and the rest follows in slices.

mod figures;
mod list;
mod trends;

use std::cell::Cell;

use icondata_lu::LuHistory;
use yew::prelude::*;

use super::app::app;
use super::hooks::{Local, use_local};
use super::jobs::{Job, use_job};
use super::rivals;
use super::route::Route;
use super::screens::about;
use super::text::t;
use super::widgets::{Button, block, empty_state, mounted, picture_choices, row, screen, section, working};
use crate::local::{Person, PersonId};
use crate::rules::{GameKind, Seat};
use crate::storage::history::{Deleted, Scope, Summary};
use crate::storage::progress::Stake;
use crate::storage::stats::{Stats, challengers};
use crate::storage::{MatchId, Storage};

const PAGE: usize = 10;

/// What the player has asked to see.
#[derive(Clone, Copy)]
struct Filter {
    game: Option<GameKind>,
    person: Option<PersonId>,
    wanted: usize,
}

const UNFILTERED: Filter = Filter { game: None, person: None, wanted: PAGE };

thread_local! {
    /// For coming back from a replay.
    static LAST_FILTER: Cell<Filter> = const { Cell::new(UNFILTERED) };
}

struct Shelf {
    filter: Filter,
    ids: Vec<MatchId>,
    /// Those that Undo would bring back.
    deleted: Vec<Deleted>,
    /// What went with them.
    stakes: Vec<Stake>,
    /// Counts the changes that make what has been read stale.
    edition: u32,
}

impl Shelf {
    fn reload(&mut self) {
        self.ids = app().storage.match_ids();
        self.edition += 1;
    }

    /// The latest begun, to show until every match has been read. One more than wanted tells that there are more.
    fn first_page(&self) -> Vec<Summary> {
        let (people, Filter { game, wanted, .. }) = (app().people(), self.filter);
        let ids = self.ids.iter().filter(|id| game.is_none_or(|game| id.kind == game));
        ids.filter_map(|id| app().storage.summary(*id, &people)).take(wanted + 1).collect()
    }
}

pub(super) fn history(is_return: bool) -> Html {
    mounted("history", move || use_history(is_return))
}

#[hook]
fn use_history(is_return: bool) -> Html {
    let local = use_local(|| {
        let filter = if is_return { LAST_FILTER.get() } else { UNFILTERED };
        Shelf { filter, ids: app().storage.match_ids(), deleted: Vec::new(), stakes: Vec::new(), edition: 0 }
    });
    let (filter, edition, is_empty) = local.read(|shelf| (shelf.filter, shelf.edition, shelf.ids.is_empty()));
    LAST_FILTER.set(filter);
    let job = Job::new(move |storage: &Storage| storage.scan(filter.game.map_or(Scope::All, Scope::Game), usize::MAX));
    let all = use_job(format!("{edition}{}", filter.game.map_or("", GameKind::slug)), Some(job));
    let daily = Button::link(t!(history.dailies), &Route::Daily);
    if is_empty {
        let start = Button::link(t!(history.pick_game), &Route::Home).primary().html();
        let nothing = empty_state(LuHistory, &t!(history.empty), &t!(history.empty_text), start);
        return screen(&t!(history.title), "page", Html::from_iter([nothing, row("actions", vec![daily])]));
    }

    let first_page = all.is_none().then(|| local.read(Shelf::first_page));
    let known = first_page.as_ref().or(all.as_deref()).map(Vec::as_slice).unwrap_or_default();
    let more = Button::new(t!(history.more), local.on(|shelf, ()| shelf.filter.wanted += PAGE));
    let buttons = (known.len() > filter.wanted).then_some(more).into_iter().chain([daily]);
    let list = list::render(&known[..known.len().min(filter.wanted)], &deleter(&local));
    let matches = section(&t!(history.matches), vec![list, row("actions", buttons.collect())]);

    let people = all.as_deref().map(|all| challengers(all)).unwrap_or_default();
    let has_record = |id: &PersonId| people.iter().any(|person| person.id == *id);
    let seated = app().people().seated(Seat::One);
    let person =
        filter.person.into_iter().chain([seated.id]).find(has_record).or(people.first().map(|person| person.id));
    let person = people.iter().find(|known| Some(known.id) == person).cloned().unwrap_or(seated);
    let stats = all.as_deref().map(|all| Stats::of(person.id, all));
    let progress =
        all.as_deref().zip(stats.as_ref()).map(|(all, stats)| figures::progress(&person, stats, all, filter.game));
    let subject = format!("{edition} {} {}", person.id.0, filter.game.map_or("", GameKind::slug));
    let trends = all.clone().map(|all| trends::charts(subject, person.id, all));
    let progress = progress.map(|parts| parts.into_iter().chain(trends).collect());
    let overview =
        vec![game_picker(filter, &local), person_picker(people, person.id, &local), figures::headline(stats.as_ref())];
    let parts = [block("overview", overview), block("stack", progress.unwrap_or_else(|| vec![working()])), matches];
    screen(&t!(history.title), "page history", Html::from_iter(parts))
}

fn game_picker(filter: Filter, local: &Local<Shelf>) -> Html {
    let pick = local.on(|shelf, nth: usize| {
        shelf.filter = Filter { game: nth.checked_sub(1).map(|nth| GameKind::ALL[nth]), wanted: PAGE, ..shelf.filter };
    });
    let titles = [t!(history.all)].into_iter().chain(GameKind::ALL.iter().map(|kind| about(*kind).short_title));
    let options = titles.map(|title| (title.to_string(), None)).collect();
    picture_choices("game", &t!(history.game), options, filter.game.map_or(0, |game| game as usize + 1), pick)
}

fn person_picker(people: Vec<Person>, chosen: PersonId, local: &Local<Shelf>) -> Html {
    if people.len() < 2 {
        return Html::default();
    }
    let label = |person: &Person| (person.name.as_ref().map_or(t!(who.player).to_string(), ToString::to_string), None);
    let (options, place) = (people.iter().map(label).collect(), people.iter().position(|person| person.id == chosen));
    let pick = local.on(move |shelf, nth: usize| shelf.filter.person = Some(people[nth].id));
    picture_choices("person", &t!(history.whose_record), options, place.unwrap_or(0), pick)
}

/// While the offer to undo is up, each further deletion joins it.
fn deleter(local: &Local<Shelf>) -> Callback<MatchId> {
    let undo = local.on(|shelf, ()| {
        shelf.deleted.drain(..).for_each(|deleted| app().storage.restore(&deleted));
        shelf.stakes.clear();
        shelf.reload();
    });
    local.on(move |shelf, id| {
        if app().shown().toast.is_none() {
            shelf.deleted.clear();
            shelf.stakes.clear();
        }
        let stake = app().storage.stake_in(id).filter(|stake| !shelf.stakes.contains(stake));
        shelf.stakes.extend(stake);
        shelf.deleted.extend(app().storage.delete(id));
        let sentences =
            [t!(history.deleted, count = shelf.deleted.len())].into_iter().chain(shelf.stakes.iter().map(lost));
        app().toast(&sentences.collect::<Vec<_>>().join(" "), Some((t!(common.undo), undo.clone())));
        shelf.reload();
    })
}

fn lost(stake: &Stake) -> String {
    match stake {
        Stake::Rung(rival) => t!(history.with_it.rung, name = rivals::name(*rival)),
        Stake::Trophy => t!(history.with_it.trophy).to_string(),
        Stake::CupUnderWay => t!(history.with_it.cup).to_string(),
    }
}
