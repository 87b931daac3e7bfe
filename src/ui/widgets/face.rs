use yew::prelude::*;

use super::Svg;
use crate::contests::Rival;
use crate::rules::Level;
use crate::ui::text::Opponent;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mood {
    #[default]
    Calm,
    Glad,
    Sad,
}

#[derive(Properties, PartialEq)]
pub struct FaceProps {
    pub opponent: Opponent,
    #[prop_or_default]
    pub mood: Mood,
}

const GRIN: &str = r##"<path class="ink when-glad" style="fill:#fff" d="M17 32h14a7 7 0 0 1-14 0z"/>"##;
const TEAR: &str =
    r##"<g class="when-sad"><path class="ink" d="M19 38q5-6 10 0"/><path fill="#2f8cff" d="M36 28q6 9 0 9t0-9"/></g>"##;

/// The picture holds every mood, and a class picks one, so that the style sheets can time a change of mood.
#[component]
pub fn Face(&FaceProps { opponent, mood }: &FaceProps) -> Html {
    let [colour, solid, lines, mouth] = match opponent {
        Opponent::Level(level) => level_features(level),
        Opponent::Rival(rival) => rival_features(rival),
    };
    let head = format!(r##"<circle cx="24" cy="26" r="17" fill="#{colour}"/><path d="{solid}"/>"##);
    let shapes =
        format!(r#"{head}<path class="ink" d="{lines}"/><path class="ink when-calm" d="{mouth}"/>{GRIN}{TEAR}"#);
    let mood = match mood {
        Mood::Calm => "calm",
        Mood::Glad => "glad",
        Mood::Sad => "sad",
    };
    html! { <span class={classes!("face", mood)}><Svg view_box="-2 -1 52 52" {shapes} /></span> }
}

/// The head's colour, what is filled in, what is drawn in line, and the calm mouth.
type Features = [&'static str; 4];

/// Three robots.
fn level_features(level: Level) -> Features {
    match level {
        Level::Random => [
            "ffe08a",
            "M31 1h7v7h-7zM4 22h4v9H4zm36 0h4v9h-4z",
            "M24 9l3-4h4M22 24a4 4 0 1 0 0 .1M18 25h0M30 23h0",
            "m17 35 3.5-2 3.5 3 3.5-3 3.5 2",
        ],
        Level::Casual => {
            ["8fd3ff", "M21 3a3 3 0 1 0 0-.1M4 22h4v9H4zm36 0h4v9h-4z", "M24 5v4M18 23v3M30 23v3", "M19 33q5 4 10 0"]
        }
        Level::Expert => [
            "b9c4ff",
            "M10 19h28l-2 8H12zm5 2.5v3h6v-2zm18 0-6 1v2h6zM4 20h4v11H4zm36 0h4v11h-4z",
            "M6 20V9M42 20V9",
            "M19 35q7 1 11-2",
        ],
    }
}

fn rival_features(rival: Rival) -> Features {
    match rival {
        Rival::Rocco => ["aab4c3", "M13 20h22v4H13z", "M18 27h0M30 27h0M23 11l3 3-2 3", "M19 35h10"],
        Rival::Pip => ["ffd95e", "M24 10q0-8 9-6-1 6-9 6", "M18 24v1M30 24v1M24 12 22 6", "M17 31q7 9 14 0"],
        Rival::Snips => {
            ["ffa8c0", "M8 25Q8 8 24 9t16 16l-5-7-4 4-4-5-5 5-3-5-5 5-2-3z", "M18 27h0M28 27h4", "M19 35q7 2 11-2"]
        }
        Rival::Bubbles => ["7fdbe8", "", "M17 25v2M31 23v2M36 12h0M39 16h0M33 8h0", "M22 34a2 2.5 0 1 0 0-.1"],
        Rival::Tempo => [
            "9be3a8",
            "m16 39 16 8v-8l-16 8zM24 30q6-2 10 3-6 2-10-1-4 3-10 1 4-5 10-3",
            "M16 24q2-3 5 0M27 24q3-3 5 0",
            "",
        ],
        Rival::Mason => ["e0b084", "M6 22v-3h4a14 13 0 0 1 28 0h4v3z", "M18 27h0M30 27h0", "M19 36q5-2 10 0"],
        Rival::Echo => {
            ["c9b8ff", "M5 22h6v13H5zM37 22h6v13h-6z", "M8 23a16 15 0 0 1 32 0M19 25v1M29 25v1", "M19 33q5 5 10 0"]
        }
        Rival::Blank => ["dde3ec", "M10 22h28v4q-1 4-7 4t-7-5q-1 5-7 5t-7-4z", "", "M20 36h8"],
        Rival::Marina => [
            "ffc29b",
            "M9 20a17 17 0 0 1 30 0l5 5-6 1-1-6zM26 24h8v3a4 4 0 0 1-8 0z",
            "M18 26v1M21 20l18 9",
            "M18 34q5 4 10 1",
        ],
        Rival::Oracle => [
            "c58ff0",
            "M17 18q7-7 14 0-7 7-14 0",
            "M14 27q3 3 7 0M27 27q4 3 7 0M24 4v3M15 7l1 2M33 7l-1 2",
            "M22 35q2 2 4 0",
        ],
        Rival::Sage => [
            "b5e0cf",
            "M11 33q13 5 26 0-4 9-13 14-9-5-13-14",
            "M22 24a4.5 4.5 0 1 0 0 .1h4a4.5 4.5 0 1 0 0-.1M19 15h10",
            "",
        ],
        Rival::Admiral => {
            ["f0b896", "M3 21q9-3 12-11 9-9 18 0 3 8 12 11zM13 36q11-9 22 0-11-4-22 0", "M15 24l6 2M33 24l-6 2", ""]
        }
        Rival::Bruno => {
            ["ff9d80", "M9 17h30l2 6H7zM40 19l7-4v9z", "M15 26l6 2M33 26l-6 2", "M18 36h12M21 34v4M27 34v4"]
        }
        Rival::Wisp => ["d9f2ff", "M24 10q-6-5 2-10-1 5 4 6 2 3-2 5z", "M18 25v2M30 25v2", "M22 34a2 2 0 1 0 0-.1"],
        Rival::Splash => {
            ["8fc4ff", "M7 21a17 17 0 0 1 34 0q-4 3-8-1-4 4-9 0-5 4-9 0-4 4-8 1", "M17 27h0M31 27h0", "M17 33q7 7 14 0"]
        }
        Rival::Sprout => ["c8ef8f", "M24 9q-9 1-10-8 9 0 10 8 1-8 10-8-1 9-10 8", "M18 25v2M30 25v2", "M21 34q3 3 6 0"],
        Rival::Shelly => ["a3d9b1", "M5 23a19 16 0 0 1 38 0z", "M15 28q3 2 6 0M27 28q3 2 6 0", "M21 36h6"],
        Rival::Misty => [
            "cfd8f5",
            "M8 20a6 6 0 0 1 5-9 8 8 0 0 1 14-3 7 7 0 0 1 11 4 5 5 0 0 1 2 8z",
            "M15 27h6M27 27h6",
            "M20 35q4 2 8-1",
        ],
        Rival::Rook => ["d8c3a5", "M9 19V5h7v5h4V5h8v5h4V5h7v14z", "M18 26v2M30 26v2", "M20 36h8"],
        Rival::Fern => {
            ["86d9a0", "M24 10Q8 8 6 26q12-3 18-16 4 11 18 12-3-14-18-12", "M18 28h0M30 28h0", "M19 34q5 4 10 0"]
        }
        Rival::Tempest => ["9fb2d6", "M29 1 15 16h8l-3 8 14-14h-8z", "M13 25l7 3M35 25l-7 3", "M18 37q6-5 12 0"],
        Rival::Kite => ["ffcf87", "M24 0l9 9-9 11-9-11z", "M15 27q3-3 6 0M27 27q3-3 6 0", "M19 34q6 5 11-1"],
        Rival::Ghost => [
            "ffffff",
            "M15 24a3.5 5 0 1 0 0-.1M26 24a3.5 5 0 1 0 0-.1",
            "M7 41V26a17 17 0 0 1 34 0v15l-6 4-5-4-6 4-6-4-5 4z",
            "M22 35h4",
        ],
        Rival::Nova => [
            "ffb3e6",
            "M24 0l3 8 9 1-7 5 2 8-7-5-7 5 2-8-7-5 9-1z",
            "M14 28h7M27 28h7M18 28v2M31 28v2",
            "M21 36q3 2 6 0",
        ],
    }
}
