//! Records and leaderboards, for either game.

use dicebot_chat::identity::Person;
use dicebot_chat::reply::{Line, Reply, bold};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Mention, Outcome, Word};
use dicebot_locales::{LazyText, text};
use dicebot_store::GameRecord;

/// How many leaders each board shows when all boards are shown.
const PODIUM: usize = 3;

pub struct Boards {
    pub game: LazyText,
    pub all: Vec<Board>,
    pub describe: fn(&GameRecord) -> String,
}

pub struct Board {
    /// The word that people type after `top`.
    pub word: &'static str,
    pub title: String,
    /// The name that the board's records are stored under.
    pub key: String,
}

impl Boards {
    pub async fn stats(self, call: &Call<'_>, name: Option<Mention>) -> Outcome {
        let person = match name {
            Some(name) => name.find(call).await?,
            None => call.request.person.clone(),
        };
        let records = call.app.store.records_of(&call.request.community, &person.id).await?;
        Ok(self.view_records(call, &person, &records))
    }

    pub async fn top(self, call: &Call<'_>, word: Option<Word>) -> Outcome {
        let (store, community) = (&call.app.store, &call.request.community);
        let Some(word) = word else {
            let mut podiums = Vec::new();
            for board in &self.all {
                podiums.push((board, store.leaders(community, &board.key, PODIUM).await?));
            }
            podiums.retain(|(_, leaders)| !leaders.is_empty());
            return Ok(self.view_podiums(call, &podiums));
        };
        let board = self.all.iter().find(|board| word.eq_ignore_ascii_case(board.word));
        let board = board.ok_or_else(|| {
            let words = Vec::from_iter(self.all.iter().map(|board| board.word));
            call.misuse(text!("games-the-boards-are", words = words.join(", ")))
        })?;
        Ok(self.view_leaders(board, &store.leaders(community, &board.key, call.page_size()).await?))
    }

    fn view_records(&self, call: &Call<'_>, person: &Person, records: &[GameRecord]) -> Reply {
        let lines = Vec::from_iter(self.all.iter().filter_map(|board| {
            let record = records.iter().find(|record| record.board == board.key)?;
            Some(format!("• {}: {}", board.title, (self.describe)(record)).into())
        }));
        let (game, name) = (self.game, &person.name);
        let title = match (person.id == call.request.person.id, lines.is_empty()) {
            (true, false) => text!("games-your-record", game),
            (true, true) => {
                text!("games-your-record-empty", game)
            }
            (false, false) => text!("games-their-record", name, game),
            (false, true) => {
                text!("games-their-record-empty", name, game)
            }
        };
        Reply::new(title).lines(lines)
    }

    fn view_leaders(&self, board: &Board, leaders: &[GameRecord]) -> Reply {
        let title = match leaders {
            [] => text!("games-board-empty", game = self.game, title = board.title),
            _ => text!("games-board-leaders", game = self.game, title = board.title),
        };
        Reply::new(title).lines(self.places(leaders).into_iter().map(Line::from))
    }

    fn view_podiums(&self, call: &Call<'_>, podiums: &[(&Board, Vec<GameRecord>)]) -> Reply {
        let Some((first, _)) = podiums.first() else {
            return Reply::new(text!("games-nobody-has-won-ranked", game = self.game));
        };
        let lines = podiums.iter().map(|(board, leaders)| {
            let places = self.places(leaders).join(" · ");
            sentence!("games-podium", title = bold(&board.title), places)
        });
        let top = call.to_type(&format!("{} top {}", call.command.name, first.word));
        let more = sentence!("games-more-places", top);
        Reply::new(text!("games-leaders", game = self.game)).lines(lines).line(more)
    }

    fn places(&self, leaders: &[GameRecord]) -> Vec<String> {
        let place = |(record, place): (&GameRecord, usize)| {
            format!("{place}. {} ({})", record.name, (self.describe)(record))
        };
        leaders.iter().zip(1..).map(place).collect()
    }
}
