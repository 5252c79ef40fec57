//! Reads the line that Chinese character spreadsheets write for SealDice: `.st 力量60敏捷70`.

use std::collections::HashMap;
use std::sync::LazyLock;

use dicebot_tabletop::sheet::MOST_STATS;
use diceparser::narrowed;
use regex::Captures;

use super::{CTHULHU, DND, Entry, Format, Sheet, Skipped};
use crate::{Error, Unit, names};

/// A line names each of its stats several times.
const MOST_PAIRS: usize = 4 * MOST_STATS;

/// A stat's name in its game's pack. A D&D skill has the ability that it adds after a `+`.
type Known = &'static str;

/// For each game, the stat that each other name stands for.
static NAMES: LazyLock<HashMap<(&str, &str), Known>> = LazyLock::new(|| {
    let (mut all, mut game) = (HashMap::new(), "");
    for line in include_str!("sealdice_names.txt").lines().filter(|line| !line.starts_with('#')) {
        game = line.strip_prefix('[').map_or(game, |name| name.trim_end_matches(']'));
        let Some((stat, others)) = line.split_once(" = ") else { continue };
        all.extend(
            others.split(' ').chain(stat.split('+').next()).map(|other| ((game, other), stat)),
        );
    }
    all
});

/// What follows the command in a text such as `.st 力量60`.
pub fn after_command(text: &str) -> Option<&str> {
    let rest = regex!(r"^\s*[.。!！][sS][tT]").find(text).map(|command| &text[command.end()..])?;
    Some(rest).filter(|rest| !rest.starts_with(|c: char| c.is_ascii_alphanumeric()))
}

/// The name that a `game`'s pack has for a stat, or the name as it was `written` if the pack has none.
pub fn stat_name(game: &str, written: &str) -> String {
    known(game, written).map_or_else(
        || written.to_owned(),
        |stat| stat.split('+').next().unwrap_or(stat).to_owned(),
    )
}

/// A speciality may follow its group, as in `射击:手枪` and `格斗(斗殴)`.
fn known(game: &str, written: &str) -> Option<Known> {
    let name = narrowed(written).trim_end_matches(['Ω', ')']).to_lowercase();
    let speciality = name.rsplit([':', '(', '-']).next().filter(|_| !name.is_ascii());
    [Some(&*name), speciality]
        .into_iter()
        .flatten()
        .find_map(|name| NAMES.get(&(game, name)).copied())
}

/// Reads what follows the command. It is for the `likely_game`, unless it has a stat of only another.
pub fn read(line: &str, likely_game: Option<&str>) -> Result<Sheet, Error> {
    Error::check(line.len(), 100_000, Unit::Bytes)?;
    let line = narrowed(line.trim());
    let (name, stats) =
        match regex!(r"^((?:[A-Z][a-z]+-)*[^0-9&'+:=-]{1,40}?) *-+ *([^0-9=(+ dD-]|[dD][^0-9])")
            .captures(&line)
        {
            Some(found) if known(CTHULHU, &found[1]).is_none() => (
                found.get(1).map_or("", |name| name.as_str()),
                &line[found.get(2).map_or(0, |next| next.start())..],
            ),
            _ => ("", &*line),
        };
    let pairs = pairs(stats)?;
    let count_of = |game: &str, other: &str| {
        pairs
            .iter()
            .filter(|pair| known(game, pair.name).is_some() && known(other, pair.name).is_none())
            .count()
    };
    let game = match (count_of(CTHULHU, DND), count_of(DND, CTHULHU)) {
        (cthulhu, dnd) if cthulhu > dnd + 2 => Some(CTHULHU),
        (cthulhu, dnd) if dnd > cthulhu + 2 => Some(DND),
        _ if likely_game.is_some() => {
            [CTHULHU, DND].into_iter().find(|game| likely_game == Some(game))
        }
        (cthulhu, dnd) => Some(if dnd > cthulhu { DND } else { CTHULHU }),
    };
    let mut sheet =
        Sheet { name: names::of_creature(name), ..Sheet::new(Format::SealDice, game, "") };
    pairs.iter().for_each(|pair| sheet.add_sealdice_pair(pair));
    sheet.join_tops();
    sheet.checked()
}

struct Pair<'t> {
    name: &'t str,
    is_saved_roll: bool,
    /// What a `*` after a D&D stat adds.
    proficiency: &'static str,
    operator: &'t str,
    value: &'t str,
}

