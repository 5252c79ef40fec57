//! Finds what a text asks of the caller's sheet.

use std::borrow::Cow;

use dicebot_chat::reply::{Line, clip, code};
use dicebot_chat::sentence;
use dicebot_chat::typed::Typed;
use dicebot_chat::words::{first_word, quoted_if_needed, without_full_stop};
use dicebot_framework::{Call, Refusal};
use dicebot_locales::text;
use dicebot_tabletop::game::{Game, Intent, Unknown};
use dicebot_tabletop::sheet::Character;
use diceparser::{Stats, spaced};

use crate::sheets::view::listed;

#[derive(Clone)]
pub struct Asked {
    pub intent: Intent,
    /// The number before the name, as in `2 rapier g1`.
    pub count: Option<usize>,
    /// The words before the text, such as `secret`.
    pub lead: String,
    /// The text up to the end of the name.
    pub head: String,
    pub words: String,
    /// The command as the channel's history shows it, if the roll gets an entry of its own there.
    pub in_history_as: Option<String>,
}

impl Asked {
    pub fn text(&self) -> String {
        spaced(&[&self.head, &self.words])
    }

    /// Asks which of some other `words` after the name were meant.
    pub(super) fn question(
        &self,
        call: &Call<'_>,
        unclear: impl Into<Line>,
        words: &[String],
    ) -> Refusal {
        offering(
            call,
            unclear,
            &self.lead,
            &Vec::from_iter(words.iter().map(|words| spaced(&[&self.head, words]))),
        )
    }
}

fn offering(call: &Call<'_>, unclear: impl Into<Line>, lead: &str, texts: &[String]) -> Refusal {
    let is_public = lead.is_empty() || lead.starts_with("as ");
    match is_public {
        true => call.ask_among(unclear, texts.iter().map(|text| spaced(&[lead, text]))),
        // A button would do in public what was to be secret.
        false => Refusal::new(unclear).offering(call.offer(lead, texts).without_buttons()),
    }
}

pub(super) fn without_count(text: &str) -> (Option<usize>, &str) {
    let (word, rest) = first_word(text);
    match word.trim_end_matches(['x', '×', '#']).parse() {
        Ok(count @ 1..) if !word.starts_with('+') => (Some(count), rest),
        _ => (None, text),
    }
}

/// Gives `None` for a text that is a plain roll, or that a macro takes. `lead` is what was typed before it.
pub async fn read(call: &Call<'_>, lead: &str, typed: &str) -> Result<Option<Asked>, Refusal> {
    let Some(active) = call.character.as_ref().filter(|active| !active.game.is_none()) else {
        return Ok(None);
    };
    let typed = without_full_stop(typed.trim());
    let (count, text) = without_count(typed);
    let english = active.game.with_english_names(&active.character, text);
    let english =
        active.game.with_action_first(&active.character, &english).map_or(english, Cow::Owned);
    if english != text && is_macro(call, text, first_word(text).0).await? {
        return Ok(None);
    }
    let (typed, text) = (&format!("{}{english}", &typed[..typed.len() - text.len()]), &*english);
    let Some(found) = active.game.intent(&active.character, text) else { return Ok(None) };
    let words = found.as_ref().map_or(first_word(text).1, |(_, words)| words);
    let head = |text: &'_ str| text[..text.len() - words.len()].trim_end().to_owned();
    if is_macro(call, text, &head(text)).await? {
        return Ok(None);
    }
    match found {
        // `san` and `san 1/1d6` are a roll of the game, although a counter has that name too.
        Ok((Intent::Counter(_), words))
            if !Typed::new(words).is_sign(0, "+-=")
                && starts_roll(call, &active.game, &head(text)) =>
        {
            Ok(None)
        }
        Ok((intent, words)) => Ok(Some(Asked {
            intent,
            count,
            lead: lead.to_owned(),
            head: head(typed),
            words: words.to_owned(),
            in_history_as: None,
        })),
        Err(unknown) => Err(not_found(
            call,
            &active.character.name,
            lead,
            &typed[..typed.len() - text.len()],
            unknown,
        )),
    }
}

pub(super) fn starts_roll(call: &Call<'_>, game: &Game, word: &str) -> bool {
    call.app.systems.get(&game.name).is_some_and(|system| system.rules.is_started_by(word))
}

