//! The panel of options beside a game.

use icondata_lu::LuSend;
use yew::prelude::*;

use crate::local::Mode;
use crate::matches::Level;
use crate::rules::Seat;
use crate::session::Command;
use crate::storage::Setup;
use crate::ui::players::players;
use crate::ui::route::Route;
use crate::ui::screens::{about, screen_of, unplayed};
use crate::ui::text::{Names, t};
use crate::ui::widgets::{Button, anchored, choices, memo, menu, paragraph, row};

pub(super) fn panel(setup: &Setup, send: &Callback<Command>) -> Html {
    if !setup.options.kind().descriptor().has_seats {
        return Html::default();
    }
    memo((setup.clone(), send.clone()), |(setup, send)| {
        let modes = [t!(mode.computer), t!(mode.two_players), t!(mode.watch)];
        let pick_mode = choosing(setup, send, |setup, nth: usize| setup.mode = Mode::ALL[nth]);
        let mut parts = vec![choices("mode", &t!(options.who_plays), &modes, setup.mode as usize, pick_mode)];
        parts.extend(Seat::BOTH.map(|seat| level_picker(setup, seat, send).unwrap_or_default()));
        let set_options = choosing(setup, send, |setup, options| setup.options = options);
        parts.extend(screen_of(&unplayed(&setup.options)).options_form(&set_options));
        let seats = setup.computers().iter().filter(|level| level.is_none()).count();
        parts.push(players(seats, false));
        let invite = Button::link(t!(friends.play), &Route::Invite(Some(setup.options.kind()))).icon(LuSend);
        let is_remembered =
            setup.computers() == [None, Some(Level::Expert)] && setup.options.kind().descriptor().has_secrets;
        let habits = is_remembered.then(|| Button::link(t!(memory.title), &Route::Habits));
        parts.push(row("actions", habits.into_iter().chain([invite]).collect()));
        anchored(Some("options"), &t!(options.title), parts)
    })
}

/// For the bar, which is always in view: the three levels, then the other modes.
pub(super) fn rival_menu(setup: &Setup, send: &Callback<Command>) -> Html {
    if !setup.options.kind().descriptor().has_seats {
        return Html::default();
    }
    memo((setup.clone(), send.clone()), |(setup, send)| {
        let [random, casual, expert] = Names::LEVELS;
        let labels = [random, casual, expert, t!(mode.two_players_short), t!(mode.watch)];
        let chosen = if setup.mode == Mode::Computer { setup.levels[1] as usize } else { 2 + setup.mode as usize };
        let pick = choosing(setup, send, |setup, nth: usize| {
            setup.mode = Mode::ALL[nth.saturating_sub(2)];
            if let Some(level) = Level::ALL.get(nth) {
                setup.levels[1] = *level;
            }
        });
        menu(t!(options.rival), &labels, chosen, pick)
    })
}

fn choosing<In>(setup: &Setup, send: &Callback<Command>, change: impl Fn(&mut Setup, In) + 'static) -> Callback<In> {
    let setup = setup.clone();
    send.reform(move |input| {
        let mut setup = setup.clone();
        change(&mut setup, input);
        Command::Choose(setup)
    })
}

fn level_picker(setup: &Setup, seat: Seat, send: &Callback<Command>) -> Option<Html> {
    let level = setup.computers()[seat.index()]? as usize;
    let pick = choosing(setup, send, move |setup, nth: usize| setup.levels[seat.index()] = Level::ALL[nth]);
    let legend = if setup.mode == Mode::Watch {
        t!(options.nth_level, number = seat.index() + 1)
    } else {
        t!(options.level).to_string()
    };
    let picker = choices(["level-1", "level-2"][seat.index()], &legend, &Names::LEVELS, level, pick);
    Some(Html::from_iter([picker, paragraph("note", about(setup.options.kind()).levels.get(level)?)]))
}
