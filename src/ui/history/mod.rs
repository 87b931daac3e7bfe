//! Past matches. The first page is read at once, and the statistics follow in slices.

mod figures;
mod list;

use icondata_lu::LuHistory;
use yew::prelude::*;

use super::app::app;
use super::hooks::{Job, use_job, use_local};
use super::route::Route;
use super::widgets::{Button, block, empty_state, picture_choices, row, screen, section, short_title};
use crate::journal::history::Summary;
use crate::journal::stats::Stats;
use crate::journal::{Journal, MatchId};
use crate::rules::GameKind;

const PAGE: usize = 10;

#[derive(Default)]
struct Shelf {
    ids: Vec<MatchId>,
    game: Option<GameKind>,
    wanted: usize,
    shown: Vec<Summary>,
    has_more: bool,
    /// Counts the changes that make the statistics stale.
    edition: u32,
}

impl Shelf {
    fn reload(&mut self) {
        (self.ids, self.edition) = (app().journal.match_ids(), self.edition + 1);
        self.fill();
    }

    fn fill(&mut self) {
        let (journal, known) = (&app().journal, std::mem::take(&mut self.shown));
        let mut ids = self.ids.iter().filter(|id| self.game.is_none_or(|game| id.kind == game));
        let read = |id: &MatchId| known.iter().find(|known| known.id == *id).cloned().or_else(|| journal.summary(*id));
        self.shown = ids.by_ref().filter_map(read).take(self.wanted).collect();
        self.has_more = ids.next().is_some();
    }
}

#[component]
pub(super) fn History() -> Html {
    let local = use_local(|| {
        let mut shelf = Shelf { wanted: PAGE, ..Shelf::default() };
        shelf.reload();
        shelf
    });
    let (game, edition, is_empty) = local.read(|shelf| (shelf.game, shelf.edition, shelf.ids.is_empty()));
    let job = Job::new(move |journal: &Journal| {
        let mut scan = journal.scan(game, usize::MAX);
        move |journal: &Journal| scan(journal).map(|summaries| Stats::of(&summaries))
    });
    let stats = use_job(format!("{edition}{}", game.map_or("", GameKind::slug)), Some(job));
    let daily = Button::link("Daily results", &Route::Daily);
    if is_empty {
        let (text, start) = (
            "Every match that you finish is kept here, to replay and review.",
            Button::link("Pick a game", &Route::Home),
        );
        return screen(
            "History",
            "page",
            Html::from_iter([
                empty_state(LuHistory, "No matches yet", text, start.primary()),
                row("actions", vec![daily]),
            ]),
        );
    }
    let reload = local.on(|shelf, ()| shelf.reload());
    let delete = Callback::from(move |id| {
        let (deleted, reload_again) = (app().journal.delete(id), reload.clone());
        let restore = move |()| {
            deleted.iter().for_each(|deleted| app().journal.restore(deleted));
            reload_again.emit(());
        };
        app().toast("Match deleted.", Some(("Undo", restore.into())));
        reload.emit(());
    });
    let pick = local.on(|shelf, nth: usize| {
        (shelf.game, shelf.wanted) = (nth.checked_sub(1).map(|nth| GameKind::ALL[nth]), PAGE);
        shelf.fill();
    });
    let more = local.on(|shelf, ()| {
        shelf.wanted += PAGE;
        shelf.fill();
    });
    let games =
        ["All"].into_iter().chain(GameKind::ALL.iter().map(|kind| short_title(*kind))).map(|title| (title, None));
    let filter = picture_choices("Game", games.collect(), Some(game.map_or(0, |game| game as usize + 1)), pick);
    let matches = local.read(|shelf| {
        let more = shelf.has_more.then(|| Button::new("Show more", more));
        section(
            "Matches",
            vec![list::render(&shelf.shown, &delete), row("actions", more.into_iter().chain([daily]).collect())],
        )
    });
    let parts = [
        block("overview", vec![filter, figures::headline(stats.as_deref())]),
        matches,
        figures::detail(stats.as_deref()),
    ];
    screen("History", "page history", parts.into_iter().collect())
}