fn pairs(mut rest: &str) -> Result<Vec<Pair<'_>>, Error> {
    // Dice without a count need an operator before them, or `speed30` would be `spee` and a d30.
    let stat = regex!(
        r"(?x)^(?:'(?<quoted>[^']+)'|(?<name>[^0-9&'+*=,;\s][^0-9&'+*=,;]*?))(?<star>\*(?:0\.5)?)?\s*
        (?:(?<operator>[-+]=?|[:=])\s*(?<signed>[-+]?(?:[0-9]*[dD])?[0-9]+|\([-+*0-9dD]+\))|(?<bare>[0-9]+(?:[dD][0-9]+)?|\([-+*0-9dD]+\)))
        (?<more>(?:[-+*/](?:[0-9]*[dD])?[0-9]+)*)"
    );
    let mut all = Vec::new();
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ",;|、。".contains(c));
        if rest.is_empty() {
            return Ok(all);
        }
        Error::check(all.len() + 1, MOST_PAIRS, Unit::Stats)?;
        let found = regex!(r"^&(?<name>[^:=]+)(?<operator>[:=])\s*(?<bare>\S+)")
            .captures(rest)
            .or_else(|| stat.captures(rest));
        let found = found.ok_or_else(|| Error::SealDiceLine(rest.to_owned()))?;
        let end = found.get_match().end();
        let start = found.name("signed").or(found.name("bare")).map_or(end, |value| value.start());
        all.push(Pair {
            name: first_of(&found, &["quoted", "name"]).trim(),
            is_saved_roll: rest.starts_with('&'),
            proficiency: match first_of(&found, &["star"]) {
                "" => "",
                "*" => "+prof",
                _ => "+floor(prof/2)",
            },
            operator: first_of(&found, &["operator"]),
            value: &rest[start..end],
        });
        rest = &rest[end..];
    }
}

fn first_of<'t>(found: &Captures<'t>, groups: &[&str]) -> &'t str {
    groups.iter().find_map(|group| found.name(group)).map_or("", |group| group.as_str())
}

impl Sheet {
    fn add_sealdice_pair(&mut self, pair: &Pair<'_>) {
        let stat = known(self.game.unwrap_or_default(), pair.name).unwrap_or(pair.name);
        let (name, ability) =
            stat.split_once('+').map_or((stat, None), |(name, ability)| (name, Some(ability)));
        let value = pair.value.trim_start_matches('+').to_lowercase();
        let is_plain = value.replacen('/', "", 1).parse::<i64>().is_ok();
        let entry = match (pair.operator, ability) {
            // A sign before a build or a damage bonus is a part of its value.
            ("+" | "-", _) if ["build", "damage bonus"].contains(&name) => {
                Entry::Typed(format!("{}{value}", pair.operator.trim_start_matches('+')))
            }
            ("+" | "+=", _) => Entry::Add(value),
            ("-" | "-=", _) => Entry::Subtract(value),
            // A D&D skill's number is what comes on top of its ability.
            (_, Some(ability)) => {
                Entry::Typed(format!("{ability}{}+{value}", pair.proficiency).replace("+-", "-"))
            }
            _ if is_plain || pair.is_saved_roll || name == "damage bonus" => Entry::Typed(value),
            _ => Entry::Rolled(value),
        };
        if let Some(ability) = name.strip_suffix(" score").filter(|_| pair.proficiency == "+prof") {
            self.push(format!("{ability} save"), Entry::Typed("trained".to_owned()));
        }
        let earlier = self.fields.iter_mut().find(|field| field.name == name);
        match earlier.filter(|_| !matches!(entry, Entry::Add(_) | Entry::Subtract(_))) {
            // The last value counts, as it does in SealDice.
            Some(earlier) if earlier.entry != entry => {
                earlier.entry = entry;
                self.skipped.push(Skipped::EarlierValue(name.to_owned()));
            }
            Some(_) => {}
            None => self.push(name, entry),
        }
    }

    /// Makes one counter of `hp` and `hp top`.
    fn join_tops(&mut self) {
        for top in Vec::from_iter(self.fields.extract_if(.., |field| {
            field.name.ends_with(" top") && matches!(field.entry, Entry::Typed(_))
        })) {
            let (name, Entry::Typed(top)) = (top.name.trim_end_matches(" top"), top.entry) else {
                continue;
            };
            match self
                .fields
                .iter_mut()
                .find(|field| field.name == name)
                .map(|field| &mut field.entry)
            {
                Some(Entry::Typed(now)) => *now += &format!("/{top}"),
                _ => self.counter(name, None, top.parse().ok(), None),
            }
        }
    }
}
