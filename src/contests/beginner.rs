//! A model of a player who has just learnt the rules, against which the levels and the ladders are tuned.
//!
//! | Game | What it does |
//! |---|---|
//! | Hands | Two times in three it answers what the rival played last, in this match or the one before |
//! | Tic-tac-toe and Vanishing | It takes a line that is there to take, and two times in three it stops one |
//! | Ultimate | It takes a small board when it can. Two times in three it also avoids handing one over |
//! | Battleship and Salvo | It follows up its hits, and one turn in five fires blindly |
//! | Build | One time in three it guesses the answer to the rival's last fighter, and else builds anything |

use crate::games::battleship::bot::BattleshipBot;
use crate::games::build::odds::edge;
use crate::games::build::{self, Build};
use crate::games::rpsls::{Gesture, Rpsls};
use crate::games::salvo::bot::SalvoBot;
use crate::games::tic_tac_toe::bot::TicTacToeBot;
use crate::games::tic_tac_toe::{self, winner_of};
use crate::games::ultimate::{self, Ultimate};
use crate::games::vanishing::Vanishing;
use crate::games::x99::Plan;
use crate::games::{AnyBoard, AnyBot, AnyGame, AnyMove, AnyOptions, Bot, GameKind, Lapses};
use crate::matches::conformance::{any, any_move};
use crate::rules::{BySeat, Dice, Game, Level, Outcome, Seat, Secrets, Seeds, Step, Tally, Turn};

/// It has the first seat.
pub struct Beginner {
    dice: Dice,
    is_careless: bool,
    /// The rival's latest secret move.
    last_seen: Option<AnyMove>,
}

