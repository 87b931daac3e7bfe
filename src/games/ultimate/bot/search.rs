//! Alpha-beta search, one mark deeper at a time.
//!
//! It is limited by positions visited and not by time, and uses only arithmetic that is exact on every device. So the
//! same position and seed always give the same mark.

use std::task::Poll;

use super::evaluation::evaluate;
use super::position::{Position, Square, cell_at};
use crate::games::ultimate::{Cell, Ultimate};
use crate::rules::Dice;

/// The value of a won position. A win that takes longer is worth one less for each mark.
pub const WON: i32 = 30_000;
/// Values beyond this are proven.
pub const PROVEN: i32 = WON - 100;
const POSITIONS_IN_A_SLICE: u32 = 4_000;
/// A mark that the table knows to be good is tried first, then those that win a board, and then by their history.
const KNOWN_RANK: u32 = u32::MAX;
const WINNING_RANK: u32 = 1 << 30;
/// Marks that come after this many in the order are first tried at less depth.
const TRIED_IN_FULL: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// In marks of either side. Marks that win a small board are followed further.
    pub depth: u8,
    pub positions: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub best: Cell,
    /// For the mover.
    pub value: i32,
}

/// What a finished search of one position has shown: that its value is within these bounds.
#[derive(Clone, Copy, Default)]
struct Entry {
    check: u32,
    lower: i16,
    upper: i16,
    depth: u8,
    best: Square,
}

pub struct Search {
    root: Position,
    limits: Limits,
    /// The root's marks, the best so far first.
    candidates: Vec<Square>,
    /// How many of them have been searched at the depth in hand.
    searched: usize,
    depth: u8,
    /// That of the best candidate.
    value: i32,
    table: Vec<Entry>,
    /// For each side and square, how much work a mark there has saved.
    history: [[u32; 81]; 2],
    /// The marks of every position on the line that is being searched.
    stack: Vec<Square>,
    visited: u32,
    slice_ends_at: u32,
}

impl Search {
    /// The game must not be over. The dice choose among marks that are equally good.
    pub fn new(board: &Ultimate, limits: Limits, dice: &mut Dice) -> Self {
        let (root, mut candidates) = (Position::of(board), Vec::new());
        root.list_marks(false, &mut candidates);
        dice.shuffle(&mut candidates);
        Self {
            root,
            limits,
            value: 0,
            candidates,
            searched: 0,
            depth: 1,
            table: vec![Entry::default(); (limits.positions as usize / 8).next_power_of_two()],
            history: [[0; 81]; 2],
            stack: Vec::new(),
            visited: 0,
            slice_ends_at: 0,
        }
    }

    /// Does one slice of work. A slice breaks off in mid-search, and the next finds its way back through the table.
    pub fn advance(&mut self) -> Poll<Finding> {
        self.slice_ends_at = self.visited + POSITIONS_IN_A_SLICE;
        self.stack.clear();
        while !self.is_done() {
            if self.search_candidate().is_none() {
                return Poll::Pending;
            }
        }
        Poll::Ready(Finding { best: cell_at(self.candidates[0]), value: self.value })
    }

    fn is_done(&self) -> bool {
        let is_proven = self.searched == 0 && self.value.abs() > PROVEN;
        is_proven || self.depth > self.limits.depth || self.visited >= self.limits.positions
    }

    fn search_candidate(&mut self) -> Option<()> {
        let (next, depth, to_beat) = (self.root.after(self.candidates[self.searched]), self.depth, self.value);
        if self.searched == 0 || -self.negamax(&next, depth - 1, 1, -to_beat - 1, -to_beat)? > to_beat {
            let floor = if self.searched == 0 { -WON } else { to_beat };
            let value = -self.negamax(&next, depth - 1, 1, -WON, -floor)?;
            if value > floor {
                self.value = value;
                self.candidates[..=self.searched].rotate_right(1);
            }
        }
        self.searched += 1;
        if self.searched == self.candidates.len() {
            self.searched = 0;
            self.depth += 1;
        }
        Some(())
    }

