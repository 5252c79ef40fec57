//! The dice language as one person speaks it in one community.

use std::sync::Arc;

use diceparser::Context;

use crate::app::App;
use crate::store::Profile;

/// Unlike a call, it can move to a worker thread.
#[derive(Clone)]
pub struct Dialect {
    pub app: Arc<App>,
    pub(super) community: Arc<Profile>,
    pub(super) person: Arc<Profile>,
}

impl Dialect {
    /// What the person's own macros make of `command`, if they change it.
    pub fn after_own_macros(&self, command: &str) -> Option<String> {
        let own = Some(&self.person.macros).filter(|macros| !macros.is_empty())?;
        Some(Context::new().limits(self.app.limits).macros(own).rewrites(command).ok()?.pop()?.text)
    }

    /// Personal macros apply first, then the community's, then its game systems'.
    pub fn context(&self) -> Context<'_> {
        let own = Context::new()
            .limits(self.app.limits)
            .variables(&self.person.variables)
            .macros(&self.person.macros);
        let systems = self.community.systems.iter().filter_map(|name| self.app.systems.get(name));
        systems.fold(own.macros(&self.community.macros), |context, system| {
            context.macros(&system.macros)
        })
    }
}
