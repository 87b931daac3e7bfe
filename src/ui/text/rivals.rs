//! What the ladder's rivals are called, and what they say.

use super::{Text, t};
use crate::contests::Rival;

/// Its name, and a line that hints at how it plays.
fn words(rival: Rival) -> [Text; 2] {
    match rival {
        Rival::Rocco => [t!(rival.rocco.name), t!(rival.rocco.line)],
        Rival::Pip => [t!(rival.pip.name), t!(rival.pip.line)],
        Rival::Snips => [t!(rival.snips.name), t!(rival.snips.line)],
        Rival::Bubbles => [t!(rival.bubbles.name), t!(rival.bubbles.line)],
        Rival::Tempo => [t!(rival.tempo.name), t!(rival.tempo.line)],
        Rival::Mason => [t!(rival.mason.name), t!(rival.mason.line)],
        Rival::Echo => [t!(rival.echo.name), t!(rival.echo.line)],
        Rival::Blank => [t!(rival.blank.name), t!(rival.blank.line)],
        Rival::Marina => [t!(rival.marina.name), t!(rival.marina.line)],
        Rival::Oracle => [t!(rival.oracle.name), t!(rival.oracle.line)],
        Rival::Sage => [t!(rival.sage.name), t!(rival.sage.line)],
        Rival::Admiral => [t!(rival.admiral.name), t!(rival.admiral.line)],
        Rival::Bruno => [t!(rival.bruno.name), t!(rival.bruno.line)],
        Rival::Wisp => [t!(rival.wisp.name), t!(rival.wisp.line)],
        Rival::Splash => [t!(rival.splash.name), t!(rival.splash.line)],
        Rival::Sprout => [t!(rival.sprout.name), t!(rival.sprout.line)],
        Rival::Shelly => [t!(rival.shelly.name), t!(rival.shelly.line)],
        Rival::Misty => [t!(rival.misty.name), t!(rival.misty.line)],
        Rival::Rook => [t!(rival.rook.name), t!(rival.rook.line)],
        Rival::Fern => [t!(rival.fern.name), t!(rival.fern.line)],
        Rival::Tempest => [t!(rival.tempest.name), t!(rival.tempest.line)],
        Rival::Kite => [t!(rival.kite.name), t!(rival.kite.line)],
        Rival::Ghost => [t!(rival.ghost.name), t!(rival.ghost.line)],
        Rival::Nova => [t!(rival.nova.name), t!(rival.nova.line)],
    }
}

pub fn rival_name(rival: Rival) -> Text {
    words(rival)[0]
}

pub fn rival_line(rival: Rival) -> Text {
    words(rival)[1]
}