/// Whether a macro stands for the `head` of a text, or a regular expression for all of it.
async fn is_macro(call: &Call<'_>, text: &str, head: &str) -> Result<bool, Refusal> {
    let all = call.person.macros.iter().chain(&call.community.macros);
    let fitting = Vec::from_iter(
        all.filter(|each| each.is_regex() || each.pattern().starts_with(first_word(head).0))
            .map(|each| each.pattern()),
    );
    if fitting.is_empty() {
        return Ok(false);
    }
    let is_used = |used: &[String]| used.iter().any(|pattern| fitting.contains(&pattern.as_str()));
    Ok(match call.parse(text).await? {
        Ok(command) => is_used(command.macros()),
        Err(error) => is_used(error.macros()) && !error.is_chatter(),
    })
}

fn not_found(call: &Call<'_>, whose: &str, lead: &str, count: &str, unknown: Unknown) -> Refusal {
    let Unknown { verb, typed, names, is_ambiguous, rest } = unknown;
    let (whole, typed) = (|name: &str| spaced(&[count, &verb, name, &rest]), clip(&typed, 40));
    if is_ambiguous {
        return offering(
            call,
            text!("actions-which-do-mean", typed),
            lead,
            &Vec::from_iter(names.iter().map(|name| whole(name))),
        );
    } else if let Some(nearest) = Stats::nearest(&typed, names.iter().map(String::as_str)) {
        return offering(call, text!("actions-has-no-roll", whose, typed), lead, &[whole(nearest)]);
    }
    let list = listed(names.iter().map(code));
    let example = call.to_type(r#"char set dagger="d20+dex+prof to hit; 1d4+dex piercing""#);
    Refusal::new(match (names.is_empty(), typed.is_empty()) {
        (true, _) => sentence!("actions-has-no-actions-yet", whose, example),
        (_, true) => sentence!("actions-say-which", list),
        _ => sentence!("actions-has-no-roll-but", whose, typed, list),
    })
}

/// Says what to type for a word of one's game that rolls nothing: a condition, or a stat that the sheet lacks.
fn advice_for_word(
    call: &Call<'_>,
    game: &Game,
    sheet: &Character,
    typed: &str,
) -> Option<Refusal> {
    let typed = Typed::new(typed);
    let is_known = |end: &usize| {
        game.knows(typed.text(0..*end)) || game.condition(typed.text(0..*end)).is_some()
    };
    let end = (1..=typed.end().min(3)).find(is_known).filter(|&end| !typed.is_glued(end))?;
    let (word, number) = (
        typed.text(0..end),
        Some(typed.text(end..typed.end().min(end + 1)))
            .filter(|number| number.parse::<u16>().is_ok()),
    );
    if game.condition(word).is_some() {
        let command = spaced(&["cond", word, number.unwrap_or_default()]);
        return Some(Refusal::new(sentence!(
            "actions-condition-take",
            word,
            take = call.to_type(&command)
        )));
    }
    (game.knows(word) && sheet.stat(word).is_none()).then(|| {
        Refusal::new(sentence!(
            "actions-has-no-yet-set",
            name = sheet.name,
            word,
            set = call.to_type(&format!(
                "char set {}={}",
                quoted_if_needed(word),
                number.unwrap_or("3")
            ))
        ))
    })
}

/// Answers a text that is no roll but starts with a word of a game that is on. Someone who has no sheet
/// learns how to get one.
pub fn advice(call: &Call<'_>, typed: &str) -> Option<Refusal> {
    if let Some(active) = call.character.as_ref().filter(|active| !active.game.is_none()) {
        return advice_for_word(call, &active.game, &active.character, typed);
    }
    let (blank, text) = (Character::new(""), without_count(typed).1);
    let is_meant = |found: Result<(Intent, &str), Unknown>| match found {
        Ok((intent, _)) => Stats::key(text).contains(first_word(intent.name()).0),
        Err(unknown) => unknown.verb.len() > 1,
    };
    let game = call
        .app
        .systems
        .games(&call.community.systems)
        .find(|game| game.intent(&blank, text).is_some_and(is_meant))?;
    Some(Refusal::new(match &call.character {
        Some(active) => sentence!(
            "actions-needs-games-sheet-has",
            name = active.character.name,
            set = call.to_type(&format!("char set game={}", quoted_if_needed(&game.name)))
        ),
        None => sentence!(
            "actions-needs-character-make-one",
            new = call.to_type(&format!("char new {}", game.sheet.example))
        ),
    }))
}
