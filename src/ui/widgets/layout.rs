use icondata_core::IconData;
use yew::prelude::*;

use super::art::Icon;
use crate::browser::timer::Timer;
use crate::ui::text::t;

#[derive(Properties, PartialEq)]
pub struct CardProps {
    pub heading: AttrValue,
    /// The id of the heading, by which focus can be sent to it.
    #[prop_or_default]
    pub id: Option<AttrValue>,
    pub children: Html,
}

#[component]
pub fn Card(props: &CardProps) -> Html {
    html! {
        <section class="card">
            <h2 id={props.id.clone()} tabindex="-1">{&props.heading}</h2>
            {props.children.clone()}
        </section>
    }
}

/// A line of status. It is read out when its text or its event changes.
#[derive(Clone, PartialEq)]
pub struct Line {
    /// The number of the event that it tells of, such as a step.
    pub event: usize,
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    /// It tells of a blow to the reader.
    Alarm,
    /// It tells of an earlier turn.
    Past,
}

impl Line {
    pub fn new(event: usize, text: impl ToString) -> Self {
        Self { event, text: text.to_string(), tone: Tone::Plain }
    }
    /// A line that is read out only when its text changes.
    pub fn plain(text: impl ToString) -> Self {
        Self::new(0, text)
    }
}

#[derive(Properties, PartialEq)]
pub struct StatusLinesProps {
    pub lines: Vec<Line>,
    /// What stands before the lines, such as a trophy.
    #[prop_or_default]
    pub children: Html,
}

/// What has just happened.
#[component]
pub fn StatusLines(props: &StatusLinesProps) -> Html {
    let line = |Line { event, text, tone }: &Line| {
        let class = match tone {
            Tone::Plain => None,
            Tone::Alarm => Some("alarm"),
            Tone::Past => Some("past"),
        };
        // Left to itself, a browser breaks a line after the dash of "2–1".
        let content = match text.rsplit_once(' ').filter(|(_, last_word)| last_word.contains('–')) {
            Some((before, score)) => html! { <>{format!("{before} ")}<span class="score-told">{score}</span>{" "}</> },
            None => html! { {format!("{text} ")} },
        };
        html! { <span key={format!("{event} {text}")} {class}>{content}</span> }
    };
    html! {
        <p class="status" role="status" aria-atomic="false">
            {props.children.clone()}
            {props.lines.iter().map(line).collect::<Html>()}
        </p>
    }
}

#[derive(Properties, PartialEq)]
pub struct EmptyStateProps {
    pub icon: &'static IconData,
    pub heading: AttrValue,
    pub text: AttrValue,
    /// The way on from here.
    #[prop_or_default]
    pub children: Html,
}

/// A picture and a few words, where there is nothing else to show.
#[component]
pub fn EmptyState(props: &EmptyStateProps) -> Html {
    html! {
        <div class="empty">
            <Icon icon={props.icon} />
            <h2>{&props.heading}</h2>
            <p>{&props.text}</p>
            {props.children.clone()}
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct FoldedProps {
    pub title: AttrValue,
    /// The id of the title, by which [`focus::reveal`](crate::browser::focus::reveal) can unfold it.
    #[prop_or_default]
    pub id: Option<AttrValue>,
    #[prop_or_default]
    pub icon: Option<&'static IconData>,
    #[prop_or_default]
    pub class: Classes,
    /// Whether it starts unfolded. From then on that is up to the player.
    #[prop_or_default]
    pub open: bool,
    pub children: Html,
}

/// What opens on request.
#[component]
pub fn Folded(props: &FoldedProps) -> Html {
    let open = *use_state(|| props.open);
    html! {
        <details class={props.class.clone()} {open}>
            <summary id={props.id.clone()}>
                if let Some(icon) = props.icon {
                    <Icon {icon} />
                }
                {&props.title}
            </summary>
            <div class="stack">{props.children.clone()}</div>
        </details>
    }
}

#[derive(Properties, PartialEq)]
pub struct DeferredProps {
    pub children: Html,
}

/// Shows a change to its children a frame late, so that a tap's first frame has only the move itself to draw.
#[component]
pub fn Deferred(props: &DeferredProps) -> Html {
    let shown = use_state_eq(|| props.children.clone());
    let show = shown.setter();
    use_effect_with(props.children.clone(), move |children| {
        let children = children.clone();
        let timer = Timer::after_paint(move || show.set(children));
        || drop(timer)
    });
    Html::clone(&shown)
}

#[derive(Properties, PartialEq)]
pub struct HeldProps {
    pub when: bool,
    pub children: Html,
}

/// Goes on showing its earlier children for as long as `when` is true.
#[component]
pub fn Held(HeldProps { when, children }: &HeldProps) -> Html {
    let shown = use_mut_ref(Html::default);
    if !when {
        *shown.borrow_mut() = children.clone();
    }
    shown.borrow().clone()
}

/// Stands in for the result of a job.
#[component]
pub fn Working() -> Html {
    html! { <p class="note working">{t!(common.working)}</p> }
}
