//! The machinery of commands: how one is declared, found, given its arguments and run. It knows no
//! command; [`Commands`] hands it the list.

mod arguments;
mod budget;
mod button_id;
mod call;
mod declaration;
mod dialect;
mod dispatch;
mod lines;
mod near_miss;
mod offers;
mod page;
mod params;
mod parsing;
mod prose;
mod questions;
mod refusal;
mod roll_errors;
mod rolling;
pub mod router;
pub mod settings;
mod task;

pub use arguments::Arguments;
pub use budget::Spent;
pub use call::Call;
pub use declaration::{Command, Commands, Effect, Form, Rights};
pub use dialect::Dialect;
pub use dispatch::{Answer, SPELLED_OUT, Target, answer, complete, resolve, until_saved};
pub use offers::Offered;
pub use page::{PAGE, Page};
pub use params::{
    Argument, Attachment, Mention, Offers, OptionalText, Param, ParamSpec, RoleMention, RollText,
    Shape, Suggestion, Text, Typing, Word,
};
pub use parsing::has_dice;
pub use prose::answer_prose;
pub use refusal::{Outcome, Refusal};
pub use task::Task;