impl Beginner {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed), is_careless: false, last_seen: None }
    }

    /// One who moves at random.
    pub fn careless(seed: u64) -> Self {
        Self { is_careless: true, ..Self::new(seed) }
    }

    /// It plays ten matches at a sitting, so that a rival's lasting habit has time to show.
    pub fn play(&mut self, matches: u32, options: &AnyOptions, rival: impl Fn(Seeds) -> AnyBot) -> Tally {
        let mut tally = Tally::default();
        for nth in 0..matches {
            let computer = rival(Seeds { game: self.dice.next_u64(), run: (nth / 10).into() });
            tally.add(self.play_one(options, computer).verdict_for(Seat::One), 1);
        }
        tally
    }

    fn play_one(&mut self, options: &AnyOptions, mut computer: AnyBot) -> Outcome {
        let mut game = AnyGame::new(options);
        loop {
            let own_board = game.board(Secrets::Of(Seat::One));
            let mut theirs = || computer.choose(&game.board(Secrets::Of(Seat::Two)), Seat::Two);
            let step = match game.turn() {
                Turn::Over(outcome) => return outcome,
                Turn::Chance => Step::One(game.roll(&mut self.dice).unwrap()),
                Turn::Seat(Seat::One) => Step::One(self.choose(options.kind(), &own_board)),
                Turn::Seat(Seat::Two) => Step::One(theirs()),
                Turn::Both => {
                    let own = self.choose(options.kind(), &own_board);
                    Step::Both(BySeat(own, self.last_seen.insert(theirs()).clone()))
                }
            };
            game.play(&step).unwrap();
        }
    }

    fn choose(&mut self, kind: GameKind, board: &AnyBoard) -> AnyMove {
        let (seeds, lapses) = (Seeds { game: self.dice.next_u64(), run: 0 }, Lapses(2));
        let mut bot = match board {
            _ if self.is_careless => return any_move(kind, board, Seat::One, &mut self.dice),
            AnyBoard::Rpsls(game) => return AnyMove::Rpsls(self.throw(game)),
            AnyBoard::OneThrow(game) => return AnyMove::OneThrow(self.throw(game.throws())),
            AnyBoard::X99(_) => return AnyMove::X99(self.plan()),
            AnyBoard::Vanishing(board) => return AnyMove::Vanishing(self.vanishing_mark(board)),
            AnyBoard::Ultimate(board) => return AnyMove::Ultimate(self.ultimate_mark(board)),
            AnyBoard::Build(_) => return AnyMove::Build(build::Move::Build(self.build())),
            AnyBoard::TicTacToe(_) => {
                AnyBot::TicTacToe(TicTacToeBot::new(Level::Casual, seeds).with_lapses(lapses).into())
            }
            AnyBoard::Battleship(_) => {
                AnyBot::Battleship(BattleshipBot::new(Level::Casual, seeds).with_lapses(lapses).into())
            }
            AnyBoard::Salvo(_) => AnyBot::Salvo(SalvoBot::new(Level::Casual, seeds).with_lapses(lapses).into()),
            AnyBoard::Sandbox(_) => unreachable!("nobody has a seat in it"),
        };
        bot.choose(board, Seat::One)
    }

    fn is_alert(&mut self) -> bool {
        self.dice.below(3) > 0
    }

    fn answer(&mut self, last: Option<Gesture>, gestures: &[Gesture]) -> Gesture {
        let last = last.filter(|_| self.is_alert());
        *any(gestures.iter().filter(|next| last.is_none_or(|last| next.beats(last))), &mut self.dice)
    }

    fn throw(&mut self, game: &Rpsls) -> Gesture {
        let gestures: Vec<_> = game.options().gestures().collect();
        self.answer(game.rounds().last().map(|round| round[Seat::Two]), &gestures)
    }

    fn plan(&mut self) -> Plan {
        let last = if let Some(AnyMove::X99(plan)) = self.last_seen { Some(plan.gestures()) } else { None };
        Plan::new([0, 1, 2].map(|round| self.answer(last.map(|it| it[round]), &Gesture::CLASSIC)), [33; 3]).unwrap()
    }

    fn build(&mut self) -> Build {
        let last =
            if let Some(AnyMove::Build(build::Move::Build(build))) = self.last_seen { Some(build) } else { None };
        let last = last.filter(|_| !self.is_alert());
        any(Build::all().filter(|own| last.is_none_or(|last| edge(*own, last) > 0.0)), &mut self.dice)
    }

    fn vanishing_mark(&mut self, board: &Vanishing) -> tic_tac_toe::Cell {
        let wins = |board: &Vanishing, cell| board.after(cell).is_ok_and(|next| winner_of(&next.owners()).is_some());
        let loses = |cell| board.after(cell).is_ok_and(|next| next.free_cells().any(|reply| wins(&next, reply)));
        let is_alert = self.is_alert();
        self.best(board.free_cells(), |cell| (wins(board, cell), is_alert && !loses(cell)))
    }

    fn ultimate_mark(&mut self, board: &Ultimate) -> ultimate::Cell {
        let takes_board = |board: &Ultimate, cell| board.after(cell).is_ok_and(|next| next.boards() != board.boards());
        let gives_board =
            |cell| board.after(cell).is_ok_and(|next| next.legal_cells().any(|reply| takes_board(&next, reply)));
        let is_alert = self.is_alert();
        self.best(board.legal_cells(), |cell| (takes_board(board, cell), is_alert && !gives_board(cell)))
    }

    /// Any of the cells that rank highest.
    fn best<C: Copy>(&mut self, cells: impl Iterator<Item = C>, rank: impl Fn(C) -> (bool, bool)) -> C {
        let mut cells: Vec<_> = cells.collect();
        self.dice.shuffle(&mut cells);
        cells.into_iter().max_by_key(|cell| rank(*cell)).unwrap()
    }
}

#[test]
fn in_each_further_form_it_beats_casual_about_half_the_time() {
    use GameKind::{Build, OneThrow, Salvo, Ultimate, Vanishing};
    let shares = [Vanishing, Ultimate, Salvo, Build, OneThrow].map(|kind| {
        let (mut beginner, first) = (Beginner::new(3), AnyOptions::default_of(kind));
        let casual = |seeds| AnyBot::new(kind, Level::Casual, seeds);
        // A rematch has the other side open.
        let tally: Tally = [first.for_rematch(), first].iter().map(|options| beginner.play(300, options, casual)).sum();
        println!("{kind:?}: {tally:?}");
        f64::from(tally.won) / f64::from(tally.total())
    });
    assert!(shares.iter().all(|share| (0.4..0.6).contains(share)), "{shares:.2?}");
}
