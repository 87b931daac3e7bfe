//! A folder for each game's components and words. Shared screens reach them through [`GameUi`].

pub mod battleship;
mod build;
mod fight;
mod one_throw;
pub mod rpsls;
mod salvo;
mod tic_tac_toe;
mod ultimate;
mod vanishing;
mod x99;

mod game_ui;
mod revisit;
mod scene;
mod scoreboard;

pub use game_ui::{GameUi, Judging, Reviewed, ToldMove, Trend, about, ui_for, ui_of};
pub use scene::Scene;
