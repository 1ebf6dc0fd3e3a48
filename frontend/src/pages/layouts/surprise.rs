//! "Surprise me": a new layout at each press.

use std::sync::Arc;

use client::route::GameAddress;
use frontend::{
    app::use_site,
    browser::random_seed,
    text,
    ui::{Dialog, button, choices, link, row},
};
use shared::{
    Puzzle,
    mahjong::{
        code,
        surprise::{self, Size},
    },
};
use yew::prelude::*;

use super::{editor, is_upright, keep, thumbnail::thumbnail};

#[derive(PartialEq, Properties)]
pub struct SurpriseProps {
    pub on_close: Callback<()>,
}

#[component]
pub fn Surprise(SurpriseProps { on_close }: &SurpriseProps) -> Html {
    let (site, seed, upright) = (use_site(), use_state(random_seed), use_state(is_upright));
    let size = use_state(|| if *upright { Size::Small } else { Size::Medium });
    let (layout, word) = &*use_memo((*seed, *size, *upright), |&(seed, size, upright)| {
        let layout = Arc::new(surprise::layout(seed, size, upright));
        (layout.clone(), editor::difficulty(&layout))
    });
    let Some(id) = code::write(layout.places()) else { return Html::default() };
    let taken: Vec<_> = site.store().own_layouts().iter().filter_map(|id| site.store().layout_name(id)).collect();
    let unused = || (1_usize..).map(text::surprise_name).find(|name| !taken.contains(name));
    let name = site.store().layout_name(&id).or_else(unused).unwrap_or_default();

    let sizes: Vec<_> = Size::ALL.iter().map(|size| text::surprise_size(size.as_str())).collect();
    let chosen_size = Size::ALL.iter().position(|other| *other == *size).unwrap_or(0);
    let choose_size = size.setter().to_callback().reform(|index: usize| Size::ALL[index]);
    let choose_shape = upright.setter().to_callback().reform(|index: usize| index == 0);
    let play = link("button primary", text::layouts_play(), GameAddress::Practice(Puzzle::Mahjong(id.clone())));
    let change = Callback::from({
        let (layout, name) = (layout.clone(), name.clone());
        move |_| editor::edit(layout.places(), name.clone())
    });
    let is_own = site.store().own_layouts().contains(&id);
    let add = if is_own { text::surprise_added() } else { text::layouts_add() };
    html! {
        <Dialog title={text::surprise_title()} {on_close}>
            <div class="surprise">{thumbnail(layout.places())}<p role="status">{word}</p></div>
            {choices(text::surprise_sizes(), &sizes, chosen_size, &choose_size)}
            {choices(text::surprise_shapes(), &[text::surprise_upright(), text::surprise_wide()], usize::from(!*upright), &choose_shape)}
            {row(vec![button("button", text::surprise_another(), seed.setter().to_callback().reform(|_| random_seed())), play])}
            {row(vec![
                button("button quiet", add, Callback::from(move |_| keep(&id, &name))),
                button("button quiet", text::surprise_change(), change),
            ])}
        </Dialog>
    }
}
