//! Files that are named on the command line, or the standard streams in their place.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use dicebot_chat::text_file::read_bytes;

/// Reads a file, or standard input if `path` is `-`.
pub fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    if path.as_os_str() == "-" { read_bytes(io::stdin()) } else { read_bytes(File::open(path)?) }
}

/// Writes to a file, or to standard output if there is no `file`.
pub fn write(file: Option<PathBuf>, text: &str) -> anyhow::Result<()> {
    match file {
        Some(path) => {
            std::fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))
        }
        None => Ok(io::stdout().write_all(text.as_bytes())?),
    }
}
