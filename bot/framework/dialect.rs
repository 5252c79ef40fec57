//! The dice language as one person speaks it in one community.

use std::sync::Arc;

use diceparser::{Context, Limits, Notation};

use crate::app::{App, Workers};
use crate::store::Profile;

/// Unlike a call, it can move to a worker thread.
pub struct Dialect {
    pub app: Arc<App>,
    pub limits: Limits,
    pub notation: Notation,
    pub(super) community: Arc<Profile>,
    pub(super) person: Arc<Profile>,
}

impl Dialect {
    pub fn is_heavy(&self) -> bool {
        self.limits.work > Workers::LIGHT_WORK
    }

    /// What the person's own macros make of `command`, if they change it. Where the community is
    /// theirs alone, `with_community` counts its macros among them.
    pub fn after_own_macros(&self, command: &str, with_community: bool) -> Option<String> {
        let shared = if with_community { &self.community.macros[..] } else { &[] };
        let own = Context::new()
            .limits(self.limits)
            .notation(self.notation)
            .macros(&self.person.macros)
            .macros(shared);
        Some(own.rewrites(command).ok()?.pop()?.text)
    }

    /// Personal macros apply first, then the community's, then its game systems'.
    pub fn context(&self) -> Context<'_> {
        let own = Context::new()
            .limits(self.limits)
            .notation(self.notation)
            .variables(&self.person.variables)
            .macros(&self.person.macros);
        let systems = self.community.systems.iter().filter_map(|name| self.app.systems.get(name));
        systems.fold(own.macros(&self.community.macros), |context, system| {
            context.macros(&system.macros)
        })
    }
}
