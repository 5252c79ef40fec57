//! Reads text files and TOML, with errors that name the line.

use std::io::Read;

use anyhow::{Context, ensure};
use dicebot_locales::text;
use encoding_rs::{Encoding, UTF_8};

/// The largest file that is read, whether it is attached or named on the command line.
pub const MOST_FILE_BYTES: usize = 24 << 20;

/// Reads all of `source`, and fails if it is over [`MOST_FILE_BYTES`].
pub fn read_bytes(source: impl Read) -> anyhow::Result<Vec<u8>> {
    let mut content = Vec::new();
    source.take(MOST_FILE_BYTES as u64 + 1).read_to_end(&mut content)?;
    ensure!(content.len() <= MOST_FILE_BYTES, "the file is over {} MB", MOST_FILE_BYTES >> 20);
    Ok(content)
}

/// A file has bytes that are no text.
#[derive(Debug, thiserror::Error)]
#[error("{}", text!("general-decode-error", line, encoding = encoding.name()))]
pub struct DecodeError {
    line: usize,
    encoding: &'static Encoding,
}

/// Reads UTF-8, or UTF-16 that starts with a byte-order mark. Line ends become `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    let (text, encoding, is_damaged) = UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // No text has a null character, whereas binary files and unmarked UTF-16 have many.
    if let Some(at) = text.find(|c| c == '\0' || (is_damaged && c == char::REPLACEMENT_CHARACTER)) {
        let line = 1 + text[..at].matches('\n').count();
        return Err(DecodeError { line, encoding });
    }
    Ok(text)
}

pub fn read(path: &std::path::Path) -> anyhow::Result<String> {
    let read = || anyhow::Ok(decode(&std::fs::read(path)?)?);
    read().with_context(|| format!("cannot read {}", path.display()))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_that_are_no_text_are_refused_by_their_line() {
        let unmarked = Vec::from_iter("a = 1".encode_utf16().flat_map(u16::to_le_bytes));
        for (bytes, error) in [
            (&unmarked[..], "line 1 is not valid UTF-8; save the file as UTF-8"),
            (b"a\rb\r\n\xe9p\xe9e", "line 3 is not valid UTF-8; save the file as UTF-8"),
            (b"\xff\xfea\0\n\0b", "line 2 is not valid UTF-16LE; save the file as UTF-8"),
        ] {
            assert_eq!(decode(bytes).unwrap_err().to_string(), error);
        }
    }
}
