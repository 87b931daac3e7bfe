//! Plain building blocks. Each `html!` adds to the download, so the common shapes are written here once.

use std::fmt::Display;

use icondata_core::Icon;
use yew::prelude::*;

use super::icon;
use crate::ui::route::Route;
use crate::ui::text::t;

// A class is always set as `CLASS`, which is the same attribute to a browser. For `class`, Yew would take it apart into
// a hash set and join it again, at each drawing and for 3 KB of download.

pub(in crate::ui) fn class_list(classes: &[Option<&str>]) -> String {
    classes.iter().flatten().fold(String::new(), |list, class| list + " " + class)
}

pub(in crate::ui) fn element(tag: &'static str, class: &'static str, parts: Vec<Html>) -> Html {
    html! { <@{tag} CLASS={(!class.is_empty()).then_some(class)}>{for parts}</@> }
}

pub(in crate::ui) fn words(tag: &'static str, class: &'static str, text: &dyn Display) -> Html {
    html! { <@{tag} CLASS={(!class.is_empty()).then_some(class)}>{text.to_string()}</@> }
}

pub(in crate::ui) fn block(class: &'static str, parts: Vec<Html>) -> Html {
    element("div", class, parts)
}

pub(in crate::ui) fn paragraph(class: &'static str, text: &dyn Display) -> Html {
    words("p", class, text)
}

/// A whole card or row that leads somewhere.
pub(in crate::ui) fn link(class: &'static str, route: &Route, parts: Vec<Html>) -> Html {
    html! { <a CLASS={class} href={route.href()}>{for parts}</a> }
}

/// A name, which must not turn the text round it right to left.
pub(in crate::ui) fn isolated(name: &dyn Display) -> Html {
    words("bdi", "", name)
}

/// Read out at once when it appears.
pub(in crate::ui) fn alert(class: &'static str, parts: Vec<Html>) -> Html {
    html! { <div CLASS={class} role="alert">{for parts}</div> }
}

/// What appears in it is read out when there is a pause.
pub(in crate::ui) fn polite(class: &'static str, content: Option<Html>) -> Html {
    html! { <div CLASS={class} aria-live="polite">{content}</div> }
}

pub(in crate::ui) fn section(heading: &dyn Display, parts: Vec<Html>) -> Html {
    anchored(None, heading, parts)
}

/// A card with a heading that can take focus.
pub(in crate::ui) fn anchored(id: Option<&'static str>, heading: &dyn Display, parts: Vec<Html>) -> Html {
    html! { <section CLASS="card"><h2 {id} tabindex="-1">{heading.to_string()}</h2>{for parts}</section> }
}

/// A line of status, with a number for the event that it tells of. It is read out when either changes.
pub(in crate::ui) type Line = (usize, String);

/// What has just happened, after any `lead`.
pub(in crate::ui) fn status(lead: Html, lines: Vec<Line>) -> Html {
    let line = |(event, text): Line| html! { <span key={format!("{event} {text}")}>{with_whole_score(&text)}</span> };
    html! { <p CLASS="status" role="status" aria-atomic="false">{lead}{Html::from_iter(lines.into_iter().map(line))}</p> }
}

/// Left to itself, a browser breaks a line after the dash of "2–1".
fn with_whole_score(line: &str) -> Html {
    let last_word = line.bytes().rposition(|byte| byte == b' ').unwrap_or(0);
    match line.split_at_checked(last_word + 1).filter(|(_, word)| word.chars().any(|it| it == '–')) {
        Some((before, score)) => Html::from_iter([before.into(), words("span", "score-told", &score), " ".into()]),
        None => format!("{line} ").into(),
    }
}

pub(in crate::ui) fn empty_state(picture: Icon, heading: &dyn Display, text: &dyn Display, way_on: Html) -> Html {
    block("empty", vec![icon(picture), words("h2", "", heading), paragraph("", text), way_on])
}

/// The figures behind a lesson, for those who ask.
pub(in crate::ui) fn folded(parts: Vec<Html>) -> Html {
    element("details", "", vec![words("summary", "", &t!(review.figures)), block("stack", parts)])
}

/// Stands in for the result of a job.
pub(in crate::ui) fn working() -> Html {
    paragraph("note working", &t!(common.working))
}
