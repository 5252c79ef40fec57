//! Records and leaderboards, for either game.

use dicebot_chat::reply::{Line, Reply};
use dicebot_framework::{Call, Mention, Outcome, Param, Word};
use dicebot_store::{Record, StoreError};

pub const NAME: Param<Option<Mention>> = Param::new("name", "whose record, if not yours");
/// How many leaders each board shows when all are shown.
const PODIUM: usize = 3;

pub struct Boards {
    pub game: &'static str,
    pub all: Vec<Board>,
    pub describe: fn(&Record) -> String,
}

pub struct Board {
    /// As people type it.
    pub word: &'static str,
    pub title: String,
    /// As it is stored.
    pub key: String,
}

impl Boards {
    pub async fn stats(self, call: &Call<'_>, name: Option<Mention>) -> Outcome {
        let person = match name {
            Some(name) => name.find(call).await?,
            None => call.request.person.clone(),
        };
        let records = call.app.store.records_of(&call.request.community, &person.id).await?;
        let line = |board: &Board| {
            let record = records.iter().find(|record| record.board == board.key)?;
            Some(Line::from(format!("• {}: {}", board.title, (self.describe)(record))))
        };
        let lines: Vec<_> = self.all.iter().filter_map(line).collect();
        let whose = match person.id == call.request.person.id {
            true => "Your".to_owned(),
            false => format!("{}'s", person.name),
        };
        let end = if lines.is_empty() { " is empty. Practice games do not count." } else { ":" };
        Ok(Reply::new(format!("{whose} {} record here{end}", self.game)).lines(lines))
    }

    pub async fn top(self, call: &Call<'_>, board: Option<Word>) -> Outcome {
        let Some(word) = board else {
            return self.podiums(call).await;
        };
        let board = self.all.iter().find(|board| word.eq_ignore_ascii_case(board.word));
        let board = board.ok_or_else(|| {
            let words: Vec<_> = self.all.iter().map(|board| board.word).collect();
            call.misuse(&format!("The boards are {}", words.join(", ")))
        })?;
        let places = self.places(call, board, call.page_size()).await?;
        let end = if places.is_empty() { ": nobody has won here yet." } else { ":" };
        Ok(Reply::new(format!("{} leaders, {}{end}", self.game, board.title))
            .lines(places.into_iter().map(Line::from)))
    }

    async fn podiums(&self, call: &Call<'_>) -> Outcome {
        let mut lines = Vec::new();
        let mut example = None;
        for board in &self.all {
            let places = self.places(call, board, PODIUM).await?;
            if !places.is_empty() {
                example.get_or_insert(board.word);
                lines.push(Line::from("• ").bold(&board.title).text(": ").text(places.join(" · ")));
            }
        }
        let Some(word) = example else {
            return Ok(Reply::new(format!(
                "Nobody has won a ranked game of {} here yet.",
                self.game
            )));
        };
        let longer = call.typed(&format!("{} top {word}", call.command.name));
        Ok(Reply::new(format!("{} leaders:", self.game))
            .lines(lines)
            .line(Line::from("More places: ").code(longer)))
    }

    async fn places(
        &self,
        call: &Call<'_>,
        board: &Board,
        most: usize,
    ) -> Result<Vec<String>, StoreError> {
        let leaders = call.app.store.leaders(&call.request.community, &board.key, most).await?;
        let place = |(record, place): (&Record, usize)| {
            format!("{place}. {} ({})", record.name, (self.describe)(record))
        };
        Ok(leaders.iter().zip(1..).map(place).collect())
    }
}
