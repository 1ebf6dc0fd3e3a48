//! The player's preferences.

use frontend::{
    board::tile_line,
    browser::set_title,
    settings::{Settings, Theme, use_settings},
    today::use_today,
    ui::{ProDialog, choices, difficulty_choices, paragraph},
};
use yew::prelude::*;

#[component]
pub fn SettingsPage() -> Html {
    set_title("Settings");
    let settings = use_settings();
    let pro = use_today().and_then(|today| today.player).is_some_and(|player| player.pro);
    let offering = use_state(|| false);

    let switch = |label: &'static str, detail: &'static str, field: fn(&mut Settings) -> &mut bool| {
        let onchange = Callback::from(move |_| Settings::change(|settings| *field(settings) ^= true));
        html! {
            <label class="switch">
                <span>{label}<span class="small">{detail}</span></span>
                <input type="checkbox" checked={*field(&mut { settings })} {onchange} />
            </label>
        }
    };
    let theme = Theme::ALL.iter().position(|&theme| theme == settings.theme).unwrap_or(0);
    let choose_theme = Callback::from(|index: usize| Settings::change(|settings| settings.theme = Theme::ALL[index]));
    let choose_skin = {
        let offering = offering.clone();
        Callback::from(move |index| match index == 1 {
            true if !pro => offering.set(true),
            elemental => Settings::change(|settings| settings.elemental = elemental),
        })
    };
    let after_offer = {
        let offering = offering.clone();
        Callback::from(move |now_pro| {
            offering.set(false);
            Settings::change(|settings| settings.elemental = now_pro);
        })
    };
    let elemental = settings.elemental && pro;
    html! {
        <div class="page narrow">
            <h1>{"Settings"}</h1>
            <section class="card">
                <h2>{"Both games"}</h2>
                {choices("Theme", &["Automatic", "Light", "Dark"], theme, &choose_theme)}
                {switch("Hide the timer", "A sprint still shows its countdown.", |settings| &mut settings.hide_timer)}
                {switch("Quiet sounds", "A soft note for each move.", |settings| &mut settings.sounds)}
            </section>
            <section class="card">
                <h2>{"Mahjong Flow"}</h2>
                {choices("Tiles", &["Classic", if pro { "Elemental" } else { "Elemental (Pro)" }], elemental.into(), &choose_skin)}
                {tile_line(&[0, 13, 22, 31, 34], elemental)}
                {switch("Dim blocked tiles", "Free tiles stand out.", |settings| &mut settings.dim_blocked)}
                {switch("Turn wide boards", "Larger tiles on a phone held upright.", |settings| &mut settings.turned)}
                {difficulty_choices(settings.difficulty)}
                {paragraph("small", "How often unaided play clears a new practice deal. Every deal can be cleared.")}
            </section>
            {paragraph("small", "Settings are kept on this device.")}
            if *offering {
                <ProDialog on_close={after_offer} />
            }
        </div>
    }
}
