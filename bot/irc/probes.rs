//! Collects the server's answers to our questions. A PING follows each question, and its PONG means
//! that all answers are in.

use std::collections::HashMap;

use tokio::sync::oneshot;

use super::names::Names;

const MOST_NUMERICS: usize = 1_000;

/// A numeric reply, and its arguments after our nick.
pub type Numeric = (u16, Vec<String>);

#[derive(Default)]
pub struct Probes {
    by_token: HashMap<String, Probe>,
    made: u64,
}

struct Probe {
    /// The probe's subject: a channel, or a nick and the nicks that its holder has changed to
    /// since.
    about: Vec<String>,
    numerics: Vec<Numeric>,
    report: oneshot::Sender<Vec<Numeric>>,
}

impl Probe {
    fn is_about(&self, names: &Names, name: &str) -> bool {
        self.about.iter().any(|about| names.same(about, name))
    }
}

impl Probes {
    /// Follows a nick's holder to their `new` nick. If they have quit, the probes about them fail.
    pub fn readdress(&mut self, names: &Names, old: &str, new: Option<&str>) {
        self.by_token.retain(|_, probe| {
            let is_theirs = probe.about.last().is_some_and(|nick| names.same(nick, old));
            probe.about.extend(new.filter(|_| is_theirs).map(str::to_owned));
            !is_theirs || new.is_some()
        });
    }

    /// Starts a probe, and returns the token for its PING.
    pub fn start(&mut self, about: &str, report: oneshot::Sender<Vec<Numeric>>) -> String {
        self.by_token.retain(|_, probe| !probe.report.is_closed());
        self.made += 1;
        let token = format!("probe{}", self.made);
        let probe = Probe { about: vec![about.to_owned()], numerics: Vec::new(), report };
        self.by_token.insert(token.clone(), probe);
        token
    }

    pub fn cancel(&mut self, token: &str) {
        self.by_token.remove(token);
    }

    pub fn record(&mut self, names: &Names, code: u16, arguments: &[String]) {
        let about = match (code, arguments) {
            // A list of names gives the channel's visibility before the channel.
            (353, [_, channel, _]) => channel,
            // ngircd's refusal of a private message names the nick only as its last word.
            (_, [about, ..]) => about.rsplit(' ').next().unwrap_or(about),
            (_, []) => return,
        };
        for probe in self.by_token.values_mut() {
            if probe.is_about(names, about) && probe.numerics.len() < MOST_NUMERICS {
                probe.numerics.push((code, arguments.to_vec()));
            }
        }
    }

    /// Says whether the PONG was for a probe.
    pub fn finish(&mut self, token: &str) -> bool {
        let Some(probe) = self.by_token.remove(token) else {
            return false;
        };
        // Sending fails only if the asker has given up.
        let _ = probe.report.send(probe.numerics);
        true
    }
}
