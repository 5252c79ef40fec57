//! Pig between two people: challenges, and games that one of them leaves.

use dicebot_chat::identity::Person;
use dicebot_chat::reply::Reply;
use dicebot_framework::{Call, Mention, Outcome, Refusal};
use dicebot_games::pig::{Error, Game, Opponent, Seat};
use dicebot_store::{GameKind, StoredGame};

use super::refusals::{self, PigRefusal};
use super::state::{Pig, has_time_left};
use super::{duel_view, parse, rematch};
use crate::games::loaded::{ChatGame, commit, ending_of};

/// The challenges in this channel that the caller is part of.
struct Challenges {
    /// The caller's own challenge, even if it has lapsed, as a new one must replace it.
    made: Option<StoredGame>,
    /// The challenges to the caller that still stand.
    received: Vec<StoredGame>,
}

impl Challenges {
    async fn load(call: &Call<'_>) -> Result<Self, Refusal> {
        let (store, caller, channel) =
            (&call.app.store, &call.request.person.id, &call.request.channel);
        let mut received = store.challenges_to(caller, channel).await?;
        received.retain(has_time_left);
        Ok(Self { made: made_challenge(call).await?, received })
    }
}

async fn made_challenge(call: &Call<'_>) -> Result<Option<StoredGame>, Refusal> {
    let (caller, channel) = (call.request.person.id.as_str(), &call.request.channel);
    Ok(call.app.store.game_of(GameKind::Challenge, channel, caller).await?)
}

pub async fn challenge(call: &Call<'_>, name: Mention) -> Outcome {
    if let Some(opponent) = parse::calculator(&name.0) {
        return Err(PigRefusal::ChallengedCalculator(opponent).refusal(call));
    }
    if call.is_in_direct_messages() {
        return Err(PigRefusal::ChallengedInPrivate.refusal(call));
    }
    let rival = name.find(call).await.map_err(|refusal| refusals::no_such_rival(call, refusal))?;
    if rival.id == call.request.person.id {
        return Err(PigRefusal::ChallengedSelf.refusal(call));
    }
    invite(call, rival).await
}

/// Challenges the caller's last rival, or accepts if that rival asked for the rematch first.
pub async fn rematch(call: &Call<'_>) -> Outcome {
    let rival =
        rematch::last_rival(call).await?.ok_or_else(|| PigRefusal::NoLastDuel.refusal(call))?;
    let mut received = Challenges::load(call).await?.received.into_iter();
    match received.find(|challenge| challenge.player == rival.id.as_str()) {
        Some(challenge) => begin(call, challenge).await,
        None => invite(call, rival).await,
    }
}

async fn invite(call: &Call<'_>, rival: Person) -> Outcome {
    replaceable_game(call, call.request.person.id.as_str()).await?;
    let earlier = made_challenge(call).await?;
    let mut pig = Pig::for_caller(call, Game::new(Opponent::Human))?;
    pig.session.kind = GameKind::Challenge;
    pig.session.rival = Some(rival.id.to_string());
    pig.session.rival_name = Some(rival.name.clone());
    pig.start(call, ending_of(&earlier)).await?;
    let replaced = earlier.filter(|old| has_time_left(old) && old.rival != pig.session.rival);
    Ok(duel_view::challenged(call, &pig.session, rival, replaced.as_ref()))
}

/// The game of `person` that a duel would replace. Refuses if that game has begun or is a duel.
async fn replaceable_game(call: &Call<'_>, person: &str) -> Result<Option<StoredGame>, Refusal> {
    match Pig::of_person(call, person).await? {
        Some(pig) if pig.game.has_begun() || pig.is_duel() => {
            let seat = if pig.session.player == person { Seat::First } else { Seat::Second };
            let is_caller = person == call.request.person.id.as_str();
            let reason =
                if is_caller { PigRefusal::CallerBusy } else { PigRefusal::Busy(pig.name(seat)) };
            Err(reason.refusal(call))
        }
        pig => Ok(pig.map(|pig| pig.session)),
    }
}

