//! Reads the text of a monster's action, in the wording of 2014 or of 2024, as the parts of an action.
//!
//! The grammar takes a text from its start for as long as each word is one that it knows. It never skips ahead to
//! some dice, as the words before those may be a condition. Whatever is left over is reported.

use dicebot_tabletop::game::Game;
use dicebot_tabletop::text::collapsed;
use regex::{Captures, Regex};

/// No action in a book comes near this many bytes.
const LONGEST_TEXT: usize = 5_000;
const MOST_DAMAGE_PARTS: usize = 5;

pub struct Reading {
    pub parts: String,
    /// The parts when the weapon is used with two hands.
    pub two_handed: Option<String>,
    /// The text says more than the parts do.
    pub has_more: bool,
}

/// The text that is yet to be read, in lower case.
#[derive(Clone, Copy)]
struct Reader<'t> {
    game: &'t Game,
    rest: &'t str,
}

/// Gives `None` for a text that is no attack and no save, or whose dice are not understood.
pub fn read(game: &Game, text: &str) -> Option<Reading> {
    let text = collapsed(text).to_lowercase().replace(['−', '–', '—'], "-").replace('’', "'");
    let reader = Some(Reader { game, rest: &text }).filter(|_| text.len() <= LONGEST_TEXT)?;
    reader.attack().or_else(|| reader.save_alone())
}

