//! The toast and dialogs, shown over the screen.

use icondata_lu::LuX;
use web_sys::{HtmlDialogElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::app::{Dialog, Shown, app, showing, use_app};
use super::widgets::{Button, block, paragraph};
use crate::browser::page;
use crate::browser::timer::Timer;
use crate::rules::rpsls::Gesture;

const TOAST_MILLIS: u32 = 8_000;

#[component]
pub(super) fn Overlays() -> Html {
    let Shown { toast, dialog, .. } = use_app().shown();
    let close_toast = showing(|shown| shown.toast = None);
    use_memo(toast.clone(), |toast| toast.is_some().then(|| Timer::repeating(TOAST_MILLIS, Box::new(expire_toast))));
    let (dialog_node, text_node) = (use_node_ref(), use_node_ref());
    use_effect_with((dialog.is_some(), dialog_node.clone(), text_node.clone()), |(_, dialog, text)| {
        let _ = dialog.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
        text.cast::<HtmlTextAreaElement>().iter().for_each(HtmlTextAreaElement::select);
    });
    let toast = toast.map(|toast| {
        let action = toast.action.map(|(label, act)| {
            let close = close_toast.clone();
            Button::new(label, move |()| [&close, &act].into_iter().for_each(|step| step.emit(()))).html()
        });
        let dismiss = Button::new("Dismiss", close_toast).icon_only(LuX).html();
        block("toast", vec![paragraph("", toast.text), action.unwrap_or_default(), dismiss])
    });
    let dialog = dialog.map(|dialog| {
        let (title, body) = match dialog {
            Dialog::Keys => ("Keys", keys()),
            Dialog::Text { text, copied } => (
                if copied { "Copied, ready to paste" } else { "Select and copy" },
                html! { <textarea ref={text_node} readonly=true rows="5" aria-label="Text to copy" value={text} /> },
            ),
        };
        html! {
            <dialog ref={dialog_node} aria-label={title} onclose={showing(|shown| shown.dialog = None).reform(drop)}>
                <h2>{title}</h2>
                {body}
                <form method="dialog"><button class="button primary">{"Close"}</button></form>
            </dialog>
        }
    });
    html! { <><div aria-live="polite">{toast}</div>{dialog}</> }
}

/// A toast stays while it holds focus. Tells whether it is still up.
fn expire_toast() -> bool {
    let held = page::find(".toast:focus-within").is_some();
    if !held {
        app().show(|shown| shown.toast = None);
    }
    held
}

fn keys() -> Html {
    let gestures = Gesture::all().map(|gesture| (gesture.key().to_ascii_uppercase().to_string(), gesture.name()));
    let others = [
        ("Arrows", "Move on a grid"),
        ("Enter", "Mark, fire, or pick and put a ship"),
        ("T", "Turn the chosen ship"),
        ("H", "Hint"),
        ("U", "Undo"),
        ("N", "Next round, or play again"),
        ("M", "Sound on or off"),
        ("Esc", "Skip an animation"),
        ("?", "This list"),
    ];
    let rows = gestures.chain(others.map(|(key, meaning)| (key.to_owned(), meaning)));
    let rows = rows.map(|(key, meaning)| html! { <><dt><kbd>{key}</kbd></dt><dd>{meaning}</dd></> });
    html! { <dl class="keys">{for rows}</dl> }
}
