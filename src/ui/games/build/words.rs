use crate::games::build::Build;
use crate::games::fight::Stat;
use crate::ui::text::{Text, t};

/// "health 120, attack 25, defense 10".
pub fn in_words(build: Build) -> String {
    let [health, attack, defense] = build.stats();
    t!(build.stats, health, attack, defense)
}

pub fn caption(stat: Stat) -> Text {
    match stat {
        Stat::Health => t!(fight.caption.health),
        Stat::Attack => t!(fight.caption.attack),
        Stat::Defense => t!(fight.caption.defense),
    }
}
