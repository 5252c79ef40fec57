//! What `!macro` and `!mymacro` say.

use dicebot_chat::reply::{Block, File, Line, Reply, clip, code, collapsed, joined};
use dicebot_chat::sentence;
use dicebot_chat::typed::{Question, spaced};
use dicebot_chat::words::as_word;
use dicebot_framework::{Call, Outcome, Page, Refusal, Suggestion};
use dicebot_locales::text;
use dicebot_services::notation_mark;
use dicebot_store::MacroEntry;
use diceparser::{Command, Error, Macro, Rewrite};

use super::doubts::MacroDoubt;
use super::entries::{MacroError, Merged};
use super::list::{is_personal, owner, owner_of_new, to_type};
use super::traps::Trap;

/// How many unclear macros of a paste get their question. The others are only named.
const MOST_QUESTIONS: usize = 3;
const MOST_NAMED: usize = 20;

impl From<MacroError> for Refusal {
    fn from(error: MacroError) -> Self {
        Self::new(text!("macros-nothing-was-changed", error = clip(&error.to_string(), 400)))
    }
}

/// Shows a macro as `0: K → d10e10k`, with at most `chars` characters of its command.
fn row(position: usize, entry: &MacroEntry, chars: usize) -> Line {
    let (pattern, command) =
        (code(clip(&entry.pattern, chars / 2)), code(clip(&entry.command, chars)));
    let notation = notation_mark(entry.notation);
    match entry.regex {
        true => sentence!("macros-row-with-regex", position, pattern, command, notation),
        false => sentence!("macros-row", position, pattern, command, notation),
    }
}

pub fn suggestion((position, entry): (usize, &MacroEntry)) -> Suggestion {
    let label = format!("{position}: {} → {}", clip(&entry.pattern, 30), clip(&entry.command, 50));
    Suggestion { label, value: position.to_string() }
}

pub fn list(call: &Call<'_>, page: Page, macros: Vec<MacroEntry>) -> Outcome {
    if macros.is_empty() {
        let add = to_type(call, "add atk 1d20+5");
        return Ok(Reply::new(sentence!("macros-no-macros-yet-try", add)));
    }
    let title = if is_personal(call) { text!("macros-your-macros") } else { text!("macros-title") };
    page.of(call, &title, macros.into_iter().enumerate().collect(), |(position, entry)| {
        row(position, &MacroEntry { command: collapsed(&entry.command), ..entry }, 70)
    })
}

pub fn in_full(position: usize, entry: &MacroEntry) -> Reply {
    Reply::new(sentence!("macros-macro-row", row = row(position, entry, usize::MAX)))
}

pub fn added(position: usize, entry: &MacroEntry, has_replaced: bool) -> Reply {
    Reply::new(match has_replaced {
        true => sentence!("macros-replaced-macro", row = row(position, entry, 1_000)),
        false => sentence!("macros-added-macro", row = row(position, entry, 1_000)),
    })
}

pub fn removed(call: &Call<'_>, position: usize, entry: &MacroEntry) -> Reply {
    Reply::new(sentence!("macros-removed-macro", row = row(position, entry, 200)))
        .line(sentence!("macros-get-back", undo = to_type(call, "undo")))
}

pub fn moved(position: usize, entry: &MacroEntry) -> Reply {
    Reply::new(sentence!("macros-moved-to-row", row = row(position, entry, 200)))
}

/// `left` is the number of macros after the undo, or `None` if there was nothing to undo.
pub fn undone(left: Option<usize>) -> Outcome {
    let count = left.ok_or_else(|| Refusal::new(text!("macros-no-change-undo")))?;
    Ok(Reply::new(text!("macros-last-change-undone-which", count)))
}

pub fn no_such_macro(call: &Call<'_>, id: &str) -> Refusal {
    let (id, list) = (code(clip(id, 60)), to_type(call, "list"));
    Refusal::new(sentence!("macros-no-macro-see", id, list))
}

pub fn no_such_position(call: &Call<'_>, last: usize) -> Refusal {
    call.misuse(&text!("macros-positions-go-from-0", last))
}

pub fn expansion(
    call: &Call<'_>,
    text: &str,
    steps: &[Rewrite],
    parsed: Result<Command, Error>,
) -> Reply {
    let (text, room) = (code(clip(text, 100)), call.page_size() - 1);
    let first = match steps {
        [] => sentence!("macros-starting-from-no-macro", text),
        _ => sentence!("macros-starting-from", text),
    };
    let shown = steps.iter().take(room).map(|step| {
        let (pattern, text) = (code(clip(&step.pattern, 40)), code(clip(&step.text, 100)));
        sentence!("macros-pattern-makes-text", pattern, text)
    });
    let more =
        (steps.len() > room).then(|| sentence!("macros-more-steps", count = steps.len() - room));
    Reply::new(first).lines(shown).lines(more).line(match parsed {
        Ok(roll) => sentence!("macros-would-roll", roll = code(clip(roll.text(), 300))),
        Err(error) => text!("macros-would-not-roll", message = clip(error.message(), 200)).into(),
    })
}

