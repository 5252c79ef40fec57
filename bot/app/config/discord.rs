//! The `[discord]` table.

use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use rustls::RootCertStore;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use serde::Deserialize;

use super::values::Secret;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Discord {
    #[serde(default)]
    pub token: Secret,
    pub api_url: Option<ApiUrl>,
    pub(super) ca_file: Option<PathBuf>,
    pub shards: Option<Shards>,
    #[serde(default)]
    own_rate_limits: bool,
    requests_per_second: Option<NonZeroU32>,
}

impl Discord {
    /// How many requests may go in a second, or `None` if a proxy keeps Discord's rate limits for
    /// us.
    pub fn request_limit(&self) -> Option<NonZeroU32> {
        let is_ours = self.api_url.is_none() || self.own_rate_limits;
        self.requests_per_second.or(NonZeroU32::new(50)).filter(|_| is_ours)
    }

    /// The certificate authorities in `ca_file`, if that is set.
    pub fn authorities(&self) -> anyhow::Result<RootCertStore> {
        let mut authorities = RootCertStore::empty();
        let Some(path) = &self.ca_file else { return Ok(authorities) };
        let (key, name) = ("key discord.ca_file", path.display());
        let pem = std::fs::read(path).with_context(|| format!("{key}: cannot read {name}"))?;
        for certificate in CertificateDer::pem_slice_iter(&pem) {
            let is_added =
                certificate.is_ok_and(|certificate| authorities.add(certificate).is_ok());
            ensure!(is_added, "{key}: {name} has a damaged certificate");
        }
        ensure!(!authorities.is_empty(), "{key}: {name} has no PEM certificate");
        Ok(authorities)
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct ApiUrl(pub String);

impl TryFrom<String> for ApiUrl {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let url =
            url::Url::parse(&text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        url.map(|url| Self(url.as_str().trim_end_matches('/').to_owned()))
            .ok_or("expected an address such as \"http://127.0.0.1:3000\"")
    }
}

/// The Discord shards that this process runs, of `total`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "ShardRange")]
pub struct Shards(pub ShardRange);

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShardRange {
    pub first: u32,
    pub last: u32,
    pub total: u32,
}

impl TryFrom<ShardRange> for Shards {
    type Error = &'static str;

    fn try_from(range: ShardRange) -> Result<Self, Self::Error> {
        (range.first <= range.last && range.last < range.total)
            .then_some(Self(range))
            .ok_or("shards count from 0: first ≤ last < total")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rate_limits_are_ours_unless_a_proxy_keeps_them() {
        for (keys, limit) in [
            ("", Some(50)),
            ("own_rate_limits = false\nrequests_per_second = 1200", Some(1200)),
            ("api_url = 'http://a'", None),
            ("api_url = 'http://a'\nown_rate_limits = true", Some(50)),
        ] {
            let settings: Discord = toml::from_str(keys).unwrap();
            assert_eq!(settings.request_limit().map(NonZeroU32::get), limit, "{keys}");
        }
    }
}
