//! The ready-made fighters.

use crate::ui::text::{Text, t};

pub(super) struct Preset {
    /// As saves and links have it, so that each reader sees it in their own language.
    pub name: &'static str,
    translated: Text,
    /// In the order of [`Stat::ALL`].
    pub stats: [u16; 3],
    /// Shapes behind the boxer, then in front.
    gear: [&'static str; 2],
}

const TWIN: Preset = Preset { name: "Azure", translated: t!(fighter.azure), stats: [100, 25, 20], gear: [""; 2] };
const WASP: Preset = Preset {
    name: "Wasp",
    translated: t!(fighter.wasp),
    stats: [50, 42, 14],
    gear: [
        r#"<path opacity=".45" d="M36 42Q2 8 4 38q14 12 32 4Q4 50 14 66q16-2 22-24"/>"#,
        r#"<path class="gear" d="m48 7 7-5m-13 5 2-5"/><path class="gold" d="M32 61h22v5H32zm0 10h24l2 5H31z"/>"#,
    ],
};
const BEAR: Preset = Preset {
    name: "Bear",
    translated: t!(fighter.bear),
    stats: [180, 20, 15],
    gear: [
        r#"<circle cx="36" cy="7" r="7"/><circle cx="56" cy="7" r="7"/><ellipse cx="41" cy="58" rx="26" ry="28"/>"#,
        r#"<circle cx="47" cy="20" r="15"/><ellipse class="gold" cx="59" cy="25" rx="8" ry="6"/><path class="gear" d="M53 16h0m13 7h0"/>"#,
    ],
};
const SPEAR: Preset = Preset {
    name: "Spear",
    translated: t!(fighter.spear),
    stats: [110, 40, 10],
    gear: [
        r#"<path class="gear" d="M8 82 88 34"/>"#,
        r#"<path class="gold" d="m84 28 16-2-9 14zM30 10Q42-6 60 5L47 8z"/>"#,
    ],
};
const WALL: Preset = Preset {
    name: "Wall",
    translated: t!(fighter.wall),
    stats: [51, 20, 37],
    gear: [
        "",
        r#"<path d="M62 20h32v76H62z"/><path class="gear" d="M62 39h32M62 58h32M62 77h32M78 20v19M72 39v19m12 0v19m-8 0v19"/>"#,
    ],
};
const ATLAS: Preset = Preset {
    name: "Atlas",
    translated: t!(fighter.atlas),
    stats: [990, 99, 70],
    gear: [
        r#"<circle opacity=".45" cx="22" cy="26" r="21"/><path class="gear" d="M2 26h40M22 6q-16 20 0 40 16-20 0-40"/>"#,
        "",
    ],
};
const CRONUS: Preset = Preset {
    name: "Cronus",
    translated: t!(fighter.cronus),
    stats: [999, 90, 79],
    gear: [
        r#"<path opacity=".45" d="M36 34Q10 60 8 100l30-12z"/>"#,
        r#"<path class="gold" d="m33 13-2-13 9 6 7-6 7 6 9-6-2 13zm9 15h19l-6 18z"/>"#,
    ],
};

pub(super) const PRESETS: [(Text, [Preset; 2]); 4] = [
    (t!(fight.preset.twins), [TWIN, Preset { name: "Ember", translated: t!(fighter.ember), ..TWIN }]),
    (t!(fight.preset.wasp_bear), [WASP, BEAR]),
    (t!(fight.preset.spear_wall), [SPEAR, WALL]),
    (t!(fight.preset.titans), [ATLAS, CRONUS]),
];

pub(super) fn all() -> impl Iterator<Item = &'static Preset> {
    PRESETS.iter().flat_map(|(_, pair)| pair)
}

/// A preset's name in the reader's language. Any other is a player's own.
pub(super) fn called(name: &str) -> &str {
    all().find(|preset| preset.name == name).map_or(name, |preset| preset.translated.wording())
}

/// The shapes behind and in front of a fighter with these stats, if they are a preset's that has any.
pub(super) fn costume(stats: [u16; 3]) -> Option<[&'static str; 2]> {
    all().find(|preset| preset.stats == stats).map(|preset| preset.gear).filter(|gear| *gear != [""; 2])
}

#[cfg(test)]
mod tests {
    use std::task::Poll;

    use super::*;
    use crate::games::fight::coach::OddsMaker;
    use crate::games::fight::{Fighter, Pairing};
    use crate::rules::{Name, Seat};

    #[wasm_bindgen_test::wasm_bindgen_test]
    fn every_pair_but_the_default_is_near_even() {
        for (_, pair) in &PRESETS[1..] {
            let fighter = |preset: &Preset| Fighter::new(Name::new(preset.name).unwrap(), preset.stats).unwrap();
            let mut maker = OddsMaker::new(&Pairing::new(pair.each_ref().map(fighter).into()).unwrap());
            let Some(Poll::Ready(odds)) = std::iter::repeat_with(|| maker.advance()).find(Poll::is_ready) else {
                unreachable!()
            };
            let first_wins = odds.first_wins(pair.each_ref().map(|preset| preset.stats[0]).into(), Seat::One);
            assert!((0.4..0.6).contains(&first_wins), "{}: {first_wins}", pair[0].name);
        }
    }
}
