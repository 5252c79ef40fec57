//! Holds a pack to its own examples and help.

use std::collections::BTreeSet;

use diceparser::{Choice, Context, Error, Random, Roll, Scripted};

use super::Systems;
use super::pack::{Example, Pack};

/// So that a system's help fits a reply on IRC.
const MOST_HELP_LINES: usize = 6;

/// A roll's name and an outcome's id.
type Reached = BTreeSet<(String, String)>;

impl Pack {
    /// All that a host's pack is held to, and more. Gives a report, in lines.
    pub fn check(&self) -> anyhow::Result<Vec<String>> {
        let systems = self.alone()?;
        let reached = self.run_examples(&systems)?;
        let (on, mut report) = ([self.name.clone()], Vec::new());
        let context = systems.added_to(Context::new(), &on);
        for (_, system) in systems.iter() {
            for (roll, outcome) in system.rules.outcomes() {
                if !reached.contains(&(roll.to_owned(), outcome.id.clone())) {
                    let missing = format!("no example ends in {}", outcome.id);
                    return Err(self.mistake(&["rolls", roll, "outcomes"], missing));
                }
            }
            if let Some(taken) = system
                .rules
                .keywords()
                .find(|it| diceparser::Command::parse(it).is_ok_and(|it| it.comment().is_empty()))
            {
                return Err(
                    self.mistake(&["rolls"], format!("the keyword {taken} is a plain roll"))
                );
            }
            if system.title.trim().is_empty() {
                return Err(self.mistake(&["title"], "write the game's name"));
            }
            if system.help.len() > MOST_HELP_LINES {
                return Err(
                    self.mistake(&["help"], format!("write at most {MOST_HELP_LINES} lines"))
                );
            }
            report.push(format!("{}: all {} examples hold", system.title, self.examples.len()));
            report.extend(system.rules.forms().map(|(_, form)| form));
            for (index, line) in system.help.iter().enumerate() {
                let Some((example, _)) = line.split_once(": ") else { continue };
                let odds = context.parse(example).and_then(|it| it.odds(&mut Random::seeded(0)));
                let odds =
                    odds.map_err(|error| self.mistake(&["help", &index.to_string()], error))?;
                let how = if odds.is_exact() { "exact" } else { "estimated" };
                report.push(format!("{example}: the odds are {how}"));
            }
        }
        Ok(report)
    }

    /// With this one on.
    pub(super) fn run_examples(&self, systems: &Systems) -> anyhow::Result<Reached> {
        self.run_examples_with(systems, std::slice::from_ref(&self.name))
    }

    pub(super) fn run_examples_with(
        &self,
        systems: &Systems,
        on: &[String],
    ) -> anyhow::Result<Reached> {
        let mut reached = Reached::new();
        for (index, example) in self.examples.iter().enumerate() {
            let rolled = example.roll(systems, on);
            example.judge(&rolled).map_err(|(key, fault)| {
                let fault = format!("example {} {fault}", example.command);
                self.mistake(&["examples", &index.to_string(), key], fault)
            })?;
            let rolls = rolled.iter().flat_map(Roll::system_rolls);
            reached.extend(rolls.map(|roll| (roll.name().to_owned(), roll.outcome().id.clone())));
        }
        Ok(reached)
    }
}

impl Example {
    fn roll(&self, systems: &Systems, on: &[String]) -> Result<Roll, Error> {
        let command = systems.added_to(Context::new(), on).parse(&self.command)?;
        let roll = with_all(&self.faces, |faces| command.roll(faces))?;
        let Some((faces, record)) = self.push.as_ref().zip(roll.record()) else { return Ok(roll) };
        let push = record.reroll(&Choice::Push(Vec::new()), systems.rules(), command.limits())?;
        with_all(faces, |faces| push.roll(faces))
    }

    /// An error has the key that does not hold, and what came instead.
    fn judge(&self, rolled: &Result<Roll, Error>) -> Result<(), (&'static str, String)> {
        let roll = match (rolled, &self.error) {
            (Err(error), Some(part)) if error.to_string().contains(part) => return Ok(()),
            (Err(error), Some(_)) => {
                return Err(("error", format!("is refused otherwise: {error}")));
            }
            (Err(error), None) => return Err(("command", format!("fails: {error}"))),
            (Ok(roll), Some(_)) => {
                return Err(("error", format!("gives {:?}, and no error", roll.result())));
            }
            (Ok(roll), None) => roll,
        };
        if let Some(result) = self.result.as_ref().filter(|it| *it != roll.result()) {
            return Err(("result", format!("gives {:?}, not {result:?}", roll.result())));
        }
        let last = roll.system_rolls().next_back();
        let outcome = last.map_or("no outcome", |it| &it.outcome().id);
        if let Some(wanted) = self.outcome.as_ref().filter(|it| *it != outcome) {
            return Err(("outcome", format!("ends in {outcome}, not {wanted}")));
        }
        for (name, &wanted) in &self.values {
            match last.into_iter().flat_map(|it| it.values()).find(|(known, _)| known == name) {
                Some((_, value)) if *value == wanted.into() => {}
                Some((_, value)) => {
                    return Err(("values", format!("has {name} = {value}, not {wanted}")));
                }
                None => return Err(("values", format!("has no value named {name}"))),
            }
        }
        match self.result.is_some() || self.outcome.is_some() || !self.values.is_empty() {
            true => Ok(()),
            false => Err(("command", "needs an outcome, a result, values or an error".to_owned())),
        }
    }
}

/// It is an error if faces are left over.
fn with_all(
    faces: &[i64],
    roll: impl FnOnce(&mut Scripted) -> Result<Roll, Error>,
) -> Result<Roll, Error> {
    let mut roller = Scripted::new(faces.to_vec());
    let roll = roll(&mut roller)?;
    match diceparser::Roller::roll(&mut roller, i64::MIN, i64::MAX) {
        Ok(_) => Err(Error::new(format!(
            "it gives {:?} from fewer than {} faces",
            roll.result(),
            faces.len()
        ))),
        Err(_) => Ok(roll),
    }
}
