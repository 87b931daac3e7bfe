//! The whole game, solved backwards from the positions that have a line.

use std::sync::OnceLock;
use std::task::Poll;

use super::{MOST_MARKS, Vanishing};
use crate::games::tic_tac_toe::coach::Prospect;
use crate::games::tic_tac_toe::{ALL_CELLS, Cell, has_line};
use crate::rules::{Game, Turn};

const POSITIONS_IN_A_SLICE: usize = 3_000;

static SOLUTION: OnceLock<Solution> = OnceLock::new();

/// The mover's marks and the other seat's. Each is up to three decimal digits, a cell's index plus one, oldest first.
#[derive(Clone, Copy)]
struct Position {
    own: u32,
    other: u32,
}

impl Position {
    const COUNT: usize = 1_000_000;

    fn index(self) -> usize {
        (self.own * 1_000 + self.other) as usize
    }

    fn after(self, cell: u32) -> Self {
        Self { own: self.other, other: self.own % 100 * 10 + cell + 1 }
    }

    fn is_lost(self) -> bool {
        has_line(cells_of(self.other))
    }

    fn successors(self) -> impl Iterator<Item = Self> {
        let mut free = if self.is_lost() { 0 } else { ALL_CELLS & !(cells_of(self.own) | cells_of(self.other)) };
        std::iter::from_fn(move || {
            let cell = (free != 0).then(|| free.trailing_zeros())?;
            free &= free - 1;
            Some(self.after(cell))
        })
    }
}

fn cells_of(digits: u32) -> u16 {
    (1 << (digits / 100) | 1 << (digits / 10 % 10) | 1 << (digits % 10)) >> 1
}

/// What a mark leads to, if the winner then hurries and the loser delays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub cell: Cell,
    pub prospect: Prospect,
    /// How many marks the game will still take, this one included.
    pub marks: usize,
}

pub struct Solution {
    /// By a position's index, how many marks its game will still take. The mover wins if that is odd.
    /// With `None`, neither seat can force a line.
    marks_left: Vec<Option<u8>>,
}

impl Solution {
    /// One for each free cell, and none once the game is over.
    pub fn forecasts(&self, board: &Vanishing) -> Vec<Forecast> {
        let Turn::Seat(seat) = board.turn() else { return Vec::new() };
        let digits = |seat| board.marks_of(seat).fold(0, |digits, cell| digits * 10 + cell.index() as u32 + 1);
        let position = Position { own: digits(seat), other: digits(seat.other()) };
        let limit = MOST_MARKS - board.marks().len();
        let forecast = |cell: Cell| {
            let marks = self.marks_left[position.after(cell.index() as u32).index()].map(|left| usize::from(left) + 1);
            match marks.filter(|marks| *marks <= limit) {
                Some(marks) if marks.is_multiple_of(2) => Forecast { cell, prospect: Prospect::Loss, marks },
                Some(marks) => Forecast { cell, prospect: Prospect::Win, marks },
                None => Forecast { cell, prospect: Prospect::Draw, marks: limit },
            }
        };
        board.free_cells().map(forecast).collect()
    }

    pub fn prospects(&self, board: &Vanishing) -> Vec<(Cell, Prospect)> {
        self.forecasts(board).into_iter().map(|forecast| (forecast.cell, forecast.prospect)).collect()
    }
}

/// Works out the [`Solution`] a slice at a time. That is done once, and later solvers are ready at once.
#[derive(Default)]
pub struct Solver {
    marks_left: Vec<Option<u8>>,
    is_found: Vec<bool>,
    /// The positions that are not solved yet.
    open: Vec<Position>,
    /// How many of those this pass has looked at.
    done: usize,
    /// The pass solves the positions with this many marks left. The first also finds every position.
    pass: u8,
    has_solved_any: bool,
}

