//! Calls to Discord's REST API: where they go, retries, and errors that are safe to log.

use std::time::Duration;

use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder, Response};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::all::{CreateAttachment, Route};

use super::rate_limits::{LONGEST_WAIT, Limit, RateLimits};
use crate::config::Discord;
use crate::text_file::MOST_FILE_BYTES;

/// What serenity's routes start with.
const DISCORD: &str = "https://discord.com";
const TIMEOUT: Duration = Duration::from_secs(15);
const RETRY_PAUSES_MS: [u64; 3] = [250, 1_000, 4_000];

pub struct Rest {
    client: reqwest::Client,
    origin: String,
    authorization: String,
    /// `None` behind a proxy that keeps them.
    limits: Option<RateLimits>,
}

pub struct Call<'a> {
    method: Method,
    route: Route<'a>,
    body: Option<Value>,
    files: Vec<CreateAttachment>,
}

/// It holds no URL, as that may have an interaction's token.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: {}", .0.status, .0.message)]
    Refused(Refusal),
    #[error("no answer in time")]
    TimedOut,
    #[error("no connection")]
    NoConnection,
    #[error("an answer that cannot be read")]
    Unreadable,
    #[error("an answer over {} MB", MOST_FILE_BYTES >> 20)]
    TooLarge,
    #[error("held up by rate limits for over {} s", LONGEST_WAIT.as_secs())]
    RateLimited,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Refusal {
    #[serde(skip)]
    pub status: u16,
    /// Discord's own error code, or 0.
    pub code: u32,
    message: String,
    /// In seconds.
    retry_after: Option<f64>,
    global: bool,
    /// Nothing in it is from the API, whose 429s describe their limit.
    #[serde(skip)]
    is_from_edge: bool,
}

impl<'a> Call<'a> {
    pub fn new(method: Method, route: Route<'a>, body: impl Serialize) -> Self {
        let body = serde_json::to_value(body).expect("a body is plain data");
        Self { method, route, body: Some(body), files: Vec::new() }
    }

    pub fn get(route: Route<'a>) -> Self {
        Self { method: Method::GET, route, body: None, files: Vec::new() }
    }

    pub fn with_files(self, files: Vec<CreateAttachment>) -> Self {
        Self { files, ..self }
    }

    /// Discord exempts these from the bot's limits, and they have only three seconds.
    fn answers_interaction(&self) -> bool {
        matches!(
            self.route,
            Route::InteractionResponse { .. }
                | Route::WebhookOriginalInteractionResponse { .. }
                | Route::WebhookFollowupMessages { .. }
        )
    }
}

impl Rest {
    pub fn new(settings: &Discord) -> reqwest::Result<Self> {
        let client =
            reqwest::Client::builder().timeout(TIMEOUT).user_agent(serenity::constants::USER_AGENT);
        let (client, origin) = match &settings.api_url {
            Some(url) => (client.no_proxy().redirect(reqwest::redirect::Policy::none()), &*url.0),
            None => (client, DISCORD),
        };
        let token = settings.token.reveal().trim();
        Ok(Self {
            client: client.build()?,
            origin: origin.to_owned(),
            authorization: format!("Bot {}", token.strip_prefix("Bot ").unwrap_or(token)),
            limits: settings.request_limit().map(RateLimits::new),
        })
    }

    pub fn authorization(&self) -> &str {
        &self.authorization
    }

    pub async fn fetch<T: DeserializeOwned>(&self, call: Call<'_>) -> Result<T, Error> {
        serde_json::from_slice(&self.send(call).await?).map_err(|_| Error::Unreadable)
    }

    /// Tries again while the fault may pass, and gives the answer's body.
    pub async fn send(&self, call: Call<'_>) -> Result<Vec<u8>, Error> {
        for least in RETRY_PAUSES_MS.map(Duration::from_millis) {
            let outcome = self.send_once(&call).await;
            match outcome.as_ref().err().and_then(Error::retry_after) {
                Some(asked) if asked <= LONGEST_WAIT => tokio::time::sleep(asked.max(least)).await,
                _ => return outcome,
            }
        }
        self.send_once(&call).await
    }

