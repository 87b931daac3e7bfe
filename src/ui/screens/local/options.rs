//! Choosing who plays a match, and how.

use icondata_lu::{LuSend, LuSlidersHorizontal, LuUsers};
use yew::prelude::*;

use crate::browser::address;
use crate::games::GameKind;
use crate::local::Mode;
use crate::rules::{BySeat, Level, Seat};
use crate::session::{Command, Opening};
use crate::storage::{Place, Setup};
use crate::ui::games::{about, ui_for};
use crate::ui::parts::FormPicker;
use crate::ui::route::Route;
use crate::ui::text::{level_name, t};
use crate::ui::widgets::{Button, Choice, Choices, Folded, Menu};

#[derive(Properties, PartialEq)]
pub struct SetupProps {
    pub setup: Setup,
    pub send: Callback<Command>,
}

impl SetupProps {
    /// A callback that chooses this setup with one change.
    fn choosing<In>(&self, change: impl Fn(&mut Setup, In) + 'static) -> Callback<In> {
        let setup = self.setup.clone();
        self.send.reform(move |input| {
            let mut setup = setup.clone();
            change(&mut setup, input);
            Command::Choose(setup)
        })
    }
}

#[component]
pub fn OptionsCard(props: &SetupProps) -> Html {
    let (setup, kind) = (&props.setup, props.setup.options.kind());
    let level_picker = |seat: Seat| {
        let (level, number) = (setup.computers()[seat]?, seat.index() + 1);
        let legend =
            if setup.mode == Mode::Watch { t!(options.nth_level, number) } else { t!(options.level).to_string() };
        Some(html! {
            <>
                <Choices
                    group={format!("level-{number}")}
                    {legend}
                    options={Choice::labelled(Level::ALL.map(level_name))}
                    chosen={level as usize}
                    onpick={props.choosing(move |setup, index: usize| setup.levels[seat] = Level::ALL[index])}
                />
                <p class="note">{about(kind).levels.get(level as usize).map(|note| note.wording())}</p>
            </>
        })
    };
    let is_remembered = setup.computers() == BySeat(None, Some(Level::Expert)) && setup.options.for_memory().is_some();
    html! {
        <Folded id="options" title={t!(options.title)} icon={LuSlidersHorizontal} class="card">
            <Forms {kind} mode={setup.mode} />
            <Choices
                group="mode"
                legend={t!(options.who_plays)}
                options={Choice::labelled([t!(mode.computer), t!(mode.two_players), t!(mode.watch)])}
                chosen={setup.mode as usize}
                onpick={props.choosing(|setup, index: usize| setup.mode = Mode::ALL[index])}
            />
            {level_picker(Seat::One)}
            {level_picker(Seat::Two)}
            {ui_for(&setup.options).options_form(props.choosing(|setup, options| setup.options = options))}
            <div class="actions">
                if is_remembered {
                    <Button label={t!(memory.title)} to={Route::Habits} />
                }
                <Button label={t!(players.title)} icon={LuUsers} to={Route::Players} />
                <Button label={t!(mode.online)} icon={LuSend} to={Route::Invite(Some(kind))} />
            </div>
        </Folded>
    }
}

#[derive(Properties, PartialEq)]
pub struct FormsProps {
    pub kind: GameKind,
    /// Who is playing, and goes on to the other form.
    #[prop_or_default]
    pub mode: Option<Mode>,
}

/// Each form has its own match, so choosing one leaves this match as it is.
#[component]
pub fn Forms(&FormsProps { kind, mode }: &FormsProps) -> Html {
    let onpick = move |form: GameKind| {
        let opening = mode.filter(|_| form.info().has_seats).map_or(Opening::At(Place::FREE), Opening::InMode);
        address::go_instead(&Route::Game(form, opening).href());
    };
    html! { <FormPicker chosen={kind} {onpick} /> }
}

/// A menu for the bar, which is always in view: the three levels, and then the other modes.
#[component]
pub fn RivalMenu(props: &SetupProps) -> Html {
    const MODES: [Mode; 2] = [Mode::TwoPlayers, Mode::Watch];
    let labels = Level::ALL.map(level_name).into_iter().chain([t!(mode.two_players), t!(mode.watch)]);
    let other_mode = MODES.iter().position(|mode| *mode == props.setup.mode);
    let chosen = other_mode.map_or(props.setup.levels[Seat::Two] as usize, |index| Level::ALL.len() + index);
    let onpick = props.choosing(|setup, index: usize| match Level::ALL.get(index) {
        Some(&level) => {
            setup.mode = Mode::Computer;
            setup.levels[Seat::Two] = level;
        }
        None => setup.mode = MODES[index - Level::ALL.len()],
    });
    html! { <Menu label={t!(options.rival)} options={Choice::labelled(labels)} {chosen} {onpick} /> }
}
