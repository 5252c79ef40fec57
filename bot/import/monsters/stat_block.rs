//! Reads stat blocks from text, in the layout of 2014 or of 2024.

use dicebot_tabletop::monster::MOST_MONSTERS;
use dicebot_tabletop::text::collapsed;

use super::{ABILITIES, MOST_ENTRIES, Written, entries};
use crate::{Error, Kind, Unit, Wanted};

/// A block's hit points and its first ability stand within so many bytes after its armor class.
const LONGEST_HEAD: usize = 500;

pub fn read(text: &str) -> Result<Vec<Written>, Error> {
    let text =
        text.replace(['−', '–', '—', '‑'], "-").replace(['\t', '|'], " ").replace('\u{ad}', "");
    // Homebrewery has marks of its own, and writes a minus as two hyphens.
    let marks = regex!(r"(?m)\{\{\S*|\}\}|::|^:+ *$|\\(column|page)\b|^ *• *");
    let text = marks.replace_all(&text, "").replace(" --", " -");
    let armor_classes = regex!(r"(?i)\b(?:armou?r class|ac)\b[\s:.]*[0-9]").find_iter(&text);
    // An AC in brackets is that of a second form, on the same line as the first.
    let armor_classes = armor_classes.filter(|found| !text[..found.start()].ends_with('('));
    let places = Vec::from_iter(armor_classes.map(|found| found.start()).take(10 * MOST_MONSTERS));
    // A web or a wall in an action has an AC and hit points too, but no abilities before the next AC.
    let head = regex!(
        r"(?is)^(.{0,170}?\b(?:hit points|hp)\b[\s:.]*[0-9]).*?\b(str|strength)\b[\s:]*([0-9]|dex)"
    );
    let as_head = |(&start, next): (&usize, usize)| {
        let near = &text[start..text.floor_char_boundary(next.min(start + LONGEST_HEAD))];
        Some((start, start + head.captures(near)?[1].len()))
    };
    let nexts = places.iter().copied().skip(1).chain([text.len()]);
    let starts = Vec::from_iter(places.iter().zip(nexts).filter_map(as_head));
    Error::check(starts.len(), MOST_MONSTERS, Unit::Monsters)?;
    if starts.is_empty() && regex!(r"(?m)^stats: *\[").is_match(&text) {
        return Err(Error::WrongKind(Kind::Configuration, Wanted::Monster));
    }
    let ends_before = [0].into_iter().chain(starts.iter().map(|(_, end)| *end));
    let titles = Vec::from_iter(
        ends_before.zip(&starts).map(|(from, &(start, _))| title(&text, from, start)),
    );
    let ends = titles.iter().skip(1).map(|(start, _)| *start).chain([text.len()]);
    titles
        .iter()
        .zip(&starts)
        .zip(ends)
        .map(|(((top, name), (start, _)), end)| {
            monster(name, &text[*top..*start], &text[*start..end])
        })
        .collect()
}

/// Finds the name in the text before an armor class, above any line of size and type. Gives where it starts too.
fn title(text: &str, from: usize, to: usize) -> (usize, String) {
    let from = from.max(text.ceil_char_boundary(to.saturating_sub(LONGEST_HEAD)));
    // The size starts a line, or follows the name on its line. A line or two may stand between it and the armor class.
    let size = regex!(
        r"(?i)(?:(?m:^) *(tiny|small|medium|large|huge|gargantuan)\b[^\n]*,|\b(tiny|small|medium|large|huge|gargantuan)( or \w+)? (swarm|aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)\b)"
    );
    let before = text[from..to].trim_end();
    let mut sizes =
        lines_upward(before).take(3).filter_map(|(at, line)| Some(at + size.find(line)?.start()));
    let above = &before[..sizes.next().unwrap_or(before.len())];
    let is_other =
        regex!(r"(?i): |\.$|^(stats|stat ?block|statistics|legacy this .*|initiative .*)$");
    let name = lines_upward(above).take(4).find(|(_, line)| !is_other.is_match(line.trim()));
    let (start, name) = name.or(lines_upward(above).next()).unwrap_or_default();
    let name = collapsed(name);
    let capitalised = |word: &str| {
        String::from_iter(
            word.chars().take(1).chain(word.chars().skip(1).flat_map(char::to_lowercase)),
        )
    };
    let is_in_capitals = !name.contains(char::is_lowercase);
    (
        from + start,
        if is_in_capitals {
            Vec::from_iter(name.split(' ').map(capitalised)).join(" ")
        } else {
            name
        },
    )
}

/// The lines that have a word, from the last, each with the place where it starts.
fn lines_upward(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = text.len() + 1;
    let placed = text.rsplit('\n').map(move |line| {
        end -= line.len() + 1;
        (end, line)
    });
    placed.filter(|(_, line)| line.contains(char::is_alphanumeric))
}

/// Reads the number of hit points, or works it out where the dice stand alone. A PDF may have parted its digits.
fn hit_points(head: &str) -> Option<i64> {
    let rest = &head[regex!(r"(?i)\b(hit points|hp)\b[\s:.]*").find(head)?.end()..];
    let number = |digits: &str| digits.replace([',', ' '], "").parse::<i64>().ok();
    let dice =
        regex!(r"^([0-9]{1,3})d([0-9]{1,3})(?: *([-+] *[0-9]{1,4}))?(?: *\(([0-9]{1,6})\))?");
    if let Some(dice) = dice.captures(rest) {
        let group = |at| number(dice.get(at)?.as_str());
        return group(4).or(Some(group(1)? * (group(2)? + 1) / 2 + group(3).unwrap_or(0)));
    }
    let plain =
        regex!(r"^([0-9]{1,3},[0-9]{3}\b|[0-9]{1,2} [0-9]{1,2} *\(|[0-9]{1,6})").find(rest)?;
    number(plain.as_str().trim_end_matches('('))
}

