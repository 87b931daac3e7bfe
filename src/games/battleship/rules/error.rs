/// Why a move in Battleship was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BattleError {
    #[error("That cell has been shot already.")]
    AlreadyShot,
    #[error("No ship can lie next to a sunk one.")]
    KnownWater,
    #[error("That result does not fit the shots so far.")]
    ImpossibleReport,
    #[error(transparent)]
    Fleet(FleetError),
}

/// Why a fleet was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
