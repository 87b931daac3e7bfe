//! Sockets to relays, and the site's own files.

use gloo_events::EventListener;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Response, WebSocket};

use super::page::{self, Visibility};
use super::promise::settle;
use crate::online::SocketEvent;

/// Dropping one closes it, and nothing more is heard of it.
pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// An `address` that starts with a slash is on the site's own host. `None` if the browser refuses it.
    pub fn open(address: &str, hear: impl Fn(SocketEvent) + Clone + 'static) -> Option<Self> {
        let origin = page::window().location().origin().ok()?;
        let host = origin.strip_prefix("http").filter(|_| address.starts_with('/'));
        let socket = WebSocket::new(&host.map_or(address.to_owned(), |host| format!("ws{host}{address}"))).ok()?;
        let listen = |name, signal: fn(&MessageEvent) -> SocketEvent| {
            let hear = hear.clone();
            EventListener::new(&socket, name, move |event| hear(signal(event.unchecked_ref())))
        };
        let _listeners = [
            listen("open", |_| SocketEvent::Opened),
            listen("message", |event| SocketEvent::Text(event.data().as_string().unwrap_or_default())),
            listen("close", |_| SocketEvent::Closed),
        ];
        Some(Self { socket, _listeners })
    }

    /// One that fails is followed by [`SocketEvent::Closed`].
    pub fn send(&self, text: &str) {
        let _ = self.socket.send_with_str(text);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}

/// Gives `None` if the host cannot be reached, and no text for a file that it does not have.
pub fn fetch_text(file: &str, then: impl FnOnce(Option<String>) + 'static) {
    let read = move |response: Result<JsValue, _>| match response.map(Response::unchecked_from_js) {
        Ok(response) if response.ok() => settle(response.text(), move |text| then(text_of(text))),
        Ok(response) if response.status() == 404 => then(Some(String::new())),
        _ => then(None),
    };
    let asked: Promise = page::window().fetch_with_str(file);
    settle(Ok(asked), Box::new(read));
}

fn text_of(settled: Result<JsValue, JsValue>) -> Option<String> {
    settled.ok()?.as_string()
}

/// Calls `then` whenever a socket may have died unnoticed: the network comes or goes, or the page is shown again.
pub fn on_change(then: impl Fn() + Clone + 'static) {
    for name in ["online", "offline", "pageshow"] {
        let then = then.clone();
        EventListener::new(&page::window(), name, move |_| then()).forget();
    }
    page::on_visibility(Visibility::Visible, then);
}
