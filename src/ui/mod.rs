//! The Yew app. It draws what a seat may see, sends commands and carries out effects. All wording is chosen here.

mod app;
mod battleship;
mod cup;
mod cup_board;
mod daily;
mod dead_end;
mod fight;
mod friends;
mod game;
mod habits;
mod head_to_head;
mod history;
mod home;
mod hooks;
mod jobs;
mod key_list;
mod ladder;
mod logo;
mod nameless;
mod notices;
mod overlays;
mod players;
mod rival_card;
mod rivals;
mod route;
mod rpsls;
mod scene;
mod scoreboard;
mod screens;
mod settings;
mod sharing;
mod shell;
#[cfg(test)]
mod tests;
mod text;
mod tic_tac_toe;
mod widgets;
mod x99;

use crate::browser::{focus, keys, local_storage, offline, page, slips};
use app::{Dialog, app};

/// Starts the app in the page's `#app` element.
pub fn run() {
    console_error_panic_hook::set_once();
    let Some(root) = page::find("#app") else { return };
    home::adopt();
    slips::guard();
    keys::listen(|| app().settings().letter_keys, || app().show(|shown| shown.dialog = Some(Dialog::Keys)));
    focus::keep();
    offline::on_update_ready(|| app().show(|shown| shown.update_ready = true));
    local_storage::on_write_elsewhere(Box::new(|key| app().hear_of_write(key))).forget();
    friends::start();
    widgets::render_in(root.into(), shell::shell());
}
