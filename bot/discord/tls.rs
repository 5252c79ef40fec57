//! Whom the bot trusts, for HTTPS and WebSockets alike.

use dicebot_app::config::Discord;
use rustls::crypto::aws_lc_rs;
use rustls::{ClientConfig, RootCertStore};

/// Trusts the usual authorities, and those of `ca_file`.
pub fn client_config(settings: &Discord) -> anyhow::Result<ClientConfig> {
    let mut roots = RootCertStore::from_iter(webpki_roots::TLS_SERVER_ROOTS.iter().cloned());
    roots.extend(settings.authorities()?.roots);
    Ok(ClientConfig::builder_with_provider(aws_lc_rs::default_provider().into())
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots)
        .with_no_client_auth())
}
