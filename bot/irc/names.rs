//! How a network compares names, and who someone is on it.

use std::sync::Arc;

use crate::identity::{Id, Person};

#[derive(Clone)]
pub struct Names {
    network: Arc<str>,
    /// The signs that count as capitals of `{|}~`, by the network's `CASEMAPPING`.
    capitals: &'static str,
    /// Messages carry their sender's services account.
    pub has_accounts: bool,
}

impl Names {
    pub fn new(network: &str) -> Self {
        Self { network: network.into(), capitals: "[\\]^", has_accounts: false }
    }

    pub fn set_casemapping(&mut self, name: &str) {
        self.capitals = match name {
            "rfc1459" => "[\\]^",
            "strict-rfc1459" | "rfc1459-strict" => "[\\]",
            _ => "",
        };
    }

    pub fn fold(&self, name: &str) -> String {
        name.chars()
            .map(|c| {
                if self.capitals.contains(c) {
                    char::from(c as u8 + 32)
                } else {
                    c.to_ascii_lowercase()
                }
            })
            .collect()
    }

    pub fn same(&self, a: &str, b: &str) -> bool {
        a.len() == b.len() && self.fold(a) == self.fold(b)
    }

    pub fn channel(&self, name: &str) -> Id {
        Id::new(format!("irc:{}:{}", self.network, self.fold(name)))
    }

    /// An account and a nick of the same name are two people, or anyone could borrow an account.
    pub fn person(&self, nick: &str, account: Option<&str>) -> Person {
        let (kind, name) = account
            .filter(|&account| self.has_accounts && account != "*")
            .map_or(("nick", nick), |account| ("account", account));
        Person {
            id: Id::new(format!("irc:{}:{kind}:{}", self.network, self.fold(name))),
            name: nick.to_owned(),
            address: nick.to_owned(),
        }
    }
}

pub fn is_channel(target: &str) -> bool {
    target.starts_with(['#', '&', '+', '!'])
}
