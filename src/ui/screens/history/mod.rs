//! Past matches. The first page is read at once, and the rest follows in slices.

mod deleting;
mod list;

use std::rc::Rc;

use icondata_lu::LuHistory;
use yew::prelude::*;

use crate::games::{Family, GameKind};
use crate::storage::history::Scope;
use crate::ui::app::{HistoryFilter, use_app};
use crate::ui::games::about;
use crate::ui::hooks::use_job;
use crate::ui::parts::HistoryTabs;
use crate::ui::route::Route;
use crate::ui::text::t;
use crate::ui::widgets::{Button, Choice, EmptyState, Menu, Page};
use deleting::use_deleting;
use list::MatchItem;

const PAGE_LENGTH: usize = 10;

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
    let show_more = set_filter.reform(move |()| HistoryFilter { extra_pages: now.extra_pages + 1, ..now });
    let beside_title = html! { <GameMenu chosen={now.game} onpick={set_filter.reform(|game| HistoryFilter { game, extra_pages: 0 })} /> };
    html! {
        <Page title={t!(history.title)} {beside_title}>
            <HistoryTabs current={Route::History} />
            <section class="card" aria-busy={all.is_none().to_string()}>
                <h2 class="unseen">{t!(history.matches)}</h2>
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
            </section>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct GameMenuProps {
    /// `None` for all games.
    chosen: Option<GameKind>,
    onpick: Callback<Option<GameKind>>,
}

#[component]
fn GameMenu(props: &GameMenuProps) -> Html {
    let games: Vec<_> = [None].into_iter().chain(Family::all().flat_map(Family::forms).map(Some)).collect();
    let options =
        Choice::labelled(games.iter().map(|game| game.map_or(t!(pair.overall), |kind| about(kind).short_title)));
    let chosen = games.iter().position(|game| *game == props.chosen).unwrap_or_default();
    html! { <Menu label={t!(history.game)} {options} {chosen} onpick={props.onpick.reform(move |index: usize| games[index])} /> }
}
