//! A command's parameters, and the types of their values.

use std::marker::PhantomData;
use std::ops::Deref;

use dicebot_chat::identity::Person;
use dicebot_chat::reply::clip;
use dicebot_chat::request::Attached;
use dicebot_chat::words::{unfenced, unquoted};
use dicebot_locales::{LazyText, text};
use dicebot_store::bulk;
use futures_util::future::BoxFuture;

use super::{Arguments, Call, Refusal};

/// A parameter whose value is a `T`. It is optional if that is an `Option`.
pub struct Param<T> {
    pub spec: ParamSpec,
    value: PhantomData<T>,
}

/// What a platform and the help need to know of a parameter.
#[derive(Clone, Copy)]
pub struct ParamSpec {
    pub name: &'static str,
    pub hint: LazyText,
    pub shape: Shape,
    pub is_required: bool,
    pub offers: Offers,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// One word, or several in quotes.
    Word,
    /// The rest of the command.
    Rest,
    /// `@NAME`. Where it is the only parameter, the `@` may be left out.
    Person,
    /// A role, in a slash command. In a typed command, a role is a word like any other.
    Role,
    /// `true` or `false`, which only a slash command can have.
    Flag,
    /// An attachment, which the venue fetches.
    File,
}

/// What a platform with forms can offer to pick from.
#[derive(Clone, Copy)]
pub enum Offers {
    Nothing,
    /// A fixed list of at most 25 values.
    Choices(&'static [&'static str]),
    /// Candidates, of which those that contain what has been typed are shown.
    Completion(Complete),
}

type Complete = for<'a> fn(&'a Call<'a>, &'a Typing<'a>) -> BoxFuture<'a, Vec<Suggestion>>;

/// A form that is being filled in.
pub struct Typing<'a> {
    /// What stands in the parameter that is being completed.
    pub text: &'a str,
    pub arguments: Arguments<'a>,
}

pub struct Suggestion {
    pub label: String,
    pub value: String,
}

impl<T: Into<String>> From<T> for Suggestion {
    fn from(value: T) -> Self {
        let value = value.into();
        Self { label: value.clone(), value }
    }
}

impl<T: Argument> Param<T> {
    pub const fn new(name: &'static str, hint: LazyText) -> Self {
        let (shape, is_required) = (T::SHAPE, T::IS_REQUIRED);
        let spec = ParamSpec { name, hint, shape, is_required, offers: Offers::Nothing };
        Self { spec, value: PhantomData }
    }

    pub const fn choices(mut self, choices: &'static [&'static str]) -> Self {
        self.spec.offers = Offers::Choices(choices);
        self
    }

    pub const fn completed_by(mut self, complete: Complete) -> Self {
        self.spec.offers = Offers::Completion(complete);
        self
    }

    pub fn read(&self, call: &Call<'_>, arguments: &Arguments<'_>) -> Result<T, Refusal> {
        T::read(call, arguments.typed(&self.spec))
    }
}

/// A type that a parameter can have.
pub trait Argument: Sized {
    const SHAPE: Shape;
    const IS_REQUIRED: bool = true;

    /// Reads the value. `typed` is empty only for a parameter that is not required.
    fn read(call: &Call<'_>, typed: &str) -> Result<Self, Refusal>;
}

impl<T: Argument> Argument for Option<T> {
    const SHAPE: Shape = T::SHAPE;
    const IS_REQUIRED: bool = false;

    fn read(call: &Call<'_>, typed: &str) -> Result<Self, Refusal> {
        (!typed.is_empty()).then(|| T::read(call, typed)).transpose()
    }
}

/// One word, or what a pair of quotes holds.
pub struct Word {
    text: String,
    pub is_quoted: bool,
}

impl Argument for Word {
    const SHAPE: Shape = Shape::Word;

    fn read(_: &Call<'_>, typed: &str) -> Result<Self, Refusal> {
        let inside = unquoted(typed);
        Ok(Self { is_quoted: inside.is_some(), text: inside.unwrap_or_else(|| typed.to_owned()) })
    }
}

impl Deref for Word {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

/// The rest of the command, as it was typed.
pub struct Text(pub String);

impl Argument for Text {
    const SHAPE: Shape = Shape::Rest;

    fn read(_: &Call<'_>, typed: &str) -> Result<Self, Refusal> {
        Ok(Self(typed.to_owned()))
    }
}

/// The rest of the command, which may be empty.
pub struct OptionalText(pub String);

impl Argument for OptionalText {
    const SHAPE: Shape = Shape::Rest;
    const IS_REQUIRED: bool = false;

    fn read(_: &Call<'_>, typed: &str) -> Result<Self, Refusal> {
        Ok(Self(typed.to_owned()))
    }
}

/// A roll inside another command, without backticks or a second prefix.
pub struct RollText(pub String);

impl Argument for RollText {
    const SHAPE: Shape = Shape::Rest;

    fn read(call: &Call<'_>, typed: &str) -> Result<Self, Refusal> {
        Ok(Self(call.settings.prefix.dropped_from(unfenced(typed).unwrap_or(typed)).to_owned()))
    }
}

/// Someone's name, as it was typed.
pub struct Mention(pub String);

impl Argument for Mention {
    const SHAPE: Shape = Shape::Person;

    fn read(_: &Call<'_>, typed: &str) -> Result<Self, Refusal> {
        Ok(Self(typed.to_owned()))
    }
}

impl Mention {
    pub async fn find(&self, call: &Call<'_>) -> Result<Person, Refusal> {
        let name = self.0.trim_start_matches('@').trim_end_matches([',', ':']);
        call.request.venue.find_person(name).await.ok_or_else(|| {
            let name = clip(name, 40);
            Refusal::new(text!("general-cannot-find-mention-them", name))
        })
    }
}

/// A role, as [`Venue::find_role`](dicebot_chat::request::Venue::find_role) takes it.
pub struct RoleMention(pub String);

impl Argument for RoleMention {
    const SHAPE: Shape = Shape::Role;

    fn read(_: &Call<'_>, typed: &str) -> Result<Self, Refusal> {
        Ok(Self(typed.to_owned()))
    }
}

impl Argument for bool {
    const SHAPE: Shape = Shape::Flag;

    fn read(_: &Call<'_>, typed: &str) -> Result<Self, Refusal> {
        Ok(typed == "true")
    }
}

/// The file that came with the request, if one did.
pub struct Attachment;

impl Argument for Attachment {
    const SHAPE: Shape = Shape::File;
    const IS_REQUIRED: bool = false;

    fn read(_: &Call<'_>, _: &str) -> Result<Self, Refusal> {
        Ok(Self)
    }
}

impl Attachment {
    pub async fn fetch(&self, call: &Call<'_>) -> anyhow::Result<Option<Attached>> {
        let file = call.request.venue.attachment().await?;
        let charged = bulk::charge(file.as_ref().map_or(0, |file| file.content.len())).await;
        charged.map_err(|_| anyhow::anyhow!(text!("general-file-after-too-much-read")))?;
        Ok(file)
    }
}
