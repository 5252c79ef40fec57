//! `!init`, `!hp` with its kin, and `!cond`: a channel's fight.

mod handle;
mod parse;
mod view;

use dicebot_framework::{
    Call, Command, OptionalText, Param, Refusal, Suggestion, Task, Text, Word, form,
};
use dicebot_locales::lazy_text;
use dicebot_services::fights::{LoadedFight, has_fight};
use dicebot_services::sheets;
use handle::{
    acting, action_cards, conditions, hit_points, link, members, newcomers, order, turns,
};

const PAGE: Param<Option<Word>> = Param::new("page", lazy_text!("commands-fights-hint-page"));
const MONSTERS: Param<Text> = Param::new("who", lazy_text!("commands-fights-hint-monsters"));
const INITIATIVE: Param<OptionalText> =
    Param::new("initiative", lazy_text!("commands-fights-hint-initiative"));
const CHANGES: Param<Text> = Param::new("changes", lazy_text!("commands-fights-hint-changes"))
    .completed_by(|call, typing| Box::pin(suggestions(call, typing.text)));
const WHO: Param<OptionalText> = Param::new("who", lazy_text!("commands-fights-hint-who"))
    .completed_by(|call, typing| Box::pin(suggestions(call, typing.text)));
const CHANGE: Param<OptionalText> = Param::new("change", lazy_text!("commands-fights-hint-change"))
    .completed_by(|call, typing| Box::pin(suggestions(call, typing.text)));
const CONDITION: Param<Text> =
    Param::new("condition", lazy_text!("commands-fights-hint-condition"))
        .completed_by(|call, typing| Box::pin(suggestions(call, typing.text)));
const AMOUNT: Param<Text> = Param::new("amount", lazy_text!("commands-fights-hint-amount"))
    .completed_by(|call, typing| Box::pin(suggestions(call, typing.text)));
const TEMPORARY_AMOUNT: Param<OptionalText> =
    Param::new("amount", lazy_text!("commands-fights-hint-temporary-amount"))
        .completed_by(|call, typing| Box::pin(suggestions(call, typing.text)));
const OPENING: Param<OptionalText> =
    Param::new("order", lazy_text!("commands-fights-hint-opening"));
const ORDER: Param<Text> = Param::new("order", lazy_text!("commands-fights-hint-order"));
const ACTION: Param<Text> = Param::new("action", lazy_text!("commands-fights-hint-action"))
    .completed_by(|call, typing| Box::pin(acting::suggestions(call, typing.text)));
const CHANNEL: Param<Word> = Param::new("channel", lazy_text!("commands-fights-hint-channel"));
const STAT: Param<Text> = Param::new("stat", lazy_text!("commands-fights-hint-stat"));
const AFTER: Param<OptionalText> = Param::new("after", lazy_text!("commands-fights-hint-after"))
    .completed_by(|call, typing| Box::pin(suggestions(call, typing.text)));
const TARGETS: Param<OptionalText> = Param::new("who", lazy_text!("commands-fights-hint-targets"))
    .completed_by(|call, typing| Box::pin(suggestions(call, typing.text)));
const EDGES: Param<Text> = Param::new("edges", lazy_text!("commands-fights-hint-edges"));
const DRAWER: Param<OptionalText> = Param::new("who", lazy_text!("commands-fights-hint-drawer"))
    .completed_by(|call, typing| Box::pin(suggestions(call, typing.text)));

