use yew::prelude::*;

use crate::journal::stats::{Stats, Tally, Verdict};
use crate::ui::widgets::{Series, bar, line_chart, paragraph, section, short_title, tenths, tiles, working};

pub(super) fn headline(stats: Option<&Stats>) -> Html {
    let figures = stats.map(|stats| [stats.finished, stats.streak as usize, stats.best_streak as usize]);
    let figure = |(nth, caption): (usize, &'static str)| {
        (caption, figures.map_or("…".to_owned(), |figures| figures[nth].to_string()))
    };
    tiles(["Finished", "Win streak", "Best streak"].into_iter().enumerate().map(figure).collect())
}

pub(super) fn detail(stats: Option<&Stats>) -> Html {
    let parts = match stats {
        None => vec![working()],
        Some(stats) if stats.tallies.is_empty() => {
            vec![paragraph("note", "Finish a match against the computer to start your record.")]
        }
        Some(stats) => stats
            .tallies
            .iter()
            .map(tally)
            .chain(results_chart(&stats.verdicts))
            .chain(shots_chart(&stats.shots_per_win))
            .collect(),
    };
    section("Against the computer", parts)
}

fn tally(Tally { kind, level, counts }: &Tally) -> Html {
    let ([won, drew, lost], total) = (counts, f64::from(counts.iter().sum::<u32>()));
    let (title, figures) =
        (format!("{}, {}", short_title(*kind), level.name()), format!("{won} won, {drew} drawn, {lost} lost"));
    bar(&title, &figures, counts.map(|count| f64::from(count) / total))
}

fn results_chart(verdicts: &[Verdict]) -> Option<Html> {
    let lead = verdicts.iter().scan(0, |lead, verdict| {
        *lead += 1 - *verdict as i32;
        Some(*lead)
    });
    let leads: Vec<i32> = [0].into_iter().chain(lead).collect();
    let reach = leads.iter().map(|lead| lead.abs()).max()?.max(1);
    let name = format!("Wins minus losses, now {}", leads.last()?);
    let series = [Series { name: &name, values: leads.into_iter().map(f64::from).collect() }];
    (verdicts.len() > 1).then(|| line_chart("Results over time", &series, [-reach, reach], "", None))
}

fn shots_chart(shots: &[usize]) -> Option<Html> {
    let (best, worst, mean) =
        (*shots.iter().min()?, *shots.iter().max()?, shots.iter().sum::<usize>() as f64 / shots.len() as f64);
    let name = format!("Best {best}, average {}", tenths(mean));
    // A lone win is drawn as a level line.
    let values = shots.iter().cycle().take(shots.len().max(2)).map(|shots| *shots as f64).collect();
    Some(line_chart(
        "Battleship shots per win",
        &[Series { name: &name, values }],
        [best as i32 - 5, worst as i32 + 5],
        "",
        None,
    ))
}
