use std::rc::Rc;

use icondata_lu::{LuStepBack, LuStepForward};
use yew::prelude::*;

use crate::session::{Pace, Playback};
use crate::ui::app::use_app;
use crate::ui::hooks::use_interval;
use crate::ui::text::{Text, t};
use crate::ui::widgets::{Button, PaceMenu, RunButton, Slider};

/// At the highest pace each step still gets a frame or two.
const QUICKEST_MILLIS: u32 = 30;

/// Where a replay stands, and how it is playing.
#[derive(Clone, PartialEq)]
pub struct Cursor {
    /// How many steps are shown.
    pub position: usize,
    length: usize,
    pub playback: Playback,
}

pub enum Scrub {
    Advance,
    Seek(usize),
    Run(bool),
    Pace(Pace),
}

impl Cursor {
    fn at_end(length: usize) -> Self {
        Self { position: length, length, playback: Playback::default() }
    }

    pub fn is_at_end(&self) -> bool {
        self.position == self.length
    }
}

impl Reducible for Cursor {
    type Action = Scrub;

    fn reduce(self: Rc<Self>, scrub: Scrub) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        match scrub {
            Scrub::Advance => {
                next.position = next.length.min(next.position + 1);
                next.playback.running = !next.is_at_end();
                next.playback.fresh = true;
            }
            Scrub::Seek(position) => {
                next.position = position.min(next.length);
                next.playback = Playback { pace: next.playback.pace, ..Playback::default() };
            }
            Scrub::Run(running) => {
                next.playback.running = running;
                if running && next.is_at_end() {
                    next.position = 0;
                }
            }
            Scrub::Pace(pace) => next.playback.pace = pace,
        }
        Rc::new(next)
    }
}

/// A cursor at the end of so many steps, and the way to move it. While it plays, it takes one each `step_millis`.
#[hook]
pub fn use_cursor(length: usize, step_millis: u32) -> (Cursor, Callback<Scrub>) {
    let cursor = use_reducer(|| Cursor::at_end(length));
    let scrub = use_callback(cursor.dispatcher(), |scrub, cursor| cursor.dispatch(scrub));
    let pause = cursor.playback.pace.scale(use_app().settings().speed.scale(step_millis));
    use_interval(cursor.playback.running.then_some(pause.max(QUICKEST_MILLIS)), scrub.reform(|()| Scrub::Advance));
    (Cursor::clone(&cursor), scrub)
}

#[derive(Properties, PartialEq)]
pub struct ScrubberProps {
    pub cursor: Cursor,
    pub scrub: Callback<Scrub>,
}

#[component]
pub fn Scrubber(ScrubberProps { cursor, scrub }: &ScrubberProps) -> Html {
    let Cursor { position, length, .. } = *cursor;
    let step = |label: Text, icon, to: usize| {
        let onclick = scrub.reform(move |()| Scrub::Seek(to));
        html! { <Button {label} icon={Some(icon)} icon_only=true {onclick} disabled={to == position} repeats=true /> }
    };
    html! {
        <div class="actions scrubber">
            <RunButton running={cursor.playback.running} onchange={scrub.reform(Scrub::Run)} />
            {step(t!(replay.previous), LuStepBack, position.saturating_sub(1))}
            <Slider label={t!(watch.step)} min=0 max={length} value={position} oninput={scrub.reform(Scrub::Seek)} />
            {step(t!(replay.next), LuStepForward, length.min(position + 1))}
            <PaceMenu pace={cursor.playback.pace} onpick={scrub.reform(Scrub::Pace)} />
        </div>
    }
}
