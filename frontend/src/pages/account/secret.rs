//! Secrets that are shown once.

use frontend::{
    route::absolute,
    ui::{CopyButton, button, paragraph},
};
use yew::prelude::*;

use crate::files::download;

pub const RECOVERY_TITLE: &str = "Your recovery code";

pub fn recovery_code(code: &str, done: Callback<MouseEvent>) -> Html {
    let file = format!("Tileflow recovery code: {code}\nUse it at {}\n", absolute("/account/recover"));
    html! {
        <>
            {paragraph("", "Tileflow sends no email, so this code is the only way back in if you forget your password. \
                It is shown this once.")}
            <p class="secret" translate="no">{code}</p>
            <div class="row even">
                <CopyButton label="Copy" text={code.to_owned()} />
                {button("button", "Download", (move |_| download("tileflow-recovery-code.txt", &file)).into())}
            </div>
            {button("button primary", "I have saved it", done)}
        </>
    }
}

pub fn api_token(token: &str) -> Html {
    html! {
        <>
            <p class="secret long" translate="no">{token}</p>
            <CopyButton label="Copy" text={token.to_owned()} />
        </>
    }
}
