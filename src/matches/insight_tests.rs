//! Whatever is said of a match is counted again here, from the steps of its record.

use std::task::Poll;

use crate::games::battleship::Move;
use crate::games::battleship::coach::hits_short;
use crate::games::fight::Stat;
use crate::games::fight::coach::rounds_and_hardest_blow;
use crate::games::rpsls::bot::{Cue, Habit, Urge, habit_of};
use crate::games::rpsls::coach::insight::{most_thrown, shown_habit};
use crate::games::rpsls::coach::{Lesson, ThrowReviewer};
use crate::games::rpsls::{Gesture, Rpsls};
use crate::games::tic_tac_toe::TicTacToe;
use crate::games::tic_tac_toe::coach::{Prospect, prospects, slips};
use crate::games::x99::coach::moves_won_on_strength;
use crate::games::{AnyBoard, AnyMove, GameKind};
use crate::matches::Match;
use crate::matches::conformance::finished;
use crate::rules::{BySeat, Game, Outcome, Seat, Secrets, Seeds, Step, Turn};

fn moves(played: &Match) -> Vec<&AnyMove> {
    played
        .steps()
        .iter()
        .flat_map(|step| match step {
            Step::One(chosen) => vec![chosen],
            Step::Both(both) => both.iter().collect(),
        })
        .collect()
}

/// How often the habit showed, and how often it could have. The seat's own throw comes first in each round.
fn recount(Habit { cue, urge }: Habit, rounds: &[[Gesture; 2]]) -> (u32, u32) {
    let chances: Vec<bool> = match urge {
        Urge::Throw(gesture) if cue == Cue::Always => rounds.iter().map(|round| round[0] == gesture).collect(),
        _ => rounds.windows(2).filter(|two| cue.follows(two[0])).map(|two| urge.allows(two[0], two[1][0])).collect(),
    };
    (chances.iter().filter(|showed| **showed).count() as u32, chances.len() as u32)
}

fn check_throws(game: &Rpsls, played: &Match, seed: u64) -> usize {
    let throws: Vec<_> =
        moves(played).into_iter().map(|it| if let AnyMove::Rpsls(it) = it { *it } else { panic!() }).collect();
    let mut claims = 0;
    for seat in Seat::BOTH {
        let rounds: Vec<_> = throws.chunks(2).map(|two| BySeat(two[0], two[1]).own_first(seat)).collect();
        let habit = habit_of(Seeds { game: seed, run: 0 }, game.options());
        if shown_habit(game, seat, habit).is_some() {
            let (times, chances) = recount(habit, &rounds);
            assert!(times >= 2 && 2 * times >= chances, "{habit:?} in {rounds:?}");
            claims += 1;
        }
        let times = |gesture| rounds.iter().filter(|round| round[0] == gesture).count();
        for favourite in most_thrown(game, seat) {
            assert!(times(favourite) >= 2 && Gesture::all().all(|other| times(other) <= times(favourite)));
        }
        let mut reviewer = ThrowReviewer::new(game.view(seat), game.view(seat));
        let Some(Poll::Ready(review)) = std::iter::repeat_with(|| reviewer.advance()).find(Poll::is_ready) else {
            panic!()
        };
        if let Lesson::Habit(seen) | Lesson::Unsure(seen) = review.lesson {
            assert_eq!((seen.times, seen.chances), recount(seen.habit, &rounds));
        }
    }
    claims
}

fn check_marks(board: &TicTacToe, played: &Match) -> usize {
    let marks: Vec<_> =
        moves(played).into_iter().map(|it| if let AnyMove::TicTacToe(it) = it { *it } else { panic!() }).collect();
    let found = slips(TicTacToe::new(board.options()), &marks, prospects);
    for slip in &found {
        let before =
            marks[..slip.step].iter().fold(TicTacToe::new(board.options()), |board, cell| board.after(*cell).unwrap());
        let wins_at_once = |cell: &_| before.after(*cell).unwrap().turn() == Turn::Over(Outcome::Win(slip.seat));
        assert_eq!((before.turn(), marks[slip.step]), (Turn::Seat(slip.seat), slip.played));
        if before.free_cells().any(|cell| wins_at_once(&cell)) {
            assert!(slip.had == Prospect::Win && slip.better.iter().all(wins_at_once), "{slip:?} in {marks:?}");
        }
    }
    found.len()
}

/// Gives how many claims there were to check.
fn check(played: &Match, seed: u64) -> usize {
    match (played.game().board(Secrets::All), &moves(played)[..]) {
        (AnyBoard::Rpsls(game), _) => check_throws(&game, played, seed),
        (AnyBoard::TicTacToe(board), _) => check_marks(&board, played),
        (AnyBoard::X99(game), [AnyMove::X99(one), AnyMove::X99(two)]) => {
            let rounds = one.rounds(two);
            let alike =
                (0..3).filter(|nth| one.gestures()[*nth] == two.gestures()[*nth] && rounds[*nth] != Outcome::Draw);
            assert_eq!(moves_won_on_strength(game.plans().unwrap()), alike.count());
            1
        }
        (AnyBoard::Battleship(seen), [one, two, ..]) => {
            let (loser, short) = hits_short(&seen.battle).unwrap();
            let AnyMove::Battleship(Move::Place(fleet)) = BySeat(one, two)[loser.other()] else { panic!() };
            let is_shot = |cell: &_| seen.battle.waters(loser.other()).shots().iter().any(|shot| shot.cell == *cell);
            let unshot = fleet.ships().iter().flat_map(|ship| ship.cells().iter()).filter(|cell| !is_shot(cell));
            assert_eq!(short, unshot.count());
            1
        }
        (AnyBoard::Sandbox(fight), rolls) => {
            let damage = |(nth, roll): (usize, &&AnyMove)| {
                let (AnyMove::Sandbox(roll), striker) = (roll, Seat::BOTH[nth % 2]) else { panic!() };
                let stat = |seat, stat| fight.options().fighter(seat).stat(stat);
                (stat(striker, Stat::Attack) + roll.value()).saturating_sub(stat(striker.other(), Stat::Defense))
            };
            let (rounds, hardest) = rounds_and_hardest_blow(&fight).unwrap();
            assert_eq!(
                (rounds, Some(hardest.damage)),
                (rolls.chunks(2).len(), rolls.iter().enumerate().map(damage).max())
            );
            1
        }
        (view, _) => panic!("{view:?} has not ended by its rules"),
    }
}

#[test]
fn in_every_game_what_is_said_of_a_match_is_true_of_it() {
    for kind in [GameKind::Rpsls, GameKind::X99, GameKind::TicTacToe, GameKind::Battleship, GameKind::Sandbox] {
        let claims: usize = (0..160).map(|seed| check(&finished(kind, seed), seed)).sum();
        assert!(claims >= 30, "{kind:?} made only {claims} claims");
    }
}

#[test]
fn a_habit_that_never_showed_is_not_told() {
    let mut game = Rpsls::new(&Default::default());
    let [rock, paper, _, lizard, spock] = Gesture::all().collect::<Vec<_>>()[..] else { panic!() };
    [[rock, lizard], [spock, rock], [paper, spock]]
        .into_iter()
        .for_each(|round| game.play(&Step::Both(round.into())).unwrap());
    let habit = Habit { cue: Cue::Always, urge: Urge::Throw(paper) };
    assert_eq!((shown_habit(&game, Seat::Two, habit), most_thrown(&game, Seat::Two)), (None, Vec::new()));
}
