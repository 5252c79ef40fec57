//! Asks which reading of a command was meant. A question changes nothing and draws no dice.

use dicebot_chat::reply::{Button, Line};
use dicebot_chat::typed::{Question, spaced};

use super::{Call, Offered, Refusal};

impl Call<'_> {
    /// Asks a `question` whose offers are what follows the running command's words.
    pub fn ask(&self, question: Question) -> Refusal {
        let whole = |rest: &String| spaced(&[self.command.name, self.form.verb, rest]);
        self.ask_among(question.unclear, question.offers.iter().map(whole))
    }

    /// Asks which of `commands` was meant. Each is a whole command without its prefix.
    pub fn ask_among(
        &self,
        unclear: impl Into<Line>,
        commands: impl IntoIterator<Item = String>,
    ) -> Refusal {
        let mut offers = Vec::<String>::new();
        for command in commands {
            if offers.len() < Button::MAX_IN_ROW
                && !command.contains('\n')
                && !offers.contains(&command)
            {
                offers.push(command);
            }
        }
        let has_buttons = self.can_show().buttons && self.authors.is_empty();
        Refusal::new(unclear).offering(Offered {
            buttons: offers
                .iter()
                .filter(|_| has_buttons)
                .filter_map(|command| self.answer_button(command))
                .collect(),
            ..Offered::plainly(offers.iter().map(|command| self.typed(command)))
        })
    }

    /// Passes on the parser's question about a roll within a command. `whole` makes what follows the
    /// command's words of each roll that is offered.
    pub fn ask_about_roll(
        &self,
        error: &diceparser::Error,
        whole: impl Fn(&str) -> String,
    ) -> Refusal {
        let offers = error.offers().iter().map(|roll| whole(roll));
        self.ask(Question::new(Refusal::sentence_of(error), offers))
    }
}
