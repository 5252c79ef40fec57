//! A dice bot for Discord, IRC and the terminal. `docs/architecture.md` is the map.

mod cli;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;
use dicebot_store::Location;

/// glibc's allocator keeps what a heavy roll freed, once for each thread that ran one.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    // reqwest makes no client without a default TLS provider, even for plain HTTP.
    let _ = rustls::crypto::aws_lc_rs::default_provider().install_default();
    let cli = match cli::Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            eprint!("{}", without_passwords(error.to_string()));
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    match cli.run() {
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
            eprintln!("dicebot: {}", without_passwords(format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

/// Takes the password out of any database URL that an error quotes from the command line, as it does if
/// the URL was typed in the wrong place.
fn without_passwords(mut error: String) -> String {
    for argument in std::env::args_os().filter_map(|argument| argument.into_string().ok()) {
        let flag = argument.split_once('=').filter(|(flag, _)| flag.starts_with("--"));
        let value = flag.map_or(&*argument, |(_, value)| value);
        if let url @ Location::Server(_) = value.to_owned().into() {
            error = error.replace(value, &url.to_string());
        }
    }
    error
}
