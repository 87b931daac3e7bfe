//! The toast and the dialogs, shown over the screen.

use icondata_lu::{LuCopy, LuX};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::key_list::KeyList;
use crate::browser::page;
use crate::browser::timer::Timer;
use crate::ui::app::{Answer, Dialog, Toast, use_app, use_observed};
use crate::ui::text::t;
use crate::ui::widgets::Button;

const TOAST_MILLIS: u32 = 8_000;

#[component]
pub fn Overlays() -> Html {
    let app = use_app();
    let (toast, dialog) = (use_observed(&app.toast), use_observed(&app.dialog));
    html! {
        <>
            <div aria-live="polite">
                if let Some(toast) = toast.as_ref() {
                    <ToastView toast={toast.clone()} />
                }
            </div>
            if let Some(dialog) = dialog.as_ref() {
                <Modal dialog={dialog.clone()} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ToastViewProps {
    toast: Toast,
}

#[component]
fn ToastView(ToastViewProps { toast }: &ToastViewProps) -> Html {
    let close = use_app().callback(|app, ()| app.toast.set(None));
    let expire = close.clone();
    use_effect_with(toast.number, move |_| {
        let timer = Timer::repeating(TOAST_MILLIS, move || {
            let holds_focus = page::find(".toast:focus-within").is_some();
            if !holds_focus {
                expire.emit(());
            }
            holds_focus
        });
        || drop(timer)
    });
    let action = toast.action.clone().map(|(label, then)| {
        let close = close.clone();
        html! { <Button {label} onclick={then.reform(move |()| close.emit(()))} /> }
    });
    html! {
        <div class="toast">
            <p>{&toast.text}</p>
            {action}
            <Button label={t!(common.dismiss)} icon={LuX} icon_only=true onclick={close} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ModalProps {
    dialog: Dialog,
}

#[component]
fn Modal(ModalProps { dialog }: &ModalProps) -> Html {
    let (app, node) = (use_app(), use_node_ref());
    // The browser's own closing gives focus back to the control that opened the dialog.
    let close = {
        let node = node.clone();
        Callback::from(move |()| {
            if let Some(dialog) = node.cast::<HtmlDialogElement>() {
                dialog.close();
            }
        })
    };
    let (title, body, buttons) = match dialog {
        Dialog::Keys => (
            t!(keyboard.title),
            html! {
            <KeyList /> },
            html! { <Button label={t!(common.close)} onclick={close} class="primary" />
            },
        ),
        Dialog::Text { text, copied } => {
            let body = html! { <textarea readonly=true rows="5" aria-label={t!(copy.text)} value={text.clone()} /> };
            let text = text.clone();
            let buttons = html! {
                <>
                    <Button
                        label={t!(copy.copy)}
                        icon={LuCopy}
                        onclick={app.callback(move |app, ()| app.copy_and_show(&text))}
                    />
                    <Button label={t!(common.close)} onclick={close} class="primary" />
                </>
            };
            (if *copied { t!(copy.done) } else { t!(copy.by_hand) }, body, buttons)
        }
        Dialog::Question { title, text, answers } => {
            let mut buttons: Vec<_> =
                answers.iter().map(|answer| html! { <AnswerButton answer={answer.clone()} /> }).collect();
            // Focus starts on the first button, which must not be one that cannot be undone.
            let place = if answers.iter().any(|answer| answer.is_final) { 0 } else { buttons.len() };
            buttons.insert(place, html! { <Button label={t!(common.cancel)} onclick={close} class="quiet" /> });
            (*title, html! { <p>{text}</p> }, Html::from_iter(buttons))
        }
    };
    let opened = node.clone();
    // An answer may put up a text in place of its question.
    use_effect_with(std::mem::discriminant(dialog), move |_| {
        let _ = opened.cast().as_ref().map(HtmlDialogElement::show_modal);
        page::select("dialog textarea");
    });
    html! {
        <dialog ref={node} aria-label={title} onclose={app.callback(|app, _| app.dialog.set(None))}>
            <h2>{title}</h2>
            {body}
            <div class="actions">{buttons}</div>
        </dialog>
    }
}

#[derive(Properties, PartialEq)]
struct AnswerButtonProps {
    answer: Answer,
}

#[component]
fn AnswerButton(props: &AnswerButtonProps) -> Html {
    let Answer { label, is_final, then } = props.answer.clone();
    let onclick = use_app().callback(move |app, ()| {
        app.dialog.set(None);
        then.emit(());
    });
    html! { <Button {label} {onclick} class={classes!(is_final.then_some("danger"))} discards={is_final} /> }
}
