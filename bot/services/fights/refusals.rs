//! Why a command of a fight changed nothing, and what to type instead.

use crate::sheets::view::{conditions, value_problem};
use dicebot_chat::reply::{clip, code, with_digit_groups};
use dicebot_chat::sentence;
use dicebot_chat::typed::Question;
use dicebot_framework::{Call, Refusal};
use dicebot_locales::text;
use dicebot_tabletop::deck::PlayingCard;
use dicebot_tabletop::fight::{
    Combatant, Error, Fight, MOST_COMBATANTS, MOST_COMBATANTS_UNDONE, MOST_STAT_BYTES, MOST_UNDONE,
};
use dicebot_tabletop::sheet::{CounterError, LONGEST_NAME, ValueError};

use super::order::names_at;
use super::targets::{self, TargetError};

/// Gives the function that puts a fight's errors into words.
pub fn explain<'a>(call: &'a Call<'_>) -> impl Fn(Error) -> Refusal + 'a {
    move |error| refusal(call, error)
}

fn refusal(call: &Call<'_>, error: Error) -> Refusal {
    let typed = |command: &str| call.to_type(command);
    Refusal::new(match error {
        Error::Empty => sentence!(
            "fights-nobody-fight-yet-type",
            join = typed("init join"),
            add = typed("init add Goblin +2")
        ),
        Error::NotStarted => {
            sentence!("fights-no-turn-has-been", next = typed("init next"))
        }
        Error::RoundIsDealt => {
            sentence!("fights-rounds-cards-dealt-take", undo = typed("init undo"))
        }
        Error::NothingToUndo => sentence!(
            "fights-fight-has-no-change",
            MOST_UNDONE,
            most = with_digit_groups(MOST_COMBATANTS_UNDONE)
        ),
        Error::NoNewcomers => return call.misuse(text!("fights-add-least-one")),
        Error::Full { room } => {
            sentence!("fights-fight-holds-most-room", MOST_COMBATANTS, room)
        }
        Error::TooManyStats => {
            sentence!("fights-monsters-one-fight-have", most = with_digit_groups(MOST_STAT_BYTES))
        }
        Error::NobodyLater => {
            sentence!("fights-delay-until-after-someone")
        }
        Error::NoCards => sentence!("fights-needs-cards", cards = typed("init cards")),
        Error::HasCardsAlready => {
            sentence!("fights-has-cards-already", next = typed("init next"))
        }
        Error::TooLateForCards => sentence!(
            "fights-cards-chosen-before-first",
            end = typed("init end"),
            cards = typed("init cards")
        ),
        Error::TooFewCards => sentence!(
            "fights-deck-has-only-cards",
            count = PlayingCard::COUNT,
            add = typed("init add 20 Orc group")
        ),
        Error::AllCardsHeld => sentence!("fights-every-card-someones-hand"),
        Error::TooLateToRedraw => {
            sentence!("fights-new-card-drawn-after")
        }
        Error::Roller(error) => return error.into(),
    })
}

/// Says why no combatants were found for a command whose words are `typed`.
pub fn target(call: &Call<'_>, fight: &Fight, error: TargetError, typed: &str) -> Refusal {
    match error {
        TargetError::NoName => call.misuse(text!("fights-say-who")),
        TargetError::NoOwn => call.misuse(text!("fights-no-own-combatant")),
        TargetError::SeveralOwn(own) => {
            call.misuse(text!("fights-say-which", names = names_at(fight, &own)))
        }
        TargetError::Unknown { name, .. } if fight.is_party => {
            Refusal::new(sentence!("fights-no-fight-nobody-plays", name = clip(&name, 40)))
        }
        TargetError::Unknown { name, among } => {
            let name = clip(&name, 40);
            match targets::corrected(fight, &among, typed) {
                Some((_, offer)) => {
                    call.ask(Question::new(text!("fights-nobody-fight-named", name), [offer]))
                }
                None => Refusal::new(sentence!(
                    "fights-nobody-fight-named-see",
                    name,
                    list = call.to_type("init list")
                )),
            }
        }
        TargetError::Ambiguous { name, places } => {
            let mut names = Vec::from_iter(places.into_iter().map(|at| &*fight[at].name));
            names.sort_unstable();
            let (name, names) = (clip(&name, 40), clip(&names.join(", "), 150));
            Refusal::new(sentence!(
                "fights-could-type-more-name",
                name,
                names,
                all = code(format!("{name}*"))
            ))
        }
    }
}