/// Reads a `block` from its armor class on. Its initiative may stand `above` that.
fn monster(name: &str, above: &str, block: &str) -> Result<Written, Error> {
    let abilities = regex!(r"(?i)\b(?:str|strength)\b[\s:]*(?:[0-9]|dex)")
        .find(block)
        .map_or(0, |found| found.start());
    let (scores, saves, length) =
        scores(&block[abilities..]).ok_or_else(|| Error::Scores(name.to_owned()))?;
    let (head, rest) = (&block[..abilities], &block[abilities + length..]);
    // The actions of a block that was not recognised must not go to the one before it.
    if regex!(r"\b(STR\s+DEX|(STR|Str)\s+[0-9]{1,2}\b[^A-Za-z]*(DEX|Dex))\b").is_match(rest) {
        return Err(Error::BlockWithoutNumbers(name.to_owned()));
    }
    let (details, entries) = entries::split(rest);
    let number = |pattern: &regex::Regex, text: &str| {
        pattern.captures(text)?[1].replace(' ', "").parse::<i64>().ok()
    };
    let initiative = regex!(r"(?i)\binitiative[\s:]*([-+] ?[0-9]{1,2})");
    let mut written = Written {
        name: name.to_owned(),
        armor_class: number(regex!(r"([12] [0-9]\b|[0-9]{1,3})"), head)
            .ok_or(Error::LacksArmorClass)?,
        hit_points: hit_points(head).ok_or(Error::LacksHitPoints)?,
        scores,
        totals: ABILITIES
            .iter()
            .zip(saves)
            .map(|(ability, save)| (format!("{ability} save"), save))
            .collect(),
        entries,
        ..Written::default()
    };
    let initiative = number(initiative, head).or(number(initiative, above));
    written.totals.extend(initiative.map(|total| ("initiative".to_owned(), total)));
    add_details(&mut written, &format!("{head}\n{details}"));
    Ok(written)
}

/// Reads the six abilities, whether their names stand above or before their numbers. Gives the scores, the saves if
/// the layout has them here, and the bytes that they take.
fn scores(text: &str) -> Option<([i64; 6], Vec<i64>, usize)> {
    let word = regex!(
        r"(?i)^[\s():,/]*(?:(?:str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma|mod|save|score|ability)\b|([-+]?) ?([0-9]{1,2})\b\)?)"
    );
    let (mut scores, mut signed, mut order, mut length) = (Vec::new(), Vec::new(), Vec::new(), 0);
    let is_detail = |rest: &str| regex!(r"(?i)^\s*saves?\b:? *[a-z]{3}\w* *[-+]").is_match(rest);
    while let Some(found) =
        word.captures(&text[length..]).filter(|_| signed.len() < 12 && !is_detail(&text[length..]))
    {
        length += found[0].len();
        let label = found[0].to_lowercase();
        order.extend(ABILITIES.iter().position(|name| {
            label.trim_start_matches(|c: char| !c.is_alphabetic()).starts_with(name)
        }));
        match (
            found.get(1).map(|sign| sign.as_str()),
            found.get(2).and_then(|digits| digits.as_str().parse::<i64>().ok()),
        ) {
            (Some(""), Some(score @ 1..)) => scores.push(score),
            (Some("-"), Some(size)) => signed.push(-size),
            (_, Some(size)) => signed.push(size),
            _ => {}
        }
    }
    let (scores, step): ([i64; 6], _) = (scores.try_into().ok()?, signed.len() / 6);
    let fits =
        |(at, score): (usize, &i64)| step == 0 || signed[at * step] == (score - 10).div_euclid(2);
    (signed.len().is_multiple_of(6) && scores.iter().enumerate().all(fits)).then_some(())?;
    // Some layouts have the abilities in two columns, and so in another order.
    let places = (0..6).map(|ability| order.iter().take(6).position(|own| *own == ability));
    let places = places.collect::<Option<Vec<_>>>()?;
    let saves = places.iter().filter(|_| step == 2).map(|at| signed[2 * at + 1]).collect();
    Some((std::array::from_fn(|ability| scores[places[ability]]), saves, length))
}

/// Adds the lines of saves, skills and defences, each of which goes on until the next label.
fn add_details(written: &mut Written, text: &str) {
    let labels = regex!(
        r"(?i)\b(saving throws|saves|skills|(?:damage |condition )?(?:vulnerabilit|resistance|immunit)(?:ies|y|s)?|gear|senses|languages|challenge|cr|proficiency bonus|speed)\b[:.]?"
    );
    let found = Vec::from_iter(labels.find_iter(text).take(MOST_ENTRIES));
    let ends = found.iter().skip(1).map(|label| label.start()).chain([text.len()]);
    for (label, end) in found.iter().zip(ends) {
        let (value, label) = (collapsed(&text[label.end()..end]), label.as_str().to_lowercase());
        let totals = regex!(r"(\p{L}[\p{L} ]*?):? *([-+]) ?([0-9]{1,2})")
            .captures_iter(&value)
            .take(MOST_ENTRIES);
        let totals = totals.filter_map(|total| {
            Some((total[1].to_owned(), format!("{}{}", &total[2], &total[3]).parse().ok()?))
        });
        let defence = [("vulnerab", "vulnerable"), ("resist", "resist"), ("immunit", "immune")]
            .into_iter()
            .find(|(word, _)| label.contains(word));
        match defence {
            Some((_, stat)) => written.defences.push((stat, value.clone())),
            None if label.starts_with("sav") => {
                written.totals.extend(totals.map(|(name, total)| (format!("{name} save"), total)))
            }
            None if label.starts_with("skills") => written.totals.extend(totals),
            None => {}
        }
    }
}
