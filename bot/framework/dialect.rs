//! The dice language as one person speaks it in one community.

use std::sync::Arc;

use dicebot_app::characters::Active;
use dicebot_app::{App, Workers};
use dicebot_store::Profile;
use diceparser::{Command, Context, Limits, Macro, Notation};

/// A person's notation, macros, variables and character. Unlike a call, it can move to a worker thread.
pub struct Dialect {
    pub app: Arc<App>,
    pub limits: Limits,
    pub notation: Notation,
    pub(super) community: Arc<Profile>,
    pub(super) person: Arc<Profile>,
    pub(super) character: Option<Arc<Active>>,
}

impl Dialect {
    pub fn is_heavy(&self) -> bool {
        self.limits.work > Workers::LIGHT_WORK
    }

    /// What the person's own macros make of what was `typed`, if they change it. Where the community is
    /// theirs alone, `with_community` counts its macros among them.
    pub fn after_own_macros(
        &self,
        typed: &str,
        parsed: &Command,
        with_community: bool,
    ) -> Option<String> {
        let shared = if with_community { &self.community.macros[..] } else { &[] };
        let own = || self.person.macros.iter().chain(shared);
        parsed.macros().iter().find(|name| own().any(|own| own.pattern() == *name))?;
        let context = Context::new().limits(self.limits).macros(&self.person.macros).macros(shared);
        let last =
            context.notation(self.notation).rewrites(typed).ok().and_then(|mut all| all.pop());
        // A macro may match only a part of what was typed, such as the roll after a count.
        Some(last.map_or_else(|| parsed.text().to_owned(), |rewrite| rewrite.text))
    }

    /// The character's name, if what was `typed` used its stats or saved rolls.
    pub fn character_in(&self, typed: &str, parsed: &Command) -> Option<String> {
        let active = self.character.as_ref()?;
        let (character, stats) = (&active.character, active.stats());
        let has_number = parsed.variables().any(|name| stats.has(name));
        // A saved roll is written out in the parsed command, so its name is looked for in what was typed.
        let has_roll = parsed.text() != typed && !stats.named_in(typed).is_empty();
        (has_number || has_roll).then(|| character.name.clone())
    }

    /// The game system in use that has a macro with this pattern.
    pub fn system_with(&self, pattern: &str) -> Option<&String> {
        self.community.systems.iter().find(|name| {
            let macros = self.app.systems.get(name).into_iter().flat_map(|system| &system.macros);
            macros.map(Macro::pattern).any(|known| known == pattern)
        })
    }

    /// Gives a context with nothing of the person's but their variables.
    pub fn bare_context(&self) -> Context<'_> {
        Context::new().limits(self.limits).variables(&self.person.variables)
    }

    /// Gives the context for a command that a game's rules wrote, which no macro or notation may change.
    pub fn context_of_rules(&self) -> Context<'_> {
        self.character.iter().fold(self.bare_context(), |own, active| {
            own.stats(active.stats())
                .systems(self.app.systems.rules(), std::slice::from_ref(&active.game.name))
        })
    }

    /// Gives the parser's context. Personal macros apply first, then the community's, then its game systems'.
    pub fn context(&self) -> Context<'_> {
        let own = self.bare_context().notation(self.notation).macros(&self.person.macros);
        let own = self.character.iter().fold(own, |own, active| own.stats(active.stats()));
        self.app.systems.added_to(own.macros(&self.community.macros), &self.community.systems)
    }
}
