//! What the computer's characters are called, and what they say.

use super::{Text, t};
use crate::contests::Rival;
use crate::matches::Player;
use crate::rules::Level;

/// The computer, as a character with a name and a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Level(Level),
    Rival(Rival),
}

impl Opponent {
    /// `None` for a person. `rival` is the match's, if it is on the ladder.
    pub fn of(player: &Player, rival: Option<Rival>) -> Option<Self> {
        player.level.map(|level| rival.map_or(Self::Level(level), Self::Rival))
    }

    pub fn name(self) -> Text {
        self.words()[0]
    }

    /// A line that hints at how it plays.
    pub fn greeting(self) -> Text {
        self.words()[1]
    }

    pub fn when_beaten(self) -> Text {
        self.words()[2]
    }

    pub fn when_winning(self) -> Text {
        match self.level() {
            Level::Random => t!(speech.random.won),
            Level::Casual => t!(speech.casual.won),
            Level::Expert => t!(speech.expert.won),
        }
    }

    pub fn level(self) -> Level {
        match self {
            Self::Level(level) => level,
            Self::Rival(rival) => rival.character().level,
        }
    }

    fn words(self) -> [Text; 3] {
        match self {
            Self::Level(Level::Random) => [t!(level.random), t!(speech.random.line), t!(speech.random.beaten)],
            Self::Level(Level::Casual) => [t!(level.casual), t!(speech.casual.line), t!(speech.casual.beaten)],
            Self::Level(Level::Expert) => [t!(level.expert), t!(speech.expert.line), t!(speech.expert.beaten)],
            Self::Rival(Rival::Rocco) => [t!(rival.rocco.name), t!(rival.rocco.line), t!(rival.rocco.beaten)],
            Self::Rival(Rival::Pip) => [t!(rival.pip.name), t!(rival.pip.line), t!(rival.pip.beaten)],
            Self::Rival(Rival::Snips) => [t!(rival.snips.name), t!(rival.snips.line), t!(rival.snips.beaten)],
            Self::Rival(Rival::Bubbles) => [t!(rival.bubbles.name), t!(rival.bubbles.line), t!(rival.bubbles.beaten)],
            Self::Rival(Rival::Tempo) => [t!(rival.tempo.name), t!(rival.tempo.line), t!(rival.tempo.beaten)],
            Self::Rival(Rival::Mason) => [t!(rival.mason.name), t!(rival.mason.line), t!(rival.mason.beaten)],
            Self::Rival(Rival::Echo) => [t!(rival.echo.name), t!(rival.echo.line), t!(rival.echo.beaten)],
            Self::Rival(Rival::Blank) => [t!(rival.blank.name), t!(rival.blank.line), t!(rival.blank.beaten)],
            Self::Rival(Rival::Marina) => [t!(rival.marina.name), t!(rival.marina.line), t!(rival.marina.beaten)],
            Self::Rival(Rival::Oracle) => [t!(rival.oracle.name), t!(rival.oracle.line), t!(rival.oracle.beaten)],
            Self::Rival(Rival::Sage) => [t!(rival.sage.name), t!(rival.sage.line), t!(rival.sage.beaten)],
            Self::Rival(Rival::Admiral) => [t!(rival.admiral.name), t!(rival.admiral.line), t!(rival.admiral.beaten)],
            Self::Rival(Rival::Bruno) => [t!(rival.bruno.name), t!(rival.bruno.line), t!(rival.bruno.beaten)],
            Self::Rival(Rival::Wisp) => [t!(rival.wisp.name), t!(rival.wisp.line), t!(rival.wisp.beaten)],
            Self::Rival(Rival::Splash) => [t!(rival.splash.name), t!(rival.splash.line), t!(rival.splash.beaten)],
            Self::Rival(Rival::Sprout) => [t!(rival.sprout.name), t!(rival.sprout.line), t!(rival.sprout.beaten)],
            Self::Rival(Rival::Shelly) => [t!(rival.shelly.name), t!(rival.shelly.line), t!(rival.shelly.beaten)],
            Self::Rival(Rival::Misty) => [t!(rival.misty.name), t!(rival.misty.line), t!(rival.misty.beaten)],
            Self::Rival(Rival::Rook) => [t!(rival.rook.name), t!(rival.rook.line), t!(rival.rook.beaten)],
            Self::Rival(Rival::Fern) => [t!(rival.fern.name), t!(rival.fern.line), t!(rival.fern.beaten)],
            Self::Rival(Rival::Tempest) => [t!(rival.tempest.name), t!(rival.tempest.line), t!(rival.tempest.beaten)],
            Self::Rival(Rival::Kite) => [t!(rival.kite.name), t!(rival.kite.line), t!(rival.kite.beaten)],
            Self::Rival(Rival::Ghost) => [t!(rival.ghost.name), t!(rival.ghost.line), t!(rival.ghost.beaten)],
            Self::Rival(Rival::Nova) => [t!(rival.nova.name), t!(rival.nova.line), t!(rival.nova.beaten)],
        }
    }
}

pub fn level_name(level: Level) -> Text {
    Opponent::Level(level).name()
}

pub fn rival_name(rival: Rival) -> Text {
    Opponent::Rival(rival).name()
}
