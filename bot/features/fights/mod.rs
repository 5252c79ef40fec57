//! `!init`, `!hp` with its kin, and `!cond`: a channel's fight.

mod handle;
mod parse;
mod view;

use dicebot_framework::{
    Call, Command, OptionalText, Param, Refusal, Suggestion, Task, Text, Word, form,
};
use dicebot_services::fights::{LoadedFight, has_fight};
use dicebot_services::sheets;
use handle::{
    acting, action_cards, conditions, hit_points, link, members, newcomers, order, turns,
};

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
const AMOUNT: Param<Text> = Param::new("amount", "such as 7, Goblin3 2d6 fire, or g1,g2 14 half")
    .completed_by(|call, typing| Box::pin(suggestions(call, typing.text)));
const TEMPORARY_AMOUNT: Param<OptionalText> = Param::new("amount", "such as 8, Vex 1d4+4, or =0")
    .completed_by(|call, typing| Box::pin(suggestions(call, typing.text)));
const OPENING: Param<OptionalText> = Param::new("order", "cards, lowest, or each round");
const ORDER: Param<Text> = Param::new("order", "lowest, highest, each round, or once");
const ACTION: Param<Text> = Param::new("action", "such as scimitar Vex")
    .completed_by(|call, typing| Box::pin(acting::suggestions(call, typing.text)));
const CHANNEL: Param<Word> = Param::new("channel", "such as #dice, or off");
const STAT: Param<Text> = Param::new("stat", "such as dex, or wis dc 15");
const AFTER: Param<OptionalText> = Param::new("after", "a name; else whoever is next")
    .completed_by(|call, typing| Box::pin(suggestions(call, typing.text)));
const TARGETS: Param<OptionalText> = Param::new("who", "the targets; else all")
    .completed_by(|call, typing| Box::pin(suggestions(call, typing.text)));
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
        .also(&["madd"])
        .always_answered(),
        form!(
            Plays,
            "join",
            "Join with your character: its init stat, or +3, =15 or a roll",
            newcomers::join(INITIATIVE)
        )
        .always_answered(),
        form!(Plays, "next", "End this turn, or start round 1", turns::next()).also(&["n"]),
        form!(Plays, "attack", "Act for whoever is up, as in scimitar Vex", acting::attack(ACTION))
            .also(&["a", "action", "cast"]),
        form!(Plays, "check", "Roll a check for whoever is up", acting::roll(STAT)).also(&["c"]),
        form!(Plays, "save", "Roll a save for whoever is up", acting::roll(STAT)).also(&["s"]),
        form!(Decides, "delay", "Take this turn later", order::delay(AFTER)),
        form!(Decides, "order", "Go lowest first, or roll each round", order::choose(ORDER)),
        form!(Edits, "link", "Share this fight with another channel", link::link(CHANNEL)),
        form!(Decides, "confirm", "Apply the hits that wait", acting::confirm(TARGETS)),
        form!(Decides, "reject", "Drop the hits that wait", acting::reject(TARGETS)),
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
        form!(Decides, "begin", "Open an empty fight", turns::begin(OPENING))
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
    (&["cadd", "dcadd"], "init join +3"),
    (&["effect", "cond", "condition", "note"], "cond Goblin3 prone 2"),
    (&["re"], "cond Goblin3 prone off"),
    (&["status"], "init list"),
    (&["move", "goto", "skipround", "end turn", "end my turn"], "init next"),
    (&["opt", "opts"], "init set Goblin3 =15 hp 20 hidden"),
    (&["reroll", "shuffle"], "init set Goblin* +2"),
    (&["aoo", "rc", "oc", "os"], "as Goblin2 scimitar Vex"),
    (&["thp"], "thp Goblin3 5"),
])
.sharing(&["i"], |call| Box::pin(has_fight(call)));

pub static HP: Command = Command::new(
    "hp",
    "Hurt or heal your character, or a combatant",
    &[form!(Edits, hit_points::hp(CHANGE))],
)
.about(Task::Characters)
.taking_sign()
.sharing(&["hp"], |call| Box::pin(has_hit_points(call)));

pub static DAMAGE: Command = Command::new(
    "damage",
    "Take hit points off, after any defences",
    &[form!(Edits, hit_points::damage(AMOUNT))],
)
.also(&["dmg"])
.about(Task::Characters)
.yielding_to_stats()
.sharing(&["damage", "dmg"], |call| Box::pin(has_hit_points(call)));

pub static HEAL: Command =
    Command::new("heal", "Give hit points back", &[form!(Edits, hit_points::heal(AMOUNT))])
        .about(Task::Characters)
        .yielding_to_stats()
        .sharing(&["heal"], |call| Box::pin(has_hit_points(call)));

pub static TEMPORARY: Command = Command::new(
    "thp",
    "Give temporary hit points",
    &[form!(Edits, hit_points::temporary(TEMPORARY_AMOUNT))],
)
.about(Task::Characters)
.yielding_to_stats()
.sharing(&["thp"], |call| Box::pin(has_hit_points(call)));

async fn has_hit_points(call: &Call<'_>) -> Result<bool, Refusal> {
    Ok(call.character.is_some()
        || has_fight(call).await?
        || !sheets::chosen_here(call).await?.is_empty())
}

pub static COND: Command = Command::new(
    "cond",
    "Give someone a condition, with a value, for some rounds or until it is taken off",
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
