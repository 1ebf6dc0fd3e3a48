//! A Mahjong board to look back on, shown as the player has chosen to play it.

use std::rc::Rc;

use frontend::{
    board::{MahjongBoard, Marks, is_wide},
    browser::{events::use_event, is_upright},
    settings::use_settings,
};
use shared::mahjong::Position;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Rc<Position>,
    pub marks: Marks,
}

#[component]
pub fn PastBoard(&Props { ref position, marks }: &Props) -> Html {
    let (settings, update) = (use_settings(), use_force_update());
    use_event("resize", Callback::from(move |_| update.force_update()));
    let turned = settings.turned && is_upright() && is_wide(position.layout());
    html! { <MahjongBoard position={position.clone()} {marks} elemental={settings.shows_elemental()} {turned} /> }
}
