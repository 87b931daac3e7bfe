//! A board: a grid of buttons that is one tab stop, with arrow keys. It is handed its looks and decides nothing.
//!
//! Its cells are copied from a blank and then changed in place. Yew takes several frames to build and compare 200.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DocumentFragment, Element, HtmlElement, HtmlTemplateElement, NodeList};
use yew::prelude::*;

use super::art::token_markup;
use super::mounted;
use crate::browser::page;
use crate::browser::timer::Timer;
use crate::matches::Token;
use crate::ui::hooks::when_some;
use crate::ui::text::t;

#[derive(Clone, Default, PartialEq)]
pub(in crate::ui) struct CellLook {
    /// What follows the coordinate in the button's name.
    pub words: AttrValue,
    pub class: &'static str,
    /// A second class, for what marks a cell out: the latest shot, a hint.
    pub accent: &'static str,
    pub token: Option<Token>,
    pub text: Option<AttrValue>,
    /// How hot a hint makes it, in percent.
    pub heat: Option<u8>,
    pub hit: bool,
}

pub(in crate::ui) struct Grid {
    pub label: String,
    /// Row by row, for a square board whose size never changes.
    pub cells: Vec<CellLook>,
    /// The look of an untouched cell.
    pub blank: CellLook,
    /// Whether the cells have nothing to show yet, so that what lies under them can be painted a frame ahead.
    pub is_bare: bool,
    /// Called with a cell's index. Without it the grid is only for reading.
    pub pick: Option<Callback<usize>>,
}

/// A grid's buttons, and the look that each has now.
struct Drawn {
    buttons: NodeList,
    looks: Vec<CellLook>,
}

thread_local!(static BLANKS: RefCell<Vec<(usize, CellLook, DocumentFragment)>> = RefCell::default());

impl Grid {
    pub fn html(self) -> Html {
        let grid = Rc::new(self);
        mounted("grid", move || use_grid(grid.clone()))
    }
}

#[hook]
fn use_grid(grid: Rc<Grid>) -> Html {
    let state = use_mut_ref(|| (NodeRef::default(), None::<Drawn>));
    let (node, side, looks) = (state.borrow().0.clone(), grid.cells.len().isqrt(), grid.clone());
    // A keyboard's focus needs a cell to go to at once.
    let can_wait = grid.is_bare && state.borrow().1.is_none() && page::marked("input").as_deref() == Some("pointer");
    let show = move || {
        let (node, drawn) = &mut *state.borrow_mut();
        *drawn = drawn.take().or_else(|| fill(&node.cast()?, side, looks.blank.clone()).ok());
        drawn.iter_mut().for_each(|drawn| drawn.show(side, &looks.cells));
    };
    use_effect(move || {
        let waiting = if can_wait {
            Some(Timer::after_paint(Box::new(show)))
        } else {
            show();
            None
        };
        || drop(waiting)
    });
    let onclick = grid.pick.as_ref().map(|pick| when_some(pick, move |event: MouseEvent| index_of(&event, side)));
    let onfocusin = |event: FocusEvent| _ = move_tab_stop(&event);
    let onkeydown = move |event: KeyboardEvent| _ = walk(&event, side);
    let class = grid.pick.is_some().then_some("active");
    html! { <div ref={node} role="grid" aria-label={grid.label.clone()} CLASS={class} {onfocusin} {onclick} {onkeydown} /> }
}

fn fill(grid: &Element, side: usize, blank: CellLook) -> Result<Drawn, JsValue> {
    let rows = BLANKS.with_borrow_mut(|blanks| {
        if let Some((.., rows)) = blanks.iter().find(|known| known.0 == side && known.1 == blank) {
            return Ok(rows.clone());
        }
        let rows = blank_rows(side, &blank)?;
        blanks.push((side, blank.clone(), rows.clone()));
        Ok::<_, JsValue>(rows)
    })?;
    grid.append_child(&page::document().import_node_with_deep(&rows, true)?)?;
    Ok(Drawn { buttons: grid.query_selector_all("button")?, looks: vec![blank; side * side] })
}

