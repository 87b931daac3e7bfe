//! The panel of options beside a game.

use yew::prelude::*;

use super::scene::{Context, Control};
use crate::play::Level;
use crate::ui::route::Mode;
use crate::ui::widgets::{choices, paragraph, section};

pub(super) fn panel(
    levels: [Option<Level>; 2],
    level_lines: Option<[&'static str; 3]>,
    own_options: Vec<Html>,
    cx: &Context,
) -> Html {
    let Some(level_lines) = level_lines else { return Html::default() };
    let (mode, control) = (Mode::of(levels), cx.control());
    let pick_mode = control.reform(move |nth: usize| Control::Seats(Mode::ALL[nth].seat(levels)));
    let level_picker = |seat: usize| {
        let level = levels[seat]? as usize;
        let pick = control.reform(move |nth: usize| {
            let mut levels = levels;
            levels[seat] = Some(Level::ALL[nth]);
            Control::Seats(levels)
        });
        let legend = if mode == Mode::Watch { ["Computer 1 level", "Computer 2 level"][seat] } else { "Level" };
        Some(Html::from_iter([
            choices(legend, &Level::ALL.map(Level::name), level, pick),
            paragraph("note", level_lines[level]),
        ]))
    };
    let mut parts = vec![choices("Who plays", &["Vs computer", "Two players", "Watch"], mode as usize, pick_mode)];
    parts.extend([0, 1].map(|seat| level_picker(seat).unwrap_or_default()));
    parts.extend(own_options);
    section("Options", parts)
}