    pub async fn send_once(&self, call: &Call<'_>) -> Result<Vec<u8>, Error> {
        let sent = match &self.limits {
            None => Some(self.exchange(call).await.0),
            Some(limits) if call.answers_interaction() => {
                limits.run_exempt(self.exchange(call)).await
            }
            Some(limits) => limits.run(call.route.ratelimiting_bucket(), self.exchange(call)).await,
        };
        sent.ok_or(Error::RateLimited)?
    }

    /// Fetches an attachment, which needs no token.
    pub async fn download(&self, url: &str) -> Result<Vec<u8>, Error> {
        read_body(self.client.get(url).send().await?.error_for_status()?).await
    }

    /// The answer, and the limit that it says has been reached.
    async fn exchange(&self, call: &Call<'_>) -> (Result<Vec<u8>, Error>, Option<Limit>) {
        let response = match self.request(call).send().await {
            Ok(response) => response,
            Err(error) => return (Err(error.into()), None),
        };
        let (status, headers) = (response.status(), response.headers());
        let used_up = number(headers, "x-ratelimit-reset-after")
            .filter(|_| number(headers, "x-ratelimit-remaining") == Some(0.0))
            .map(|reset_after| Limit::Route(seconds(reset_after)));
        if status.is_success() {
            return (read_body(response).await, used_up);
        }
        let refusal = Refusal::read(response).await;
        let limit = refusal.limit().or(used_up);
        (Err(Error::Refused(refusal)), limit)
    }

    fn request(&self, call: &Call<'_>) -> RequestBuilder {
        let url = format!("{}{}", self.origin, call.route.path().trim_start_matches(DISCORD));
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

fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

/// An hour at most, so that no absurd number stops the bot for good.
fn seconds(number: f64) -> Duration {
    Duration::try_from_secs_f64(number.min(3_600.0)).unwrap_or_default()
}

impl Refusal {
    /// Discord's edge refuses with headers alone, and a proxy may pass on only the body.
    async fn read(response: Response) -> Self {
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let body = read_body(response).await.unwrap_or_default();
        let said: Self = serde_json::from_slice(&body).unwrap_or_default();
        let names_limit = headers.keys().any(|name| name.as_str().starts_with("x-ratelimit-"));
        Self {
            status,
            is_from_edge: !names_limit && said.retry_after.is_none() && !said.global,
            retry_after: said.retry_after.or(number(&headers, "retry-after")),
            global: said.global || headers.contains_key("x-ratelimit-global"),
            ..said
        }
    }

    /// Whether the message might be taken without some part of it, such as its files.
    pub fn may_be_of_a_part(&self) -> bool {
        matches!(self.status, 400 | 403 | 413)
    }

    fn limit(&self) -> Option<Limit> {
        let wait = seconds(self.retry_after.unwrap_or(1.0));
        let limit = match self {
            Self { is_from_edge: true, .. } => Limit::Edge(wait),
            Self { global: true, .. } => Limit::Global(wait),
            _ => Limit::Route(wait),
        };
        (self.status == 429).then_some(limit)
    }
}

impl Error {
    pub fn status(&self) -> Option<u16> {
        match self {
            Self::Refused(refusal) => Some(refusal.status),
            _ => None,
        }
    }

    /// The wait that Discord asks for, or `None` if another try would fail too.
    pub fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Refused(Refusal { status: 429 | 500.., retry_after, .. }) => {
                Some(seconds(retry_after.unwrap_or_default()))
            }
            Self::TimedOut | Self::NoConnection => Some(Duration::ZERO),
            _ => None,
        }
    }
}

impl From<reqwest::Error> for Error {
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() { Self::TimedOut } else { Self::NoConnection }
    }
}
