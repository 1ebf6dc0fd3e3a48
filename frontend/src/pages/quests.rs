//! Today's and this week's quests.

use frontend::{
    browser::{
        set_title,
        storage::{Storage, use_changes},
    },
    net::{self, Failure},
    outbox::LAST_RESULT_KEY,
    today,
    ui::{figures, icon, link, paragraph},
    wording::count,
};
use shared::{
    api::{Period, QuestProgress, Quests},
    quest::QUESTS,
};
use yew::prelude::*;

use crate::{dates, remote::use_remote};

/// The quests, and whether their progress is the player's. Without an account it is hidden, and shows as none.
async fn fetch() -> Result<(Quests, bool), Failure> {
    let today = today::refresh().await?;
    if today.player.is_some_and(|player| !player.guest) {
        return Ok((net::get("/api/quests").await?, true));
    }
    Ok((Quests { points: 0, quests: QUESTS.iter().map(|quest| quest.progress(today.date, 0)).collect() }, false))
}

#[component]
pub fn QuestsPage() -> Html {
    set_title("Quests");
    use_changes(LAST_RESULT_KEY);
    let remote = use_remote(Storage::Local.text(LAST_RESULT_KEY), |_| fetch());
    let points = remote.value().filter(|reply| reply.1).map(|reply| reply.0.points.to_string());
    let body = remote.view(|reply| {
        let (Quests { quests, .. }, own) = &**reply;
        html! {
            <>
                if !own {
                    <section class="card">
                        {paragraph("", "Quests need a free account. What you have played as a guest already counts.")}
                        <div class="row">
                            {link("button primary", "Sign up", "/account/sign-up?return_to=/quests")}
                            {link("button", "Sign in", "/account/sign-in?return_to=/quests")}
                        </div>
                    </section>
                }
                {period("Today", Period::Daily, quests, *own)}
                {period("This week", Period::Weekly, quests, *own)}
                {paragraph("small", "Points are yours to keep. Nothing is lost by missing a day.")}
            </>
        }
    });
    html! {
        <div class="page">
            <div class="heading">
                <h1>{"Quests"}</h1>
                if let Some(points) = points {
                    {figures(&[("Points", &points)])}
                }
            </div>
            {body}
        </div>
    }
}

fn period(title: &'static str, period: Period, quests: &[QuestProgress], own: bool) -> Html {
    let quests: Vec<_> = quests.iter().filter(|quest| quest.period == period).collect();
    let until = quests.first().map(|quest| format!("Until {}", dates::soon(quest.ends_at)));
    html! {
        <section class="card" aria-label={title}>
            <div class="heading"><h2>{title}</h2><p class="small">{until}</p></div>
            <ul class="quests">
                for quest in quests {
                    <li>
                        <span>{&quest.title}</span>
                        <span class="small">{count(quest.points, "point")}</span>
                        if own {
                            <progress aria-label={quest.title.clone()} value={quest.current.to_string()} max={quest.target.to_string()} />
                            if quest.completed {
                                <span class="small done">{icon("check")}{"Done"}</span>
                            } else {
                                <span class="small">{format!("{} of {}", quest.current, quest.target)}</span>
                            }
                        }
                    </li>
                }
            </ul>
        </section>
    }
}
