//! What can be wrong in a pack.

#![expect(missing_docs, reason = "Each variant's sentence describes it.")]

/// A mistake in a pack, and where it is.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("key {}: {mistake}", key.join("."))]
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
    #[error("a roll needs a keyword or a short word")]
    NoKeyword,
    #[error("write \"{0}\" in lower case, with no space around it")]
    WordNotPlain(String),
    #[error("no argument has the word {0}")]
    UnknownCode(String),
    #[error("the roll has no such keyword")]
    UnknownPresetKeyword,
    #[error("the roll has no such argument")]
    UnknownPresetArgument,
    #[error("a roll has at most {0}")]
    TooManySteps(usize),
    #[error("a roll has 1 to {0}")]
    OutcomeCount(usize),
    #[error("each outcome needs a when, but for the last, which has none")]
    MisplacedWhen,

    #[error(transparent)]
    KeysOfOtherKind(ArgumentKeys),
    #[error("nobody could type this: give it a position or its words")]
    UntypableArgument,
    #[error("this cannot be told from {0}")]
    AmbiguousArgument(String),

    #[error("write a step as NAME = FORMULA")]
    StepWithoutName,
    #[error("\"{0}\" is no name: use letters, digits and _")]
    BadName(String),
    #[error("{0} means something else in a formula")]
    ReservedName(String),
    #[error("the name {0} is taken")]
    NameTaken(String),
    #[error("no argument or earlier step is named {0}")]
    UnknownName(String),
    #[error("no argument is named {0}")]
    UnknownArgument(String),
    #[error("no earlier step named {0} rolls dice")]
    UnknownPool(String),
    #[error("there is no function named {0}")]
    UnknownFunction(String),

    #[error("a formula has at most {0} bytes; split it into steps")]
    FormulaTooLong(usize),
    #[error("this nests more than {0} deep")]
    TooDeep(usize),
    #[error("expected {expected} at \"{found}\"")]
    Unexpected { expected: FormulaPart, found: String },
    #[error("expected {0} at the end")]
    EndsEarly(FormulaPart),
    #[error("roll the dice that other dice depend on in a step of their own")]
    DiceWithinDice,
    #[error("this cannot roll dice; give them a step")]
    DiceOutsideStep,
    #[error("{0} is more than dice, so it cannot be looked into")]
    MeasureOfArithmetic(String),
    #[error("work out what {0} is compared with in a step before it")]
    BoundAfterPool(String),
    #[error("{0} needs faces, and a symbol")]
    NoSymbols(String),

    #[error("a {{ is never closed")]
    UnclosedBrace,
    #[error("a text cannot roll dice; give them a step")]
    DiceInText,
    #[error("write the word for one and for many: {{total|hit|hits}}")]
    MissingPlural,
}

/// Keys that only some kinds of argument have, as the mistake of giving them to another kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ArgumentKeys {
    #[error("this kind of argument has no position or after")]
    Position,
    #[error("this kind of argument has no stat, alone or one_of")]
    Stat,
    #[error("this kind of argument has no words")]
    Words,
    #[error("this kind of argument has no up or down")]
    UpOrDown,
    #[error("this kind of argument has no choices")]
    Choices,
}

/// What a formula needs at the point where it goes wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum FormulaPart {
    /// A sign or keyword of the formula language, such as `)` or `then`.
    #[error("{0}")]
    Token(&'static str),
    #[error("an operator, or after dice a word such as keep 2 or explode 6,")]
    Operator,
    #[error("a number, a name or a bracket")]
    Value,
    #[error("a colour")]
    Colour,
    #[error("a test, such as >= 8")]
    Test,
    #[error("a symbol, such as 'S'")]
    Symbol,
}
