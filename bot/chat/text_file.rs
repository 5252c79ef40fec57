//! Reads text as people really save it.

use std::io::Read;

use anyhow::{Context, bail, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The largest file that is read, whether it is attached or named on the command line.
pub const MOST_FILE_BYTES: usize = 16 << 20;

/// All of `source`, or an error if it is over [`MOST_FILE_BYTES`].
pub fn read_bytes(source: impl Read) -> anyhow::Result<Vec<u8>> {
    let mut content = Vec::new();
    source.take(MOST_FILE_BYTES as u64 + 1).read_to_end(&mut content)?;
    ensure!(content.len() <= MOST_FILE_BYTES, "the file is over {} MB", MOST_FILE_BYTES >> 20);
    Ok(content)
}

/// UTF-8 or UTF-16, with or without a byte-order mark. Line ends become `\n`.
pub fn decode(bytes: &[u8]) -> anyhow::Result<String> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [0, 1..=255, ..] => (UTF_16BE, 0),
        [1..=255, 0, ..] => (UTF_16LE, 0),
        _ => (UTF_8, 0),
    });
    let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if is_damaged {
        let line = 1 + text
            .split(char::REPLACEMENT_CHARACTER)
            .next()
            .unwrap_or_default()
            .matches('\n')
            .count();
        bail!("line {line} is not valid {}; save the file as UTF-8", encoding.name());
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn read(path: &std::path::Path) -> anyhow::Result<String> {
    let text = std::fs::read(path).map_err(anyhow::Error::from).and_then(|bytes| decode(&bytes));
    text.with_context(|| format!("cannot read {}", path.display()))
}

/// Parses TOML. An error gives the line and the key, but not the line's text, which may be a secret.
pub fn parse_toml<T: serde::de::DeserializeOwned>(text: &str) -> anyhow::Result<T> {
    let line_of = |error: &toml::de::Error| {
        error
            .span()
            .and_then(|span| text.get(..span.start))
            .unwrap_or_default()
            .matches('\n')
            .count()
    };
    let explain = |error: &toml::de::Error, key: Option<&str>| {
        let key = key.map(|key| format!(", key {}", key.trim())).unwrap_or_default();
        anyhow::anyhow!("line {}{key}: {}", line_of(error) + 1, error.message().trim())
    };
    let document = toml::Deserializer::parse(text).map_err(|error| {
        explain(
            &error,
            text.lines().nth(line_of(&error)).and_then(|line| Some(line.split_once('=')?.0)),
        )
    })?;
    serde_path_to_error::deserialize(document).map_err(|error| {
        explain(error.inner(), Some(&*error.path().to_string()).filter(|&key| key != "."))
    })
}
