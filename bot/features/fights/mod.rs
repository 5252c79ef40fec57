//! `!init`, `!hp` and `!cond`: a channel's fight.

mod handle;
mod loaded;
mod parse;
mod view;

use dicebot_framework::{Call, Command, OptionalText, Param, Suggestion, Task, Text, Word, form};
pub use handle::shared::notice_sheet_change;
use handle::{action_cards, conditions, hit_points, members, newcomers, turns};
use loaded::{LoadedFight, has_fight};

const PAGE: Param<Option<Word>> = Param::new("page", "which page of a large fight, from 1");
const MONSTERS: Param<Text> = Param::new("who", "such as 6 Goblin +2 hp 11 hidden, or Lair =20");
const INITIATIVE: Param<OptionalText> =
    Param::new("initiative", "+3, =15 or a roll; else your character's init");
const CHANGES: Param<Text> = Param::new("changes", "such as Goblin3 =15 hp 20 ac 13 hidden")
    .completed_by(|call, typing| Box::pin(suggestions(call, typing.text)));
const WHO: Param<OptionalText> = Param::new("who", "names, or down for all fallen monsters")
    .completed_by(|call, typing| Box::pin(suggestions(call, typing.text)));
const CHANGE: Param<OptionalText> = Param::new("change", "such as -2d6, +5, max or Goblin3 -7")
    .completed_by(|call, typing| Box::pin(suggestions(call, typing.text)));
const CONDITION: Param<Text> =
    Param::new("condition", "such as Goblin3 prone 2, or Goblin3 prone off")
        .completed_by(|call, typing| Box::pin(suggestions(call, typing.text)));
const ORDER: Param<Option<Word>> =
    Param::new("order", "cards, as in Savage Worlds").choices(&["cards"]);
const EDGES: Param<Text> =
    Param::new("edges", "such as Ace quick level headed, Ace hesitant, or Ace none");
const DRAWER: Param<OptionalText> = Param::new("who", "a name; else your own combatant")
    .completed_by(|call, typing| Box::pin(suggestions(call, typing.text)));

pub static INIT: Command = Command::new(
    "init",
    "Run a fight: the order of turns, hit points and conditions",
    &[
        form!(Shows, "list", "Show the order of turns", turns::list(PAGE))
            .also(&["show", "summary"]),
        form!(
            Plays,
            "add",
            "Add monsters, as in 6 Goblin +2 hp 11 hidden, or Lair =20",
            newcomers::add(MONSTERS)
        )
        .always_answered(),
        form!(
            Plays,
            "join",
            "Join with your character: its init stat, or +3, =15 or a roll",
            newcomers::join(INITIATIVE)
        )
        .always_answered(),
        form!(Plays, "next", "End this turn, or start round 1", turns::next()).also(&["n"]),
        form!(Decides, "prev", "Go back a turn", turns::prev()).also(&["previous", "p", "back"]),
        form!(
            Decides,
            "set",
            "Change a combatant, as in Goblin3 =15 hp 20 hidden",
            members::set(CHANGES)
        ),
        form!(
            Decides,
            "rm",
            "Take out yourself, others, or with down the fallen monsters",
            members::remove(WHO)
        )
        .also(&["remove", "leave"]),
        form!(Decides, "undo", "Take back the last change", turns::undo()),
        form!(Decides, "begin", "Open an empty fight", turns::begin(ORDER))
            .also(&["start"])
            .always_answered(),
        form!(Decides, "end", "End the fight", turns::end()),
        form!(Edits, "hp", "Hurt or heal, as in Goblin3 -7", hit_points::hp(CHANGE)),
        form!(
            Decides,
            "cards",
            "Take the order from cards, as Savage Worlds does",
            action_cards::cards()
        )
        .always_answered(),
        form!(Decides, "edges", "Say who draws more cards", action_cards::edges(EDGES)),
        form!(Decides, "redraw", "Draw another card, for a Benny", action_cards::redraw(DRAWER)),
    ],
)
.also(&["i", "initiative"])
.about(Task::Characters)
.stamping_buttons()
.with_foreign_verbs(&[
    (&["madd"], "init add 3 Goblin +2 hp 7"),
    (&["cadd", "dcadd"], "init join +3"),
    (&["effect", "cond", "condition", "note"], "cond Goblin3 prone 2"),
    (&["re"], "cond Goblin3 prone off"),
    (&["status"], "init list"),
    (&["move", "goto", "skipround", "end turn", "end my turn"], "init next"),
    (&["opt", "opts"], "init set Goblin3 =15 hp 20 hidden"),
    (&["reroll", "shuffle"], "init set Goblin* +2"),
    (&["attack", "a", "cast", "check", "c", "save", "s"], "d20+5"),
])
.sharing(&["i"], |call| Box::pin(has_fight(call)));

pub static HP: Command = Command::new(
    "hp",
    "Hurt or heal your character, or a combatant",
    &[form!(Edits, hit_points::hp(CHANGE))],
)
.about(Task::Characters)
.taking_sign()
.sharing(&["hp"], |call| {
    Box::pin(async { Ok(call.character.is_some() || has_fight(call).await?) })
});

pub static COND: Command = Command::new(
    "cond",
    "Give a combatant a condition, for some rounds or until it is taken off",
    &[form!(Plays, conditions::cond(CONDITION))],
)
.also(&["condition"])
.about(Task::Characters);

/// Suggests what has been typed so far, and the combatants' names.
async fn suggestions(call: &Call<'_>, typed: &str) -> Vec<Suggestion> {
    let loaded = LoadedFight::find(call).await.ok().flatten();
    let combatants = loaded.iter().flat_map(|loaded| loaded.fight.combatants());
    let names = combatants.map(|combatant| combatant.name.clone());
    [typed.to_owned()].into_iter().chain(names).map(Suggestion::from).collect()
}
