use yew::prelude::*;

use crate::browser::intl;
use crate::local::Person;
use crate::rules::GameKind;
use crate::storage::history::Summary;
use crate::storage::progress::Ladder;
use crate::storage::rivalries::rivalries;
use crate::storage::stats::{LevelRecord, Stats, Verdict};
use crate::ui::head_to_head::rivalry;
use crate::ui::ladder;
use crate::ui::route::Route;
use crate::ui::screens::about;
use crate::ui::text::{Names, t, tenths};
use crate::ui::widgets::{Button, Series, bar, line_chart, link, paragraph, row, section, tiles};

pub(super) fn headline(stats: Option<&Stats>) -> Html {
    let figures = stats.map(|stats| [stats.finished, stats.streak as usize, stats.best_streak as usize]);
    let [finished, streak, best] =
        [0, 1, 2].map(|nth| figures.map_or(t!(number.pending).to_string(), |figures| intl::whole(figures[nth])));
    tiles(&[(t!(history.finished), &finished), (t!(history.streak), &streak), (t!(history.best_streak), &best)])
}

/// With one `game` chosen, `summaries` are only that game's, and say nothing of the ladder or of cups.
pub(super) fn progress(person: &Person, stats: &Stats, summaries: &[Summary], game: Option<GameKind>) -> Vec<Html> {
    let mut parts = Vec::new();
    if game.is_none() {
        parts.push(link(
            "",
            &Route::Ladder,
            vec![ladder::progress(&Ladder::of(person.id, summaries), person.name.as_ref())],
        ));
        parts.extend((stats.cups > 0).then(|| paragraph("note", &t!(history.cups, count = stats.cups as usize))));
    }
    parts.extend(stats.records.iter().map(record));
    parts.extend(results_chart(&stats.verdicts).into_iter().chain(shots_chart(&stats.shots_per_win)));
    parts.extend(stats.verdicts.is_empty().then(|| paragraph("note", &t!(history.no_record))));
    parts.push(row("actions", vec![Button::link(t!(memory.title), &Route::Habits)]));
    let pairs: Vec<_> = rivalries(summaries).iter().map(rivalry).collect();
    let pairs = (!pairs.is_empty()).then(|| section(&t!(pair.title), pairs));
    [section(&t!(history.against_computer), parts)].into_iter().chain(pairs).collect()
}

fn record(LevelRecord { kind, level, counts }: &LevelRecord) -> Html {
    let ([won, drawn, lost], total) = (counts, f64::from(counts.iter().sum::<u32>()));
    let title = t!(history.game_and_level, game = about(*kind).short_title, level = Names::LEVELS[*level as usize]);
    bar(&title, &t!(history.record, won, drawn, lost), counts.map(|count| f64::from(count) / total))
}

fn results_chart(verdicts: &[Verdict]) -> Option<Html> {
    let lead = verdicts.iter().scan(0, |lead, verdict| {
        *lead += 1 - *verdict as i32;
        Some(*lead)
    });
    let leads: Vec<i32> = [0].into_iter().chain(lead).collect();
    let reach = leads.iter().map(|lead| lead.abs()).max()?.max(1);
    let series =
        [Series { name: t!(history.lead, lead = leads.last()?), values: leads.into_iter().map(f64::from).collect() }];
    (verdicts.len() > 1)
        .then(|| line_chart(t!(history.results_chart), &series, [-reach, reach], |figure| figure.to_string(), None))
}

fn shots_chart(shots: &[usize]) -> Option<Html> {
    let (best, worst) = (*shots.iter().min()?, *shots.iter().max()?);
    let name = t!(history.shots, best, average = tenths(shots.iter().sum::<usize>() as f64 / shots.len() as f64));
    // A lone win is drawn as a level line.
    let values = shots.iter().cycle().take(shots.len().max(2)).map(|shots| *shots as f64).collect();
    let range = [best as i32 - 5, worst as i32 + 5];
    Some(line_chart(t!(history.shots_chart), &[Series { name, values }], range, |figure| figure.to_string(), None))
}
