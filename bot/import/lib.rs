//! Reads the characters, monsters and tables in the files that people bring. The crate does no I/O.
//!
//! Every file takes the same way. Its [kind](source::Source) is recognised, and a library for that kind turns it into
//! rows, fields or lines. [`sheets`], [`monsters`] or [`tables`] then reads those, in the layout of whichever program
//! wrote them. Of a sheet or a monster only numbers and names are kept, and what is not understood is named.

/// Gives a regular expression that is compiled at its first use.
macro_rules! regex {
    ($pattern:expr) => {{
        static COMPILED: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
            regex::Regex::new($pattern).expect("the tests use each of our patterns")
        });
        &*COMPILED
    }};
}

mod error;
pub mod monsters;
mod names;
pub mod sheets;
mod source;
pub mod tables;

pub use error::{Error, Kind, Unit, Wanted};
