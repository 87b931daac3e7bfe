//! Which match is on the table: opening a screen, changing options, starting over.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::{Command, Control, Playback, Screen, Session, Setup};
use crate::bots::Seeds;
use crate::browser::entropy;
use crate::journal::Bookmark;
use crate::play::{Level, Match, Player, Token};
use crate::table::{Action, Table};
use crate::ui::app::{Intent, app};
use crate::ui::route::Mode;

/// How the player came to a game's screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum Arrival {
    /// By a reload, or back from the rules or a replay: even a finished match is shown again.
    Returning,
    ToPlay,
    InMode(Mode),
}

/// The players for these seats, with the names and tokens of the settings.
fn seated(levels: [Option<Level>; 2]) -> [Player; 2] {
    let mut players = app().settings().people;
    if players[0].token == players[1].token {
        players[1].token = if players[0].token == Token::Ring { Token::Cross } else { Token::Ring };
    }
    for (player, level) in players.iter_mut().zip(levels).filter(|(_, level)| level.is_some()) {
        (player.level, player.name) = (level, None);
    }
    players
}

impl<G: Screen> Session<G> {
    pub(in crate::ui::game) fn open(arrival: Arrival, redraw: UseForceUpdateHandle) -> Rc<RefCell<Self>> {
        let (table, bookmark) = app().journal.resume().unwrap_or_else(|| {
            let players = seated([None, G::LEVELS.map(|_| Level::default())]);
            let seeds = Seeds { game: entropy(), run: entropy() };
            (Table::new(Match::new(&Default::default(), players), seeds), Bookmark::default())
        });
        let session = Rc::new_cyclic(|this| {
            RefCell::new(Self {
                table,
                bookmark,
                playback: Playback::default(),
                offer: None,
                bots: [None, None],
                answer: None,
                queued: None,
                step_wanted: false,
                last_step_at: f64::MIN,
                timer: None,
                redraw,
                this: this.clone(),
            })
        });
        session.borrow_mut().arrive(arrival);
        session
    }

    fn arrive(&mut self, arrival: Arrival) {
        match app().intent.take() {
            Some(Intent::Reopen) => self.act(Action::Reopen),
            Some(Intent::Retry { record, own }) => {
                if let Ok(played) = record.parse() {
                    let bookmark = if own { self.bookmark } else { Bookmark::default() };
                    self.seat(Table::new(played, self.next_seeds()), bookmark);
                }
            }
            _ => {}
        }
        let ((options, levels), ended) = (self.setup(), self.table.turn().is_none());
        match arrival {
            Arrival::InMode(mode) if mode != Mode::of(levels) => self.start((options, mode.seat(levels))),
            Arrival::InMode(_) | Arrival::ToPlay if ended => self.rematch(),
            _ if ended => return,
            _ => self.table.rename(seated(levels)),
        }
        self.playback.running = Mode::of(self.setup().1) == Mode::Watch && self.table.played().steps().is_empty();
        self.save();
        self.schedule();
    }

    /// The setup that the options panel shows.
    pub(in crate::ui::game) fn setup(&self) -> Setup<G> {
        self.offer.clone().unwrap_or_else(|| self.setup_in_force())
    }

    fn setup_in_force(&self) -> Setup<G> {
        (self.table.game().options().clone(), self.table.played().players().each_ref().map(|player| player.level))
    }

    pub(super) fn configure(&mut self, setup: Setup<G>) {
        let in_force = self.setup_in_force();
        if setup == in_force {
            self.offer = None;
        } else if self.table.is_touched() && self.table.turn().is_some() {
            self.offer = Some(setup);
        } else {
            // A form or fleet that the same person is still working on outlives a change of options.
            let same_people = Mode::of(setup.1) == Mode::of(in_force.1);
            let draft = Some(self.table.draft().to_owned()).filter(|_| same_people && !self.table.is_touched());
            self.start(setup);
            draft.into_iter().for_each(|draft| self.act(Action::Draft(draft)));
        }
    }

    pub(super) fn rematch(&mut self) {
        let (options, levels) = self.setup();
        self.start((if self.table.turn().is_none() { G::next_options(&options) } else { options }, levels));
    }

    pub(super) fn start(&mut self, (options, levels): Setup<G>) {
        if let Some(id) = self.bookmark.id.filter(|_| self.table.turn().is_some()) {
            let take_up = self.sender().reform(move |()| Command::Control(Control::TakeUp(id)));
            app().toast("Kept as unfinished.", Some(("Get it back", take_up)));
        }
        self.seat(Table::new(Match::new(&options, seated(levels)), self.next_seeds()), Bookmark::default());
        self.playback.running = Mode::of(levels) == Mode::Watch;
        self.save();
    }

    /// Puts the game's stored match on the table.
    pub(super) fn resume(&mut self) {
        if let Some((table, bookmark)) = app().journal.resume() {
            self.seat(table, bookmark);
        }
    }

    fn next_seeds(&self) -> Seeds {
        Seeds { game: entropy(), ..self.table.seeds() }
    }

    fn seat(&mut self, table: Table<G>, bookmark: Bookmark) {
        (self.table, self.bookmark, self.offer) = (table, bookmark, None);
        (self.bots, self.answer, self.queued, self.step_wanted) = ([None, None], None, None, false);
        self.playback = Playback { pace: self.playback.pace, ..Playback::default() };
    }
}
