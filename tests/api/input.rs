//! What every request and reply has in common: the envelope, the body's limit, headers and settings.

use shared::api::{ErrorCode, MAX_BODY};
use ureq::SendBody;

use crate::harness::*;

const VERIFY: &str = r#"{"game": "merge", "seed": "000102030405060708090a0b0c0d0e0f", "moves": "L"}"#;

#[test]
fn health_gives_the_version() {
    let health = Server::shared().visitor().get("/api/health").ok();
    health.has(json!({ "status": "ok", "version": env!("CARGO_PKG_VERSION") }));
}

#[test]
fn unknown_paths_and_methods_get_the_envelope() {
    let visitor = Server::shared().visitor();
    for path in ["/api/", "/api/nothing", "/auth/nothing", "/api/games/nothing", "/api/games/%FF", "/api/games/'--"] {
        visitor.get(path).refused(404, "not_found");
    }
    let reply = visitor.send("DELETE", "/api/games", Value::Null);
    reply.refused(405, "method_not_allowed");
    assert!(reply.header("allow").unwrap().contains("POST"));
}

#[test]
fn a_body_that_is_not_a_json_object_is_refused() {
    let post = |body: &[u8]| Server::shared().visitor().try_send("POST", "/api/verify", body).unwrap();
    let deep = format!(r#"{{"game": {}"#, "[".repeat(100_000));
    for body in [b"{".as_slice(), b"game=merge", b"\xff\xfe", format!("{VERIFY}}}").as_bytes(), deep.as_bytes()] {
        assert!([400, 422].contains(&post(body).status));
    }
    post(b"{\"game\": ").refused_for(400, "malformed_json", "line 1");
    post(b"[]").refused_for(422, "invalid_request", "object");
    post(b"").refused_for(422, "invalid_request", "`game`");
    assert!(post(format!(r#"{{"game": "{}"}}"#, "x".repeat(99_999)).as_bytes()).body.len() < 1_000);
    post(format!("\u{feff}{VERIFY}\r\n").as_bytes()).ok();
}

#[test]
fn the_limit_on_a_body_holds_with_and_without_a_declared_length() {
    let visitor = Server::shared().visitor();
    for size in [MAX_BODY, MAX_BODY + 1] {
        let body = VERIFY.to_owned() + &" ".repeat(size - VERIFY.len());
        let declared = visitor.try_send("POST", "/api/verify", &body).unwrap();
        let chunked = visitor.try_send("POST", "/api/verify", SendBody::from_reader(&mut body.as_bytes())).unwrap();
        for reply in [declared, chunked] {
            if size == MAX_BODY {
                reply.ok()
            } else {
                reply.refused_for(413, "body_too_large", "256 KB")
            };
        }
    }
}

#[test]
fn a_bad_query_names_its_parameter() {
    for (path, cause) in [
        ("/api/leaderboard", "`type`"),
        ("/api/leaderboard?type=chess", "`type`"),
        ("/api/leaderboard?type=merge-daily&date=2027-02-30", "`date`"),
        ("/api/leaderboard?type=merge-daily&cursor=1_2", "`cursor`"),
        ("/api/games?limit=0", "`limit`"),
        ("/api/games?limit=-1", "`limit`"),
        ("/api/games?status=paused", "`status`"),
        ("/api/games?cursor=9223372036854775807_1", "`cursor`"),
    ] {
        Server::shared().visitor().get(path).refused_for(422, "invalid_request", cause);
    }
}

#[test]
fn headers_and_cookies_of_other_software_do_no_harm() {
    let player = Server::shared().visitor();
    let token = player.sign_up().token;
    let visitor = player.neighbour().with("User-Agent", "Zoë's 浏览器").with("Authorization", "Basic b3RoZXI=");
    visitor.with("Cookie", format!("theme=café; bare; session={token}; a=\"b=c\"")).get("/api/me").ok();
}

#[test]
fn every_reply_has_the_security_headers() {
    let visitor = Server::shared().visitor();
    let preflight = visitor.with("Access-Control-Request-Method", "PUT").send("OPTIONS", "/api/games", Value::Null);
    let unset = visitor.setting("SESSION_SECRET", "").get("/api/health");
    for reply in
        [visitor.get("/api/health"), visitor.get("/api/nothing"), visitor.get("/auth/google"), preflight, unset]
    {
        assert_eq!(reply.header("content-security-policy"), Some("default-src 'none'; frame-ancestors 'none'"));
        assert_eq!(reply.header("x-content-type-options"), Some("nosniff"));
        assert_eq!(reply.header("cache-control"), Some("no-store"));
        assert!(reply.header("strict-transport-security").is_some() && reply.header("x-request-id").is_some());
    }
}

#[test]
fn a_missing_or_wrong_setting_is_a_503_that_names_it() {
    for (name, value) in
        [("SESSION_SECRET", ""), ("PRO_ACCESS", "paid"), ("RATE_LIMIT_SCALE", "0"), ("MIN_MOVE_MS", "quick")]
    {
        Server::shared().visitor().setting(name, value).get("/api/health").refused_for(503, "misconfigured", name);
    }
}

#[test]
fn the_openapi_document_has_every_error_code_and_every_schema_it_refers_to() {
    let reply = Server::shared().visitor().get("/api/openapi.json");
    let document = reply.ok();
    document.has(json!({ "info": { "title": "Tileflow", "version": env!("CARGO_PKG_VERSION") } }));
    document["components"]["schemas"]["ErrorCode"].has(json!({ "enum": ErrorCode::ALL }));
    let paths = document["paths"].to_string();
    for code in ErrorCode::ALL.iter().filter(|code| **code != ErrorCode::MethodNotAllowed) {
        assert!(paths.contains(&format!("`{code}`")), "no operation lists {code}");
    }
    for rest in reply.body.split("\"#/components/schemas/").skip(1) {
        let name = rest.split('"').next().unwrap();
        assert!(document["components"]["schemas"].get(name).is_some(), "{name} is not defined");
    }
}
