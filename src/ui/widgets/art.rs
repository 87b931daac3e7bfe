//! Pictures. All are decoration: the text beside them carries the meaning.

use icondata_core::Icon;
use icondata_fa::{FaHandBackFistSolid, FaHandLizardSolid, FaHandScissorsSolid, FaHandSolid, FaHandSpockSolid};
use yew::prelude::*;

use crate::matches::Token;
use crate::rules::rpsls::Gesture;

/// The class that gives each side its colour.
pub(in crate::ui) const SEAT_CLASSES: [&str; 2] = ["one", "two"];

/// `shapes` is never a player's text.
pub(in crate::ui) fn svg(class: &str, view_box: &str, shapes: &str) -> Html {
    Html::from_html_unchecked(svg_markup(class, view_box, shapes).into())
}

fn svg_markup(class: &str, view_box: &str, shapes: &str) -> String {
    format!(r#"<svg class="{class}" viewBox="{view_box}" aria-hidden="true">{shapes}</svg>"#)
}

pub(in crate::ui) fn icon(icon: Icon) -> Html {
    svg("icon", "0 0 24 24", icon.data)
}

pub(in crate::ui) fn hand(gesture: Gesture) -> Html {
    // The class says which way the icon points, so that two hands can be turned to face each other.
    let hands: [(Icon, &str); Gesture::COUNT] = [
        (FaHandBackFistSolid, "hand up"),
        (FaHandSolid, "hand up"),
        (FaHandScissorsSolid, "hand left"),
        (FaHandLizardSolid, "hand left"),
        (FaHandSpockSolid, "hand up"),
    ];
    let (icon, class) = hands[gesture.index()];
    svg(class, icon.view_box.unwrap_or_default(), icon.data)
}

pub(in crate::ui) fn token(token: Token) -> Html {
    Html::from_html_unchecked(token_markup(token).into())
}

pub(super) fn token_markup(token: Token) -> String {
    let path = match token {
        Token::Cross => "M5 5l14 14M19 5 5 19",
        Token::Ring => "M12 4a8 8 0 0 1 0 16 8 8 0 0 1 0-16",
        Token::Triangle => "M12 4l8.5 15h-17z",
        Token::Square => "M5 5h14v14H5z",
        Token::Star => "M12 3l2.8 6 6.2.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.8 9.2 9z",
        Token::Heart => "M12 20C-3 10 7-1 12 7.5 17-1 27 10 12 20z",
    };
    svg_markup("token", "0 0 24 24", &format!(r#"<path pathLength="1" d="{path}"/>"#))
}

pub(in crate::ui) fn confetti() -> Html {
    let piece = |nth: u32| format!(r#"<i style="--x:{};--y:{}"></i>"#, nth * 37 % 100, nth * 53 % 40);
    let pieces: String = (0..24).map(piece).collect();
    Html::from_html_unchecked(format!(r#"<div class="confetti" aria-hidden="true">{pieces}</div>"#).into())
}
