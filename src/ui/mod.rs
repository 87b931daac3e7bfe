//! The Yew app. It draws what a seat may see, sends commands and carries out effects. All wording is chosen here.
//!
//! Each module imports only from those listed below it: `shell`, `screens`, `parts`, `games`, `widgets`, `hooks`,
//! `app`, `route`, `text`.

mod app;
mod games;
mod hooks;
mod parts;
mod route;
mod screens;
mod shell;
#[cfg(test)]
mod tests;
mod text;
mod widgets;

use yew::Renderer;

use crate::browser::{focus, page, slips};
use app::App;
use screens::StaticHome;
use shell::{Navigator, Shell, ShellProps};

/// Starts the app in the page's `#app` element.
pub fn run() {
    console_error_panic_hook::set_once();
    let Some((root, home)) = page::find("#app").zip(StaticHome::adopt()) else { return };
    slips::guard();
    focus::keep();
    let app = App::new();
    app.listen();
    let navigator = Navigator::start(&app);
    Renderer::<Shell>::with_root_and_props(root.into(), ShellProps { app, navigator, home }).render();
}
