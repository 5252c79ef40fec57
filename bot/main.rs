//! A dice bot for Discord, IRC and the terminal. `docs/architecture.md` is the map.

mod cli;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

/// glibc's allocator keeps what a heavy roll freed, once for each thread that ran one.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    // reqwest makes no client without a default TLS provider, even for plain HTTP.
    let _ = rustls::crypto::aws_lc_rs::default_provider().install_default();
    match cli::Cli::parse().run() {
        Ok(code) => code,
        // Whoever read our output, such as `head`, has seen enough.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("dicebot: {error:#}");
            ExitCode::FAILURE
        }
    }
}
