//! Rolls in prose: `I swing [[1d20+5]] for [[1d8+3]]`.

use dicebot_chat::reply::{Line, Reply, clip, code};
use dicebot_chat::sentence;
use dicebot_chat::words::{QUOTES, first_word, unfenced};
use dicebot_framework::{
    Call, Command, Effect, Outcome, Param, Refusal, Spent, Target, Task, Text, form, resolve,
};
use dicebot_locales::{lazy_text, text};
use dicebot_services::rolling::{self};
use dicebot_services::rolls::Readers;
use dicebot_services::{play, tables};
use dicebot_tabletop::brackets::{self, is_meant_as_roll, mentions_dice};

const TEXT: Param<Text> = Param::new("text", lazy_text!("commands-inline-hint-text"));

pub static INLINE: Command =
    Command::new("inline", lazy_text!("commands-inline"), &[form!(Plays, inline(TEXT))])
        .about(Task::Story);

const MOST_ROLLS: usize = 20;
/// The most pairs of brackets that are looked at, whether they hold a roll or not.
const MOST_BRACKETS: usize = 100;
const MOST_WORDS_BEFORE: usize = 5;

/// What a pair of brackets holds, and the text between it and the pair before.
struct Bracket<'t> {
    before: &'t str,
    roll: String,
}

/// Rolls what the brackets hold. Only a text with no roll is refused: a roll that fails says so in its place.
async fn inline(call: &Call<'_>, Text(text): Text) -> Outcome {
    let (mut found, unclosed) = brackets_in(call, &text);
    let is_too_long = found.len() > MOST_BRACKETS;
    found.truncate(MOST_BRACKETS);
    for bracket in &mut found {
        bracket.roll = as_command(call, &bracket.roll).await;
    }
    let found = match rolls_among(call, found).await {
        Ok(found) => found,
        Err(refusal) => return Ok(refusal.into_reply()),
    };
    if found.is_empty() && unclosed.is_none() {
        return Err(no_rolls(call));
    }

    let mut reply = Reply { is_roll: true, ..Reply::default() };
    for Bracket { before, roll } in found.iter().take(MOST_ROLLS) {
        let outcome = match secret_command(call, roll).await {
            Some(target) => Box::pin(target.run(call)).await,
            None => Box::pin(rolling::roll_or_run_alias(call, roll, Readers::of(call))).await,
        };
        let rolled = match call.numbered(outcome) {
            Ok(rolled) => rolled,
            // A private refusal is sent apart, as it would make the other rolls private too.
            Err(refusal) if refusal.is_private() && !call.is_typed() => {
                Reply::new(call.whisper(refusal.into_reply()).await)
            }
            Err(refusal) => refusal.into_reply(),
        };
        reply = reply.join(rolled.led_by(lead(before)));
    }
    let too_many = (is_too_long || found.len() > MOST_ROLLS)
        .then(|| text!("inline-make-rolls-message-first", MOST_ROLLS, MOST_BRACKETS));
    let unclosed = unclosed.map(|start| {
        sentence!(
            "inline-not-rolled-needs-closing",
            start = code(clip(start, 30)),
            end = code("]]")
        )
    });
    Ok(reply.lines(too_many.map(Line::from)).lines(unclosed))
}

/// Finds the pairs of brackets in `text`, and the start of a roll whose brackets are never closed.
fn brackets_in<'t>(call: &Call<'_>, text: &'t str) -> (Vec<Bracket<'t>>, Option<&'t str>) {
    let (mut found, mut unclosed, mut read, mut is_code) = (Vec::new(), None, 0, false);
    let last_backtick = text.rfind('`');
    // Someone who explains the brackets to another puts them in backticks.
    let skips_code = !call.is_addressed();
    let start_of_roll = |words: &'t str| {
        let start = first_word(&words[words.find("[[")?..]).0;
        (mentions_dice(start) && !(skips_code && words.contains('`'))).then_some(start)
    };
    for at in brackets::doubled(text) {
        let before = &text[read..at.start];
        unclosed = unclosed.or(start_of_roll(before));
        is_code ^= before.matches('`').count() % 2 == 1;
        read = at.end;
        if !(skips_code && is_code && last_backtick >= Some(read)) {
            let roll = without_command_word(call, brackets::inside(text, at));
            found.push(Bracket { before, roll: roll.to_owned() });
        }
    }
    (found, unclosed.or(start_of_roll(&text[read..])))
}

/// Gives `1d20` for `!1d20`, `roll 1d20` and Foundry's `/r 1d20`.
fn without_command_word<'t>(call: &Call<'_>, typed: &'t str) -> &'t str {
    let typed = call.settings.prefix.dropped_from(unfenced(typed).unwrap_or(typed));
    let (word, rest) = first_word(typed);
    let command = call.commands.find(word.trim_start_matches('/'));
    if command.is_some_and(|command| command.name == call.commands.fallback.name) {
        rest
    } else {
        typed
    }
}

