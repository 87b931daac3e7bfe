//! The pieces that every screen is made of.

mod art;
mod button;
mod charts;
mod controls;
mod grid;
mod layout;
mod words;

pub(super) use art::{confetti, fighter, hand, icon, svg, token};
pub(super) use button::Button;
pub(super) use charts::{Series, bar, line_chart, tiles};
pub(super) use controls::{TextField, choices, picture_choices, slider, switch};
pub(super) use grid::{CellLook, Grid};
pub(super) use layout::{Mute, block, empty_state, paragraph, row, screen, screen_with, section, status, working};
pub(super) use words::{Cast, counted, percent, short_title, tenths};
