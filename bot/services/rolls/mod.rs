//! A roll as a reply, in either style, and as it is stored.

mod before;
mod classic;
mod dice;
pub mod last_roll;
mod layout;
mod origin;
mod past_roll;
mod reply;
mod rolled;
mod text;
mod working;

pub use before::Before;
pub use dice::face;
pub use layout::Layout;
pub use origin::{Origin, shown_purpose};
pub use past_roll::past_roll;
pub use reply::{present, summary};
pub use rolled::{Readers, Rolled};
