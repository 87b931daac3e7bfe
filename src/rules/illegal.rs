/// Why a move was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    #[error("The match is over.")]
    Over,
    #[error("That move does not belong to this turn.")]
    OutOfTurn,
    #[error("That gesture is not part of this game.")]
    GestureNotInPlay,
    #[error("That cell is taken.")]
    CellTaken,
    #[error("That cell has been shot already.")]
    AlreadyShot,
    #[error("No ship can lie next to a sunk one.")]
    KnownWater,
    #[error("That result does not fit the shots so far.")]
    ImpossibleReport,
    #[error(transparent)]
    Fleet(#[from] FleetError),
}

/// Why a Battleship fleet was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FleetError {
    #[error("Those are not the ships of this fleet.")]
    WrongShips,
    #[error("The ship would leave the grid.")]
    OffGrid,
    #[error("Ships cannot overlap.")]
    Overlap,
    #[error("Ships cannot touch, even at a corner.")]
    Touching,
}
