//! A roll as a reply, in either style.

mod before;
mod classic;
mod dice;
mod layout;
mod origin;
mod reply;
mod rolled;
mod text;
mod working;

pub use before::Before;
pub use dice::face;
pub use layout::Layout;
pub use origin::{Origin, shown_purpose};
pub use reply::{present, summary};
pub use rolled::{Readers, Rolled};