    /// The value for the mover, `ply` marks from the root. `None` if the slice has run out.
    fn negamax(&mut self, position: &Position, depth: u8, ply: i32, mut alpha: i32, beta: i32) -> Option<i32> {
        self.visited += 1;
        if position.is_lost() {
            return Some(ply - WON);
        } else if position.is_full() {
            return Some(0);
        } else if position.can_win() {
            return Some(WON - ply - 1);
        } else if depth == 0 {
            return self.quiet_value(position, ply, alpha, beta);
        }

        // Every line to a position is equally long, so a stored distance to the end needs no correcting.
        let key = position.key();
        let (slot, check) = ((key >> 40) as usize & (self.table.len() - 1), (key >> 8) as u32);
        let entry = self.table[slot];
        let known = if entry.check == check { entry.best } else { Square::MAX };
        if entry.check == check && entry.depth >= depth {
            if i32::from(entry.lower) >= beta || entry.lower == entry.upper {
                return Some(entry.lower.into());
            } else if i32::from(entry.upper) <= alpha {
                return Some(entry.upper.into());
            }
        }
        if self.visited >= self.slice_ends_at {
            return None;
        }

        let (first, floor) = (self.stack.len(), alpha);
        position.list_marks(false, &mut self.stack);
        let (count, mut tried, mut best, mut best_value) = (self.stack.len() - first, 0, known, -WON);
        while tried < count && alpha < beta {
            let square = self.pick_next(position, first + tried, known);
            let next = position.after(square);
            let mut value = beta;
            if tried >= TRIED_IN_FULL && depth > 2 && !position.wins_board(square) {
                value = -self.negamax(&next, depth - 3, ply + 1, -alpha - 1, -alpha)?;
            }
            if value > alpha && tried > 0 && beta > alpha + 1 {
                value = -self.negamax(&next, depth - 1, ply + 1, -alpha - 1, -alpha)?;
            }
            if value > alpha {
                value = -self.negamax(&next, depth - 1, ply + 1, -beta, -alpha)?;
            }
            if value > best_value {
                (best, best_value) = (square, value);
                alpha = alpha.max(value);
            }
            tried += 1;
        }
        self.stack.truncate(first);

        if best_value >= beta {
            self.history[position.mover()][usize::from(best)] += u32::from(depth) * u32::from(depth);
        }
        let lower = if best_value > floor { best_value } else { -WON } as i16;
        let upper = if best_value < beta { best_value } else { WON } as i16;
        self.table[slot] = Entry { check, lower, upper, depth, best };
        Some(best_value)
    }

    /// The evaluation, unless the mover does better by winning a small board.
    fn quiet_value(&mut self, position: &Position, ply: i32, alpha: i32, beta: i32) -> Option<i32> {
        let (mut best, first) = (evaluate(position), self.stack.len());
        if best < beta {
            position.list_marks(true, &mut self.stack);
        }
        while best < beta && self.stack.len() > first {
            let next = position.after(self.stack.pop()?);
            best = best.max(-self.negamax(&next, 0, ply + 1, -beta, -alpha.max(best))?);
        }
        self.stack.truncate(first);
        Some(best)
    }

    /// Brings the most promising of the marks from `place` on to that place, and gives it.
    fn pick_next(&mut self, position: &Position, place: usize, known: Square) -> Square {
        let (history, marks) = (&self.history[position.mover()], &mut self.stack[place..]);
        let (mut top, mut top_rank, mut nth) = (0, 0, 0);
        while nth < marks.len() {
            let square = marks[nth];
            let rank = match square {
                _ if square == known => KNOWN_RANK,
                _ if position.wins_board(square) => WINNING_RANK,
                _ => history[usize::from(square)],
            };
            if rank > top_rank {
                (top, top_rank) = (nth, rank);
            }
            nth += 1;
        }
        marks.swap(0, top);
        marks[0]
    }
}
