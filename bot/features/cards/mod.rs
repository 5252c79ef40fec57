//! `!deck` and `!draw`: a channel's cards.

mod handle;
mod parse;
mod view;

use dicebot_framework::{
    Command, Mention, OptionalText, Param, Suggestion, Task, Text, Word, form,
};
use dicebot_locales::lazy_text;
use dicebot_services::tables;
use dicebot_tabletop::deck::StandardDeck;

const KIND: Param<Option<Text>> = Param::new("kind", lazy_text!("commands-cards-hint-kind"))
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
const COUNT: Param<OptionalText> = Param::new("count", lazy_text!("commands-cards-hint-count"));
const PLAYER: Param<Option<Mention>> = Param::new("name", lazy_text!("commands-cards-hint-player"));
const DEALT: Param<Option<Text>> = Param::new("count", lazy_text!("commands-cards-hint-dealt"));
const RECEIVER: Param<Mention> = Param::new("name", lazy_text!("commands-cards-hint-receiver"));
const CARDS: Param<Text> = Param::new("cards", lazy_text!("commands-cards-hint-cards"));
const ALL: Param<Option<Word>> =
    Param::new("all", lazy_text!("commands-cards-hint-all")).choices(&["all"]);

pub static DECK: Command = Command::new(
    "deck",
    lazy_text!("commands-deck"),
    &[
        form!(Shows, "show", lazy_text!("commands-deck-show"), handle::show())
            .also(&["left", "status", "count"]),
        form!(Decides, "new", lazy_text!("commands-deck-new"), handle::new(KIND)),
        form!(Plays, "draw", lazy_text!("commands-deck-draw"), handle::draw(COUNT)),
        form!(Plays, "deal", lazy_text!("commands-deck-deal"), handle::deal(PLAYER, DEALT)),
        form!(Shows, "hand", lazy_text!("commands-deck-hand"), handle::hand()),
        form!(Decides, "play", lazy_text!("commands-deck-play"), handle::play(CARDS)),
        form!(Decides, "discard", lazy_text!("commands-deck-discard"), handle::discard(CARDS)),
        form!(Decides, "give", lazy_text!("commands-deck-give"), handle::give(RECEIVER, CARDS)),
        form!(Decides, "shuffle", lazy_text!("commands-deck-shuffle"), handle::shuffle(ALL))
            .also(&["reshuffle"]),
        form!(Decides, "end", lazy_text!("commands-deck-end"), handle::end()).also(&["rm"]),
    ],
)
.about(Task::Story);

pub static DRAW: Command =
    Command::new("draw", lazy_text!("commands-draw"), &[form!(Plays, handle::draw(COUNT))])
        .about(Task::Story)
        .sharing(&["draw"], |call| {
            Box::pin(async { Ok(handle::stored(call).await?.value.is_some()) })
        });
