use super::*;
use crate::games::x99::Plan;
use crate::games::{AnyBoard, AnyBot, AnyGame, AnyMove};
use crate::rules::{BySeat, Dice, Game, Secrets, Seeds, Step, Turn};

fn choose(computer: &mut AnyBot, game: &AnyGame, seat: Seat) -> AnyMove {
    computer.choose(&game.board(Secrets::Of(seat)), seat)
}

/// With hands, two times in three it answers what the rival played last, in this match or the one before.
/// On a board it is Casual, but for one move in five.
struct Beginner {
    dice: Dice,
    last_plan: Option<Plan>,
}

impl Beginner {
    fn answer(&mut self, last: Option<Gesture>, gestures: &[Gesture]) -> Gesture {
        let last = last.filter(|_| self.dice.below(3) > 0);
        let choices: Vec<_> = gestures.iter().filter(|next| last.is_none_or(|last| next.beats(last))).collect();
        **self.dice.pick(&choices).unwrap()
    }

    fn choose(&mut self, game: &AnyGame) -> AnyMove {
        match game.board(Secrets::Hidden) {
            AnyBoard::Rpsls(seen) => {
                let gestures: Vec<_> = seen.options().gestures().collect();
                AnyMove::Rpsls(self.answer(seen.rounds().last().map(|round| round[Seat::Two]), &gestures))
            }
            AnyBoard::X99(_) => {
                let last = self.last_plan.map(|plan| plan.gestures());
                let gestures = [0, 1, 2].map(|round| self.answer(last.map(|it| it[round]), &Gesture::CLASSIC));
                AnyMove::X99(Plan::new(gestures, [33; 3]).unwrap())
            }
            board => {
                let (seeds, lapses) = (Seeds { game: self.dice.next_u64(), run: 0 }, Lapses(2));
                let mut bot = match board {
                    AnyBoard::TicTacToe(_) => {
                        AnyBot::TicTacToe(TicTacToeBot::new(Level::Casual, seeds).with_lapses(lapses).into())
                    }
                    _ => AnyBot::Battleship(BattleshipBot::new(Level::Casual, seeds).with_lapses(lapses).into()),
                };
                choose(&mut bot, game, Seat::One)
            }
        }
    }

    fn beats(&mut self, rival: Rival) -> bool {
        let options = rival.character().options;
        let seeds = Seeds { game: self.dice.next_u64(), run: self.dice.next_u64() };
        let (mut game, mut computer) = (AnyGame::new(&options), rival.bot(seeds));
        loop {
            let step = match game.turn() {
                Turn::Over(outcome) => return rival.is_beaten_by(outcome),
                Turn::Seat(Seat::One) => Step::One(self.choose(&game)),
                Turn::Both => Step::Both(BySeat(self.choose(&game), choose(&mut computer, &game, Seat::Two))),
                _ => Step::One(choose(&mut computer, &game, Seat::Two)),
            };
            if let Step::Both(BySeat(_, AnyMove::X99(plan))) = step {
                self.last_plan = Some(plan);
            }
            game.play(&step).unwrap();
        }
    }
}

#[test]
fn each_rung_is_harder_for_a_beginner_than_the_one_below() {
    let shares = Rival::ALL.map(|rival| {
        let matches = if rival == Rival::Admiral { 300 } else { 2_000 };
        let mut beginner = Beginner { dice: Dice::new(12), last_plan: None };
        let share = (0..matches).filter(|_| beginner.beats(rival)).count() as f64 / f64::from(matches);
        println!("{rival:?}: {:.1}% of {matches}", share * 100.0);
        share
    });
    assert!(shares[0] > 0.9);
    // Two standard errors of a difference.
    assert!(shares.is_sorted_by(|lower, higher| lower + 0.03 > *higher));
    assert!(Rival::ALL[9..].iter().all(|rival| rival.character().level == Level::Expert));
}

#[test]
fn a_rival_is_found_by_its_slug_and_its_place() {
    for (place, rival) in Rival::ALL.into_iter().enumerate() {
        assert_eq!((rival as usize, Rival::from_slug(rival.character().slug)), (place, Some(rival)));
    }
}

#[test]
fn marinas_ships_lie_mostly_on_the_edge() {
    let options = Rival::Marina.character().options;
    for seed in 0..20 {
        let mut computer = Rival::Marina.bot(Seeds { game: seed, run: 0 });
        let AnyMove::Battleship(battleship::Move::Place(fleet)) =
            choose(&mut computer, &AnyGame::new(&options), Seat::Two)
        else {
            panic!("a battle begins with a fleet");
        };
        let inland =
            fleet.cells().iter().filter(|cell| (1..9).contains(&cell.row()) && (1..9).contains(&cell.column()));
        assert!(inland.count() <= 6, "{fleet}");
    }
}
