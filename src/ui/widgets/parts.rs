//! The app's one component. Yew compiles its machinery again for every component, which came to 8 KB of download, so
//! a part with state is written as a hook that returns its markup, and [`mounted`] here.

use std::any::Any;
use std::rc::Rc;

use yew::Renderer;
use yew::functional::{Hook, HookContext};
use yew::prelude::*;

use crate::ui::jobs::{AnyJob, Job, use_any_job};

/// Gives a hook a place of its own in the page. Its state lasts while a part of this `name` stands there.
pub(in crate::ui) fn mounted<H: Hook<Output = Html>>(name: &'static str, hook: impl Fn() -> H + 'static) -> Html {
    part(name, Rc::new(Hooked(hook)))
}

/// Draws `inputs`, and leaves the page alone for as long as they stay equal.
pub(in crate::ui) fn memo<T: PartialEq + 'static>(inputs: T, draw: fn(&T) -> Html) -> Html {
    part("memo", Rc::new(Memo(inputs, draw)))
}

/// Runs a job, afresh whenever `subject` changes, and draws without its result and then with it.
pub(in crate::ui) fn when_ready<T: 'static>(
    subject: String,
    job: Option<Job<T>>,
    draw: impl Fn(Option<&T>) -> Html + 'static,
) -> Html {
    let draw = move |result: Option<Rc<dyn Any>>| draw(result.as_ref().and_then(|any| any.downcast_ref()));
    awaiting(subject, job.map(Job::erased), draw.into())
}

type DrawResult = Callback<Option<Rc<dyn Any>>, Html>;

fn awaiting(subject: String, job: Option<AnyJob>, draw: DrawResult) -> Html {
    mounted("job", move || use_result(subject.clone(), job.clone(), draw.clone()))
}

#[hook]
fn use_result(subject: String, job: Option<AnyJob>, draw: DrawResult) -> Html {
    draw.emit(use_any_job(subject, job))
}

/// Draws `content` as all that is in `root`.
pub(in crate::ui) fn render_in(root: web_sys::Element, content: Html) -> AppHandle<Part> {
    Renderer::with_root_and_props(root, PartProps { body: Rc::new(Hooked(move || use_fixed(content.clone()))) })
        .render()
}

#[hook]
fn use_fixed(content: Html) -> Html {
    content
}

trait Body {
    fn draw(&self, hooks: &mut HookContext) -> Html;

    fn inputs(&self) -> Option<&dyn Any> {
        None
    }

    fn has_inputs(&self, _inputs: &dyn Any) -> bool {
        false
    }
}

struct Hooked<F>(F);

impl<H: Hook<Output = Html>, F: Fn() -> H> Body for Hooked<F> {
    fn draw(&self, hooks: &mut HookContext) -> Html {
        self.0().run(hooks)
    }
}

struct Memo<T>(T, fn(&T) -> Html);

impl<T: PartialEq + 'static> Body for Memo<T> {
    fn draw(&self, _: &mut HookContext) -> Html {
        self.1(&self.0)
    }

    fn inputs(&self) -> Option<&dyn Any> {
        Some(&self.0)
    }

    fn has_inputs(&self, inputs: &dyn Any) -> bool {
        inputs.downcast_ref() == Some(&self.0)
    }
}

#[derive(Clone, Properties)]
pub(in crate::ui) struct PartProps {
    body: Rc<dyn Body>,
}

impl PartialEq for PartProps {
    fn eq(&self, other: &Self) -> bool {
        other.body.inputs().is_some_and(|inputs| self.body.has_inputs(inputs))
    }
}

impl Hook for &PartProps {
    type Output = Html;

    fn run(self, hooks: &mut HookContext) -> Html {
        self.body.draw(hooks)
    }
}

fn part(name: &'static str, body: Rc<dyn Body>) -> Html {
    html! { <><Part key={name} ..PartProps { body } /></> }
}

#[component]
pub(in crate::ui) fn Part(props: &PartProps) -> Html {
    // The attribute runs any call whose name starts with `use_` as a hook.
    use std::convert::identity as use_body;
    use_body(props)
}
