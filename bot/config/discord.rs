//! The `[discord]` table.

use serde::Deserialize;

use super::values::Secret;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Discord {
    #[serde(default)]
    pub token: Secret,
    pub api_url: Option<ApiUrl>,
    pub shards: Option<Shards>,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct ApiUrl(pub String);

impl TryFrom<String> for ApiUrl {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let url =
            reqwest::Url::parse(&text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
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