impl Solver {
    pub fn advance(&mut self) -> Poll<&'static Solution> {
        if let Some(solution) = SOLUTION.get() {
            return Poll::Ready(solution);
        } else if self.marks_left.is_empty() {
            self.marks_left = vec![None; Position::COUNT];
            self.is_found = vec![false; Position::COUNT];
            self.open.push(Position { own: 0, other: 0 });
        }
        for _ in 0..POSITIONS_IN_A_SLICE {
            if let Some(&position) = self.open.get(self.done) {
                self.look_at(position);
            } else if std::mem::take(&mut self.has_solved_any) {
                self.pass += 1;
                self.done = 0;
            } else {
                return Poll::Ready(
                    SOLUTION.get_or_init(|| Solution { marks_left: std::mem::take(&mut self.marks_left) }),
                );
            }
        }
        Poll::Pending
    }

    fn look_at(&mut self, position: Position) {
        let mut left = position.successors().map(|next| self.marks_left[next.index()]);
        let is_solved = match self.pass {
            0 => position.is_lost(),
            pass if pass.is_multiple_of(2) => left.all(|marks| marks.is_some_and(|marks| !marks.is_multiple_of(2))),
            pass => left.any(|marks| marks == Some(pass - 1)),
        };
        drop(left);
        if self.pass == 0 {
            let is_new = |next: &Position| !std::mem::replace(&mut self.is_found[next.index()], true);
            self.open.extend(position.successors().filter(is_new));
        }
        if is_solved {
            self.marks_left[position.index()] = Some(self.pass);
            self.open.swap_remove(self.done);
            self.has_solved_any = true;
        } else {
            self.done += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, VecDeque};

    use super::*;
    use crate::games::Bot;
    use crate::games::vanishing::bot::VanishingBot;
    use crate::rules::{Level, Outcome, Seeds};

    fn solution() -> &'static Solution {
        let mut solver = Solver::default();
        loop {
            if let Poll::Ready(solution) = solver.advance() {
                return solution;
            }
        }
    }

    /// One board for each position, by the plain rules.
    fn every_position() -> Vec<Vanishing> {
        let (mut seen, mut boards) = (BTreeSet::new(), Vec::new());
        let mut queue = VecDeque::from([Vanishing::new(&Default::default())]);
        while let Some(board) = queue.pop_front() {
            let mover = board.options().seat_at(board.marks().len());
            if seen.insert([mover, mover.other()].map(|seat| board.marks_of(seat).collect::<Vec<_>>())) {
                queue.extend(board.free_cells().filter_map(|cell| board.after(cell).ok()));
                boards.push(board);
            }
        }
        boards
    }

    /// Higher is better for the mover: a sooner win, or a later loss.
    fn worth(forecast: &Forecast) -> i32 {
        (forecast.prospect as i32 - 1) * (100 - forecast.marks as i32)
    }

    #[test]
    fn the_opener_wins_on_the_13th_mark_and_only_from_a_side() {
        let forecasts = solution().forecasts(&Vanishing::new(&Default::default()));
        let wins = forecasts.iter().filter(|forecast| forecast.prospect == Prospect::Win);
        let wins: Vec<_> = wins.map(|forecast| format!("{} {}", forecast.cell, forecast.marks)).collect();
        assert_eq!(wins, ["B1 13", "A2 13", "C2 13", "B3 13"]);
    }

    /// Each forecast follows by the plain rules from those of the next position, so by induction all are true.
    #[test]
    fn expert_plays_a_best_mark_in_each_of_the_73_450_positions() {
        let (boards, solution) = (every_position(), solution());
        assert_eq!(boards.len(), 73_450);
        for (board, game) in boards.iter().zip(0..).filter(|(board, _)| matches!(board.turn(), Turn::Seat(_))) {
            let forecasts = solution.forecasts(board);
            for forecast in &forecasts {
                let next = board.after(forecast.cell).unwrap();
                let reply = solution.forecasts(&next).iter().map(worth).max();
                let expected = match next.turn() {
                    Turn::Over(Outcome::Win(_)) => 99,
                    _ => reply.map_or(0, |reply| reply.signum() - reply),
                };
                assert_eq!(worth(forecast), expected, "{board:?}");
            }
            let cell = VanishingBot::new(Level::Expert, Seeds { game, run: 0 }).choose(board);
            let played = forecasts.iter().find(|forecast| forecast.cell == cell);
            assert_eq!(played.map(worth), forecasts.iter().map(worth).max(), "{board:?}");
        }
    }

    #[test]
    fn a_win_that_would_come_after_the_last_mark_is_a_draw() {
        let mut board = Vanishing::new(&Default::default());
        for cell in "A1 B1 C1 C2 C3 B3 A3 A2".split(' ').cycle().take(MOST_MARKS - 1) {
            board = board.after(cell.parse().unwrap()).unwrap();
        }
        for Forecast { cell, prospect, marks } in solution().forecasts(&board) {
            let is_won = board.after(cell).unwrap().turn() != Turn::Over(Outcome::Draw);
            assert_eq!((prospect, marks), (if is_won { Prospect::Win } else { Prospect::Draw }, 1));
        }
    }
}
