//! `!deck` and `!draw`: a channel's cards.

mod handle;
mod parse;
mod view;

use dicebot_framework::{
    Command, Mention, OptionalText, Param, Suggestion, Task, Text, Word, form,
};
use dicebot_services::tables;
use dicebot_tabletop::deck::StandardDeck;

const KIND: Param<Option<Text>> = Param::new("kind", "cards, jokers, tarot, or a table's name")
    .completed_by(|call, typing| {
        Box::pin(async {
            let tables = tables::names(call, typing).await;
            StandardDeck::ALL
                .into_iter()
                .map(|kind| Suggestion::from(kind.name()))
                .chain(tables)
                .collect()
        })
    });
const COUNT: Param<OptionalText> = Param::new("count", "how many; one unless you say");
const PLAYER: Param<Option<Mention>> = Param::new("name", "who gets them; you, unless you say");
const DEALT: Param<Option<Text>> =
    Param::new("count", "how many each, and more names: 5 @ann @bob");
const RECEIVER: Param<Mention> = Param::new("name", "who gets them");
const CARDS: Param<Text> = Param::new("cards", "such as 10s QH, or #2 from your hand, or all");
const ALL: Param<Option<Word>> =
    Param::new("all", "all takes the hands back too").choices(&["all"]);

pub static DECK: Command = Command::new(
    "deck",
    "Draw and deal cards: playing cards, tarot, or your own",
    &[
        form!(Shows, "show", "Show what is left", handle::show())
            .also(&["left", "status", "count"]),
        form!(
            Decides,
            "new",
            "Start one: cards, jokers, tarot, or a table's rows",
            handle::new(KIND)
        ),
        form!(Plays, "draw", "Turn cards face up", handle::draw(COUNT)),
        form!(Plays, "deal", "Deal into hands, as in 5 @ann @bob", handle::deal(PLAYER, DEALT)),
        form!(Shows, "hand", "See your cards, in private", handle::hand()),
        form!(Decides, "play", "Play from your hand, face up", handle::play(CARDS)),
        form!(Decides, "discard", "Discard from your hand, face down", handle::discard(CARDS)),
        form!(Decides, "give", "Pass cards to someone", handle::give(RECEIVER, CARDS)),
        form!(Decides, "shuffle", "Shuffle the discards back in", handle::shuffle(ALL))
            .also(&["reshuffle"]),
        form!(Decides, "end", "Put the deck away", handle::end()).also(&["rm"]),
    ],
)
.about(Task::Story);

pub static DRAW: Command =
    Command::new("draw", "Turn cards of the deck face up", &[form!(Plays, handle::draw(COUNT))])
        .about(Task::Story)
        .sharing(&["draw"], |call| {
            Box::pin(async { Ok(handle::stored(call).await?.value.is_some()) })
        });
