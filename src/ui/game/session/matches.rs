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
    let mut players = app().settings().people.clone();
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
                put_aside: None,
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

    fn arrive(&mut self, mut arrival: Arrival) {
        match app().intent.take() {
            Some(Intent::Play) => arrival = Arrival::ToPlay,
            Some(Intent::Reopen) => self.act(Action::Reopen),
            Some(Intent::Retry { record, own }) => {
                if let Ok(played) = record.parse() {
                    let bookmark = if own { self.bookmark } else { Bookmark::default() };
                    if own {
                        self.offer_back("The match is rewound.");
                    }
                    self.seat(Table::new(played, self.next_seeds()), bookmark);
                }
            }
            _ => {}
        }
        let ((options, levels), ended) = (self.setup(), self.table.turn().is_none());
        match arrival {
            Arrival::InMode(mode) if mode != Mode::of(levels) => self.start((options, mode.seat(levels)), false),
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
            let same_people = Mode::of(setup.1) == Mode::of(in_force.1);
            self.start(setup, same_people && !self.table.is_touched() && self.table.played().steps().is_empty());
        }
    }

    pub(super) fn rematch(&mut self) {
        self.start(self.setup(), false);
    }

    /// With `same_deal`, the luck and the form or fleet in hand carry over.
    pub(super) fn start(&mut self, (options, levels): Setup<G>, same_deal: bool) {
        let (ended, draft) = (self.table.turn().is_none(), self.table.draft().to_owned());
        if !ended && self.bookmark.id.is_some() {
            self.offer_back("Kept as unfinished.");
        } else if !ended && !same_deal && !draft.is_empty() {
            self.offer_back("Started afresh.");
        }
        let played = Match::new(&if ended { G::next_options(&options) } else { options }, seated(levels));
        self.seat(
            Table::new(played, if same_deal { self.table.seeds() } else { self.next_seeds() }),
            Bookmark::default(),
        );
        self.playback.running = Mode::of(levels) == Mode::Watch;
        self.act(Action::Draft(if same_deal { draft } else { String::new() }));
    }

    fn offer_back(&mut self, news: &'static str) {
        self.put_aside = Some((self.table.clone(), self.bookmark));
        app().toast(news, Some(("Get it back", self.sender().reform(|()| Command::Control(Control::GetItBack)))));
    }

    pub(super) fn get_back(&mut self) {
        if let Some((mut table, bookmark)) = self.put_aside.take() {
            // A rewound match has been saved since, under the same id.
            let rewound = bookmark.id.is_some() && bookmark.id == self.bookmark.id;
            table.put_down();
            self.seat(table, if rewound { self.bookmark } else { bookmark });
            self.save();
        }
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
        self.playback.move_on(false);
        self.playback.running = false;
    }
}
