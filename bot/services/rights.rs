//! Who may do what at a table. Every right that not everyone has is decided here, but for editing a
//! community's settings, which a command declares.

use dicebot_chat::identity::{Author, Id};
use dicebot_framework::{Call, Refusal};
use dicebot_locales::text;

use super::game_masters;

#[derive(Clone, Copy)]
pub enum Right<'a> {
    /// The right to change all of a fight and to see its hidden numbers. The opener has it only
    /// while no game master is named, or any member could get it by typing first.
    RunFight { opener: Option<&'a Id> },
    /// The right to end a log, or to take a deck's cards out of other people's hands.
    PutAway { starter: Option<&'a Id> },
    /// The right to read and change the sheets that are played in the channel.
    PlayedSheets,
    /// The right to see and change the monsters that are kept for fights.
    Monsters,
}

#[derive(PartialEq)]
enum Verdict {
    Allowed,
    CallerMayNot,
    /// The caller has the right, but the command comes from an alias or a panel whose author has not.
    AuthorMayNot,
}

/// Whether the running command has `right`.
pub async fn allows(call: &Call<'_>, right: Right<'_>) -> Result<bool, Refusal> {
    Ok(verdict(call, right).await? == Verdict::Allowed)
}

/// Refuses a command that lacks `right`. If the caller lacks it, `refusal` says who has it.
pub async fn ensure(
    call: &Call<'_>,
    right: Right<'_>,
    refusal: impl Future<Output = Refusal>,
) -> Result<(), Refusal> {
    match verdict(call, right).await? {
        Verdict::Allowed => Ok(()),
        Verdict::CallerMayNot => Err(refusal.await),
        Verdict::AuthorMayNot => Err(Refusal::new(text!("masters-nothing-was-done-button"))),
    }
}

async fn verdict(call: &Call<'_>, right: Right<'_>) -> Result<Verdict, Refusal> {
    let (caller, masters) = (&call.request.person.id, game_masters::here(call).await?);
    let (starter, managers_may) = match right {
        Right::RunFight { opener } => (opener.filter(|_| masters.is_empty()), true),
        Right::PutAway { starter } => (starter, true),
        Right::PlayedSheets => (None, false),
        Right::Monsters => (None, true),
    };
    let holds =
        |person: &Id| starter == Some(person) || masters.iter().any(|master| master.has(person));
    // The platform is asked last, as that takes longest.
    if !(holds(caller) || (managers_may && call.is_manager().await?)) {
        return Ok(Verdict::CallerMayNot);
    }
    let author_may = |author: &Author| match author {
        // A manager could name themselves as a game master.
        Author::Manager => true,
        Author::Member(person) => person == caller || holds(person),
        Author::Unknown => false,
    };
    Ok(if call.authors.iter().all(author_may) { Verdict::Allowed } else { Verdict::AuthorMayNot })
}
