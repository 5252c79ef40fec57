//! The files of this folder, embedded in the program.

use include_dir::{Dir, include_dir};

/// The built-in game systems, a TOML file for each.
pub static PACKS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/systems");

/// A configuration file that explains every key.
pub const EXAMPLE: &str = include_str!("dicebot.example.toml");
