//! The stand-in's REST server.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::header::AUTHORIZATION;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::{Shared, TOKEN, events, limits, refusal};

#[derive(Debug)]
pub struct Call {
    pub method: Method,
    /// The path has no `/api/v10` at its start.
    pub path: String,
    pub body: Value,
    /// The content of the first attached file, or nothing.
    pub file: Vec<u8>,
    pub status: u16,
}

impl Call {
    /// The message, whether it was posted or is inside an interaction's response.
    pub fn message(&self) -> &Value {
        self.body.get("data").unwrap_or(&self.body)
    }

    pub fn content(&self) -> String {
        self.message()["content"]
            .as_str()
            .unwrap_or_else(|| panic!("no content in {self:?}"))
            .to_owned()
    }

    pub fn is_ephemeral(&self) -> bool {
        self.message()["flags"].as_u64().is_some_and(|flags| flags & 64 != 0)
    }

    /// The message's buttons and menus.
    pub fn components(&self) -> impl Iterator<Item = &Value> {
        let rows = self.message()["components"].as_array().into_iter().flatten();
        rows.flat_map(|row| row["components"].as_array().unwrap())
    }

    pub fn menus(&self) -> Vec<&Value> {
        self.components().filter(|component| component["type"] != 2).collect()
    }

    /// The id of the button with this label.
    pub fn button(&self, label: &str) -> String {
        let button = self.components().find(|button| button["label"] == label);
        let button = button.unwrap_or_else(|| panic!("no {label} button in {self:?}"));
        button["custom_id"].as_str().unwrap().to_owned()
    }
}

pub async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    let app = Router::new().fallback(answer).layer(DefaultBodyLimit::disable()).with_state(shared);
    axum::serve(listener.tap_io(|socket| drop(socket.set_nodelay(true))), app).await.unwrap();
}

async fn answer(
    State(shared): State<Arc<Shared>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    content: Bytes,
) -> Response {
    let path = uri.path().trim_start_matches("/api/v10");
    let has_token =
        headers.get(AUTHORIZATION).is_some_and(|value| *value == format!("Bot {TOKEN}"));
    // Attachments are on another host, which must not see the token.
    if has_token == path.starts_with("/attachments") {
        return refusal(401, 0);
    }
    let held = shared.script.lock().unwrap().held.iter().find(|(held, _)| held == path).cloned();
    let answer = decide(&shared, method, path, &content);
    if let Some((_, released)) = held {
        released.cancelled().await;
    }
    answer
}

fn decide(shared: &Shared, method: Method, path: &str, content: &[u8]) -> Response {
    let (body, file) = parts(content);
    if !path.starts_with("/attachments") {
        record(&method, path, &body, &file);
    }
    match path.ends_with("/commands") {
        true => limits::check_commands(&body),
        false => limits::check_message(body.get("data").unwrap_or(&body)),
    }
    let mut script = shared.script.lock().unwrap();
    let is_scripted = script.statuses.first().is_some_and(|(end, _)| path.ends_with(end));
    let status = if is_scripted { script.statuses.remove(0).1 } else { 200 };

    let answer = match path.split('/').skip(1).collect::<Vec<_>>()[..] {
        ["gateway", ..] => Json(json!({
            "url": script.gateway_url.as_ref().unwrap_or(&shared.gateway_url), "shards": 1 + script.extra_shards,
            "session_start_limit": {
                "total": 1000, "remaining": 1000_u64.saturating_sub(script.sessions_used),
                "reset_after": 3_600_000, "max_concurrency": 1 + script.extra_concurrency,
            },
        }))
        .into_response(),
        ["oauth2", "applications", "@me"] => {
            Json(events::with(events::application(), script.application.clone().into()))
                .into_response()
        }
        ["applications", _, "commands"] if method == Method::GET => {
            let old = json!({"id": "8", "type": 1, "name": "retired", "description": "x"});
            Json(Value::from_iter([old].into_iter().chain(script.entry_point.clone())))
                .into_response()
        }
        ["applications", _, "commands"] => {
            let is_kept = |kept: &Value| body.as_array().unwrap().contains(kept);
            if !script.entry_point.iter().all(is_kept) {
                return refusal(400, 50240);
            }
            script.slash_commands = body;
            Json(json!([])).into_response()
        }
        ["channels", id] => {
            let id = id.parse().unwrap();
            script.looked_up.push(id);
            Json(events::channel(id, script.threads.get(&id).copied())).into_response()
        }
        ["guilds", _] => Json(events::server()).into_response(),
        ["users", "@me", "channels"] => {
            script.opened.push(body["recipient_id"].clone());
            Json(events::private_channel(&body["recipient_id"])).into_response()
        }
        ["attachments", _] => script.attachment.clone().into_response(),
        [kind, ..] => {
            let mut call = Call { method, path: path.to_owned(), body, file, status };
            let ruled = script.rule.as_mut().and_then(|rule| rule(&call));
            call.status = ruled.as_ref().map_or(status, |answer| answer.status().as_u16());
            // An error means that the test is over.
            drop(shared.calls.send(call));
            ruled.unwrap_or_else(|| match kind {
                "interactions" => StatusCode::NO_CONTENT.into_response(),
                _ => Json(events::message(events::BOT, "")).into_response(),
            })
        }
        [] => StatusCode::NOT_FOUND.into_response(),
    };
    match status {
        200 => answer,
        _ => refusal(status, 0),
    }
}

/// If `DISCORD_REQUESTS` names a folder, each request is added to `requests.jsonl` there, to be
/// checked against Discord's schema, and each picture is saved, to be looked at.
fn record(method: &Method, path: &str, body: &Value, file: &[u8]) {
    static COUNT: Mutex<usize> = Mutex::new(0);
    let Some(folder) = std::env::var_os("DISCORD_REQUESTS").map(PathBuf::from) else { return };
    let mut count = COUNT.lock().unwrap();
    *count += 1;
    std::fs::create_dir_all(&folder).unwrap();
    let requests = File::options().create(true).append(true).open(folder.join("requests.jsonl"));
    let request = json!({"method": method.as_str(), "path": path, "body": body});
    requests.unwrap().write_all(format!("{request}\n").as_bytes()).unwrap();
    if file.starts_with(b"\x89PNG") {
        std::fs::write(folder.join(format!("{count}.png")), file).unwrap();
    }
}

/// The JSON of a body, and the first file if it is multipart.
fn parts(content: &[u8]) -> (Value, Vec<u8>) {
    if !content.starts_with(b"--") {
        return (serde_json::from_slice(content).unwrap_or_default(), Vec::new());
    }
    let after = |bytes: &'_ [u8], mark: &[u8]| {
        // The first byte is compared alone, or a file of megabytes would slow down the load benchmark.
        let is_mark = |window: &[u8]| window[0] == mark[0] && window == mark;
        bytes.windows(mark.len()).position(is_mark).map(|at| at + mark.len())
    };
    let boundary = [b"\r\n", &content[..after(content, b"\r\n").unwrap() - 2]].concat();
    let part = |name: &[u8]| {
        let part = &content[after(content, name)?..];
        let part = &part[after(part, b"\r\n\r\n")?..];
        Some(&part[..after(part, &boundary)? - boundary.len()])
    };
    (
        serde_json::from_slice(part(b"name=\"payload_json\"").unwrap()).unwrap(),
        part(b"filename=").unwrap_or_default().to_vec(),
    )
}
