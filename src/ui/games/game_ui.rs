//! The contract between the shared screens and each game's own components.

use std::rc::Rc;
use std::task::Poll;

use yew::prelude::*;

use super::scene::Scene;
use super::scoreboard::running_score;
use crate::browser::sound::Sound;
use crate::games::{AnyBoard, AnyError, AnyGame, AnyMemory, AnyOptions, GameKind, with_games};
use crate::local::PersonId;
use crate::matches::{Match, Status, Token};
use crate::rules::{BySeat, Game, Seat, Secrets};
use crate::session::Opening;
use crate::storage::MatchId;
use crate::storage::history::Summary;
use crate::ui::route::Route;
use crate::ui::text::{Explain, Names, Text, Who, t};
use crate::ui::widgets::Line;

/// What the shared screens say of a game.
pub struct About {
    pub title: Text,
    pub short_title: Text,
    /// What tells it from the other forms of its game.
    pub form_name: Text,
    /// What it is, in a line.
    pub pitch: Text,
    /// What each level does, in a line. Empty for a game that has no seats to fill.
    pub levels: &'static [Text],
    /// The classes of the page.
    pub layout: &'static str,
    /// A review is of one side's play, and not of the whole match.
    pub reviews_a_seat: bool,
    /// Hands count to three before each step is shown, and so its sound must wait.
    pub counts_in: bool,
    /// The caption of a person's quickest win, in a game that counts its moves.
    pub quickest_win: Option<Text>,
}

impl About {
    pub const fn new(title: Text, pitch: Text, levels: &'static [Text]) -> Self {
        Self {
            title,
            short_title: title,
            form_name: t!(form.classic),
            pitch,
            levels,
            layout: "game",
            reviews_a_seat: false,
            counts_in: false,
            quickest_win: None,
        }
    }
}

/// A game's part of the interface. It is implemented on the game's board, which is what a seat may see of a position.
pub trait GameUi {
    fn about() -> &'static About
    where
        Self: Sized;

    /// The board, and whatever the game shows round it.
    fn stage(&self, scene: &Rc<Scene>) -> Html;

    /// The status lines for this position.
    fn narrate(&self, scene: &Scene) -> Vec<Line>;

    /// The moves that led to this position, in order. Only the `latest` need be told.
    fn moves_in_words(&self, _scene: &Scene, _latest: usize) -> Vec<ToldMove> {
        Vec::new()
    }

    /// The rules, with this position's options.
    fn rules(&self) -> Html;

    /// The review of the match that ended in this position.
    fn review(&self, _reviewed: Rc<Reviewed>) -> Html {
        Html::default()
    }

    /// One thing worth knowing about the match that ended in this position.
    fn insight(&self, _scene: &Scene) -> Option<String> {
        None
    }

    fn has_hint(&self) -> bool {
        false
    }

    /// The score alone, for when computers play too fast to follow.
    fn tally(&self, scene: &Scene) -> Html {
        running_score(scene, None)
    }

    /// This position as a small picture, for its winner's wall.
    fn miniature(&self, _tokens: BySeat<Token>) -> Html {
        Html::default()
    }

    /// The sound of the latest step, for whoever has the seat.
    fn sound(&self, _own: Seat) -> Sound {
        Sound::Tap
    }

    /// Controls that show this position's options, and change them.
    fn options_form(&self, _onchange: Callback<AnyOptions>) -> Html {
        Html::default()
    }

    /// This position's options, each in a few words.
    fn chosen_options(&self) -> Vec<Text> {
        Vec::new()
    }

    /// The finish line of a ladder match with this position's options, if there is more to say than "win".
    fn goal(&self) -> Option<String> {
        None
    }

    /// What stands out in Expert's memory of a person's matches with this position's options.
    fn noticed(&self, _memory: &AnyMemory, _who: &Who) -> Html {
        Html::default()
    }

