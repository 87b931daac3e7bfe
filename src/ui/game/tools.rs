//! The row of tools at the foot of a live game's stage.

use icondata_lu::{
    LuBookmark, LuChartLine, LuLightbulb, LuPlus, LuShare2, LuSkipForward, LuSlidersHorizontal, LuUndo2,
};
use yew::prelude::*;

use crate::browser::{address, focus};
use crate::local::{Mode, Track};
use crate::rules::GameKind;
use crate::session::{Command, Live};
use crate::ui::route::{ReplayLink, Route};
use crate::ui::scene::Scene;
use crate::ui::screens::screen_of;
use crate::ui::sharing;
use crate::ui::text::t;
use crate::ui::widgets::{Button, memo, row};

/// All that the row of tools depends on, so that most moves leave it alone.
#[derive(PartialEq)]
struct Tools {
    kind: GameKind,
    phase: Phase,
    track: Track,
    /// Whether it can be pressed, and whether it is. `None` where there is no such button.
    hint: Option<[bool; 2]>,
    undo: Option<bool>,
    keep: Option<bool>,
    send: Callback<Command>,
    replay: Callback<(), ReplayLink>,
}

#[derive(PartialEq)]
enum Phase {
    Playing,
    /// Dice that have not been set rolling, or a match that ended with no step.
    Idle,
    Revealing,
    Over,
}

/// `replay` writes the record, and is called only when a tap needs it.
pub(super) fn tools(scene: &Scene, live: &Live, replay: &Callback<(), ReplayLink>) -> Html {
    let descriptor = scene.kind.descriptor();
    let screen = scene.board.as_ref().map(screen_of).filter(|_| !live.is_watched && !scene.is_cup());
    let has_hint = scene.is_playing() && screen.is_some_and(|screen| screen.has_hint());
    let tools = Tools {
        kind: scene.kind,
        phase: match scene.is_playing() || live.is_racing {
            true if descriptor.has_seats || live.is_watched => Phase::Playing,
            false if !scene.is_over() => Phase::Revealing,
            false if scene.steps > 0 => Phase::Over,
            _ => Phase::Idle,
        },
        track: Track::of(live.contest.as_ref()),
        hint: has_hint.then_some([scene.is_viewers_turn(), scene.playback.hint]),
        undo: (descriptor.has_undo && screen.is_some()).then_some(live.can_undo),
        keep: (scene.mode() == Mode::Watch).then_some(live.place.id().is_none()),
        send: scene.send.clone(),
        replay: replay.clone(),
    };
    memo(tools, |tools| row("tools", tools.buttons()))
}

impl Tools {
    fn buttons(&self) -> Vec<Button> {
        let (has_seats, mut tools) = (self.kind.descriptor().has_seats, Vec::new());
        let tool = |label, picture, command: Command| {
            Button::new(label, self.send.reform(move |()| command.clone())).tool(picture)
        };
        if let Some([enabled, pressed]) = self.hint {
            tools.push(tool(t!(game.hint), LuLightbulb, Command::Hint).key('h').pressed(pressed).enabled(enabled));
        }
        tools.extend(self.undo.map(|enabled| tool(t!(common.undo), LuUndo2, Command::Undo).key('u').enabled(enabled)));
        match self.phase {
            Phase::Idle => {}
            Phase::Playing => {
                tools.extend((!has_seats).then(|| tool(t!(game.skip_to_end), LuSkipForward, Command::Skip)));
                tools.extend(
                    (self.track != Track::Cup).then(|| tool(t!(game.new_game), LuPlus, Command::NewMatch).discards()),
                );
            }
            Phase::Revealing => tools.push(tool(t!(game.skip), LuSkipForward, Command::Skip).key('n').next()),
            Phase::Over => {
                let replay = self.replay.clone();
                let review = move |()| address::go_to(&Route::Replay(replay.emit(())).href());
                let replay = self.replay.clone();
                let share = self.stopping(move || sharing::share_route(&Route::replay(replay.emit(()).record)));
                tools.push(Button::new(t!(review.title), review).tool(LuChartLine));
                tools.push(Button::new(t!(common.share), share).tool(LuShare2));
                tools.extend(self.keep.map(|enabled| tool(t!(game.keep), LuBookmark, Command::Keep).enabled(enabled)));
            }
        }
        if has_seats && self.track == Track::Free {
            let options = Button::new(t!(options.title), self.stopping(|| focus::reveal("#options")));
            tools.push(options.icon(LuSlidersHorizontal).look("tool narrow-only"));
        }
        tools
    }

    /// Looking at something stops the countdown to the next game.
    fn stopping(&self, look: impl Fn() + 'static) -> Callback<()> {
        self.send.reform(move |()| {
            look();
            Command::StopCountdown
        })
    }
}
