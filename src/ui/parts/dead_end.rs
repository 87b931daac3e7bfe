//! Screens that say why there is nothing here.

use icondata_core::IconData;
use icondata_lu::LuUnlink;
use yew::prelude::*;

use crate::matches::RecordError;
use crate::ui::route::Route;
use crate::ui::text::{Explain, Text, t};
use crate::ui::widgets::{Button, EmptyState, Page};

#[derive(Properties, PartialEq)]
pub struct DeadEndProps {
    pub title: Text,
    pub icon: &'static IconData,
    pub heading: Text,
    pub text: AttrValue,
}

#[component]
pub fn DeadEnd(props: &DeadEndProps) -> Html {
    html! {
        <Page title={props.title}>
            <EmptyState icon={props.icon} heading={props.heading} text={&props.text}>
                <Button label={t!(lost.way_on)} to={Route::Home} primary=true />
            </EmptyState>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
pub struct BadLinkProps {
    pub title: Text,
    pub error: RecordError,
}

#[component]
pub fn BadLink(props: &BadLinkProps) -> Html {
    let cause = props.error.explain();
    let text = match props.error {
        RecordError::CutShort => t!(replay.cut_short, cause),
        RecordError::Newer => t!(replay.newer, cause),
        _ => t!(replay.unreadable, cause),
    };
    html! { <DeadEnd title={props.title} icon={LuUnlink} heading={t!(replay.cannot_open)} {text} /> }
}
