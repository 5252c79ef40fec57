//! A character's saved rolls, where one starts an instruction.

use super::advantage::{closing, opening, single_d20};
use super::literal::is_marked;
use super::{Draft, Reader, critical, labels};
use crate::error::Result;
use crate::expand::Regions;
use crate::notation::Notation;
use crate::rule_words;
use crate::stats::{Stat, Stats, Value};

/// One that starts an instruction keeps its labels, and takes modifiers and words after its name.
pub fn by_name(
    reader: &mut Reader<'_>,
    typed: &str,
    so_far: Option<&Draft>,
) -> Option<Result<Draft>> {
    let stats = reader.context.stats?;
    // A `;` is within the words, or was taken for the end of the roll: `1d8; smite`.
    let follows_end = |words: &str| {
        typed.rsplit_once(words).is_some_and(|(roll, _)| roll.trim_end().ends_with(';'))
    };
    let is_open =
        so_far.is_none_or(|it| it.words.iter().any(|it| it.contains(';') || follows_end(it)));
    let mut parts = labels::parts(typed).into_iter().filter(|_| is_open);
    let (_, notation, _) = parts.find_map(|part| saved_at_start(stats, part))?;
    let context = reader.context.clone().notation(notation);
    let reading = reader.within(&context, |reader| {
        let text = reader.unfolded(typed, 0)?.join("; ");
        reader.read(&text)
    });
    Some(reading.map_err(|error| error.chatter_if(false)))
}

/// Whether `text` starts with a saved roll's name.
pub fn is_saved(reader: &Reader<'_>, text: &str) -> bool {
    reader.context.stats.is_some_and(|stats| saved_at_start(stats, text).is_some())
}

/// The roll, its notation, and what follows its name. `axe*2` needs brackets, and is not for here.
fn saved_at_start<'s, 't>(stats: &'s Stats, text: &'t str) -> Option<(&'s str, Notation, &'t str)> {
    let (len, Stat { value: Value::Roll(roll, notation), .. }) = stats.at_start(text)? else {
        return None;
    };
    let rest = &text[len..];
    let is_apart =
        rest.is_empty() || rest.starts_with(|c: char| c.is_whitespace() || "+-<>".contains(c));
    let is_product = rest.trim_start().starts_with(['*', '/']) && !rest.ends_with('*');
    (is_apart && !is_product).then_some((roll, *notation, rest.trim_start()))
}

impl Reader<'_> {
    /// The instructions of `text`, with those of each saved roll in its name's place.
    fn unfolded(&mut self, text: &str, depth: usize) -> Result<Vec<String>> {
        self.pay_for_stat(text, depth)?;
        let mut all = Vec::new();
        for part in labels::parts(text) {
            match self.context.stats.and_then(|stats| saved_at_start(stats, part)) {
                Some((roll, _, rest)) => {
                    let mut parts = self.unfolded(roll, depth + 1)?;
                    self.add_words(&mut parts, rest);
                    all.extend(parts);
                }
                None => all.push(part.to_owned()),
            }
            self.check_size(all.iter().map(String::len).sum())?;
        }
        Ok(all)
    }

    /// What follows a saved roll's name is for its attack: the first d20, or else its first part.
    /// Only `crit` is for all its damage.
    fn add_words(&mut self, parts: &mut [String], typed: &str) {
        let attack = parts.iter().position(|part| single_d20(part).is_some()).unwrap_or(0);
        let (words, remark) = typed.split_once('#').unwrap_or((typed, ""));
        let (is_damage, words) = (!critical::has_other_use(self, words), words.split_whitespace());
        let critical = words.clone().find(|word| rule_words::is_critical(word));
        let damage = match critical.filter(|_| parts.len() > 1 && is_damage) {
            Some(_) => self.damage_among(parts),
            None => Vec::new(),
        };
        let others = words.filter(|word| damage.is_empty() || !rule_words::is_critical(word));
        self.add_to_part(&mut parts[attack], &Vec::from_iter(others).join(" "), remark);
        for index in damage {
            let (code, comment) = parts[index].split_at(Regions::of(&parts[index]).comment_start);
            let marked = format!("{} {} {comment}", code.trim_end(), critical.unwrap_or_default());
            parts[index] = marked.trim_end().to_owned();
        }
    }

    /// The indices of the parts that take a `crit`. Only the last does, if they cannot each have words.
    fn damage_among(&mut self, parts: &[String]) -> Vec<usize> {
        let mut damage = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            // Reading each by all rules first would use up the tries of a long roll.
            let draft = self.with_stats(part, 0).and_then(|text| self.literally(&text));
            match draft
                .or_else(|_| self.read(part))
                .ok()
                .filter(|draft| labels::can_be_joined(draft, false))
            {
                Some(draft) if critical::has_damage(self, &draft.command.code()) => {
                    damage.push(index)
                }
                Some(_) => {}
                None => return vec![parts.len() - 1],
            }
        }
        damage
    }

    fn add_to_part(&mut self, part: &mut String, typed: &str, remark: &str) {
        if typed.is_empty() && remark.is_empty() {
            return;
        }
        let (first, rest) = opening(typed.trim());
        let (last, rest) = closing(rest);
        let mut mode: Vec<_> = first.into_iter().chain(last).map(|mode| mode.word()).collect();
        // Such words count only at an end of the label.
        let is_critical = rule_words::is_critical(rest);
        mode.splice(..0, is_critical.then_some(rest));
        let rest = if is_critical { "" } else { rest };

        let label = self.read(part).map(|it| it.command.comment().to_owned()).unwrap_or_default();
        let (code, label) = part.strip_suffix(&label).map_or((&**part, ""), |code| (code, &label));
        let mark = if is_marked(part, label) { "#" } else { "" };
        let (code, mode) = (code.trim_end().trim_end_matches('#').trim_end(), mode.join(" "));
        let pieces = match mark {
            "" => [code, rest, label, remark.trim(), &mode, ""],
            _ => [code, rest, &mode, mark, label, remark.trim()],
        };
        *part = Vec::from_iter(pieces.into_iter().filter(|it| !it.is_empty())).join(" ");
    }
}
