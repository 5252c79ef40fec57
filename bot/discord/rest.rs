//! Calls to Discord's REST API: where they go, and when they are tried again.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use dicebot_app::config::Discord;
use dicebot_chat::text_file::MOST_FILE_BYTES;
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder, Response};
use rustls::ClientConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::all::CreateAttachment;

use super::error::{ALREADY_ACKNOWLEDGED, Error, ErrorResponse};
use super::rate_limits::{LONGEST_WAIT, Limit, RateLimits, header_number, seconds};
use super::route::Route;
use super::{json, tls};

const DISCORD: &str = "https://discord.com";
const TIMEOUT: Duration = Duration::from_secs(15);
const RETRY_PAUSES_MS: [u64; 3] = [250, 1_000, 4_000];

pub struct Rest {
    client: reqwest::Client,
    tls: Arc<ClientConfig>,
    origin: String,
    authorization: String,
    /// There are no limits to keep behind a proxy that keeps them for us.
    limits: Option<RateLimits>,
    is_failing: AtomicBool,
}

pub struct ApiCall {
    method: Method,
    route: Route,
    body: Option<Value>,
    files: Vec<CreateAttachment>,
}

impl ApiCall {
    pub fn new(method: Method, route: Route, body: impl Serialize) -> Self {
        let body = serde_json::to_value(body).expect("a body is plain data");
        Self { method, route, body: Some(body), files: Vec::new() }
    }

    pub fn get(route: Route) -> Self {
        Self { method: Method::GET, route, body: None, files: Vec::new() }
    }

    pub fn delete(route: Route) -> Self {
        Self { method: Method::DELETE, ..Self::get(route) }
    }

    pub fn with_files(self, files: Vec<CreateAttachment>) -> Self {
        Self { files, ..self }
    }
}

impl Rest {
    pub fn new(settings: &Discord) -> anyhow::Result<Self> {
        let tls = tls::client_config(settings)?;
        let client = reqwest::Client::builder()
            .use_preconfigured_tls(tls.clone())
            .timeout(TIMEOUT)
            .user_agent(serenity::constants::USER_AGENT);
        let (client, origin) = match &settings.api_url {
            Some(url) => (client.no_proxy().redirect(reqwest::redirect::Policy::none()), &*url.0),
            None => (client, DISCORD),
        };
        let token = settings.token.reveal().trim();
        Ok(Self {
            client: client.build()?,
            tls: Arc::new(tls),
            origin: origin.to_owned(),
            authorization: format!("Bot {}", token.strip_prefix("Bot ").unwrap_or(token)),
            limits: settings.request_limit().map(RateLimits::new),
            is_failing: AtomicBool::new(false),
        })
    }

    pub fn authorization(&self) -> &str {
        &self.authorization
    }

    pub fn tls(&self) -> Arc<ClientConfig> {
        Arc::clone(&self.tls)
    }

    /// Whether a call has met signs of an outage, and none has succeeded since.
    pub fn is_failing(&self) -> bool {
        self.is_failing.load(Relaxed)
    }

    pub async fn fetch<T: DeserializeOwned>(&self, call: ApiCall) -> Result<T, Error> {
        json::read(&self.send(call).await?).map_err(Error::Unreadable)
    }

    /// Tries again while the fault may pass, and gives the answer's body.
    pub async fn send(&self, call: ApiCall) -> Result<Vec<u8>, Error> {
        let mut pauses = RETRY_PAUSES_MS.map(Duration::from_millis).into_iter();
        let mut may_have_arrived = false;
        loop {
            let error = match self.send_once(&call).await {
                Ok(body) => return Ok(body),
                Err(error) => error,
            };
            // The earlier try did arrive. Without such a try, another process has answered.
            if may_have_arrived && error.code() == Some(ALREADY_ACKNOWLEDGED) {
                return Ok(Vec::new());
            }
            may_have_arrived |= error.may_have_arrived();
            // A follow-up takes no nonce, so Discord would show a second copy.
            let may_double = may_have_arrived && matches!(call.route, Route::FollowUps(_));
            match error.retry_after().zip(pauses.next()) {
                Some((asked, least)) if asked <= LONGEST_WAIT && !may_double => {
                    tokio::time::sleep(asked.max(least)).await;
                }
                _ => return Err(error),
            }
        }
    }

    pub async fn send_once(&self, call: &ApiCall) -> Result<Vec<u8>, Error> {
        let sent = match (&self.limits, call.route.rate_limit_key()) {
            (None, _) => Some(self.exchange(call).await.0),
            (Some(limits), None) => limits.run_exempt(self.exchange(call)).await,
            (Some(limits), Some(key)) => limits.run(key, self.exchange(call)).await,
        };
        let outcome = sent.ok_or(Error::RateLimited)?;
        if outcome.as_ref().err().is_none_or(Error::suggests_outage) {
            self.is_failing.store(outcome.is_err(), Relaxed);
        }
        outcome
    }

    /// Fetches an attachment, which needs no token.
    pub async fn download(&self, url: &str) -> Result<Vec<u8>, Error> {
        read_answer(self.client.get(url).send().await?).await
    }

    /// Makes one request. Returns the answer, and the limit that the answer says has been reached.
    async fn exchange(&self, call: &ApiCall) -> (Result<Vec<u8>, Error>, Option<Limit>) {
        let response = match self.request(call).send().await {
            Ok(response) => response,
            Err(error) => return (Err(error.into()), None),
        };
        let headers = response.headers();
        let used_up = header_number(headers, "x-ratelimit-reset-after")
            .filter(|_| header_number(headers, "x-ratelimit-remaining") == Some(0.0))
            .map(|reset_after| Limit::Route(seconds(reset_after)));
        let answer = read_answer(response).await;
        let limit = match &answer {
            Err(Error::Refused(refusal)) => refusal.limit(),
            _ => None,
        };
        (answer, limit.or(used_up))
    }

    fn request(&self, call: &ApiCall) -> RequestBuilder {
        let url = format!("{}/api/v10{}", self.origin, call.route.path());
        let request = self.client.request(call.method.clone(), url);
        let request = request.header(AUTHORIZATION, &self.authorization);
        match &call.body {
            None => request,
            Some(body) if call.files.is_empty() => request.json(body),
            Some(body) => {
                let mut form = Form::new();
                for (index, file) in call.files.iter().enumerate() {
                    let part = Part::bytes(file.data.clone()).file_name(file.filename.clone());
                    form = form.part(format!("files[{index}]"), part.headers(content_type(file)));
                }
                request.multipart(form.text("payload_json", body.to_string()))
            }
        }
    }
}

fn content_type(file: &CreateAttachment) -> HeaderMap {
    let kind = match file.filename.rsplit('.').next() {
        Some("png") => "image/png",
        Some("json") => "application/json",
        _ => "text/plain",
    };
    HeaderMap::from_iter([(CONTENT_TYPE, HeaderValue::from_static(kind))])
}

async fn read_answer(response: Response) -> Result<Vec<u8>, Error> {
    if response.status().is_success() {
        return read_body(response).await;
    }
    let (status, headers) = (response.status().as_u16(), response.headers().clone());
    let body = read_body(response).await.unwrap_or_default();
    Err(Error::Refused(ErrorResponse::read(status, &headers, &body)))
}

async fn read_body(mut response: Response) -> Result<Vec<u8>, Error> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        body.extend_from_slice(&chunk);
        if body.len() > MOST_FILE_BYTES {
            return Err(Error::TooLarge);
        }
    }
    Ok(body)
}
