//! What Expert has noticed about whoever plays next, and the means to stop it.

use yew::prelude::*;

use super::app::{app, use_app};
use super::screens::{about, screen_of, unplayed};
use super::text::{Names, t};
use super::widgets::{Button, block, mounted, paragraph, row, screen, section, switch};
use crate::browser::clock;
use crate::play::{AnyOptions, Level, Player};
use crate::rules::{GameKind, Seat};

pub(super) fn habits() -> Html {
    mounted("habits", use_habits)
}

#[hook]
fn use_habits() -> Html {
    let (settings, person) = (use_app().settings(), app().people().seated(Seat::One));
    let players =
        [Player { name: person.name, ..Player::new(Seat::One, None) }, Player::new(Seat::Two, Some(Level::Expert))];
    let (journal, names) = (&app().journal, Names::of(&players, true));
    let card = |kind: &GameKind| {
        let options = journal.setup(*kind).map_or_else(|| AnyOptions::default_of(*kind), |setup| setup.options);
        let noticed =
            screen_of(&unplayed(&options)).noticed(&journal.experts_memory(person.id, &options), &names[Seat::One])?;
        Some(section(&about(*kind).short_title, vec![noticed]))
    };
    let mut cards: Vec<_> = GameKind::ALL.iter().filter_map(card).collect();
    let forget = |()| app().edit_settings(&|settings| settings.forgot_at = clock::now());
    let controls = vec![
        paragraph("note", &t!(memory.about)),
        switch(
            t!(memory.switch),
            !settings.memory_off,
            (|on: bool| app().edit_settings(&|it| it.memory_off = !on)).into(),
        ),
        row("actions", vec![Button::new(t!(memory.forget), forget).enabled(!cards.is_empty())]),
    ];
    if cards.is_empty() {
        cards.push(paragraph("hint lesson", &if settings.memory_off { t!(memory.off) } else { t!(memory.nothing) }));
    }
    screen(&t!(memory.title), "page", Html::from_iter([block("stack", cards), block("card", controls)]))
}
