use yew::prelude::*;

use super::reveal::Rounds;
use crate::games::rpsls::Gesture;
use crate::games::x99::Plan;
use crate::rules::BySeat;
use crate::ui::text::{Names, t};
use crate::ui::widgets::Card;

#[component]
pub fn Rules() -> Html {
    let [rock, paper, scissors] = Gesture::CLASSIC;
    let example =
        Plan::new([paper, rock, scissors], [1, 65, 33]).ok().zip(Plan::new([rock, rock, scissors], [40, 26, 33]).ok());
    let names = Names::given(BySeat(t!(x99.rules.blue), t!(x99.rules.orange)).map(|name| name.to_string()));
    html! {
        <>
            <Card heading={t!(x99.rules.plan)}><p>{t!(x99.rules.plan_text)}</p></Card>
            <Card heading={t!(x99.rules.meet)}>
                <p>{t!(x99.rules.meet_text)}</p>
                <div class="figure">
                    <Rounds {names} plans={example.map(|(blue, orange)| BySeat(blue, orange))} shown=3 />
                </div>
            </Card>
            <Card heading={t!(x99.rules.win)}><p>{t!(x99.rules.win_text)}</p></Card>
        </>
    }
}
