//! A board: a grid of buttons that is one tab stop, with arrow keys. It is handed its looks and decides nothing.

use yew::prelude::*;

use super::token;
use crate::browser::page;
use crate::play::Token;
use crate::ui::hooks::{use_local, when_some};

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

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct GridProps {
    pub label: &'static str,
    /// Row by row, for a square board.
    pub cells: Vec<CellLook>,
    /// Called with a cell's index. Without it the grid is only for reading.
    #[prop_or_default]
    pub pick: Option<Callback<usize>>,
}

fn letter(column: usize) -> char {
    char::from(b'A' + column as u8)
}

fn index_of(event: &Event, side: usize) -> Option<usize> {
    let button = page::closest(event, "[data-row]")?;
    let number = |name| button.get_attribute(name)?.parse::<usize>().ok();
    Some(number("data-row")? * side + number("data-column")?)
}

#[component]
pub(in crate::ui) fn Grid(props: &GridProps) -> Html {
    let (side, label) = (props.cells.len().isqrt(), props.label);
    let tab_stop = use_local(|| 0);
    let onfocusin = tab_stop.on(move |stop, event: FocusEvent| *stop = index_of(&event, side).unwrap_or(*stop));
    let onclick = props.pick.as_ref().map(|pick| when_some(pick, move |event: MouseEvent| index_of(&event, side)));
    let onkeydown = move |event: KeyboardEvent| {
        let Some((row, column)) = index_of(&event, side).map(|index| (index / side, index % side)) else { return };
        let (row, column) = match event.key().as_str() {
            "ArrowUp" => (row.saturating_sub(1), column),
            "ArrowDown" => (row + 1, column),
            "ArrowLeft" => (row, column.saturating_sub(1)),
            "ArrowRight" => (row, column + 1),
            "Home" => (row, 0),
            "End" => (row, side - 1),
            _ => return,
        };
        event.prevent_default();
        let target = page::find(&format!("[aria-label='{label}'] [data-row='{row}'][data-column='{column}']"));
        let _ = target.map(|target| target.focus());
    };
    let (stop, class) = (tab_stop.get(), props.pick.is_some().then_some("active"));
    let line = |row: usize| {
        let cell = |column: usize| {
            let index = row * side + column;
            html! { <Cell {row} {column} tab_stop={index == stop} look={props.cells[index].clone()} /> }
        };
        html! { <div role="row"><span role="rowheader">{row + 1}</span>{for (0..side).map(cell)}</div> }
    };
    html! {
        <div role="grid" aria-label={label} {class} {onfocusin} {onclick} {onkeydown}>
            <div role="row">
                <span role="columnheader"><span class="unseen">{"Row"}</span></span>
                {for (0..side).map(|column| html! { <span role="columnheader">{letter(column)}</span> })}
            </div>
            {for (0..side).map(line)}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CellProps {
    row: usize,
    column: usize,
    tab_stop: bool,
    look: CellLook,
}

/// A component with no callback among its props, so that only the cells that change are drawn again.
#[component]
fn Cell(CellProps { row, column, tab_stop, look }: &CellProps) -> Html {
    #[cfg(test)]
    crate::ui::tests::count_cell_render();
    html! {
        <div role="gridcell">
            <button
                class={classes!(look.class, look.accent)}
                style={look.heat.map(|heat| format!("--heat:{heat}%"))}
                tabindex={if *tab_stop { "0" } else { "-1" }}
                aria-label={format!("{}{}, {}", letter(*column), row + 1, look.words)}
                data-row={row.to_string()}
                data-column={column.to_string()}
                data-hit={look.hit.then_some("true")}
                data-text={look.text.clone()}
            >
                {look.token.map(token)}
            </button>
        </div>
    }
}
