//! A person's results, in figures and charts.

use std::rc::Rc;

use yew::prelude::*;

use super::Matches;
use crate::browser::intl;
use crate::games::AnyOptions;
use crate::local::Person;
use crate::rules::Verdict;
use crate::storage::progress::Ladder;
use crate::storage::rivalries::rivalries;
use crate::storage::stats::{LevelRecord, Stats};
use crate::ui::games::{about, ui_for};
use crate::ui::parts::{LadderProgress, RivalryRecord};
use crate::ui::route::Route;
use crate::ui::text::{Text, level_name, listed, t, tenths};
use crate::ui::widgets::{Button, Card, LineChart, TallyMeter, Tile};

#[derive(Properties, PartialEq)]
pub struct HeadlineProps {
    /// `None` while History is being read.
    pub stats: Option<Rc<Stats>>,
}

#[component]
pub fn Headline(HeadlineProps { stats }: &HeadlineProps) -> Html {
    let figure = |of: fn(&Stats) -> usize| {
        stats.as_deref().map_or(t!(number.pending).to_string(), |stats| intl::whole(of(stats)))
    };
    html! {
        <dl class="tiles">
            <Tile caption={t!(history.finished)} figure={figure(|stats| stats.finished)} />
            <Tile caption={t!(history.streak)} figure={figure(|stats| stats.streak as usize)} />
            <Tile caption={t!(history.best_streak)} figure={figure(|stats| stats.best_streak as usize)} />
        </dl>
    }
}

#[derive(Properties, PartialEq)]
pub struct ProgressProps {
    pub person: Person,
    pub stats: Rc<Stats>,
    pub matches: Matches,
    /// The matches are only one game's, and so say nothing of the ladder or of cups.
    pub is_one_game: bool,
}

#[component]
pub fn Progress(ProgressProps { person, stats, matches, is_one_game }: &ProgressProps) -> Html {
    let record = |&LevelRecord { kind, ref options, level, tally }: &LevelRecord| {
        let title = about(kind).short_title;
        let game = options.as_ref().map_or(title.to_string(), |options| with_options(title, options));
        let left = t!(history.game_and_level, game, level = level_name(level));
        let right = t!(history.record, won = tally.won, drawn = tally.drawn, lost = tally.lost);
        html! { <TallyMeter {left} {right} {tally} /> }
    };
    let moves_chart = |(options, moves): &(AnyOptions, Vec<usize>)| {
        let title = with_options(about(options.kind()).moves_chart?, options);
        Some(html! { <MovesChart {title} moves={moves.clone()} /> })
    };
    let pairs = rivalries(&matches.0);
    html! {
        <>
            <Card heading={t!(history.against_computer)}>
                if !is_one_game {
                    <a href={Route::Ladder.href()}>
                        <LadderProgress
                            beaten={Ladder::of(person.id, &matches.0).beaten()}
                            name={person.name.clone()}
                        />
                    </a>
                    if stats.cups > 0 {
                        <p class="note">{t!(history.cups, count = stats.cups as usize)}</p>
                    }
                }
                {for stats.records.iter().map(record)}
                if stats.verdicts.len() > 1 {
                    <LeadChart {stats} />
                }
                {for stats.moves_per_win.iter().filter_map(moves_chart)}
                if stats.verdicts.is_empty() {
                    <p class="note">{t!(history.no_record)}</p>
                }
                <div class="actions"><Button label={t!(memory.title)} to={Route::Habits} /></div>
            </Card>
            if !pairs.is_empty() {
                <Card heading={t!(pair.title)}>
                    for rivalry in pairs {
                        <RivalryRecord {rivalry} />
                    }
                </Card>
            }
        </>
    }
}

fn with_options(game: Text, options: &AnyOptions) -> String {
    t!(friends.game_with, game, options = listed(ui_for(options).chosen_options().iter().map(Text::to_string)))
}

#[derive(Properties, PartialEq)]
struct LeadChartProps {
    stats: Rc<Stats>,
}

/// Wins less losses, match by match.
#[component]
fn LeadChart(props: &LeadChartProps) -> Html {
    let (mut lead, mut reach, mut values) = (0_i32, 1, vec![0.0]);
    for verdict in &props.stats.verdicts {
        lead += match verdict {
            Verdict::Won => 1,
            Verdict::Drew => 0,
            Verdict::Lost => -1,
        };
        reach = reach.max(lead.abs());
        values.push(f64::from(lead));
    }
    html! {
        <LineChart
            title={t!(history.results_chart)}
            legend={t!(history.lead, lead)}
            {values}
            low={-reach}
            high={reach}
        />
    }
}

#[derive(Properties, PartialEq)]
struct MovesChartProps {
    title: AttrValue,
    /// The moves that each win took.
    moves: Vec<usize>,
}

#[component]
fn MovesChart(MovesChartProps { title, moves }: &MovesChartProps) -> Html {
    let Some((&best, &worst)) = moves.iter().min().zip(moves.iter().max()) else { return Html::default() };
    let legend = t!(history.shots, best, average = tenths(moves.iter().sum::<usize>() as f64 / moves.len() as f64));
    // A lone win is drawn as a level line.
    let values: Vec<_> = moves.iter().cycle().take(moves.len().max(2)).map(|moves| *moves as f64).collect();
    html! { <LineChart {title} {legend} {values} low={best as i32 - 5} high={worst as i32 + 5} /> }
}
