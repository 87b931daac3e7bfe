//! A folder for each game's components and words. Shared screens reach them through [`GameUi`].

pub mod battleship;
mod fight;
pub mod rpsls;
mod tic_tac_toe;
mod x99;

mod game_ui;
mod scene;
mod scoreboard;

pub use game_ui::{GameUi, Judging, Reviewed, Trend, about, ui_for, ui_of};
pub use scene::Scene;
