//! `!var`: personal numbers for `${name}`.

use dicebot_chat::reply::{Audience, Line, Reply, bold, clip, code};
use dicebot_chat::sentence;
use dicebot_chat::typed::{Question, Typed};
use dicebot_chat::words::MINUS_SIGNS;
use dicebot_framework::{
    Call, Command, OptionalText, Outcome, PAGE, Page, Param, Refusal, Suggestion, Task, Word, form,
};
use dicebot_locales::{lazy_text, text};
use dicebot_store::{Entries, MOST_ENTRIES};
use diceparser::Number;

const NAME: Param<Word> = Param::new("name", lazy_text!("commands-variables-hint-name"))
    .completed_by(|call, typing| {
        let known =
            [typing.text].into_iter().chain(call.person.variables.keys().map(String::as_str));
        Box::pin(std::future::ready(known.map(Suggestion::from).collect()))
    });
const NUMBER: Param<OptionalText> =
    Param::new("number", lazy_text!("commands-variables-hint-number"));

pub static VAR: Command = Command::new(
    "var",
    lazy_text!("commands-var"),
    &[
        form!(Shows, "list", lazy_text!("commands-var-list"), list(PAGE))
            .shown_to(Audience::Private),
        form!(Edits, "set", lazy_text!("commands-var-set"), set(NAME, NUMBER))
            .shown_to(Audience::Private),
        form!(Edits, "rm", lazy_text!("commands-var-rm"), remove(NAME)).shown_to(Audience::Private),
    ],
)
.reserved()
.about(Task::Shortcuts);

/// Turns `${edge}` into `edge`, as people type a variable's name either way.
fn without_braces(name: &str) -> &str {
    name.trim_start_matches(['$', '{']).trim_end_matches('}')
}

fn in_braces(name: &str) -> Line {
    code(format!("${{{name}}}"))
}

async fn list(call: &Call<'_>, page: Page) -> Outcome {
    if call.person.variables.is_empty() {
        let set = call.to_type("var set edge 3");
        return Ok(Reply::new(sentence!("variables-have-no-variables-try", set)));
    }
    page.of(
        call,
        &text!("variables-your-variables"),
        call.person.variables.iter().collect(),
        |(name, value)| sentence!("variables-name-value", name = in_braces(name), value),
    )
}

/// Sets a variable with `3` or `=3`, and changes it with `+=3` or `-=3`.
async fn set(call: &Call<'_>, name: Word, OptionalText(number): OptionalText) -> Outcome {
    // In `luck=3` and `luck+=1`, the number clings to the name.
    let end = name.find('=').map_or(name.len(), |at| name[..at].trim_end_matches(['+', '-']).len());
    let text = format!("{} {number}", &name[end..]).trim().to_owned();
    if text.is_empty() {
        return Err(call.misuse(text!("variables-number-missing")));
    }
    let (name, typed) = (without_braces(&name[..end]), Typed::new(&text));
    call.check_name(name)?;
    let equals = (0..2).find(|&at| typed.is_sign(at, "=") && (at == 0 || typed.is_sign(0, "+-")));
    let value = typed.plain(equals.map_or(0, |at| at + 1)..typed.end()).replace(MINUS_SIGNS, "-");
    let number = value
        .parse::<Number>()
        .ok()
        .filter(|_| value.len() <= 40)
        .ok_or_else(|| call.misuse(text!("variables-not-a-number", value = clip(&text, 30))))?;
    let (old, zero) = (call.person.variables.get(name).copied(), Number::from(0));
    if typed.is_sign(0, "+-") && equals.is_none() && old.is_some_and(|old| old != zero) {
        let (sign, size) = value.split_at(1);
        let unclear = text!("variables-does-change-become", name, value);
        let offers = [format!("{name} {sign}={size}"), format!("{name} ={number}")];
        return Err(call.ask(Question::new(unclear, offers)));
    }
    // A change starts from the stored value, as another process may have changed it since it was cached.
    let inherited = old.filter(|_| call.request.former.person.is_some());
    let put = |Entries { variables, .. }: &mut Entries| {
        let old = variables.get(name).and_then(|old| old.parse().ok()).or(inherited);
        let changed = match equals {
            Some(1) if typed.is_sign(0, "+") => old.unwrap_or(zero).checked_add(number),
            Some(1) => old.unwrap_or(zero).checked_sub(number),
            _ => Some(number),
        };
        let number = changed.ok_or_else(|| call.misuse(text!("variables-number-too-large")))?;
        if variables.len() >= MOST_ENTRIES && !variables.contains_key(name) {
            return Err(Refusal::new(sentence!(
                "variables-have-variables-which-limit",
                MOST_ENTRIES,
                remove = call.to_type("var rm NAME")
            )));
        }
        let stored = if equals == Some(1) { number.to_string() } else { value.clone() };
        variables.insert(name.to_owned(), stored);
        Ok(number)
    };
    let number = call.app.store.edit_entries(&call.request.person.id, put).await??;
    let (name, number) = (in_braces(name), bold(number));
    Ok(Reply::new(sentence!("variables-name-is-now-number", name, number)))
}

async fn remove(call: &Call<'_>, name: Word) -> Outcome {
    let name = without_braces(&name);
    if !call.remove_from_person(|entries| entries.variables.remove(name).is_some()).await? {
        let (name, list) = (clip(name, 40), call.to_type("var list"));
        let cause = sentence!("variables-have-no-variable-named", name, list);
        return Err(Refusal::new(cause));
    }
    Ok(Reply::new(sentence!("variables-removed-name", name = in_braces(name))))
}
