//! Game systems: packs of macros, built in or from the host's folder.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, bail};
use diceparser::{Macro, Scripted};
use include_dir::{Dir, include_dir};
use serde::Deserialize;

use crate::text_file;

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/config/systems");

/// By name.
pub type Systems = BTreeMap<String, System>;

pub struct System {
    pub title: String,
    /// Each line is `EXAMPLE: what it does`.
    pub help: Vec<String>,
    pub macros: Vec<Macro>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pack {
    title: String,
    /// For people who read the file.
    #[serde(default, rename = "source")]
    _source: String,
    #[serde(default)]
    help: Vec<String>,
    macros: Vec<PackMacro>,
    #[serde(default)]
    examples: Vec<Example>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PackMacro {
    pattern: String,
    command: String,
    #[serde(default)]
    regex: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Example {
    command: String,
    faces: Vec<i64>,
    result: String,
}

/// A pack in `folder` replaces a built-in one of the same name, and must pass its own examples.
pub fn load(folder: Option<&Path>) -> anyhow::Result<Systems> {
    let mut systems = Systems::new();
    for file in BUILT_IN.files() {
        let pack: Pack = text_file::parse_toml(&text_file::decode(file.contents())?)?;
        systems.insert(name_of(file.path())?, pack.compile()?);
    }
    let Some(folder) = folder else {
        return Ok(systems);
    };
    for file in folder
        .read_dir()
        .with_context(|| format!("key systems_dir: cannot read {}", folder.display()))?
    {
        let path = file?.path();
        let is_hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        if !is_hidden
            && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
        {
            let pack = text_file::parse_toml::<Pack>(&text_file::read(&path)?);
            systems.insert(
                name_of(&path)?,
                pack.and_then(Pack::checked).with_context(|| path.display().to_string())?,
            );
        }
    }
    Ok(systems)
}

fn name_of(path: &Path) -> anyhow::Result<String> {
    let name = path
        .file_stem()
        .and_then(|name| name.to_str())
        .filter(|name| !name.contains(char::is_whitespace));
    name.map(str::to_lowercase)
        .with_context(|| format!("{}: a system's file name must be one word", path.display()))
}

impl Pack {
    fn compile(&self) -> anyhow::Result<System> {
        let compile = |entry: &PackMacro| {
            Macro::new(&entry.pattern, &entry.command, entry.regex)
                .map(Macro::of_system)
                .with_context(|| format!("macro {}", entry.pattern))
        };
        let macros = self.macros.iter().map(compile).collect::<Result<_, _>>()?;
        Ok(System { title: self.title.clone(), help: self.help.clone(), macros })
    }

    fn checked(self) -> anyhow::Result<System> {
        let system = self.compile()?;
        self.run_examples(&diceparser::Context::new().macros(&system.macros))?;
        Ok(system)
    }

    fn run_examples(&self, context: &diceparser::Context<'_>) -> anyhow::Result<()> {
        for Example { command, faces, result } in &self.examples {
            let rolled = context
                .parse(command)
                .and_then(|command| command.roll(&mut Scripted::new(faces.clone())));
            let roll = rolled.with_context(|| format!("example {command}"))?;
            if roll.result() != result || roll.faces_used() != faces.len() {
                bail!(
                    "example {command} gives {:?} from {} faces, not {result:?} from {}",
                    roll.result(),
                    roll.faces_used(),
                    faces.len()
                );
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use diceparser::{Context, Random};

    use super::*;

    /// All packs at once, in both orders, so that any two meet both ways round.
    fn all_together(systems: &Systems) -> [Context<'_>; 2] {
        let lists = || systems.values().map(|system| &system.macros[..]);
        [
            lists().fold(Context::new(), Context::macros),
            lists().rev().fold(Context::new(), Context::macros),
        ]
    }

    #[test]
    fn every_example_holds_alone_and_beside_all_other_packs() {
        let systems = load(None).unwrap();
        assert!(systems.len() >= 17);
        for file in BUILT_IN.files() {
            let pack: Pack = text_file::parse_toml(file.contents_utf8().unwrap()).unwrap();
            assert!(
                !pack.examples.is_empty() && (1..=6).contains(&pack.help.len()),
                "{}",
                pack.title
            );
            all_together(&systems).iter().for_each(|context| pack.run_examples(context).unwrap());
            let system = pack.checked().unwrap();
            for (example, _) in system.help.iter().map(|line| line.split_once(": ").unwrap()) {
                Context::new()
                    .macros(&system.macros)
                    .parse(example)
                    .unwrap()
                    .roll(&mut Random::seeded(1))
                    .unwrap();
            }
        }
    }

    /// Each mean is worked out from the game's rules.
    #[test]
    fn a_packs_last_number_is_the_total_that_odds_should_weigh() {
        let systems = load(None).unwrap();
        let [context, _] = all_together(&systems);
        let means = [
            ("sr6", 2.0),
            ("vtm1h0", 0.5),
            ("sw4 extra", 10.0 / 3.0),
            ("pf+7 dc18", 17.5),
            ("iron+2", 5.5),
            ("fate+2", 2.0),
            ("fate+2 vs 3", 2.0),
            ("yz 1 1 1", 0.5),
            ("alien2s1", 0.5),
            ("ex1", 0.5),
            ("1wod8", 0.3),
            ("blades 2", 161.0 / 36.0),
            ("1cod", 1.0 / 3.0),
            ("coc 60", 50.5),
            ("pbta+1", 8.0),
            ("3yz", 0.5),
        ];
        for (command, mean) in means {
            let odds = context.parse(command).unwrap().odds(&mut Random::seeded(1)).unwrap();
            assert!((odds.summary().unwrap().mean - mean).abs() < 1e-6, "{command}");
        }
    }

    #[test]
    fn packs_leave_plain_rolls_and_chatter_alone() {
        let systems = load(None).unwrap();
        let cases = ["manual", "rulings", "observed"]
            .map(|name| {
                std::fs::read_to_string(format!("parser/tests/cases/{name}.jsonl")).unwrap()
            })
            .concat();
        let cases =
            cases.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        let commands = cases
            .filter(|case| case.get("macros").is_none())
            .map(|case| case["command"].as_str().unwrap().to_owned());
        let [context, _] = all_together(&systems);
        for command in commands.chain(["play x", "8ball", "daily", "stats"].map(String::from)) {
            assert_eq!(context.rewrites(&command).unwrap(), [], "{command}");
        }
    }
}
