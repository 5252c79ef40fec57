//! What can be told of a roll without rolling it.

use diceparser::{Command, Error, Scripted};

use super::{Call, Refusal, Spent};

impl Call<'_> {
    /// Parses a roll with the caller's macros and stats. The work is paid from the message's budget.
    pub async fn parse(&self, text: &str) -> Result<Result<Command, Error>, Refusal> {
        let text = text.to_owned();
        let parsing = self.compute(move |dialect| {
            let command = dialect.context().parse(&text)?;
            let work = command.work();
            Ok(Spent(command, work))
        });
        parsing.await
    }
}

/// Whether the command rolls any dice, which shows in that it fails when it is given no faces.
pub fn has_dice(command: &Command) -> bool {
    command.roll(&mut Scripted::new([])).is_err()
}
