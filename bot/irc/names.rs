//! How a network compares names, and who someone is on it.

use std::sync::Arc;

use dicebot_chat::identity::Id;

#[derive(Clone)]
pub struct Names {
    network: Arc<str>,
    /// The signs that count as capitals of `{|}~`, by the network's `CASEMAPPING`.
    capitals: &'static str,
    /// Whether the network's messages carry their sender's services account.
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

    /// What all ids of this network start with.
    pub fn id_start(&self) -> String {
        format!("irc:{}", self.network)
    }

    pub fn channel(&self, name: &str) -> Id {
        Id::new(format!("{}:{}", self.id_start(), self.fold(name)))
    }

    /// The id of whoever is logged in to `account`, or `None` if the network's messages would not
    /// show that account.
    pub fn account(&self, account: Option<&str>) -> Option<Id> {
        let account = account.filter(|&account| self.has_accounts && account != "*")?;
        Some(Id::new(format!("{}:account:{}", self.id_start(), self.fold(account))))
    }
}

pub fn is_channel(target: &str) -> bool {
    target.starts_with(['#', '&', '+', '!'])
}
