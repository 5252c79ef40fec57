//! `!var`: personal numbers for `${name}`.

use diceparser::Number;

use crate::framework::{
    Call, Command, Outcome, PAGE, Page, Param, Refusal, Suggestion, Task, Word, form,
};
use crate::reply::{Audience, Line, Reply, clip};
use crate::store::Kind;
use crate::words::MINUS_SIGNS;

const NAME: Param<Word> = Param::new("name", "a name such as edge").completed_by(|call, typing| {
    let known = [typing.text].into_iter().chain(call.person.variables.keys().map(|it| &**it));
    Box::pin(std::future::ready(known.map(Suggestion::from).collect()))
});
const NUMBER: Param<Word> = Param::new("number", "a number such as 3 or -1");

pub static VAR: Command = Command::new(
    "var",
    "Keep your own numbers, for rolls such as 1d20+${edge}",
    &[
        form!(Shows, "list", "Show your variables", list(PAGE)).shown_to(Audience::Private),
        form!(Edits, "set", "Store a number", set(NAME, NUMBER)).shown_to(Audience::Private),
        form!(Edits, "rm", "Delete a variable", remove(NAME)).shown_to(Audience::Private),
    ],
)
.reserved()
.about(Task::Shortcuts);

/// `edge`, also when typed as `${edge}`.
fn without_braces(name: &str) -> &str {
    name.trim_start_matches(['$', '{']).trim_end_matches('}')
}

async fn list(call: &Call<'_>, page: Page) -> Outcome {
    if call.person.variables.is_empty() {
        let example = call.typed("var set edge 3");
        return Ok(Reply::new(Line::from("You have no variables. Try ").code(example)));
    }
    let line =
        |(name, value)| Line::from("• ").code(format!("${{{name}}}")).text(format!(" = {value}"));
    page.of(call, "Your variables", call.person.variables.iter().collect(), line)
}

async fn set(call: &Call<'_>, name: Word, number: Word) -> Outcome {
    let (name, typed) = (without_braces(&name), number.replace(MINUS_SIGNS, "-"));
    call.check_name(name)?;
    let number = Some(&typed)
        .filter(|typed| typed.len() <= 40)
        .and_then(|typed| typed.parse::<Number>().ok());
    let number = number.ok_or_else(|| {
        call.misuse(&format!("{} is not a number such as 3, -1 or 2.5", clip(&typed, 30)))
    })?;
    if !call.app.store.set_entry(&call.request.person.id, Kind::Variable, name, &typed).await? {
        let cause =
            format!("You have {} variables, which is the limit. Free one with ", Kind::MOST);
        return Err(Refusal::new(Line::from(cause).code(call.typed("var rm NAME"))));
    }
    let line = Line::default().code(format!("${{{name}}}")).text(" is now ");
    Ok(Reply::new(line.bold(number.to_string()).text(".")))
}

async fn remove(call: &Call<'_>, name: Word) -> Outcome {
    let name = without_braces(&name);
    if !call.remove_entry(Kind::Variable, name).await? {
        return Err(Refusal::new(
            Line::from(format!("You have no variable named {}. See ", clip(name, 40)))
                .code(call.typed("var list")),
        ));
    }
    Ok(Reply::new(Line::from("Removed ").code(format!("${{{name}}}"))))
}
