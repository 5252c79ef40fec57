//! Game systems: the built-in packs, and those in the host's folder.

mod check;
mod pack;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Context as _;
use dicebot_chat::text_file;
use dicebot_config::PACKS;
use diceparser::{Context, Limits, Macro, Random, Stats};
pub use pack::Pack;

/// In bytes, and in steps: what is tried against every system that is off.
const LONGEST_SHORT_FORM: usize = 100;
const WORK_FOR_EACH: usize = 20_000;

pub struct Systems {
    by_name: BTreeMap<String, System>,
    rules: diceparser::Systems,
}

pub struct System {
    pub title: String,
    /// Others that find it.
    pub names: Vec<String>,
    pub source: String,
    pub leaves_out: String,
    /// Each line is `EXAMPLE: what it does`.
    pub help: Vec<String>,
    pub macros: Vec<Macro>,
    pub rules: diceparser::System,
}

/// A pack in `folder` replaces a built-in one of the same name, and must pass its own examples.
pub fn load(folder: Option<&Path>) -> anyhow::Result<Systems> {
    let mut all = BTreeMap::new();
    for file in PACKS.files() {
        let pack = Pack::parse(file.path(), text_file::decode(file.contents())?)?;
        all.insert(pack.name.clone(), pack.compile()?);
    }
    let files = folder.map(|folder| {
        folder
            .read_dir()
            .with_context(|| format!("key systems_dir: cannot read {}", folder.display()))
    });
    for file in files.transpose()?.into_iter().flatten() {
        let path = file?.path();
        let is_hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        if !is_hidden && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml")) {
            let checked = Pack::parse(&path, text_file::read(&path)?).and_then(|pack| {
                pack.run_examples(&pack.alone()?)?;
                Ok((pack.name.clone(), pack.compile()?))
            });
            all.extend([checked.with_context(|| path.display().to_string())?]);
        }
    }
    Ok(Systems::new(all))
}

impl Systems {
    fn new(by_name: BTreeMap<String, System>) -> Self {
        Self { rules: by_name.values().map(|system| system.rules.clone()).collect(), by_name }
    }

    pub fn rules(&self) -> &diceparser::Systems {
        &self.rules
    }

    pub fn get(&self, name: &str) -> Option<&System> {
        self.by_name.get(name)
    }

    pub fn keys(&self) -> impl Iterator<Item = &String> {
        self.by_name.keys()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &System)> {
        self.by_name.iter()
    }

    /// By its name, another name, its title, a keyword or the start of its title, however they are spaced and punctuated.
    pub fn find(&self, typed: &str) -> Option<(&String, &System)> {
        let key = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let wanted = key(typed);
        let is_wanted = |name: &str| !wanted.is_empty() && key(name) == wanted;
        (self.by_name.get_key_value(&typed.to_lowercase()))
            .or_else(|| self.iter().find(|(name, _)| is_wanted(name)))
            .or_else(|| {
                self.iter()
                    .find(|(_, it)| it.names.iter().chain([&it.title]).any(|it| is_wanted(it)))
            })
            .or_else(|| self.iter().find(|(_, it)| it.rules.keywords().any(is_wanted)))
            .or_else(|| {
                self.iter().find(|(_, it)| wanted.len() > 5 && key(&it.title).starts_with(&wanted))
            })
    }

    /// The name of the one whose name, other name or title is a typo away from `typed`.
    pub fn nearest(&self, typed: &str) -> Option<&String> {
        let names = self.iter().flat_map(|(name, it)| it.names.iter().chain([name, &it.title]));
        Some(self.find(Stats::nearest(typed, names.map(String::as_str))?)?.0)
    }

    /// The one that is not `on`, and with which `text` would be a roll in that `context`.
    pub fn needed_for(
        &self,
        text: &str,
        context: &Context<'_>,
        mut limits: Limits,
        on: &[String],
    ) -> Option<(&String, &System)> {
        let text = Some(text).filter(|text| text.len() <= LONGEST_SHORT_FORM)?;
        let roll = |context: &Context<'_>| context.parse(text)?.roll(&mut Random::seeded(0));
        limits.work = limits.work.min(WORK_FOR_EACH);
        let mut off = self.iter().filter(|(name, it)| it.has_short_forms() && !on.contains(name));
        let found = off.find(|&(name, system)| {
            let context = self.added_to(context.clone().limits(limits), std::slice::from_ref(name));
            let has_macros = !system.macros.is_empty();
            // With its own games off, a text may also roll for want of one of theirs.
            let is_its = |roll: &diceparser::Roll| {
                has_macros || roll.system_rolls().any(|it| it.system() == *name)
            };
            roll(&context).is_ok_and(|roll| roll.faces_used() > 0 && is_its(&roll))
        });
        // What rolls anyway has failed for another cause.
        found.filter(|_| roll(context).is_err())
    }

    /// Adds all keywords, and the ordinary words and the macros of those that are `on`.
    pub fn added_to<'a>(&'a self, context: Context<'a>, on: &'a [String]) -> Context<'a> {
        let systems = on.iter().filter_map(|name| self.get(name));
        systems.fold(context.systems(&self.rules, on), |context, it| context.macros(&it.macros))
    }
}

impl System {
    /// Whether it does more when it is on.
    pub fn has_short_forms(&self) -> bool {
        !self.macros.is_empty() || self.rules.has_short_words()
    }

    /// Those of its help.
    pub fn examples(&self) -> impl Iterator<Item = &str> + Clone {
        self.help.iter().filter_map(|line| Some(line.split_once(": ")?.0))
    }
}
