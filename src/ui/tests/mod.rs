//! Components mounted in a real browser.

mod games;
mod routes;
mod wording;

use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test_configure;
use web_sys::{Element, Event, HtmlInputElement};
use yew::prelude::*;

use super::app::App;
use crate::browser::page;

wasm_bindgen_test_configure!(run_in_browser);

pub struct Mounted(Element, Option<AppHandle<ContextProvider<App>>>);

impl Drop for Mounted {
    fn drop(&mut self) {
        self.1.take().unwrap().destroy();
        self.0.remove();
    }
}

async fn sleep(millis: i32) {
    let mut start = |done, _| drop(page::window().set_timeout_with_callback_and_timeout_and_arguments_0(&done, millis));
    wasm_bindgen_futures::JsFuture::from(js_sys::Promise::new(&mut start)).await.unwrap();
}

impl Mounted {
    pub async fn new(children: Html) -> Self {
        let context = App::new();
        context.storage.erase();
        context.reload();
        let root = page::document().create_element("div").unwrap();
        page::document().body().unwrap().append_child(&root).unwrap();
        let handle =
            yew::Renderer::with_root_and_props(root.clone(), yew::context::ContextProviderProps { context, children })
                .render();
        let mounted = Self(root, Some(handle));
        mounted.find("*").await;
        mounted
    }

    /// Waits for a match to appear.
    pub async fn find(&self, selector: &str) -> Element {
        self.find_where(selector, |_| true).await
    }

    pub async fn shows(&self, selector: &str, text: &str) -> Element {
        self.find_where(selector, |found| found.contains(text)).await
    }

    async fn find_where(&self, selector: &str, wanted: impl Fn(&str) -> bool) -> Element {
        for _ in 0..2_000 {
            if let Some(found) = self.all(selector).into_iter().find(|found| wanted(&found.text_content().unwrap())) {
                return found;
            }
            sleep(5).await;
        }
        panic!("no fitting {selector} in: {}", self.0.text_content().unwrap());
    }

    fn all(&self, selector: &str) -> Vec<Element> {
        let found = self.0.query_selector_all(selector).unwrap();
        (0..found.length()).map(|nth| found.item(nth).unwrap().unchecked_into()).collect()
    }

    async fn click(&self, selector: &str, text: &str) {
        self.shows(selector, text).await.unchecked_into::<web_sys::HtmlElement>().click();
        yew::scheduler::flush().await;
    }

    async fn fill(&self, label: &str, text: &str) {
        let input: HtmlInputElement = self.find(&format!("[aria-label='{label}']")).await.unchecked_into();
        input.set_value(text);
        input.dispatch_event(&Event::new("input").unwrap()).unwrap();
        yew::scheduler::flush().await;
    }
}
