use std::rc::Rc;

use icondata_lu::LuSwords;
use yew::prelude::*;

use super::words::{caption, in_words};
use crate::games::build::bot::sound_build;
use crate::games::build::{Build, Move, POINTS};
use crate::games::fight::Stat;
use crate::games::{AnyBoard, AnyDraft, AnyMove};
use crate::rules::{BySeat, Seat};
use crate::session::{Command, PastMatch};
use crate::ui::games::Scene;
use crate::ui::games::fight::Figure;
use crate::ui::text::t;
use crate::ui::widgets::{Button, Slider};

#[derive(Properties, PartialEq)]
pub struct BuildFormProps {
    pub build: Build,
    pub scene: Rc<Scene>,
}

#[component]
pub fn BuildForm(&BuildFormProps { build, ref scene }: &BuildFormProps) -> Html {
    let own = scene.viewer.unwrap_or_default();
    let side = if scene.names.seats()[0] == own { Seat::One } else { Seat::Two };
    // The last two stats that were set, the latest first. Setting one does not undo the one before it.
    let touched = use_mut_ref(|| [None; 2]);
    let row = |stat: Stat| {
        let touched = touched.clone();
        let oninput = scene.send.reform(move |points: usize| {
            let mut touched = touched.borrow_mut();
            if touched[0] != Some(stat) {
                *touched = [Some(stat), touched[0]];
            }
            Command::Edit(AnyDraft::Build(build.with(stat, points as u16, touched[1])))
        });
        let label = t!(build.points_on, stat = caption(stat), figure = build.stats()[stat as usize]);
        html! {
            <>
                <span>{caption(stat)}</span>
                <Slider {label} min=0 max={usize::from(POINTS)} value={usize::from(build.points(stat))} {oninput} />
                <b>{build.stats()[stat as usize]}</b>
            </>
        }
    };
    let hint = scene.hint_dice.clone().filter(|_| scene.playback.hint).map(|mut dice| sound_build(&mut dice));
    let count = (u32::from(POINTS) - build.spent()) as usize;
    html! {
        <div class="building">
            <div class={classes!("weigh-in", BySeat("one", "two")[side])}>
                <div class="pose"><div><Figure {side} stats={build.stats()} /></div></div>
                <div aria-live="polite">
                    if let Some(build) = hint {
                        <div class="hint">
                            <p>{t!(build.hint, build = in_words(build))}</p>
                            <Button label={t!(build.use_hint)} onclick={scene.sending(Command::Replace(AnyDraft::Build(build)))} />
                        </div>
                    } else {
                        <RecentBuilds {scene} seat={own.other()} />
                    }
                </div>
            </div>
            <div class="stats">{for Stat::ALL.map(row)}</div>
            <div class="confirm">
                <p aria-live="polite">{if count > 0 { t!(build.left, count) } else { t!(build.all_spent).to_string() }}</p>
                <Button
                    label={t!(fight.start)}
                    icon={LuSwords}
                    onclick={scene.sending(Command::Play(AnyMove::Build(Move::Build(build))))}
                    primary={count == 0}
                    shortcut='f'
                />
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct RecentBuildsProps {
    scene: Rc<Scene>,
    seat: Seat,
}

/// What the other side built lately, which is all that there is to go on. Before that, the one line of help.
#[component]
fn RecentBuilds(&RecentBuildsProps { ref scene, seat }: &RecentBuildsProps) -> Html {
    let build = |past: &PastMatch| {
        if let AnyBoard::Build(game) = &past.board { Some(game.builds()?[past.seats[seat]]) } else { None }
    };
    let recent: Vec<_> = scene.score.iter().flat_map(|score| &score.recent).filter_map(build).collect();
    if recent.is_empty() {
        return html! { <p class="note">{t!(build.help)}</p> };
    }
    html! {
        <table>
            <caption>{t!(build.recent, name = scene.names[seat])}</caption>
            <thead><tr>{for Stat::ALL.map(|stat| html! { <th>{caption(stat)}</th> })}</tr></thead>
            <tbody>
                for build in recent {
                    <tr>{for build.stats().map(|figure| html! { <td>{figure}</td> })}</tr>
                }
            </tbody>
        </table>
    }
}