/// The challenge that the caller is answering: that of the button, of `name`, or their only one.
async fn answered(call: &Call<'_>, name: Option<Mention>) -> Result<StoredGame, Refusal> {
    let mut open = Challenges::load(call).await?.received;
    if let Some(pressed) = call.stamp {
        open.retain(|challenge| challenge.stamp == pressed);
        if open.is_empty() {
            let others = call.app.store.game_with_id(pressed.id).await?.filter(has_time_left);
            let reason =
                others.as_ref().map_or(PigRefusal::ChallengeClosed, PigRefusal::OthersChallenge);
            return Err(reason.refusal(call));
        }
    } else if let Some(name) = name {
        let challenger = name.find(call).await?;
        open.retain(|challenge| challenge.player == challenger.id.as_str());
    }
    match &open[..] {
        [only] => Ok(only.clone()),
        [] => Err(PigRefusal::NoChallenge.refusal(call)),
        [first, ..] => Err(PigRefusal::SeveralChallenges { first }.refusal(call)),
    }
}

pub async fn accept(call: &Call<'_>, name: Option<Mention>) -> Outcome {
    begin(call, answered(call, name).await?).await
}

async fn begin(call: &Call<'_>, challenge: StoredGame) -> Outcome {
    let own = replaceable_game(call, call.request.person.id.as_str()).await?;
    let challengers = replaceable_game(call, &challenge.player).await?;
    let replaced = ending_of([&challenge].into_iter().chain(&own).chain(&challengers));
    let mut pig = Pig::for_caller(call, Game::new(Opponent::Human))?;
    pig.session = StoredGame { stamp: pig.session.stamp, kind: GameKind::Pig, ..challenge };
    pig.start(call, replaced).await?;
    Ok(duel_view::accepted(call, &pig))
}

pub async fn decline(call: &Call<'_>, name: Option<Mention>) -> Outcome {
    let challenge = answered(call, name).await?;
    commit(call, ending_of([&challenge])).await?;
    Ok(duel_view::declined(&challenge))
}

pub async fn withdraw(call: &Call<'_>) -> Outcome {
    let made = made_challenge(call).await?.filter(has_time_left);
    let challenge = made.ok_or_else(|| Pig::no_game(call))?;
    commit(call, ending_of([&challenge])).await?;
    Ok(duel_view::withdrawn(&challenge))
}

/// Refuses a challenger's roll, which would start a game against MK and block the rival's answer.
pub async fn check_not_waiting(call: &Call<'_>) -> Result<(), Refusal> {
    let made = made_challenge(call).await?.filter(has_time_left);
    made.map_or(Ok(()), |made| Err(Refusal::new(duel_view::unanswered(call, &made))))
}

/// Shows an open challenge to or by the caller, if there is one.
pub async fn reminder(call: &Call<'_>) -> Result<Option<Reply>, Refusal> {
    let Challenges { made, received } = Challenges::load(call).await?;
    let made =
        made.filter(has_time_left).map(|made| Reply::new(duel_view::unanswered(call, &made)));
    Ok(received.first().map(|challenge| duel_view::reminder(call, challenge)).or(made))
}

pub async fn claim(call: &Call<'_>) -> Outcome {
    let pig = Pig::in_progress(call).await?;
    let seat = pig.callers_seat(call);
    if pig.game.turn().seat() == seat {
        return Err(PigRefusal::ClaimInOwnTurn.refusal(call));
    }
    if has_time_left(&pig.session) {
        return Err(PigRefusal::BadMove(&pig, Error::NotYourTurn).refusal(call));
    }
    commit(call, pig.ending(seat == Seat::First, None)).await?;
    Ok(rematch::offer(call, &pig, duel_view::claimed(&pig, seat.other())).await)
}
