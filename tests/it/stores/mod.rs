//! SQLite and PostgreSQL: what both promise, what only a server can suffer, and moving between them.

mod contract;
mod copying;
mod outages;
mod processes;
