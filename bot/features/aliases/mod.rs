//! `!alias`: one word that runs several commands.

use dicebot_chat::identity::Author;
use dicebot_chat::reply::{Line, Reply, clip, code, collapsed};
use dicebot_chat::sentence;
use dicebot_chat::words::unfenced;
use dicebot_framework::{
    Call, Command, Outcome, PAGE, Page, Param, Refusal, Rights, Spent, Suggestion, Task, Text,
    Word, form,
};
use dicebot_locales::{lazy_text, text};
use dicebot_services::notation_mark;
use dicebot_services::rolling::alias::{AliasLine, step};
use dicebot_store::{Alias, Entries, MOST_ENTRIES};
use diceparser::Context;

const NAME: Param<Word> = Param::new("name", lazy_text!("commands-aliases-hint-name"));
const STORED: Param<Word> = NAME.completed_by(|call, _| {
    Box::pin(std::future::ready(call.community.aliases.keys().map(Suggestion::from).collect()))
});
const COMMANDS: Param<Text> = Param::new("commands", lazy_text!("commands-aliases-hint-commands"));
const MOST_COMMANDS: usize = 10;
const MOST_CHARS: usize = 6_000;

pub static ALIAS: Command = Command::new(
    "alias",
    lazy_text!("commands-alias"),
    &[
        form!(Shows, "list", lazy_text!("commands-alias-list"), list(PAGE)),
        form!(Edits, "add", lazy_text!("commands-alias-add"), add(NAME, COMMANDS))
            .needs(Rights::Editor),
        form!(Edits, "rm", lazy_text!("commands-alias-rm"), remove(STORED)).needs(Rights::Editor),
    ],
)
.reserved()
.pasted()
.about(Task::Shortcuts);

/// Gives an alias's name as it is stored: in lower case, and without a prefix.
fn stored_name(call: &Call<'_>, name: &str) -> String {
    call.settings.prefix.strip(name).unwrap_or(name).to_lowercase()
}

/// Shows an alias with at most `chars` of its commands.
fn shown(call: &Call<'_>, name: &str, alias: &Alias, chars: usize) -> Line {
    sentence!(
        "aliases-row",
        name = call.to_type(name),
        commands = code(clip(&collapsed(&alias.commands.replace('\n', " && ")), chars)),
        notation = notation_mark(alias.notation)
    )
}

async fn add(call: &Call<'_>, name: Word, Text(typed): Text) -> Outcome {
    let name = stored_name(call, &name);
    call.check_name(&name)?;
    let is_reserved = call.commands.find(&name).is_some_and(|command| command.is_reserved);
    let word = name.clone();
    let parsing = call.compute(move |dialect| {
        Context::new()
            .limits(dialect.limits)
            .notation(dialect.notation)
            .parse(&word)
            .map(|roll| Spent((), roll.work()))
    });
    if is_reserved || parsing.await?.is_ok() {
        return Err(Refusal::new(sentence!(
            "aliases-already-command-roll-choose",
            name = call.to_type(&name)
        )));
    }
    let lines = unfenced(&typed).unwrap_or(&typed).lines();
    let pieces = lines.flat_map(|line| diceparser::split_commands(line, "&&")).map(str::trim);
    let commands: Vec<&str> = pieces
        .map(|command| call.settings.prefix.dropped_from(command))
        .filter(|command| !command.is_empty())
        .collect();
    if !(1..=MOST_COMMANDS).contains(&commands.len()) || typed.chars().count() > MOST_CHARS {
        return Err(call.misuse(&text!("aliases-size-limit", MOST_COMMANDS, MOST_CHARS)));
    }
    for (at, command) in commands.iter().enumerate() {
        if let AliasLine::Roll(roll) = step(call, command, &name).await?
            && let Err(error) = call.parse(&roll).await?
            && error.is_question()
        {
            let all =
                |roll: &str| [&commands[..at], &[roll], &commands[at + 1..]].concat().join(" && ");
            return Err(call.ask_about_roll(&error, |roll| format!("{name} {}", all(roll))));
        }
    }
    // Unless everyone may edit, the framework has just checked that the caller is a manager.
    let author = if call.settings.everyone_edits { call.author().await? } else { Author::Manager };
    let alias = Alias { commands: commands.join("\n"), notation: call.notation, author };
    let put = |Entries { aliases, .. }: &mut Entries| {
        let has_room = aliases.len() < MOST_ENTRIES || aliases.contains_key(&name);
        aliases.extend(has_room.then(|| (name.clone(), alias.clone())));
        has_room
    };
    if !call.app.store.edit_entries(&call.request.community, put).await? {
        return Err(Refusal::new(sentence!(
            "aliases-aliases-which-limit-free",
            most = MOST_ENTRIES,
            remove = call.to_type("alias rm NAME")
        )));
    }
    let hides_macro = call
        .person
        .macros
        .iter()
        .chain(&call.community.macros)
        .any(|entry| entry.pattern().eq_ignore_ascii_case(&name));
    let warning = hides_macro.then(|| sentence!("aliases-macro-has-name-too"));
    Ok(Reply::new(sentence!("aliases-saved-alias", alias = shown(call, &name, &alias, 1_000)))
        .lines(warning))
}

async fn list(call: &Call<'_>, page: Page) -> Outcome {
    if call.community.aliases.is_empty() {
        return Ok(Reply::new(sentence!(
            "aliases-no-aliases-try",
            example = call.to_type("alias add attack 1d20+5 && 2d6+3")
        )));
    }
    page.of(
        call,
        &text!("aliases-title"),
        call.community.aliases.iter().collect(),
        |(name, alias)| sentence!("aliases-list-row", alias = shown(call, name, alias, 80)),
    )
}

async fn remove(call: &Call<'_>, name: Word) -> Outcome {
    let name = stored_name(call, &name);
    let was_there =
        call.remove_from_community(|entries| entries.aliases.remove(&name).is_some()).await?;
    let alias = call.community.aliases.get(&name).filter(|_| was_there).ok_or_else(|| {
        Refusal::new(sentence!(
            "aliases-no-alias-named-see",
            name = clip(&name, 40),
            list = call.to_type("alias list")
        ))
    })?;
    Ok(Reply::new(sentence!("aliases-removed-alias", alias = shown(call, &name, alias, 1_000))))
}
