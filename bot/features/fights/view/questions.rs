//! What the bot says when a fight's command is unclear, or is not typed as it must be.

use dicebot_chat::reply::{any_of, clip};
use dicebot_framework::{Call, Refusal};
use dicebot_locales::{Argument, text};
use dicebot_services::sheets::view::value_problem;
use dicebot_tabletop::sheet::{MOST_ROUNDS, ValueError};

/// What is unclear about a command, with the typed words that make it so.
#[derive(Debug, thiserror::Error)]
pub enum Doubt {
    // The doubts below are about `hp`.
    #[error("{}", text!("fights-doubt-no-sign", text = clip(.0, 30)))]
    NoSign(String),
    #[error("{}", text!("fights-doubt-sign-against-word", text = clip(.0, 30)))]
    SignAgainstWord(String),
    #[error("{}", text!("fights-doubt-stat-after-dash", text = clip(.0, 30)))]
    StatAfterDash(String),
    #[error("{}", text!("fights-doubt-words-before-sign", text = clip(.0, 40)))]
    WordsBeforeSign(String),
    #[error("{}", text!("fights-doubt-second-loss", text = clip(.0, 30)))]
    SecondLoss(String),
    #[error("{}", text!("fights-doubt-dice-word", text = clip(.0, 40)))]
    DiceWord(String),
    #[error("{}", text!("fights-doubt-target", text = clip(.0, 60)))]
    Target(String),
    #[error("{}", text!("fights-doubt-own-or-other", text = clip(.0, 60)))]
    OwnOrOther(String),
    #[error("{}", text!("fights-doubt-further-target", text = clip(.0, 60)))]
    FurtherTarget(String),
    #[error("{}", text!("fights-doubt-scale-word", text = clip(.0, 40)))]
    ScaleWord(String),
    #[error("{}", text!("fights-doubt-unknown-rule", text = clip(.0, 40)))]
    UnknownRule(String),
    #[error("{}", text!("fights-doubt-two-changes"))]
    TwoChanges,
    #[error("{}", text!("fights-doubt-top-moves", text = clip(.0, 30)))]
    TopMoves(String),
    #[error("{}", text!("fights-doubt-unknown-name", text = clip(.0, 30)))]
    UnknownName(String),
    #[error("{}", text!("fights-doubt-new-top", text = clip(.0, 30)))]
    NewTop(String),
    #[error("{}", text!("fights-doubt-further-number", text = clip(.0, 30)))]
    FurtherNumber(String),
    #[error("{}", text!("fights-doubt-kind-of-damage", kinds = any_of(.0).plain()))]
    KindOfDamage(Vec<String>),

    // The doubts below are about `cond`.
    #[error("{}", text!("fights-doubt-names-last", text = clip(.0, 60)))]
    NamesLast(String),
    #[error("{}", text!("fights-doubt-name-in-condition", text = clip(.0, 40)))]
    NameInCondition(String),
    #[error("{}", text!("fights-doubt-number-in-condition", text = clip(.0, 20)))]
    NumberInCondition(String),
    #[error("{}", text!("fights-doubt-held-condition", text = .0))]
    HeldCondition(String),
    #[error("{}", text!("fights-doubt-known-condition", text = .0))]
    KnownCondition(String),

    // The doubts below are about `add`, `join` and `set`.
    #[error("{}", text!("fights-doubt-nothing-after-hp"))]
    NothingAfterHp,
    #[error("{}", text!("fights-doubt-nothing-after-ac"))]
    NothingAfterAc,
    #[error("{}", text!("fights-doubt-nothing-after-place"))]
    NothingAfterPlace,
    #[error("{}", text!("fights-doubt-unknown-flag", text = clip(.0, 30)))]
    UnknownFlag(String),
    #[error("{}", text!("fights-doubt-prose", text = clip(.0, 30)))]
    Prose(String),
    #[error("{}", text!("fights-doubt-two-kinds"))]
    TwoKinds,
    #[error("{}", text!("fights-doubt-modifier-or-count", count = .0))]
    ModifierOrCount(usize),
    #[error("{}", text!("fights-doubt-modifier-after-hit-dice", text = clip(.0, 20)))]
    ModifierAfterHitDice(String),
    #[error("{}", text!("fights-doubt-initiative-name-or-count", text = .0))]
    InitiativeNameOrCount(String),
    #[error("{}", text!("fights-doubt-initiative-or-name", text = .0))]
    InitiativeOrName(String),
    #[error("{}", text!("fights-doubt-initiative-or-hit-points", text = .0))]
    InitiativeOrHitPoints(String),
    #[error("{}", text!("fights-doubt-modifier-or-result", text = .0))]
    ModifierOrResult(String),
    #[error("{}", text!("fights-doubt-name-or-count", text = .0))]
    NameOrCount(String),
    #[error("{}", text!("fights-doubt-spare-number", text = .0))]
    SpareNumber(String),
}

impl From<Doubt> for String {
    fn from(doubt: Doubt) -> Self {
        doubt.to_string()
    }
}

/// A command that has no reading. Its refusal also shows how the command is typed.
#[derive(Debug, thiserror::Error)]
pub enum Misuse {
    #[error(
        "{}", text!("fights-misuse-unknown-order"))]
    UnknownOrder,
    #[error("{}", text!("fights-misuse-several-join"))]
    SeveralJoin,
    #[error("{}", text!("fights-misuse-several-draw"))]
    SeveralDraw,
    #[error("{}", text!("fights-misuse-count-in-set"))]
    CountInSet,
    #[error(
        "{}", text!("fights-misuse-nothing-to-set"))]
    NothingToSet,
    #[error("{}", text!("fights-misuse-no-edges"))]
    NoEdges,
    #[error("{}", text!("fights-misuse-no-amount"))]
    NoAmount,
    #[error("{}", text!("fights-misuse-two-signs"))]
    TwoSigns,
    #[error("{}", text!("fights-misuse-not-one-change"))]
    NotOneChange,
    #[error("{}", text!("fights-misuse-rounds-out-of-range", MOST_ROUNDS))]
    RoundsOutOfRange,
    #[error("{}", text!("fights-misuse-no-lasting-damage"))]
    NoLastingDamage,
    #[error("{}", text!("fights-misuse-temporary-top"))]
    TemporaryTop,
    #[error("{}", text!("fights-misuse-value", cause = value_problem(*.0)))]
    Value(ValueError),
}

impl Misuse {
    pub fn refusal(self, call: &Call<'_>) -> Refusal {
        call.misuse(self)
    }
}
