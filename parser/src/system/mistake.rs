//! What can be wrong in a pack.

#![expect(missing_docs, reason = "Each variant's sentence describes it.")]

use dicebot_locales::text;

/// A mistake in a pack, and where it is.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", text!("rules-pack-error", key = key.join("."), mistake))]
pub struct PackError {
    /// The path of keys to the mistake, with a list's entries by index: `rolls`, `check`, `steps`, `2`.
    pub key: Vec<String>,
    /// What is wrong.
    pub mistake: PackMistake,
}

impl PackError {
    /// Puts `key` in front of the path.
    pub(super) fn under<const N: usize>(mut self, key: [&str; N]) -> Self {
        self.key.splice(..0, key.map(str::to_owned));
        self
    }
}

/// What is wrong at one key of a pack. A `String` is a name or word from the pack, and a `usize` is
/// the limit that was passed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PackMistake {
    #[error("{}", text!("rules-mistake-no-keyword"))]
    NoKeyword,
    #[error("{}", text!("rules-mistake-word-not-plain", text = .0))]
    WordNotPlain(String),
    #[error("{}", text!("rules-mistake-unknown-code", text = .0))]
    UnknownCode(String),
    #[error("{}", text!("rules-mistake-unknown-preset-keyword"))]
    UnknownPresetKeyword,
    #[error("{}", text!("rules-mistake-unknown-preset-argument"))]
    UnknownPresetArgument,
    #[error("{}", text!("rules-mistake-too-many-steps", count = .0))]
    TooManySteps(usize),
    #[error("{}", text!("rules-mistake-outcome-count", count = .0))]
    OutcomeCount(usize),
    #[error("{}", text!("rules-mistake-misplaced-when"))]
    MisplacedWhen,

    #[error(transparent)]
    KeysOfOtherKind(ArgumentKeys),
    #[error("{}", text!("rules-mistake-untypable-argument"))]
    UntypableArgument,
    #[error("{}", text!("rules-mistake-ambiguous-argument", text = .0))]
    AmbiguousArgument(String),

    #[error("{}", text!("rules-mistake-step-without-name"))]
    StepWithoutName,
    #[error("{}", text!("rules-mistake-bad-name", text = .0))]
    BadName(String),
    #[error("{}", text!("rules-mistake-reserved-name", text = .0))]
    ReservedName(String),
    #[error("{}", text!("rules-mistake-name-taken", text = .0))]
    NameTaken(String),
    #[error("{}", text!("rules-mistake-unknown-name", text = .0))]
    UnknownName(String),
    #[error("{}", text!("rules-mistake-unknown-argument", text = .0))]
    UnknownArgument(String),
    #[error("{}", text!("rules-mistake-unknown-pool", text = .0))]
    UnknownPool(String),
    #[error("{}", text!("rules-mistake-unknown-function", text = .0))]
    UnknownFunction(String),

    #[error("{}", text!("rules-mistake-formula-too-long", count = .0))]
    FormulaTooLong(usize),
    #[error("{}", text!("rules-mistake-too-deep", count = .0))]
    TooDeep(usize),
    #[error("{}", text!("rules-mistake-unexpected", expected, found))]
    Unexpected { expected: FormulaPart, found: String },
    #[error("{}", text!("rules-mistake-ends-early", formulapart = .0))]
    EndsEarly(FormulaPart),
    #[error("{}", text!("rules-mistake-dice-within-dice"))]
    DiceWithinDice,
    #[error("{}", text!("rules-mistake-dice-outside-step"))]
    DiceOutsideStep,
    #[error("{}", text!("rules-mistake-measure-of-arithmetic", text = .0))]
    MeasureOfArithmetic(String),
    #[error("{}", text!("rules-mistake-bound-after-pool", text = .0))]
    BoundAfterPool(String),
    #[error("{}", text!("rules-mistake-no-symbols", text = .0))]
    NoSymbols(String),

    #[error("{}", text!("rules-mistake-unclosed-brace"))]
    UnclosedBrace,
    #[error("{}", text!("rules-mistake-dice-in-text"))]
    DiceInText,
    #[error("{}", text!("rules-mistake-missing-plural"))]
    MissingPlural,
}

/// Keys that only some kinds of argument have, as the mistake of giving them to another kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ArgumentKeys {
    #[error("{}", text!("rules-keys-position"))]
    Position,
    #[error("{}", text!("rules-keys-stat"))]
    Stat,
    #[error("{}", text!("rules-keys-words"))]
    Words,
    #[error("{}", text!("rules-keys-up-or-down"))]
    UpOrDown,
    #[error("{}", text!("rules-keys-choices"))]
    Choices,
}

/// What a formula needs at the point where it goes wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum FormulaPart {
    /// A sign or keyword of the formula language, such as `)` or `then`.
    #[error("{0}")]
    Token(&'static str),
    #[error("{}", text!("rules-part-operator"))]
    Operator,
    #[error("{}", text!("rules-part-value"))]
    Value,
    #[error("{}", text!("rules-part-colour"))]
    Colour,
    #[error("{}", text!("rules-part-test"))]
    Test,
    #[error("{}", text!("rules-part-symbol"))]
    Symbol,
}