    /// In a few words, those of this position's options by which Expert keeps its memories apart.
    fn memory_label(&self) -> Option<String> {
        None
    }

    /// The names of the two sides, in a game whose sides are not its players.
    fn names(&self) -> Option<Names> {
        None
    }

    /// The points of each seat, if the game has any to show in History.
    fn points(&self) -> Option<BySeat<u32>> {
        None
    }

    /// A heading for the match in History.
    fn heading(&self, names: &Names, status: Status) -> String {
        names.result(status)
    }

    /// A measure of a person's skill over their matches of this game.
    /// They come latest first, each with the person's seat.
    fn trend(&self, _matches: &[(&Summary, Seat)]) -> Option<Trend> {
        None
    }
}

/// An entry in the list of the match so far.
pub struct ToldMove {
    pub number: usize,
    /// Who made it, or won it.
    pub seat: Option<Seat>,
    pub text: String,
}

impl ToldMove {
    /// Numbers the moves, and tells the `latest` of them. `tell` is given each one's index.
    pub fn latest<T>(moves: &[T], latest: usize, tell: impl Fn(usize, &T) -> (Option<Seat>, String)) -> Vec<Self> {
        let told = |index: usize| {
            let (seat, text) = tell(index, &moves[index]);
            Self { number: index + 1, seat, text }
        };
        (moves.len().saturating_sub(latest)..moves.len()).map(told).collect()
    }
}

#[derive(Properties, PartialEq)]
pub struct StageProps<Board: PartialEq> {
    pub board: Board,
    pub scene: Rc<Scene>,
}

#[derive(Properties, PartialEq)]
pub struct ReviewProps<Board: PartialEq> {
    /// The last position.
    pub board: Board,
    pub reviewed: Rc<Reviewed>,
}

/// What a game's review is given.
#[derive(PartialEq)]
pub struct Reviewed {
    pub played: Rc<Match>,
    /// The match in this device's History, if it is there.
    pub id: Option<MatchId>,
    pub names: Names,
    /// Whose play is reviewed.
    pub seat: Seat,
    /// Who that is, if the match was played by a person on this device.
    pub person: Option<PersonId>,
    /// How many steps the stage shows.
    pub position: usize,
    pub seek: Callback<usize>,
    /// Only one lesson is wanted, and it must be about the reviewed seat.
    pub is_brief: bool,
}

impl Reviewed {
    /// The way to play a seat on from after so many steps, if a person had it.
    pub fn practice(&self, seat: Seat, steps: usize) -> Option<Route> {
        let opening = || Opening::Practice { record: self.played.to_string(), steps, of: self.id };
        self.played.player(seat).is_person().then(|| Route::Game(self.played.kind(), opening()))
    }
}

/// Work, done in slices, that ends with a share out of one.
pub type Judging = Box<dyn FnMut() -> Poll<f32>>;

pub struct Trend {
    /// What it measures.
    pub title: Text,
    /// One for each point of the chart, latest first.
    pub points: Vec<Judging>,
}

impl Trend {
    pub const MOST_POINTS: usize = 20;
}

macro_rules! define {
    ($($kind:ident($game:ty),)*) => {
        pub fn about(kind: GameKind) -> &'static About {
            match kind {
                $(GameKind::$kind => <$game as Game>::Board::about(),)*
            }
        }

        pub fn ui_of(board: &AnyBoard) -> &dyn GameUi {
            match board {
                $(AnyBoard::$kind(board) => &**board,)*
            }
        }

        /// The interface of the position before the first step, for what depends on the options alone.
        pub fn ui_for(options: &AnyOptions) -> Box<dyn GameUi> {
            match AnyGame::new(options).board(Secrets::Hidden) {
                $(AnyBoard::$kind(board) => board,)*
            }
        }

        impl Explain for AnyError {
            fn explain(&self) -> String {
                match self {
                    $(Self::$kind(error) => error.explain(),)*
                }
            }
        }
    };
}
with_games!(define);