pub static INIT: Command = Command::new(
    "init",
    lazy_text!("commands-init"),
    &[
        form!(Shows, "list", lazy_text!("commands-init-list"), turns::list(PAGE))
            .also(&["show", "summary"]),
        form!(Plays, "add", lazy_text!("commands-init-add"), newcomers::add(MONSTERS))
            .also(&["madd"])
            .always_answered(),
        form!(Plays, "join", lazy_text!("commands-init-join"), newcomers::join(INITIATIVE))
            .always_answered(),
        form!(Plays, "next", lazy_text!("commands-init-next"), turns::next()).also(&["n"]),
        form!(Plays, "attack", lazy_text!("commands-init-attack"), acting::attack(ACTION))
            .also(&["a", "action", "cast"]),
        form!(Plays, "check", lazy_text!("commands-init-check"), acting::roll(STAT)).also(&["c"]),
        form!(Plays, "save", lazy_text!("commands-init-save"), acting::roll(STAT)).also(&["s"]),
        form!(Decides, "delay", lazy_text!("commands-init-delay"), order::delay(AFTER)),
        form!(Decides, "order", lazy_text!("commands-init-order"), order::choose(ORDER)),
        form!(Edits, "link", lazy_text!("commands-init-link"), link::link(CHANNEL)),
        form!(Decides, "confirm", lazy_text!("commands-init-confirm"), acting::confirm(TARGETS)),
        form!(Decides, "reject", lazy_text!("commands-init-reject"), acting::reject(TARGETS)),
        form!(Decides, "prev", lazy_text!("commands-init-prev"), turns::prev())
            .also(&["previous", "p", "back"]),
        form!(Decides, "set", lazy_text!("commands-init-set"), members::set(CHANGES)),
        form!(Decides, "rm", lazy_text!("commands-init-rm"), members::remove(WHO))
            .also(&["remove", "leave"]),
        form!(Decides, "undo", lazy_text!("commands-init-undo"), turns::undo()),
        form!(Decides, "begin", lazy_text!("commands-init-begin"), turns::begin(OPENING))
            .also(&["start"])
            .always_answered(),
        form!(Decides, "end", lazy_text!("commands-init-end"), turns::end()),
        form!(Edits, "hp", lazy_text!("commands-init-hp"), hit_points::hp(CHANGE)),
        form!(Decides, "cards", lazy_text!("commands-init-cards"), action_cards::cards())
            .always_answered(),
        form!(Decides, "edges", lazy_text!("commands-init-edges"), action_cards::edges(EDGES)),
        form!(Decides, "redraw", lazy_text!("commands-init-redraw"), action_cards::redraw(DRAWER)),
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

pub static HP: Command =
    Command::new("hp", lazy_text!("commands-hp"), &[form!(Edits, hit_points::hp(CHANGE))])
        .about(Task::Characters)
        .taking_sign()
        .translated_as(lazy_text!("language-hp-words"))
        .sharing(&["hp"], |call| Box::pin(has_hit_points(call)));

pub static DAMAGE: Command = Command::new(
    "damage",
    lazy_text!("commands-damage"),
    &[form!(Edits, hit_points::damage(AMOUNT))],
)
.also(&["dmg"])
.about(Task::Characters)
.yielding_to_stats()
.sharing(&["damage", "dmg"], |call| Box::pin(has_hit_points(call)));

pub static HEAL: Command =
    Command::new("heal", lazy_text!("commands-heal"), &[form!(Edits, hit_points::heal(AMOUNT))])
        .about(Task::Characters)
        .yielding_to_stats()
        .sharing(&["heal"], |call| Box::pin(has_hit_points(call)));

pub static TEMPORARY: Command = Command::new(
    "thp",
    lazy_text!("commands-thp"),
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

pub static COND: Command =
    Command::new("cond", lazy_text!("commands-cond"), &[form!(Plays, conditions::cond(CONDITION))])
        .also(&["condition"])
        .about(Task::Characters);

/// Suggests what has been typed so far, and the combatants' names.
async fn suggestions(call: &Call<'_>, typed: &str) -> Vec<Suggestion> {
    let loaded = LoadedFight::find(call).await.ok().flatten();
    let combatants = loaded.iter().flat_map(|loaded| loaded.fight.combatants());
    let names = combatants.map(|combatant| combatant.name.clone());
    [typed.to_owned()].into_iter().chain(names).map(Suggestion::from).collect()
}