async fn rolls_among<'t>(
    call: &Call<'_>,
    found: Vec<Bracket<'t>>,
) -> Result<Vec<Bracket<'t>>, Refusal> {
    let texts: Vec<String> = found.iter().map(|bracket| bracket.roll.clone()).collect();
    let reading = call.compute(move |dialect| {
        // An error does not say how many steps it took, so each bracket gets a share. Half is left for rolling.
        let (work, mut share) = (dialect.limits.work / 2, dialect.limits);
        share.work = work / texts.len().max(1);
        let context = dialect.context().limits(share);
        let is_roll = |text: &String| match context.parse(text) {
            Err(error) if error.is_out_of_work() && !dialect.is_heavy() => Err(error),
            parsed => Ok(is_meant_as_roll(text, &parsed)),
        };
        Ok(Spent(texts.iter().map(is_roll).collect::<Result<Vec<_>, _>>()?, work))
    });
    let mut rolls = Vec::new();
    for (bracket, is_roll) in found.into_iter().zip(reading.await??) {
        // An alias's name with a capital may start a title: `[[Attack of the Clones]]`.
        let is_lower = |name: &str| !name.starts_with(char::is_uppercase);
        let is_alias = call.community.aliases.contains_key(&bracket.roll.to_lowercase())
            || call.alias_with_more(&bracket.roll).is_some_and(is_lower);
        if is_roll
            || is_alias
            || play::is_of_sheet(call, &bracket.roll).await
            || is_secret_roll(call, &bracket.roll).await
            || tables::is_meant_in_prose(call, &bracket.roll).await
        {
            rolls.push(bracket);
        }
    }
    Ok(rolls)
}

/// Rewrites brackets as the command that they mean. A word for secrecy makes it a secret roll.
async fn as_command(call: &Call<'_>, text: &str) -> String {
    let (word, rest) = first_word(text);
    match rolling::secrecy::find(call, text)
        .map(|found| found.roll)
        .or(is_labelled_secret(text).then(|| text.to_owned()))
    {
        _ if secret_command(call, text).await.is_some() => {
            format!("{word} {}", as_roll(call, rest).await)
        }
        Some(roll) => format!("secret {}", as_roll(call, &roll).await),
        None => as_roll(call, text).await,
    }
}

/// Whether a label such as `Secret door:` stands before the roll.
fn is_labelled_secret(text: &str) -> bool {
    text.split_once(':')
        .is_some_and(|(label, _)| label.split(' ').any(|word| word.eq_ignore_ascii_case("secret")))
}

/// Rewrites `Barkeep insight` as a roll of that character, and `Deception: 1d20+3` as a roll with that label.
async fn as_roll(call: &Call<'_>, text: &str) -> String {
    if let Some(roll) = play::acting::with_keyword(call, text).await {
        return roll;
    }
    let is_label = |label: &str| {
        label.starts_with(char::is_alphabetic)
            && !mentions_dice(label)
            && label.chars().all(|c| c.is_alphanumeric() || " '’-()".contains(c))
            && secret_word(call, first_word(label).0).is_none()
    };
    match text.split_once(':').map(|(label, roll)| (label, roll.trim_start())) {
        Some((label, roll))
            if is_label(label)
                && !roll.contains('#')
                && (mentions_dice(roll) || play::is_of_sheet(call, roll).await) =>
        {
            format!("{roll} # {label}")
        }
        _ => text.to_owned(),
    }
}

/// The command that makes a hidden roll, if a `word` names one.
fn secret_word(call: &Call<'_>, word: &str) -> Option<&'static Command> {
    let is_hidden_roll = |command: &&Command| {
        command.task == Task::Secrets && command.forms[0].effect == Effect::Plays
    };
    call.commands.find(word).filter(is_hidden_roll)
}

/// The command that brackets such as `secret d20+2` start with, if it makes a hidden roll.
async fn secret_command<'t>(call: &Call<'_>, text: &'t str) -> Option<Target<'t>> {
    secret_word(call, first_word(text).0)?;
    resolve(call, text).await
}

/// Whether brackets hold a hidden roll, as a wiki's `[[Secret Door]]` does not.
async fn is_secret_roll(call: &Call<'_>, text: &str) -> bool {
    let roll = first_word(text).1;
    secret_command(call, text).await.is_some()
        && (mentions_dice(roll)
            || call.has_stat(first_word(roll).0)
            || play::is_of_sheet(call, roll).await)
}

/// Gives the last words before a roll, in quotes, so that nobody's words can pass for a roll.
fn lead(before: &str) -> String {
    let is_markup = |c: char| "*_~|`>()".contains(c) || QUOTES.contains(&c);
    let line = before.trim_end().rsplit('\n').next().unwrap_or_default();
    // Discord's mentions and custom emoji start with `<`, and are left out.
    let words = line.split_whitespace().filter(|word| !word.starts_with('<'));
    let line = words.collect::<Vec<_>>().join(" ").replace(is_markup, "");
    let mut words: Vec<&str> = Vec::new();
    for word in line.split_whitespace().rev().take(MOST_WORDS_BEFORE) {
        if !words.is_empty() && word.ends_with(['.', '!', '?']) {
            break;
        }
        words.insert(0, word);
    }
    let words = words.join(" ");
    let words = words.trim_matches([' ', ',', ';', ':', '-', '—']);
    // A script without spaces has long words, whose end is what matters.
    let skipped = words.chars().count().saturating_sub(40);
    let words: String = words.chars().skip(skipped).collect();
    if words.contains(char::is_alphanumeric) { format!("“{words}” ") } else { String::new() }
}

fn no_rolls(call: &Call<'_>) -> Refusal {
    let refusal =
        Refusal::new(sentence!("inline-no-roll-put-each", example = code(text!("inline-example"))));
    if call.settings.rolls_inline {
        return refusal;
    }
    let setting = call.to_type("conf set inline on");
    refusal.line(sentence!("inline-have-them-rolled-every", setting))
}
