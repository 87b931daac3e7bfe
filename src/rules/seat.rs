use std::ops::{Index, IndexMut};

/// One of the two sides of a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    One,
    Two,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    pub fn index(self) -> usize {
        self as usize
    }
}

/// A value for each seat.
///
/// ```
/// use pocket_duels::rules::{BySeat, Seat};
///
/// let mut score = BySeat(3, 1);
/// score[Seat::Two] += 1;
/// assert_eq!(score.own_first(Seat::Two), [2, 3]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct BySeat<T>(pub T, pub T);

impl<T> BySeat<T> {
    pub fn from_fn(mut value_for: impl FnMut(Seat) -> T) -> Self {
        Self(value_for(Seat::One), value_for(Seat::Two))
    }

    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> BySeat<U> {
        BySeat(convert(self.0), convert(self.1))
    }

    pub fn as_ref(&self) -> BySeat<&T> {
        BySeat(&self.0, &self.1)
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.as_ref().into_iter()
    }

    pub fn contains(&self, value: &T) -> bool
    where
        T: PartialEq,
    {
        self.0 == *value || self.1 == *value
    }

    pub fn swapped(self) -> Self {
        Self(self.1, self.0)
    }

    /// The pair as it would be if `seat` were the first seat. Doing it twice gives the original back.
    pub fn starting_with(self, seat: Seat) -> Self {
        if seat == Seat::One { self } else { self.swapped() }
    }

    /// The value of `seat`, and then its opponent's.
    pub fn own_first(self, seat: Seat) -> [T; 2] {
        let Self(own, other) = self.starting_with(seat);
        [own, other]
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::One => &self.0,
            Seat::Two => &self.1,
        }
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::One => &mut self.0,
            Seat::Two => &mut self.1,
        }
    }
}

impl<T> IntoIterator for BySeat<T> {
    type Item = T;
    type IntoIter = std::array::IntoIter<T, 2>;

    fn into_iter(self) -> Self::IntoIter {
        [self.0, self.1].into_iter()
    }
}

impl<T> From<[T; 2]> for BySeat<T> {
    fn from([one, two]: [T; 2]) -> Self {
        Self(one, two)
    }
}
