//! A board: a grid of buttons that is one tab stop, with arrow keys. It is handed its looks and decides nothing.
//!
//! Its cells are copied from a blank and then changed in place, as Yew takes several frames to build and compare 200.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DocumentFragment, Element, HtmlElement, HtmlTemplateElement, NodeList};
use yew::prelude::*;

use super::art::token_markup;
use crate::browser::page;
use crate::browser::timer::Timer;
use crate::matches::Token;
use crate::ui::text::t;

#[derive(Clone, Default, PartialEq)]
pub struct CellLook {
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

#[derive(Properties, PartialEq)]
pub struct GridProps {
    pub label: AttrValue,
    pub columns: usize,
    /// The cells, row by row.
    pub cells: Rc<[CellLook]>,
    /// The look of an untouched cell.
    pub blank: CellLook,
    /// The cells have nothing to show yet, so what lies under them can be painted a frame ahead.
    #[prop_or_default]
    pub is_bare: bool,
    /// Called with a cell's index. Without it the grid is only for reading.
    #[prop_or_default]
    pub onpick: Option<Callback<usize>>,
}

#[derive(Clone, Copy, PartialEq)]
struct Size {
    columns: usize,
    rows: usize,
}

/// A grid's buttons, and the look that each has now.
struct Drawn {
    size: Size,
    buttons: NodeList,
    looks: Vec<CellLook>,
}

// Each kind of blank grid is built once, and then copied.
thread_local!(static BLANKS: RefCell<Vec<(Size, CellLook, DocumentFragment)>> = RefCell::default());

#[component]
pub fn Grid(props: &GridProps) -> Html {
    let (node, drawn) = (use_node_ref(), use_mut_ref(|| None::<Drawn>));
    let size = Size { columns: props.columns, rows: props.cells.len() / props.columns };
    // A keyboard's focus needs a cell to go to at once.
    let can_wait = props.is_bare && drawn.borrow().is_none() && page::marked("input").as_deref() == Some("pointer");
    let (grid, cells, blank) = (node.clone(), props.cells.clone(), props.blank.clone());
    let show = move || {
        let kept = drawn.take().filter(|drawn| drawn.size == size);
        if let Some(mut shown) = kept.or_else(|| fill(&grid.cast()?, size, blank).ok()) {
            shown.show(&cells);
            drawn.replace(Some(shown));
        }
    };
    use_effect(move || {
        let waiting = if can_wait {
            Some(Timer::after_paint(show))
        } else {
            show();
            None
        };
        || drop(waiting)
    });

    let onclick = props.onpick.clone().map(|onpick| {
        Callback::from(move |event: MouseEvent| {
            if let Some((row, column)) = place_of(&event) {
                onpick.emit(row * size.columns + column);
            }
        })
    });
    html! {
        <div
            ref={node}
            role="grid"
            aria-label={&props.label}
            class={classes!(props.onpick.is_some().then_some("active"))}
            {onclick}
            onfocusin={|event: FocusEvent| _ = move_tab_stop(&event)}
            onkeydown={move |event: KeyboardEvent| _ = walk(&event, size)}
        />
    }
}

fn fill(grid: &Element, size: Size, blank: CellLook) -> Result<Drawn, JsValue> {
    let rows = BLANKS.with_borrow_mut(|blanks| {
        if let Some((.., rows)) = blanks.iter().find(|(known_size, known, _)| *known_size == size && *known == blank) {
            return Ok(rows.clone());
        }
        let rows = blank_rows(size, &blank)?;
        blanks.push((size, blank.clone(), rows.clone()));
        Ok::<_, JsValue>(rows)
    })?;
    grid.set_text_content(None);
    grid.append_child(&page::document().import_node_with_deep(&rows, true)?)?;
    Ok(Drawn { size, buttons: grid.query_selector_all("button")?, looks: vec![blank; size.columns * size.rows] })
}

fn blank_rows(size: Size, blank: &CellLook) -> Result<DocumentFragment, JsValue> {
    let mut markup = String::from(r#"<div role="row"><span role="columnheader"><span class="unseen"></span></span>"#);
    markup.extend((0..size.columns).map(|column| format!(r#"<span role="columnheader">{}</span>"#, letter(column))));
    for row in 0..size.rows {
        markup += &format!(r#"</div><div role="row"><span role="rowheader">{}</span>"#, row + 1);
        for column in 0..size.columns {
            let stop = if row + column == 0 { 0 } else { -1 };
            markup += &format!(
                r#"<div role="gridcell"><button tabindex="{stop}" data-row="{row}" data-column="{column}"></button></div>"#
            );
        }
    }
    let template: HtmlTemplateElement = page::document().create_element("template")?.unchecked_into();
    template.set_inner_html(&markup);
    let (rows, count) = (template.content(), size.columns * size.rows);
    if let Some(corner) = rows.query_selector(".unseen")? {
        corner.set_text_content(Some(t!(grid.row).wording()));
    }
    let mut drawn =
        Drawn { size, buttons: rows.query_selector_all("button")?, looks: vec![CellLook::default(); count] };
    drawn.show(&vec![blank.clone(); count]);
    Ok(rows)
}

impl Drawn {
    /// Changes only the attributes that differ from those shown.
    fn show(&mut self, cells: &[CellLook]) {
        for (index, (old, new)) in self.looks.iter_mut().zip(cells).enumerate().filter(|(_, (old, new))| old != new) {
            let Some(button) = self.buttons.get(index as u32).map(JsCast::unchecked_into::<Element>) else { continue };
            let cell = format!("{}{}", letter(index % self.size.columns), index / self.size.columns + 1);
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
                let _ = match value {
                    Some(value) => button.set_attribute(name, value),
                    None => button.remove_attribute(name),
                };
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

/// The row and column of the cell that the event came from.
pub fn place_of(event: &Event) -> Option<(usize, usize)> {
    let button = page::closest(event, "[data-row]")?;
    let number = |name| button.get_attribute(name)?.parse::<usize>().ok();
    number("data-row").zip(number("data-column"))
}

fn in_same_grid(event: &Event, selector: &str) -> Option<HtmlElement> {
    Some(page::closest(event, "[role=grid]")?.query_selector(selector).ok()??.unchecked_into())
}

fn move_tab_stop(event: &FocusEvent) -> Option<()> {
    let focused = page::closest(event, "[data-row]")?;
    in_same_grid(event, "[tabindex='0']")?.set_tab_index(-1);
    focused.set_attribute("tabindex", "0").ok()
}

fn walk(event: &KeyboardEvent, size: Size) -> Option<()> {
    let (row, column) = place_of(event)?;
    let (row, column) = match event.key().as_str() {
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => (row + 1, column),
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, column + 1),
        "Home" => (row, 0),
        "End" => (row, size.columns - 1),
        _ => return None,
    };
    event.prevent_default();
    in_same_grid(event, &format!("[data-row='{row}'][data-column='{column}']"))?.focus().ok()
}
