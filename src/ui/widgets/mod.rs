//! The pieces that every screen is made of. They take any words that can be displayed, and set them as text.

mod art;
mod bar;
mod button;
mod charts;
mod controls;
mod grid;
mod layout;
mod parts;
mod throw;

pub(super) use art::{SEAT_CLASSES, confetti, hand, icon, svg, token};
pub(super) use bar::{framed, mute, screen, screen_with, top_bar};
pub(super) use button::{Button, row};
pub(super) use charts::{Series, bar, line_chart, tiles};
pub(super) use controls::{TextField, choices, menu, menu_of, picture_choices, slider, switch};
pub(super) use grid::{CellLook, Grid};
pub(super) use layout::{
    Line, alert, anchored, block, class_list, element, empty_state, folded, isolated, link, paragraph, polite, section,
    status, words, working,
};
#[cfg(test)]
pub(super) use parts::Part;
pub(super) use parts::{memo, mounted, render_in, when_ready};
pub(super) use throw::throw;
