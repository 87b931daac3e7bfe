//! What is shown over or above any screen. The shell draws it.

use yew::prelude::*;

use super::App;
use crate::browser::offline::Installing;
use crate::storage::StoreError;
use crate::ui::text::Text;

#[derive(Clone, PartialEq)]
pub struct Toast {
    /// Counts the toasts, so that one with the same words as the last still stays up for its full time.
    pub number: u32,
    pub text: String,
    pub action: Option<(Text, Callback<()>)>,
}

#[derive(Clone, PartialEq)]
pub enum Dialog {
    Keys,
    /// A text for the player to copy.
    Text {
        text: String,
        copied: bool,
    },
    /// The player can always cancel, in place of answering.
    Question {
        title: Text,
        text: String,
        answers: Vec<Answer>,
    },
}

#[derive(Clone, PartialEq)]
pub struct Answer {
    pub label: String,
    /// It does something that cannot be undone.
    pub is_final: bool,
    pub then: Callback<()>,
}

/// Lasting news, which is shown above the screen.
#[derive(Clone, Default)]
pub struct BannerState {
    pub not_saving: Option<StoreError>,
    pub not_saving_seen: bool,
    /// How many stored entries cannot be read.
    pub unreadable: u32,
    pub update_ready: bool,
    pub install: Option<Installing>,
}

impl BannerState {
    pub(super) fn saving_again(&mut self) {
        self.not_saving = None;
        self.not_saving_seen = false;
    }
}

impl App {
    pub fn tell(&self, text: impl ToString) {
        self.tell_with_action(text, None);
    }

    pub fn tell_with_action(&self, text: impl ToString, action: Option<(Text, Callback<()>)>) {
        let number = Option::as_ref(&self.toast.get()).map_or(1, |last| last.number + 1);
        self.toast.set(Some(Toast { number, text: text.to_string(), action }));
    }

    /// Asks before doing what cannot be undone.
    pub fn confirm(&self, title: Text, text: impl ToString, yes: Text, then: Callback<()>) {
        let answers = vec![Answer { label: yes.to_string(), is_final: true, then }];
        self.dialog.set(Some(Dialog::Question { title, text: text.to_string(), answers }));
    }

    /// A callback that asks, as [`Self::confirm`] does.
    pub fn confirming(&self, title: Text, text: impl ToString, yes: Text, then: Callback<()>) -> Callback<()> {
        let text = text.to_string();
        self.callback(move |app, ()| app.confirm(title, &text, yes, then.clone()))
    }
}
