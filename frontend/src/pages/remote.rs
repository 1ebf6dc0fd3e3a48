//! What a page reads from the server, and what it shows until then.

use std::{cell::Cell, rc::Rc};

use frontend::{
    browser::{events::use_event, window},
    net::{self, Failure},
    ui::{button, paragraph},
};
use serde::de::DeserializeOwned;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    address::encoded,
    form::{Form, job},
};

pub struct Remote<T> {
    /// `None` until the server answers.
    pub reply: Option<Result<Rc<T>, Failure>>,
    retry: Callback<()>,
}

impl<T> Remote<T> {
    pub fn value(&self) -> Option<&Rc<T>> {
        self.reply.as_ref()?.as_ref().ok()
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.reply.as_ref()?.as_ref().err()
    }

    pub fn view(&self, ready: impl FnOnce(&Rc<T>) -> Html) -> Html {
        match &self.reply {
            None => html! { <p class="blank loading" role="status">{"Loading…"}</p> },
            Some(Ok(value)) => ready(value),
            Some(Err(failure)) => trouble(failure, self.retry.reform(|_| ())),
        }
    }
}

fn trouble(failure: &Failure, retry: Callback<MouseEvent>) -> Html {
    let cause = match failure {
        Failure::Outage if !window().navigator().on_line() => "You are offline. Both games still play.".into(),
        _ => failure.to_string(),
    };
    html! { <div class="blank" role="status">{paragraph("", cause)}{button("button", "Try again", retry)}</div> }
}

/// Fetches when the component appears and whenever `key` changes, and again after a failure once the network is back.
#[hook]
pub fn use_remote<K, T, F, Fetch>(key: K, fetch: Fetch) -> Remote<T>
where
    K: Clone + PartialEq + 'static,
    T: 'static,
    F: Future<Output = Result<T, Failure>> + 'static,
    Fetch: FnOnce(K) -> F + 'static,
{
    let attempts = use_state(|| 0);
    let answer = use_state(|| None);
    let question = (key, *attempts);
    {
        let answer = answer.clone();
        use_effect_with(question.clone(), move |question| {
            let wanted = Rc::new(Cell::new(true));
            let (question, still_wanted) = (question.clone(), wanted.clone());
            spawn_local(async move {
                let reply = fetch(question.0.clone()).await.map(Rc::new);
                if still_wanted.get() {
                    answer.set(Some((question, reply)));
                }
            });
            move || wanted.set(false)
        });
    }
    let reply = answer.as_ref().filter(|(asked, _)| *asked == question).map(|(_, reply)| reply.clone());
    let retry = Callback::from(move |()| attempts.set(*attempts + 1));
    use_event("online", if matches!(reply, Some(Err(_))) { retry.reform(|_| ()) } else { Callback::noop() });
    Remote { reply, retry }
}

/// The pages of a list so far, from `first` on, and a button that fetches the next. `address` has a query already.
#[hook]
pub fn use_pages<P>(address: String, first: Rc<P>, next: fn(&P) -> &Option<String>) -> (Vec<Rc<P>>, Html)
where
    P: DeserializeOwned + PartialEq + 'static,
{
    let fetched = use_state(Vec::new);
    let pages = if fetched.first() == Some(&first) { (*fetched).clone() } else { vec![first] };
    let more = pages.last().and_then(|page| next(page).as_ref()).map(|cursor| {
        let with = (format!("{address}&cursor={}", encoded(cursor)), pages.clone(), fetched);
        let job = job(with, |(address, mut pages, fetched), _| async move {
            pages.push(Rc::new(net::get(&address).await?));
            fetched.set(pages);
            Ok(())
        });
        html! { <Form submit="Show more" class="button quiet" {job} /> }
    });
    (pages, more.unwrap_or_default())
}
