//! Mahjong Flow at the table.

use std::rc::Rc;

use client::{Action, Event, machine::Stage, store::Settings};
use shared::{
    Aid, Game, Guide, Move, Status,
    mahjong::{Mahjong, Pair},
};
use yew::prelude::*;

use super::{GameView, Scene, Tool};
use crate::{
    app::{self, act},
    board::{self, can_turn},
    coach::Tip,
    input::{MahjongInput, ZOOMS},
    table::news::with_button,
    text,
    ui::{notice, paragraph},
};

fn is_turned(game: &Mahjong, scene: &Scene) -> bool {
    board::is_turned(game.position().shape(), scene.site, scene.window)
}

fn turn_board(_: MouseEvent) {
    app::change_settings(Settings::toggle_turning);
    if app::state().store().settings().turns_boards() {
        notice::show(&text::notice_turned());
    }
}

impl GameView for Mahjong {
    fn board(&self, scene: &Scene) -> Html {
        let store = scene.site.store();
        let on_pair = |pair| app::send(Event::Table(Action::Play(Move::Pair(pair))));
        let (tip, is_coached) = (scene.tip(), scene.active.coach);
        let opinions = scene.shown_advice().filter(|_| is_coached).map_or(&[][..], |advice| &advice.opinions);
        let is_unheard = |own: &&Tip| !own.is_harmless && own.pair != tip.and_then(|tip| tip.pair);
        let held_back: Vec<Pair> = opinions.iter().filter(is_unheard).filter_map(|own| own.pair).collect();
        html! {
            <MahjongInput key={scene.active.game.save.id.as_str()} position={Rc::new(self.position().clone())}
                marks={tip.map(Tip::marks).unwrap_or_default()} {held_back}
                on_consider={is_coached.then(|| scene.on_consider())} elemental={store.shows_elemental()}
                dim_blocked={store.settings().dim_blocked} turned={is_turned(self, scene)}
                marks_partners={store.settings().marks_partners && scene.active.allows(Guide::Partners)}
                locked={scene.active.stage == Stage::Over} zoom={**scene.zoom} {on_pair} />
        }
    }

    fn counts(&self, scene: &Scene) -> Vec<String> {
        let mut counts = vec![text::count_tiles(self.position().present().len())];
        if scene.site.store().settings().counts_pairs && scene.active.allows(Guide::PairCount) {
            counts.push(text::count_pairs(self.position().pairs().len()));
        }
        counts
    }

    fn tools(&self, scene: &Scene) -> [Vec<Tool>; 2] {
        let is_needed = scene.active.game.tally.status == Status::Lost && scene.active.can_use(Aid::Shuffle);
        let shuffle = Tool { urgent: is_needed, ..Tool::aid("shuffle", text::tool_shuffle(), Aid::Shuffle, scene) };
        let (zoom, next) = (scene.zoom.setter(), (**scene.zoom + 1) % ZOOMS.len());
        let (picture, label) = if next == 0 { ("unzoom", text::tool_fit()) } else { ("zoom", text::tool_zoom()) };
        let mut view =
            vec![Tool { repeats: true, ..Tool::new(picture, label, Callback::from(move |_| zoom.set(next))) }];
        if can_turn(self.position().shape().places(), scene.window) {
            let turn = Tool::new("turn", text::tool_turn(), Callback::from(turn_board));
            view.push(Tool { pressed: Some(is_turned(self, scene)), ..turn });
        }
        [vec![shuffle], view]
    }

    fn news(&self, scene: &Scene) -> Option<Html> {
        let stuck =
            || with_button(text::stuck(scene.active.can_use(Aid::Shuffle)), text::end_here(), act(Action::GiveUp));
        // A turned board changes which tiles are free, and that comes before any other first words.
        let is_new_and_turned = scene.active.game.tally.progress == 0 && is_turned(self, scene);
        let turned = || is_new_and_turned.then(|| paragraph("soft", self.first_words(scene)));
        (scene.active.game.tally.status == Status::Lost).then(stuck).or_else(turned)
    }

    fn first_words(&self, scene: &Scene) -> String {
        text::first_words_mahjong(is_turned(self, scene))
    }

    fn spoken(&self, mv: Move, elemental: bool) -> (String, bool) {
        let Move::Pair(pair) = mv else { return Default::default() };
        let tile = text::picture(self.position().picture(pair.ids()[0]), elemental);
        (text::spoken_match(self.position().present().len(), tile), true)
    }

    fn ending(&self) -> String {
        if self.status() == Status::Won { text::ending_cleared() } else { text::ending_stuck() }
    }

    fn consolation(&self) -> String {
        let taken = self.tally().progress as usize;
        text::consolation_mahjong(taken, taken + self.position().present().len() / 2)
    }

    fn keys(&self) -> Vec<(String, String)> {
        vec![
            (text::key_arrows(), text::key_arrows_does()),
            (text::key_next(), text::key_next_does()),
            (text::key_select(), text::key_select_does()),
            (text::key_deselect(), text::key_deselect_does()),
            (text::key_shuffle(), text::tool_shuffle()),
        ]
    }
}