fn blank_rows(side: usize, blank: &CellLook) -> Result<DocumentFragment, JsValue> {
    let mut markup = String::from(r#"<div role="row"><span role="columnheader"><span class="unseen"></span></span>"#);
    markup.extend((0..side).map(|column| format!(r#"<span role="columnheader">{}</span>"#, letter(column))));
    for row in 0..side {
        markup += &format!(r#"</div><div role="row"><span role="rowheader">{}</span>"#, row + 1);
        for column in 0..side {
            let stop = if row + column == 0 { 0 } else { -1 };
            markup += &format!(
                r#"<div role="gridcell"><button tabindex="{stop}" data-row="{row}" data-column="{column}"></button></div>"#
            );
        }
    }
    let template: HtmlTemplateElement = page::document().create_element("template")?.unchecked_into();
    template.set_inner_html(&markup);
    let rows = template.content();
    rows.query_selector(".unseen")?.iter().for_each(|corner| corner.set_text_content(Some(t!(grid.row).wording())));
    let mut drawn =
        Drawn { buttons: rows.query_selector_all("button")?, looks: vec![CellLook::default(); side * side] };
    drawn.show(side, &vec![blank.clone(); side * side]);
    Ok(rows)
}

impl Drawn {
    fn show(&mut self, side: usize, cells: &[CellLook]) {
        for (index, (old, new)) in self.looks.iter_mut().zip(cells).enumerate().filter(|(_, (old, new))| old != new) {
            let Some(button) = self.buttons.get(index as u32).map(JsCast::unchecked_into::<Element>) else { continue };
            let cell = format!("{}{}", letter(index % side), index / side + 1);
            let attributes = |look: &CellLook| {
                [
                    ("class", Some(format!("{} {}", look.class, look.accent))),
                    ("aria-label", Some(t!(grid.cell, cell, state = look.words))),
                    ("style", look.heat.map(|heat| format!("--heat:{heat}%"))),
                    ("data-hit", look.hit.then(|| "true".to_owned())),
                    ("data-text", look.text.as_ref().map(ToString::to_string)),
                ]
            };
            for ((name, value), _) in attributes(new).iter().zip(&attributes(old)).filter(|(new, old)| new != old) {
                let _ = value
                    .as_ref()
                    .map_or_else(|| button.remove_attribute(name), |value| button.set_attribute(name, value));
            }
            if old.token != new.token {
                button.set_inner_html(&new.token.map(token_markup).unwrap_or_default());
            }
            *old = new.clone();
        }
    }
}

fn letter(column: usize) -> char {
    char::from(b'A' + column as u8)
}

fn index_of(event: &Event, side: usize) -> Option<usize> {
    let button = page::closest(event, "[data-row]")?;
    let number = |name| button.get_attribute(name)?.parse::<usize>().ok();
    Some(number("data-row")? * side + number("data-column")?)
}

fn in_same_grid(event: &Event, selector: &str) -> Option<HtmlElement> {
    Some(page::closest(event, "[role=grid]")?.query_selector(selector).ok()??.unchecked_into())
}

fn move_tab_stop(event: &FocusEvent) -> Option<()> {
    let focused = page::closest(event, "[data-row]")?;
    in_same_grid(event, "[tabindex='0']")?.set_tab_index(-1);
    focused.set_attribute("tabindex", "0").ok()
}

fn walk(event: &KeyboardEvent, side: usize) -> Option<()> {
    let (row, column) = index_of(event, side).map(|index| (index / side, index % side))?;
    let (row, column) = match event.key().as_str() {
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => (row + 1, column),
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, column + 1),
        "Home" => (row, 0),
        "End" => (row, side - 1),
        _ => return None,
    };
    event.prevent_default();
    in_same_grid(event, &format!("[data-row='{row}'][data-column='{column}']"))?.focus().ok()
}
