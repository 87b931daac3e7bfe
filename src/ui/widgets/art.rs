//! Pictures. All are decoration: the text beside them carries the meaning.

use icondata_core::IconData;
use yew::prelude::*;

use crate::games::Family;
use crate::matches::Token;

#[derive(Properties, PartialEq)]
pub struct SvgProps {
    #[prop_or_default]
    pub class: AttrValue,
    pub view_box: AttrValue,
    /// SVG markup. It is not escaped, so it must never hold a player's text.
    pub shapes: AttrValue,
}

#[component]
pub fn Svg(SvgProps { class, view_box, shapes }: &SvgProps) -> Html {
    Html::from_html_unchecked(svg_markup(class, view_box, shapes).into())
}

fn svg_markup(class: &str, view_box: &str, shapes: &str) -> String {
    format!(r#"<svg class="{class}" viewBox="{view_box}" aria-hidden="true">{shapes}</svg>"#)
}

#[derive(Properties, PartialEq)]
pub struct IconProps {
    pub icon: &'static IconData,
}

#[component]
pub fn Icon(props: &IconProps) -> Html {
    Html::from_html_unchecked(svg_markup("icon", "0 0 24 24", props.icon.data).into())
}

#[derive(Properties, PartialEq)]
pub struct GamePictureProps {
    pub family: Family,
}

/// A game's picture on its scene, as Home has it. The drawing is a symbol in `index.html`.
#[component]
pub fn GamePicture(props: &GamePictureProps) -> Html {
    let slug = props.family.slug();
    html! {
        <span class={classes!("picture", "scene", slug)}>
            <Svg view_box="0 0 64 64" shapes={format!(r##"<use href="#picture-{slug}"/>"##)} />
        </span>
    }
}

#[derive(Properties, PartialEq)]
pub struct TokenMarkProps {
    pub token: Token,
}

/// The mark that a player draws on a board.
#[component]
pub fn TokenMark(props: &TokenMarkProps) -> Html {
    Html::from_html_unchecked(token_markup(props.token).into())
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

#[component]
pub fn Confetti() -> Html {
    let piece = |nth: u32| html! { <i style={format!("--x:{};--y:{}", nth * 37 % 100, nth * 53 % 40)} /> };
    html! { <div class="confetti" aria-hidden="true">{for (0..24).map(piece)}</div> }
}
