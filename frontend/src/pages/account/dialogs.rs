//! The changes to an account that ask for something first.

use frontend::{
    browser::window,
    net::{self, Failure},
    outbox, today,
    ui::{Dialog, ProDialog, link, notice, paragraph},
};
use shared::api::{ApiToken, ChangePassword, Confirmation, GoogleAddress, Logout, Player, ProfileChange, SignedIn};
use yew::prelude::*;

use super::{
    change_profile, meet_new_player,
    secret::{RECOVERY_TITLE, api_token, recovery_code},
};
use crate::form::{Fields, Form, PasswordField, job, name_field};

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Pro,
    Rename,
    Password,
    LinkGoogle,
    SignOutEverywhere,
    Token,
    Delete,
}

#[derive(PartialEq, Properties)]
pub struct TaskProps {
    pub task: Task,
    pub player: Option<Player>,
    pub on_close: Callback<()>,
}

type Secret = UseStateHandle<Option<String>>;

#[component]
pub fn TaskDialog(TaskProps { task, player, on_close }: &TaskProps) -> Html {
    let secret: Secret = use_state(|| None);
    let close = on_close.clone();
    let (title, body) = match (task, player, &*secret) {
        (Task::Pro, ..) => return html! { <ProDialog on_close={on_close.reform(drop)} /> },
        (_, None, _) => return Html::default(),
        (Task::Rename, Some(player), _) => ("Your name", rename(player, close)),
        (Task::Password, _, Some(code)) => (RECOVERY_TITLE, recovery_code(code, close.reform(drop))),
        (Task::Password, Some(player), None) => ("Your password", password(player, secret.clone(), close)),
        (Task::LinkGoogle, Some(player), _) => ("Link Google", link_google(player)),
        (Task::SignOutEverywhere, ..) => ("Sign out everywhere?", sign_out_everywhere(close)),
        (Task::Token, ..) => ("API token", token(&secret)),
        (Task::Delete, Some(player), _) => ("Delete everything?", delete(player, close)),
    };
    html! { <Dialog {title} {on_close}>{body}</Dialog> }
}

/// The proof that a grave change needs: the password, or a Google sign-in within ten minutes.
fn proof(player: &Player) -> Html {
    html! {
        <>
            // It tells a password manager which account this is.
            <input name="email" type="email" autocomplete="username" hidden=true ~defaultValue={player.email.clone().unwrap_or_default()} />
            if player.has_password {
                <PasswordField label="Current password" name="current" required={!player.google} />
            }
            if player.google {
                <p class="small">
                    {if player.has_password { "No password is needed within ten minutes of " } else { "This works within ten minutes of " }}
                    {link("", "signing in with Google", "/auth/google?return_to=/account")}{"."}
                </p>
            }
        </>
    }
}

fn confirmation(fields: &Fields) -> Confirmation {
    Confirmation { password: fields.filled("current") }
}

fn rename(player: &Player, close: Callback<()>) -> Html {
    let job = job(close, |close, fields| async move {
        change_profile(ProfileChange { name: Some(fields.text("name")), ..ProfileChange::default() }).await?;
        close.emit(());
        Ok(())
    });
    html! { <Form submit="Save name" {job}>{name_field(player.name.as_deref())}</Form> }
}

fn password(player: &Player, code: Secret, close: Callback<()>) -> Html {
    let job = job((code, close), |(code, close), fields| async move {
        let change = ChangePassword { current: fields.filled("current"), password: fields.text("password") };
        let signed_in: SignedIn = net::send("POST", "/api/auth/password", &change).await?;
        today::refresh_later();
        if signed_in.recovery_code.is_none() {
            notice::show("Your password is changed, and other devices are signed out.");
            close.emit(());
        }
        code.set(signed_in.recovery_code);
        Ok(())
    });
    html! {
        <Form submit="Save password" {job}>
            {paragraph("soft", "Other devices will be signed out, and API tokens will end.")}
            {proof(player)}
            <PasswordField label="New password" name="password" new=true />
        </Form>
    }
}

fn link_google(player: &Player) -> Html {
    let job = job((), |(), fields| async move {
        let GoogleAddress { url } = net::send("POST", "/api/auth/link", &confirmation(&fields)).await?;
        window().location().assign(&url).map_err(|_| Failure::Outage)
    });
    html! {
        <Form submit="Continue to Google" {job}>
            {paragraph("soft", "You will be able to sign in with either Google or your password.")}
            {proof(player)}
        </Form>
    }
}

pub async fn sign_out(everywhere: bool) -> Result<(), Failure> {
    outbox::hand_over().await;
    net::send::<()>("POST", "/api/auth/logout", &Logout { everywhere: Some(everywhere) }).await?;
    meet_new_player().await;
    notice::show(if everywhere { "You are signed out everywhere." } else { "You are signed out." });
    Ok(())
}

fn sign_out_everywhere(close: Callback<()>) -> Html {
    let job = job(close, |close, _| async move { sign_out(true).await.map(|()| close.emit(())) });
    html! {
        <Form submit="Sign out everywhere" {job}>
            {paragraph("soft", "Every device is signed out, this one too, and every API token ends.")}
        </Form>
    }
}

fn token(token: &Secret) -> Html {
    let job = job(token.clone(), |token, _| async move {
        token.set(Some(net::call::<ApiToken>("POST", "/api/auth/token", None, 10_000).await?.token));
        Ok(())
    });
    html! {
        <>
            {paragraph("soft", "Whoever has a token can play and act as you. It lasts 400 days, or until you change your \
                password or sign out everywhere.")}
            if let Some(token) = &**token {
                {api_token(token)}
            } else {
                <Form submit="Make a token" {job} />
            }
        </>
    }
}

fn delete(player: &Player, close: Callback<()>) -> Html {
    let job = job(close, |close, fields| async move {
        net::send::<()>("DELETE", "/api/me", &confirmation(&fields)).await?;
        outbox::discard();
        close.emit(());
        meet_new_player().await;
        notice::show("Everything about you is deleted.");
        Ok(())
    });
    html! {
        <Form submit="Delete everything" class="button danger" {job}>
            {paragraph("soft", "Your games, statistics, ranks and quests go for good, and so does your account if you have one.")}
            {proof(player)}
        </Form>
    }
}
