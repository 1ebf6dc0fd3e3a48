//! The API's reference, drawn from its OpenAPI document.

mod schema;

use frontend::{browser::set_title, net, route::absolute};
use serde_json::Value;
use yew::prelude::*;

use self::schema::{Schemas, entries, items, prose};
use crate::remote::use_remote;

const DOCUMENT: &str = "/api/openapi.json";

#[component]
pub fn DevelopersPage() -> Html {
    set_title("API");
    let remote = use_remote((), |()| net::get::<Value>(DOCUMENT));
    html! { <div class="page api"><h1>{"The Tileflow API"}</h1>{remote.view(|document| reference(document))}</div> }
}

fn reference(document: &Value) -> Html {
    let schemas = Schemas(document);
    let operations: Vec<_> = entries(&document["paths"])
        .flat_map(|(path, item)| entries(item).map(move |(method, operation)| (method, path, operation)))
        .collect();
    let example = format!("curl {} --json '{{\"game\": \"merge\", \"mode\": \"practice\"}}'", absolute("/api/games"));
    html! {
        <>
            <p>{prose(&document["info"]["description"])}</p>
            <pre>{example}</pre>
            <p class="small">
                {"For tools and client generators: "}<a href={DOCUMENT}>{"openapi.json"}</a>
                {". For a token of your own account: "}<a href="/account">{"your account page"}</a>{"."}
            </p>
            for tag in items(&document["tags"]) {
                <section class="card">
                    <h2>{prose(&tag["name"])}</h2>
                    <div>
                        for (method, path, details) in operations.iter().filter(|(.., details)| details["tags"][0] == tag["name"]) {
                            {operation(method, path, details, schemas)}
                        }
                    </div>
                </section>
            }
            <section class="card">
                <h2>{"Failures"}</h2>
                <p class="soft">{"Every reply with a status of 400 or more has this body."}</p>
                {schemas.fields(&document["components"]["schemas"]["ErrorReply"])}
            </section>
        </>
    }
}

fn operation(method: &str, path: &str, operation: &Value, schemas: Schemas) -> Html {
    let json = |holder: &Value| schemas.fields(&holder["content"]["application/json"]["schema"]);
    let (failures, successes): (Vec<_>, Vec<_>) =
        entries(&operation["responses"]).partition(|(status, _)| status.as_str() >= "400");
    // An empty requirement is how OpenAPI says that a session is optional.
    let needs_session = items(&operation["security"]).all(|requirement| entries(requirement).next().is_some());
    html! {
        <details class="operation">
            <summary>
                <span class="method" data-method={method.to_owned()}>{method.to_uppercase()}</span>{" "}
                <code>{path}</code>{" "}<span class="small">{prose(&operation["summary"])}</span>
            </summary>
            <div>
                <p>{prose(&operation["description"])}{needs_session.then_some(" Needs a session.")}</p>
                if items(&operation["parameters"]).next().is_some() {
                    <h3>{"Parameters"}</h3>
                    {schemas.parameters(&operation["parameters"])}
                }
                if operation["requestBody"].is_object() {
                    <h3>{"Body"}</h3>
                    {json(&operation["requestBody"])}
                }
                for (status, reply) in successes {
                    <h3>{format!("Reply {status}")}</h3>
                    <p class="small">{prose(&reply["description"])}</p>
                    {json(reply)}
                }
                <h3>{"Failures"}</h3>
                <dl class="terms">
                    for (status, reply) in failures {
                        <div><dt>{status}</dt><dd>{prose(&reply["description"])}</dd></div>
                    }
                </dl>
            </div>
        </details>
    }
}