impl<'t> Reader<'t> {
    /// Takes what a `pattern` matches, which must start with `^`.
    fn take(&mut self, pattern: &Regex) -> Option<Captures<'t>> {
        pattern.captures(self.rest).inspect(|found| self.rest = &self.rest[found[0].len()..])
    }

    /// Reads on only if `read` succeeds.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    fn has_more(&self) -> bool {
        self.rest.contains(char::is_alphabetic)
    }

    fn attack(mut self) -> Option<Reading> {
        let head = self.take(regex!(r"^(melee or ranged|melee|ranged|)(?: (?:weapon |spell )?attack(?: roll)?[:.]? ?)?([-+]) ?([0-9]{1,2})\b(?: to hit)?( ?\([^()]*\))?"))?;
        // The later wording is also found without its `Hit:`.
        let aim = self.take(regex!(r"^([^:]{0,200}?)\bhit ?: ?")).or_else(|| {
            self.take(regex!(r"^((?:[ ,]*(?:or |and )?(?:reach|range) [0-9/]+ ?(?:ft|feet)\.?)+) "))
        })?;
        let range = if head[1].contains(" or ") { "" } else { &head[1] };
        let to_hit = format!("d20{}{} to hit {range}", &head[2], &head[3]).trim_end().to_owned();
        let first = self.attempt(Self::damage_part);
        let two_handed = self.attempt(|ahead| {
            ahead.take(regex!(r"^,? or"))?;
            ahead.roll().filter(|_| {
                ahead
                    .take(regex!(
                        r"^ (?:if|when) (?:used|wielded) with two hands(?: to make a melee attack)?"
                    ))
                    .is_some()
            })
        });
        let more = self.further_damage();
        let save = self.attempt(|ahead| {
            ahead.take(regex!(
                r"^(?:,? and |\. |)(?:if the target is a creature, it|the target|it) must"
            ))?;
            ahead.save_of_2014()
        });
        // An attack without its damage would look as if it dealt none.
        let has_unread_damage = regex!(r"^\W*[0-9]|[0-9]d[0-9]").is_match(self.rest);
        (first.is_some() || save.is_some() || !has_unread_damage).then_some(())?;
        let parts = |first: Option<String>| {
            Vec::from_iter(
                [to_hit.clone()].into_iter().chain(first).chain(more.clone()).chain(save.clone()),
            )
            .join("; ")
        };
        Some(Reading {
            parts: parts(first),
            two_handed: two_handed.map(|roll| parts(Some(roll))),
            has_more: self.has_more() || head.get(4).is_some() || aim[1].contains("advantage"),
        })
    }

    /// Reads an action whose first roll is a save. The words before that say whom it reaches.
    fn save_alone(mut self) -> Option<Reading> {
        let whole = self.rest;
        let lead = self.take(regex!(
            r"^(.*?)(?:\b(\w+) saving throw: dc ([0-9]{1,2})\b| must( (?:make|succeed on) an? dc))"
        ))?;
        let (before, sentence) = (&lead[1], lead[1].rsplit(". ").next().unwrap_or_default());
        // What depends on a hit, a movement or a choice is for the game master to judge.
        let has_condition = regex!(r"\bif\b").is_match(sentence)
            || regex!(r"\b(attack|hit|hits|damage|following|casts|recharge)\b|[0-9]d[0-9]|:")
                .is_match(before);
        (!has_condition).then_some(())?;
        let parts = match lead.get(4) {
            Some(verb) => {
                self.rest = &whole[verb.start()..];
                self.save_of_2014()?
            }
            None => self.save_of_2024(&lead[2], &lead[3])?,
        };
        Some(Reading { parts, two_handed: None, has_more: self.has_more() })
    }

    /// Reads on from after the `must` of `must make a DC 13 Dexterity saving throw, taking …`.
    fn save_of_2014(&mut self) -> Option<String> {
        let head = self.take(regex!(r"^ (?:make|succeed on) an? dc ?([0-9]{1,2}) (\w+) saving throw(?: against (?:this magic|disease|poison))?"))?;
        let takes = regex!(
            r"^(?:,? taking|,? or take|\. on a fail(?:ed save|ure), (?:it|(?:a|the) (?:creature|target)) takes)"
        );
        let damage = self
            .attempt(|ahead| ahead.take(takes).and_then(|_| ahead.damage()))
            .unwrap_or_default();
        self.take(regex!(r"^ on a fail(?:ed save|ure)"));
        let condition = self.attempt(|ahead| {
            let verb = ahead
                .take(regex!(r"^,? (or|and) (?:be|become|is|fall)(?: magically| knocked)?"))?;
            ((&verb[1] == "or") == damage.is_empty()).then(|| ahead.condition())?
        });
        let halves = regex!(
            r"^(?:(?:,? (?:or|and) | \()half(?: as much| that)?(?: damage)? on a success(?:ful (?:one|save))?\)?|\. a successful save halves the damage|\. on a success(?:ful save)?, (?:it|the creature|the target) takes (?:only )?half (?:as much |the (?:\w+ )?)?damage)"
        );
        let is_halved = self.take(halves).is_some();
        self.save(&head[2], &head[1], damage, condition, is_halved)
    }

    /// Reads on from after the DC of `Dexterity Saving Throw: DC 21, each creature in a Cone. Failure: …`.
    fn save_of_2024(&mut self, ability: &str, dc: &str) -> Option<String> {
        self.take(regex!(r"^[^:]*?\. (?:first )?failure ?:"))?;
        (!self.rest.contains("saving throw:")).then_some(())?;
        let damage = self.attempt(Self::damage).unwrap_or_default();
        let condition = self.attempt(|ahead| {
            ahead.take(regex!(r"^(?:,? and|\.|) the target has the"))?;
            ahead.condition()
        });
        // What a failure does beside that may stand before the success.
        let success = regex!(r"\. success: half\b(?: damage(?: only)?\b)?").find(self.rest);
        if let Some(success) = success.filter(|success| success.start() == 0) {
            self.rest = &self.rest[success.end()..];
        }
        self.save(ability, dc, damage, condition, success.is_some())
    }

    /// Writes a save's parts, unless it does nothing that is understood, or it is unclear what a success leaves.
    fn save(
        &self,
        ability: &str,
        dc: &str,
        damage: Vec<String>,
        condition: Option<String>,
        is_halved: bool,
    ) -> Option<String> {
        let ability = crate::sheets::ABILITIES
            .iter()
            .find(|known| **known == ability || known[..3] == *ability)?;
        let speaks_of_success =
            regex!(r"\bhalf\b($|[^ ]| (as|the|that|on|if|damage)\b)|\bhalves\b|damage[^.]*(halved|success)|success[^.]*damage")
                .is_match(self.rest);
        let lacks_damage = damage.is_empty()
            && (condition.is_none() || regex!(r"^[^.]*[0-9]d[0-9]").is_match(self.rest));
        (!lacks_damage && (is_halved || damage.is_empty() || !speaks_of_success)).then_some(())?;
        let head = format!(
            "{} save dc {dc} {}",
            &ability[..3],
            if is_halved { "half" } else { "negates" }
        );
        Some(Vec::from_iter([head].into_iter().chain(damage).chain(condition)).join("; "))
    }

    /// Reads `poisoned for 1 minute` or `prone condition`, as a part of an action.
    fn condition(&mut self) -> Option<String> {
        let name = self.take(regex!(r"^ (\w+)(?: condition)?"))?;
        let name = self
            .game
            .condition(&name[1])
            .map(|(name, _)| name)
            .filter(|_| !self.has_condition())?;
        let lasting = match self.take(regex!(r"^ (?:for ([0-9]{1,2} (?:minute|round)s?|[0-9] hours?)|until the (start|end) of (its|the [\w -]{1,30}'s?) next turn)")) {
            Some(found) => match found.get(1) {
                Some(time) => format!(" {}", time.as_str()),
                None => format!(" until {} of {} next turn", &found[2], if &found[3] == "its" { "its" } else { "my" }),
            },
            None => String::new(),
        };
        Some(format!("gives {name}{lasting}"))
    }

    /// Whether the next words limit what was just read.
    fn has_condition(&self) -> bool {
        regex!(r"^(?:,? (?:if|when|while|unless)| against| for each| for every| per| to (?:a|an|any|each)| at the| each| in [\w ]{1,20} form| or \w+ damage)\b|^ ?\((?:if|the|only|one|\w+'s choice)").is_match(self.rest)
    }

    fn damage(&mut self) -> Option<Vec<String>> {
        let first = self.damage_part()?;
        Some([first].into_iter().chain(self.further_damage()).collect())
    }

    /// Reads each `plus 7 (2d6) fire damage` that has no condition.
    fn further_damage(&mut self) -> Vec<String> {
        let next = |ahead: &mut Self| {
            ahead.take(regex!(r"^,? (?:plus|and|\+)")).and_then(|_| ahead.damage_part())
        };
        std::iter::from_fn(|| self.attempt(next)).take(MOST_DAMAGE_PARTS).collect()
    }

    fn damage_part(&mut self) -> Option<String> {
        // Any other words after it may say when it is dealt, or to whom.
        let ends = regex!(r"^(?:$|[.,;]| ?\+|-or | (?:and|plus|or|on a fail\w+)\b| \(half on)");
        self.roll().filter(|_| ends.is_match(self.rest) && !self.has_condition())
    }

    /// Reads `7 (2d4 + 2) piercing damage`, `2d4 piercing` or `1 piercing damage`.
    fn roll(&mut self) -> Option<String> {
        let dice = regex!(
            r"^ ?(?:[0-9]+ ?\( ?([0-9]{1,3}d[0-9]{1,3}(?: ?[-+] ?[0-9]{1,3})?) ?\)|([0-9]{1,3}(?:d[0-9]{1,3}(?: ?[-+] ?[0-9]{1,3})?)?)) ?([a-z]+)(?: damage)?"
        );
        let found = self.take(dice)?;
        let kind = self.game.damage_types().iter().find(|kind| **kind == found[3])?;
        Some(format!("{} {kind}", found.get(1).or(found.get(2))?.as_str().replace(' ', "")))
    }
}
