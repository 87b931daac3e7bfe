//! Places for a ship, numbered so that a set of them is a row of bitboards.
//!
//! The searches spend their time here, so the loops are plain: the site's build inlines very little.

/// The longest ship of any variant.
pub(super) const LONGEST: usize = 5;
/// One more than the highest number of a place.
pub(super) const PLACES: usize = LONGEST * 256;

const NOT_LAST_COLUMN: u128 = ((1 << 100) - 1) / 0x3ff * 0x1ff;

/// A ship's length, direction and first cell in one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(pub usize);

impl Place {
    pub fn new(length: usize, vertical: bool, first: usize) -> Self {
        Self((length - 1) * 256 + usize::from(vertical) * 128 + first)
    }

    pub fn length(self) -> usize {
        self.0 / 256 + 1
    }

    pub fn first(self) -> usize {
        self.0 % 128
    }

    /// The step from each of its cells to the next.
    pub fn stride(self) -> usize {
        if self.0 & 128 == 0 { 1 } else { 10 }
    }

    pub fn cells(self) -> u128 {
        const COLUMN: u64 = ((1 << 50) - 1) / 0x3ff;
        let line = if self.0 & 128 == 0 { u64::MAX } else { COLUMN };
        u128::from(line & ((1 << (self.length() * self.stride())) - 1)) << self.first()
    }

    /// Adds `amount` to each of its cells.
    pub fn spread(self, amount: f32, over: &mut [f32; 100]) {
        let (mut cell, stride) = (self.first(), self.stride());
        let end = cell + self.length() * stride;
        while cell < end {
            over[cell] += amount;
            cell += stride;
        }
    }
}

/// A set of places, drained in order.
#[derive(Default)]
pub(super) struct Places {
    words: [u64; PLACES / 64],
    /// The words before this one are empty.
    front: usize,
    pub len: usize,
}

impl Places {
    /// Every place for a ship of this length on the `free` cells.
    pub fn within(free: u128, length: usize) -> Self {
        let (mut across, mut down, mut grown) = (free, if length == 1 { 0 } else { free }, 1);
        while grown < length {
            across &= across >> 1 & NOT_LAST_COLUMN;
            down &= down >> 10;
            grown += 1;
        }
        let (mut words, front) = ([0; PLACES / 64], (length - 1) * 4);
        (words[front], words[front + 1]) = (across as u64, (across >> 64) as u64);
        (words[front + 2], words[front + 3]) = (down as u64, (down >> 64) as u64);
        Self { words, front, len: (across.count_ones() + down.count_ones()) as usize }
    }

    /// Adds a place that is not yet in a set that began empty.
    pub fn insert(&mut self, place: Place) {
        self.words[place.0 / 64] |= 1 << (place.0 % 64);
        self.len += 1;
    }

    /// Drops `skip` places and takes the next.
    pub fn take_after(&mut self, mut skip: usize) -> Option<Place> {
        while self.front < PLACES / 64 {
            let mut word = self.words[self.front];
            while word != 0 && skip > 0 {
                word &= word - 1;
                skip -= 1;
            }
            if word != 0 {
                self.words[self.front] = word & (word - 1);
                return Some(Place(self.front * 64 + word.trailing_zeros() as usize));
            }
            self.front += 1;
        }
        None
    }
}

/// The ways to put `ships[n]` ships of each length `n + 1` on the `free` cells if they could pass through each other.
pub(super) fn loose_layouts(free: u128, ships: &[u8; LONGEST]) -> f64 {
    let (mut across, mut down, mut layouts, mut index) = (free, free, 1.0, 0);
    while index < LONGEST {
        let mut left = ships[index];
        if left > 0 {
            let room = f64::from(across.count_ones() + if index == 0 { 0 } else { down.count_ones() });
            while left > 0 {
                layouts *= room;
                left -= 1;
            }
        }
        across &= across >> 1 & NOT_LAST_COLUMN;
        down &= down >> 10;
        index += 1;
    }
    layouts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::battleship::{Cell, Cells, Ship};
    use crate::rules::Dice;

    #[test]
    fn bitboard_places_match_the_rules() {
        let mut dice = Dice::new(1);
        for length in [1, 2, 3, 4, 5].repeat(20) {
            let free: Cells = Cell::all().filter(|_| dice.below(5) > 0).collect();
            let plain: Vec<_> = Ship::placements(length).map(Ship::cells).filter(|cells| free.covers(*cells)).collect();
            let mut places = Places::within(free.bits(), length);
            let fast: Vec<_> = std::iter::from_fn(|| places.take_after(0)).map(Place::cells).collect();
            assert_eq!(fast, plain.iter().map(|cells| cells.bits()).collect::<Vec<_>>());

            let mut pair = [0; LONGEST];
            pair[length - 1] = 2;
            assert_eq!(loose_layouts(free.bits(), &pair), plain.len().pow(2) as f64);
        }
    }
}
