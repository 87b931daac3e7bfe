/// Something that a player can do with a match, other than move. The source says which are allowed now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Between two people at one device, the awaited person says that they have it.
    TakeDevice,
    Undo,
    Hint,
    /// Ends the match where it stands.
    End,
    /// Takes back an early end.
    Reopen,
    NewMatch,
    /// Goes on to the next match between computers. The last one can be had back.
    WatchNext,
    /// Puts a match between computers in History.
    Keep,
    /// Plays on with the match under way, and drops the options or people that were chosen during it.
    KeepPlaying,
    RollToEnd,
    Resign,
    OfferStop,
    AgreeToStop,
    /// Ends a match with a friend, with no winner.
    PutAway,
}

impl Action {
    pub const ALL: [Self; 14] = [
        Self::TakeDevice,
        Self::Undo,
        Self::Hint,
        Self::End,
        Self::Reopen,
        Self::NewMatch,
        Self::WatchNext,
        Self::Keep,
        Self::KeepPlaying,
        Self::RollToEnd,
        Self::Resign,
        Self::OfferStop,
        Self::AgreeToStop,
        Self::PutAway,
    ];
}
