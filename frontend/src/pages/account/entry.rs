//! Signing in, signing up, and recovering an account.

use frontend::{
    browser::set_title,
    net::{self, Failure},
    outbox, route, today,
    ui::{link, notice, paragraph},
};
use shared::api::{Login, Recover, Register, SignedIn};
use yew::prelude::*;

use super::{
    meet_new_player,
    secret::{RECOVERY_TITLE, recovery_code},
    use_fresh_today,
};
use crate::{
    address::{return_to, returning},
    form::{Fields, Form, PasswordField, email_field, job, name_field},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Door {
    SignIn,
    SignUp,
    Recover,
}

impl Door {
    fn title(self) -> &'static str {
        match self {
            Self::SignIn => "Sign in",
            Self::SignUp => "Sign up",
            Self::Recover => "Recover your account",
        }
    }

    async fn enter(self, fields: Fields) -> Result<SignedIn, Failure> {
        if today::player().is_some_and(|player| !player.guest) {
            outbox::hand_over().await;
        } else {
            // A waiting result goes first, as the guest's. If it cannot, the account sends it afterwards.
            let _ = outbox::flush().await;
        }
        let (email, password) = (fields.text("email"), fields.text("password"));
        match self {
            Self::SignIn => net::send("POST", "/api/auth/login", &Login { email, password }).await,
            Self::SignUp => {
                net::send("POST", "/api/auth/register", &Register { email, password, name: fields.text("name") }).await
            }
            Self::Recover => {
                let recovery_code = fields.text("recovery_code");
                net::send("POST", "/api/auth/recover", &Recover { email, recovery_code, password }).await
            }
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct EntryProps {
    pub door: Door,
}

#[component]
pub fn EntryPage(&EntryProps { door }: &EntryProps) -> Html {
    use_fresh_today();
    let code = use_state(|| None::<String>);
    let heading = use_node_ref();
    use_effect_with((code.is_some(), heading.clone()), |(_, heading)| {
        heading.cast::<web_sys::HtmlElement>().map(|heading| heading.focus());
    });
    if let Some(code) = &*code {
        set_title(RECOVERY_TITLE);
        return html! {
            <div class="page narrow">
                <h1 ref={heading} tabindex="-1">{RECOVERY_TITLE}</h1>
                {recovery_code(code, (|_| route::replace(&return_to())).into())}
            </div>
        };
    }
    set_title(door.title());
    let job = job(code, move |code, fields| async move {
        let signed_in = door.enter(fields).await?;
        meet_new_player().await;
        if signed_in.recovery_code.is_none() {
            notice::show("You are signed in.");
            route::replace(&return_to());
        }
        code.set(signed_in.recovery_code);
        Ok(())
    });
    let step = |label, address| link("", label, returning(address, &return_to()));
    let (introduction, form, others) = match door {
        Door::SignIn => (
            "Games that you played here as a guest join your account.",
            html! { <Form submit="Sign in" {job}>{email_field()}<PasswordField label="Password" name="password" /></Form> },
            vec![step("Sign up", "/account/sign-up"), step("Forgot your password?", "/account/recover")],
        ),
        Door::SignUp => (
            "It is free, and keeps everything that you have played so far.",
            html! {
                <Form submit="Sign up" {job}>
                    {name_field(None)}{email_field()}<PasswordField label="Password" name="password" new=true />
                </Form>
            },
            vec![step("I already have an account", "/account/sign-in")],
        ),
        Door::Recover => (
            "Use the code that you saved when you signed up. This signs you out everywhere else, and unlinks Google.",
            html! {
                <Form submit="Set the new password" {job}>
                    {email_field()}
                    <label class="field">
                        {"Recovery code"}
                        <input name="recovery_code" autocomplete="off" autocapitalize="none" spellcheck="false" required=true />
                    </label>
                    <PasswordField label="New password" name="password" new=true />
                </Form>
            },
            vec![step("Back to sign in", "/account/sign-in")],
        ),
    };
    let google = door != Door::Recover && today::known().is_some_and(|today| today.google);
    html! {
        <div class="page narrow">
            <div class="lede"><h1>{door.title()}</h1>{paragraph("soft", introduction)}</div>
            <div class="card">
                {form}
                if google {
                    {link("button", "Continue with Google", returning("/auth/google", &return_to()))}
                }
            </div>
            <p class="row more">{for others}</p>
        </div>
    }
}
