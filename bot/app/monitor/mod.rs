//! The optional HTTP endpoint for health and metrics, and the client that asks it.

mod health;
pub mod metrics;

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
pub use health::{Health, HealthReporter, Status};
use tokio::net::TcpListener;
use tracing::info;

/// The endpoint shares its threads with the bot, so a longer silence means that the bot hangs.
const TIMEOUT: Duration = Duration::from_secs(5);

/// Starts to answer in the background.
pub async fn start(address: SocketAddr, health: Arc<Health>) -> anyhow::Result<()> {
    let listener = TcpListener::bind(address)
        .await
        .with_context(|| format!("key monitor.listen: cannot listen on {address}"))?;
    info!(address = %listener.local_addr()?, "serving /health and /metrics");
    let routes = Router::new()
        .route("/health", get(show_health))
        .route("/metrics", get(show_metrics))
        .with_state(health);
    tokio::spawn(axum::serve(listener, routes).into_future());
    Ok(())
}

async fn show_health(State(health): State<Arc<Health>>) -> impl IntoResponse {
    let report = health.report();
    let status = if report.is_healthy() { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, report.to_string())
}

async fn show_metrics(State(health): State<Arc<Health>>) -> impl IntoResponse {
    metrics::render(&health.report())
        .map(|text| ([(CONTENT_TYPE, prometheus::TEXT_FORMAT)], text))
        .map_err(|error| (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()))
}

/// Asks the bot that listens on `address` whether it is healthy, and for its report.
pub async fn ask(mut address: SocketAddr) -> anyhow::Result<(bool, String)> {
    if address.ip().is_unspecified() {
        address.set_ip(match address {
            SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
        });
    }
    let client = reqwest::Client::builder()
        .no_proxy()
        .redirect(reqwest::redirect::Policy::none())
        .timeout(TIMEOUT)
        .build()?;
    let asking = async {
        let response = client.get(format!("http://{address}/health")).send().await?;
        reqwest::Result::Ok((response.status(), response.text().await?))
    };
    match asking.await {
        Ok((StatusCode::OK, report)) => Ok((true, report)),
        Ok((StatusCode::SERVICE_UNAVAILABLE, report)) => Ok((false, report)),
        Ok((status, _)) => bail!("{address} answers {status}, so it is not dicebot"),
        Err(error) if error.is_timeout() => {
            bail!("the bot at {address} hangs: no answer in {} s", TIMEOUT.as_secs())
        }
        Err(_) => bail!("no bot answers at {address}; is `dicebot serve` running?"),
    }
}
