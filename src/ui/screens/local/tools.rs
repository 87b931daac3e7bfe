//! The row of tools at the foot of the stage.

use icondata_lu::{
    LuBookmark, LuChartLine, LuLightbulb, LuPlus, LuShare2, LuSkipForward, LuSlidersHorizontal, LuUndo2,
};
use yew::prelude::*;

use crate::browser::{address, focus};
use crate::contests::Track;
use crate::games::GameKind;
use crate::local::Mode;
use crate::session::{Action, Command};
use crate::ui::app::use_app;
use crate::ui::games::{GameUi, Scene, ui_of};
use crate::ui::parts::SoundOffer;
use crate::ui::route::{ReplayLink, Route};
use crate::ui::text::t;
use crate::ui::widgets::Button;

/// These hold only what the row depends on, so that most moves do not redraw it.
#[derive(Clone, Properties, PartialEq)]
pub struct ToolsProps {
    kind: GameKind,
    phase: Phase,
    track: Track,
    is_rolling: bool,
    /// Each of these is `None` where there is no such button.
    hint: Option<Hint>,
    may_undo: Option<bool>,
    may_keep: Option<bool>,
    send: Callback<Command>,
    /// It writes out the record, and so is called only when a tap needs it.
    replay_link: Callback<(), ReplayLink>,
}

#[derive(Clone, Copy, PartialEq)]
struct Hint {
    is_available: bool,
    is_shown: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Playing,
    /// The dice have not been set rolling, or the match ended with no step.
    Idle,
    Revealing,
    Over,
}

impl ToolsProps {
    pub fn new(scene: &Scene, replay_link: Callback<(), ReplayLink>) -> Self {
        let (info, track) = (scene.kind.info(), scene.track);
        let helper = scene.board.as_ref().map(ui_of).filter(|_| !scene.is_watched && !track.is_strict());
        let has_hint = scene.allows(Action::Hint) && helper.is_some_and(GameUi::has_hint);
        let phase = match scene.is_playing() || scene.is_racing {
            true if scene.playback.stages_left > 0 && !scene.is_watched => Phase::Revealing,
            true if info.has_seats || scene.is_watched => Phase::Playing,
            false if !scene.is_over() => Phase::Revealing,
            false if scene.steps > 0 => Phase::Over,
            _ => Phase::Idle,
        };
        Self {
            kind: scene.kind,
            phase,
            track,
            is_rolling: scene.allows(Action::RollToEnd) && !scene.is_racing,
            hint: has_hint.then_some(Hint { is_available: scene.is_viewers_turn(), is_shown: scene.playback.hint }),
            may_undo: (info.has_undo && helper.is_some()).then_some(scene.allows(Action::Undo)),
            may_keep: (scene.mode() == Mode::Watch && phase == Phase::Over).then_some(scene.allows(Action::Keep)),
            send: scene.send.clone(),
            replay_link,
        }
    }
}

#[component]
pub fn Tools(props: &ToolsProps) -> Html {
    let (app, phase, has_seats) = (use_app(), props.phase, props.kind.info().has_seats);
    let doing = |action| props.send.reform(move |()| Command::Do(action));
    let skip = props.send.reform(|()| Command::Skip);
    // Looking at something else stops the countdown to the next match.
    let looking = |look: Callback<()>| {
        props.send.reform(move |()| {
            look.emit(());
            Command::StopCountdown
        })
    };
    let link = props.replay_link.clone();
    let review = move |()| address::go_to(&Route::Replay(link.emit(())).href());
    let link = props.replay_link.clone();
    let share = looking(app.callback(move |app, ()| {
        let ReplayLink { record, rival, .. } = link.emit(());
        app.share_route(&Route::replay(record, rival));
    }));
    html! {
        <div class="tools">
            if let Some(hint) = props.hint {
                <Button
                    class="tool"
                    label={t!(game.hint)}
                    icon={LuLightbulb}
                    onclick={doing(Action::Hint)}
                    shortcut='h'
                    pressed={hint.is_shown}
                    disabled={!hint.is_available}
                />
            }
            if let Some(may_undo) = props.may_undo {
                <Button
                    class="tool"
                    label={t!(common.undo)}
                    icon={LuUndo2}
                    onclick={doing(Action::Undo)}
                    shortcut='u'
                    disabled={!may_undo}
                />
            }
            if phase == Phase::Playing && props.is_rolling {
                <Button class="tool" label={t!(game.skip_to_end)} icon={LuSkipForward} onclick={&skip} />
            }
            if phase == Phase::Playing && !props.track.is_strict() {
                <Button
                    class="tool"
                    label={t!(game.new_game)}
                    icon={LuPlus}
                    onclick={doing(Action::NewMatch)}
                    discards=true
                />
            }
            if phase == Phase::Revealing {
                <Button
                    class="tool"
                    label={t!(game.skip)}
                    icon={LuSkipForward}
                    onclick={&skip}
                    shortcut='n'
                    next=true
                />
            }
            if phase == Phase::Over {
                <Button class="tool" label={t!(review.title)} icon={LuChartLine} onclick={review} />
                <Button class="tool" label={t!(common.share)} icon={LuShare2} onclick={share} />
                if props.may_keep.is_none() {
                    <SoundOffer />
                }
            }
            if let Some(may_keep) = props.may_keep {
                <Button
                    class="tool"
                    label={t!(game.keep)}
                    icon={LuBookmark}
                    onclick={doing(Action::Keep)}
                    disabled={!may_keep}
                />
            }
            if has_seats && props.track == Track::Free {
                <Button
                    class="tool narrow-only"
                    label={t!(options.title)}
                    icon={LuSlidersHorizontal}
                    onclick={looking(Callback::from(|()| focus::reveal("#options")))}
                />
            }
        </div>
    }
}
