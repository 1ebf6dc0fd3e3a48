//! Where a Google sign-in ends, however it went.

use frontend::{
    browser::set_title,
    route, today,
    ui::{link, notice, paragraph},
};
use shared::api::{GoogleResult, ProfileChange};
use yew::prelude::*;

use super::change_profile;
use crate::{
    address::{query, return_to, returning},
    form::{Form, job, name_field},
    message_page,
    remote::use_remote,
};

#[component]
pub fn GooglePage() -> Html {
    let result = query("result").and_then(|word| GoogleResult::from_word(&word));
    match result.map_or(Err(("Nothing to finish", "No Google sign-in led to this page.")), verdict) {
        Ok(news) => html! { <Welcome {news} /> },
        Err((title, cause)) => failed(title, cause, result),
    }
}

/// The news of a success, or the heading and the cause of a failure.
fn verdict(result: GoogleResult) -> Result<&'static str, (&'static str, &'static str)> {
    use GoogleResult::*;
    const UNTRUSTED: &str = "Google's answer was not accepted";
    Err(match result {
        SignedIn | SignedUp => return Ok("You are signed in with Google."),
        Linked => return Ok("Google is now linked to your account."),
        Denied => ("Sign-in cancelled", "You did not give Google permission to sign you in."),
        WrongState => {
            ("That sign-in has lapsed", "It was already used, took over ten minutes, or began in another browser.")
        }
        WrongNonce => (UNTRUSTED, "It belongs to another sign-in than the one begun in this browser."),
        WrongAudience => (UNTRUSTED, "It was meant for another site."),
        WrongIssuer => (UNTRUSTED, "It came from another provider than the one that this site trusts."),
        ExpiredToken => (UNTRUSTED, "It had expired by the time it arrived."),
        InvalidToken => (UNTRUSTED, "It was damaged, or signed with a key that Google does not list."),
        Refused => ("Google refused the sign-in", "Google would not confirm who you are."),
        ProviderDown => ("Google cannot be reached", "Google did not answer. Try again in a little while."),
        ForeignReturn => {
            ("That link leads elsewhere", "It would have sent you on to another site, so sign-in did not begin.")
        }
        AlreadyLinked => ("That Google account is taken", "It already belongs to another Tileflow player."),
        SessionEnded => {
            ("You were signed out", "Your session ended before Google was linked. Sign in, and link it again.")
        }
        NotConfigured => ("Google sign-in is not set up", "On this site, sign in with an email and a password."),
        RateLimited => ("Too many attempts", "Wait a minute, then try again."),
        Unavailable => ("Tileflow had a fault", "The sign-in could not be completed. Try again in a little while."),
    })
}

fn failed(title: &str, cause: &str, result: Option<GoogleResult>) -> Html {
    let hopeless = matches!(result, Some(GoogleResult::NotConfigured | GoogleResult::SessionEnded));
    let signed_in = today::player().is_some_and(|player| !player.guest) && result != Some(GoogleResult::SessionEnded);
    // A player who was linking must not be offered a plain sign-in, which would take them to another account.
    let actions = html! {
        if signed_in {
            {link("button primary", "Back to your account", "/account")}
        } else {
            if !hopeless {
                {link("button primary", "Try again", returning("/auth/google", &return_to()))}
            }
            {link("button", "Sign in with a password", returning("/account/sign-in", &return_to()))}
        }
    };
    message_page(title, &format!("{cause} Nothing has changed."), actions)
}

#[derive(PartialEq, Properties)]
struct WelcomeProps {
    news: &'static str,
}

/// Anyone can write this address, so the server is asked who is signed in.
#[component]
fn Welcome(&WelcomeProps { news }: &WelcomeProps) -> Html {
    let remote = use_remote((), |()| today::refresh());
    let account = remote.value().and_then(|today| today.player.as_ref()).filter(|player| player.google);
    let carry_on = move || {
        notice::show(news);
        route::replace(&return_to());
    };
    use_effect_with(account.is_some_and(|player| !player.needs_name), move |&ready| {
        if ready {
            carry_on();
        }
    });
    if remote.value().is_some() && account.is_none() {
        return failed(
            "You are not signed in",
            "This browser did not keep the session. Allow cookies for this site.",
            None,
        );
    }
    set_title("Welcome");
    let job = job((), move |(), fields| async move {
        change_profile(ProfileChange { name: Some(fields.text("name")), ..ProfileChange::default() }).await?;
        carry_on();
        Ok(())
    });
    let naming = html! {
        if account.is_some_and(|player| player.needs_name) {
            {paragraph("soft", "You are signed in with Google. Pick a name to appear on the leaderboards.")}
            <div class="card"><Form submit="Save name" {job}>{name_field(None)}</Form></div>
            <p class="row more">{link("", "Not now", return_to())}</p>
        }
    };
    html! { <div class="page narrow"><h1>{"Welcome"}</h1>{remote.view(|_| naming)}</div> }
}