pub fn export(call: &Call<'_>, count: usize, json: String) -> Reply {
    let export = code(format!("dicebot macro export --owner '{}'", owner(call)));
    let by_host = sentence!("macros-cannot-send-files-my", export);
    let file = File {
        description: None,
        name: "macros.json".into(),
        is_saved: false,
        content: json.into_bytes(),
        fallback: vec![Block::Line(by_host)],
    };
    Reply { file: Some(file), ..Reply::new(text!("macros-export-has", count)) }
}

pub fn no_file(call: &Call<'_>) -> Refusal {
    let import = code(format!("dicebot macro import FILE --owner '{}'", owner_of_new(call)));
    Refusal::new(text!("macros-attach-file-command-paste"))
        .line(sentence!("macros-my-host-can-also", import))
}

pub fn summary(Merged { added, replaced }: &Merged) -> String {
    text!("macros-imported-new-replacing-one", count = added + replaced, added, replaced)
}

/// Reports an import, and names the patterns of its `unclear` macros.
pub fn imported(call: &Call<'_>, merged: &Merged, unclear: &[String]) -> Reply {
    let (summary, list) = (summary(merged), to_type(call, "list"));
    let warning = sentence!("macros-these-have-unclear-words", names = names(unclear.iter()));
    Reply::new(sentence!("macros-summary-see-list", summary, list))
        .lines((!unclear.is_empty()).then_some(warning))
}

/// Reports a paste of several macros, and asks about the `unclear` ones, which were not stored.
pub fn pasted(call: &Call<'_>, merged: &Merged, unclear: &[(String, MacroDoubt)]) -> Reply {
    let (asked, others) = unclear.split_at(unclear.len().min(MOST_QUESTIONS));
    let reply = asked.iter().fold(imported(call, merged, &[]), |reply, (pattern, doubt)| {
        let Question { unclear, offers } = question(pattern, doubt);
        let unclear =
            text!("macros-was-not-stored", pattern = clip(pattern, 40), question = unclear);
        reply.join(call.ask(Question::new(unclear, offers)).into_reply())
    });
    let warning = sentence!(
        "macros-these-unclear-too-were",
        names = names(others.iter().map(|(pattern, _)| pattern))
    );
    reply.lines((!others.is_empty()).then_some(warning))
}

fn names<'a>(patterns: impl ExactSizeIterator<Item = &'a String>) -> Line {
    let more = patterns.len().saturating_sub(MOST_NAMED);
    let names = joined(patterns.take(MOST_NAMED).map(|pattern| code(clip(pattern, 20))), ", ");
    if more == 0 { names } else { sentence!("macros-names-and-more", names, more) }
}

pub fn question(pattern: &str, doubt: &MacroDoubt) -> Question {
    match doubt {
        MacroDoubt::Name { names, offers } => {
            let [likelier, other] = names.each_ref().map(|name| clip(name, 40));
            Question::new(text!("macros-macro-named", likelier, other), offers.clone())
        }
        MacroDoubt::Roll(error) => {
            let offers = error.offers().iter().map(|roll| spaced(&[&as_word(pattern), roll]));
            Question::new(Refusal::sentence_of(error), offers)
        }
    }
}

/// Explains a trap in the macro at `position`, with the command that fixes it.
pub fn warning(call: &Call<'_>, macros: &[Macro], position: usize, trap: Trap) -> Line {
    let name = |position: usize| code(clip(macros[position].pattern(), 40));
    let move_before = |earlier: usize| to_type(call, &format!("move {position} {earlier}"));
    let new = name(position);
    match trap {
        Trap::SwallowedBy(earlier) => sentence!(
            "macros-swallowed-macro-which-applies",
            new,
            earlier,
            other = name(earlier),
            fix = move_before(earlier)
        ),
        Trap::Breaks(earlier) => sentence!(
            "macros-also-changes-what-macro",
            new,
            earlier,
            other = name(earlier),
            fix = move_before(earlier)
        ),
        Trap::ChangesRoll { from, to, narrower } => {
            let problem = sentence!(
                "macros-also-changes-plain-rolls",
                new,
                from = code(from),
                to = code(clip(&to, 60))
            );
            // The fix names the macro by its pattern, as another fix may change the numbers first.
            let rm = to_type(call, &format!("rm {}", as_word(macros[position].pattern())));
            let fix = match narrower.filter(|fix| fix.pattern().len() + fix.command().len() < 300) {
                Some(fix) => sentence!(
                    "macros-fix-longer-pattern-or-regex",
                    rm,
                    add = to_type(
                        call,
                        &format!("add {} {} True", as_word(fix.pattern()), fix.command())
                    )
                ),
                None => sentence!("macros-fix-longer-pattern", rm),
            };
            joined([problem, fix], " ")
        }
        Trap::IsCommand => sentence!("macros-one-my-commands-which", new),
        Trap::IsAlias => {
            sentence!("macros-also-alias-which-wins", new)
        }
        Trap::NeedsRegex => sentence!(
            "macros-has-which-needs-regular",
            new,
            group = code("\\1"),
            flag = code("True")
        ),
    }
}