/// What only someone who runs the fight may do. A name is that of a combatant whom they do not play.
#[derive(Clone, Copy)]
pub enum Restricted<'a> {
    Run,
    Start,
    EndTurn(&'a str),
    GoBack,
    Add,
    Change(&'a str),
    ActFor(&'a str),
    ChooseOrder,
    Confirm,
    Link,
    Undo,
    End,
}

pub fn restricted(
    call: &Call<'_>,
    fight: &Fight,
    wanted: Restricted<'_>,
    has_game_master: bool,
) -> Refusal {
    let who = match (fight.is_party, fight.opener.is_some() && !has_game_master) {
        (true, _) => "master",
        (_, true) => "opener",
        _ => "manager",
    };
    let refusal = Refusal::new(match wanted {
        Restricted::Run => sentence!("fights-running-fight", who),
        Restricted::Start => sentence!("fights-starting-fight", who),
        Restricted::EndTurn(name) => sentence!("fights-ending-turn", name, who),
        Restricted::GoBack => sentence!("fights-going-back-turn", who),
        Restricted::Add => sentence!("fights-adding-others", who),
        Restricted::Change(name) => sentence!("fights-changing-name-is-for-who", name, who),
        Restricted::ActFor(name) => sentence!("fights-acting-for-name-is-for", name, who),
        Restricted::ChooseOrder => sentence!("fights-choosing-order", who),
        Restricted::Confirm => sentence!("fights-confirming-rejecting-hit", who),
        Restricted::Link => sentence!("fights-sharing-fight", who),
        Restricted::Undo => sentence!("fights-taking-change-back", who),
        Restricted::End => sentence!("fights-ending-fight", who),
    });
    let set = call.to_type("gm set @NAME");
    match fight.awaits_opener() && !fight.is_party {
        _ if has_game_master => refusal,
        true => refusal.line(sentence!(
            "fights-manager-names-one-whoever",
            set,
            begin = call.to_type("init begin")
        )),
        false => refusal.line(sentence!("fights-manager-names-one", set)),
    }
}

pub fn with_how_to_join(call: &Call<'_>, fight: &Fight, refusal: Refusal) -> Refusal {
    let how = sentence!("fights-take-part-yourself", join = call.to_type("init join"));
    if fight.played_by(&call.request.person.id).is_empty() { refusal.line(how) } else { refusal }
}

pub fn no_fight(call: &Call<'_>) -> Refusal {
    let [add, join] = ["init add 3 Goblin +2 hp 7", "init join"].map(|typed| call.to_type(typed));
    Refusal::new(sentence!("fights-no-fight-open-one", add, join))
}

pub fn fight_is_on(call: &Call<'_>) -> Refusal {
    Refusal::new(sentence!(
        "fights-fight-on-already-goes",
        next = call.to_type("init next"),
        end = call.to_type("init end")
    ))
}

pub fn order_is_from_cards(call: &Call<'_>) -> Refusal {
    Refusal::new(sentence!("fights-order-is-from-cards", redraw = call.to_type("init redraw NAME")))
}

pub fn has_joined(call: &Call<'_>, fight: &Fight, combatant: &Combatant) -> Refusal {
    let Combatant { name, initiative, .. } = combatant;
    Refusal::new(match fight.has_cards() {
        true => sentence!("fights-fight-already", name),
        false => sentence!(
            "fights-fight-already-on-change",
            name,
            initiative,
            set = call.to_type(&format!("init set {name} =12"))
        ),
    })
}

pub fn invalid_name(call: &Call<'_>, name: &str) -> Refusal {
    let refusal = Refusal::new(match &*clip(name, 40) {
        "" => text!("fights-name-is-missing"),
        name => text!("fights-will-not-do-name", name, LONGEST_NAME),
    });
    refusal.line(sentence!("fights-write-like", add = call.to_type("init add 6 Goblin +2 hp 11")))
}

pub fn invalid_condition(call: &Call<'_>) -> Refusal {
    call.misuse(text!("fights-no-condition-name-starts", LONGEST_NAME))
}

pub fn no_such_condition(fight: &Fight, places: &[usize], name: &str) -> Refusal {
    let whose = names_at(fight, places);
    Refusal::new(match conditions(&fight.conditions_of(places[0])) {
        Some(held) => text!("fights-no-end-only", whose, name = clip(name, 40), held),
        None => text!("fights-no-condition-end", whose),
    })
}

pub fn bad_hit_points(error: CounterError) -> Refusal {
    let problem = value_problem(ValueError::Counter(error));
    Refusal::new(text!("fights-those-hit-points-will", problem))
}

pub fn would_show_hidden(fight: &Fight, hidden: &[usize], shown: &[usize]) -> Refusal {
    let [hidden, shown] = [hidden, shown].map(|places| names_at(fight, places));
    Refusal::new(text!("fights-not-changed-would-show", shown, hidden))
}
