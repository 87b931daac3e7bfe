use super::*;
use crate::contests::beginner::Beginner;
use crate::games::{AnyGame, AnyMove, battleship};
use crate::rules::Secrets;

/// The chance of winning a whole run, in which a draw is played again.
fn chance_against(rival: Rival, mut player: Beginner) -> f64 {
    let Character { options, wins, .. } = rival.character();
    let matches = match rival {
        Rival::Nova | Rival::Kite => 60,
        _ if matches!(rival.kind(), GameKind::Battleship | GameKind::Salvo | GameKind::Ultimate) => 300,
        _ => 2_000,
    };
    let tally = player.play(matches, &options, |seeds| rival.bot(seeds));
    let won = tally.won + if rival.yields_to_draw() { tally.drawn } else { 0 };
    let (first, later) = (f64::from(won) / f64::from(matches), f64::from(won) / f64::from(won + tally.lost).max(1.0));
    let chance = first * later.powi(wins as i32 - 1);
    println!("{rival:?}: {:.1}%", chance * 100.0);
    chance
}

#[test]
fn each_rung_is_harder_for_a_beginner_than_the_one_below() {
    let chances: Vec<Vec<_>> = Rival::ladders()
        .map(|rivals| {
            // Oracle's habit is for a player to notice, and the model cannot.
            let rivals = rivals.iter().filter(|rival| **rival != Rival::Oracle);
            rivals.map(|rival| chance_against(*rival, Beginner::new(12))).collect()
        })
        .collect();
    for ladder in chances {
        // Two standard errors of a difference.
        assert!(ladder[0] > 0.9 && ladder.is_sorted_by(|lower, higher| lower + 0.05 > *higher), "{ladder:.2?}");
    }
}

#[test]
fn luck_seldom_wins_one_of_the_top_five_rungs() {
    for rival in Rival::ladders().flat_map(|rivals| &rivals[Rival::RUNGS - 5..]) {
        assert!(chance_against(*rival, Beginner::careless(12)) < 0.1, "{rival:?}");
    }
}

#[test]
fn a_rival_is_found_by_its_slug_and_its_place() {
    for (place, rival) in Rival::ALL.into_iter().enumerate() {
        assert_eq!((rival as usize, Rival::from_slug(rival.character().slug)), (place, Some(rival)));
    }
}

#[test]
fn marinas_ships_lie_mostly_on_the_edge() {
    let board = AnyGame::new(&Rival::Marina.character().options).board(Secrets::Of(Seat::Two));
    for seed in 0..20 {
        let mut computer = Rival::Marina.bot(Seeds { game: seed, run: 0 });
        let AnyMove::Battleship(battleship::Move::Place(fleet)) = computer.choose(&board, Seat::Two) else {
            panic!("a battle begins with a fleet");
        };
        let inland =
            fleet.cells().iter().filter(|cell| (1..9).contains(&cell.row()) && (1..9).contains(&cell.column()));
        assert!(inland.count() <= 6, "{fleet}");
    }
}
