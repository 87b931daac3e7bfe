/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Random,
    #[default]
    Casual,
    Expert,
}

impl Level {
    /// Saves store a level's position here.
    pub const ALL: [Self; 3] = [Self::Random, Self::Casual, Self::Expert];
}
