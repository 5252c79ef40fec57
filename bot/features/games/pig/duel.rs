//! Pig between two people: challenges, and games that one of them leaves.

use dicebot_chat::identity::Person;
use dicebot_chat::reply::{Line, Reply, counted};
use dicebot_framework::{Call, Mention, Outcome, Refusal};
use dicebot_games::pig::{Game, Opponent, Seat};
use dicebot_store::{GameKind, GameTransaction, Session, Stamp};

use super::{Pig, rematch, view};
use crate::games::buttons;
use crate::games::loaded::{Rules, commit};

/// How long a challenge stands, and how long a player may take over a move.
const PATIENCE_MINUTES: i64 = 10;

/// The challenges in this channel that the caller has made or been made, lapsed ones too.
struct Challenges {
    made: Option<Session>,
    received: Vec<Session>,
}

impl Challenges {
    async fn of(call: &Call<'_>) -> Result<Self, Refusal> {
        let (me, channel) = (call.request.person.id.as_str(), &call.request.channel);
        let all = call.app.store.sessions(GameKind::Challenge, channel, me).await?;
        let (mut made, received): (Vec<_>, _) = all.into_iter().partition(|it| it.player == me);
        Ok(Self { made: made.pop(), received })
    }
}

fn is_fresh(session: &Session) -> bool {
    session.idle_seconds < 60 * PATIENCE_MINUTES
}

fn challenged(challenge: &Session) -> &str {
    challenge.rival_name.as_deref().unwrap_or_default()
}

fn ended(stamps: impl IntoIterator<Item = Stamp>) -> GameTransaction {
    GameTransaction { ended: stamps.into_iter().collect(), ..GameTransaction::default() }
}

pub async fn challenge(call: &Call<'_>, mention: Mention) -> Outcome {
    let (me, name) = (&call.request.person, &mention.0);
    if ["mk", "easy", "perfect"].iter().any(|opponent| name.eq_ignore_ascii_case(opponent)) {
        let start = call.typed(&format!("pig new {}", name.to_lowercase()));
        return Err(Refusal::new(Line::from("To play the calculator: ").code(start)));
    }
    if call.is_in_direct_messages() {
        return Err(Refusal::new("Make your challenge in a channel that you are both in."));
    }
    let calculator = || Line::from("To play me instead: ").code(call.typed("pig roll"));
    let rival = mention.find(call).await.map_err(|refusal| refusal.line(calculator()))?;
    if rival.id == me.id {
        return Err(Refusal::new(
            Line::from("You cannot challenge yourself. MK is always ready: ")
                .code(call.typed("pig roll")),
        ));
    }
    invite(call, &rival).await
}

/// If both players ask for a rematch, the second has answered the first.
pub async fn invite_or_accept(call: &Call<'_>, rival: &Person) -> Outcome {
    let mut received = Challenges::of(call).await?.received.into_iter().filter(is_fresh);
    match received.find(|challenge| challenge.player == rival.id.as_str()) {
        Some(challenge) => begin(call, challenge).await,
        None => invite(call, rival).await,
    }
}

async fn invite(call: &Call<'_>, rival: &Person) -> Outcome {
    free_seat(call, call.request.person.id.as_str()).await?;
    let earlier = Challenges::of(call).await?.made;
    let mut loaded = Pig::against(call, Game::new(Opponent::Human))?;
    loaded.session.kind = GameKind::Challenge;
    loaded.session.rival = Some(rival.id.to_string());
    loaded.session.rival_name = Some(rival.name.clone());
    loaded.start(call, ended(earlier.as_ref().map(|earlier| earlier.stamp))).await?;

    let instead = earlier.filter(|it| is_fresh(it) && it.rival != loaded.session.rival);
    let instead =
        instead.map(|it| format!(", in place of {}", challenged(&it))).unwrap_or_default();
    let first = Line::from("challenges ").called(&rival.name).text(format!(" to Pig{instead}!"));
    Ok(Reply { called: Some(rival.clone()), ..invitation(call, first, &loaded.session) })
}

fn invitation(call: &Call<'_>, first: Line, challenge: &Session) -> Reply {
    let button = |label, command| buttons::stamped(label, command, challenge.stamp);
    let how = Line::from(format!("Answer within {}", minutes_left(challenge)));
    let how = match call.can_show().buttons {
        true => how.text("."),
        false => how
            .text(": ")
            .code(call.typed("pig accept"))
            .text(" or ")
            .code(call.typed("pig decline")),
    };
    Reply {
        buttons: vec![vec![
            button("Accept", "pig accept").primary(),
            button("Decline", "pig decline"),
        ]],
        ..Reply::new(first).line(how)
    }
}

fn minutes_left(session: &Session) -> String {
    let minutes = PATIENCE_MINUTES - session.idle_seconds / 60;
    counted(minutes.try_into().unwrap_or(0), "minute")
}

/// The game that must go for this person to sit down, which only an untouched one may.
async fn free_seat(call: &Call<'_>, person: &str) -> Result<Option<Stamp>, Refusal> {
    match Pig::of(call, person).await? {
        Some(loaded) if loaded.game.has_begun() || loaded.is_duel() => {
            let seat = if loaded.session.player == person { Seat::First } else { Seat::Second };
            let who =
                if person == call.request.person.id.as_str() { "you" } else { loaded.name(seat) };
            let cause =
                format!("First {who} must finish the game in progress, or give it up with ");
            Err(Refusal::new(Line::from(cause).code(call.typed("pig quit"))))
        }
        loaded => Ok(loaded.map(|loaded| loaded.session.stamp)),
    }
}

/// The challenge that the caller is answering.
async fn answered(call: &Call<'_>, name: Option<Mention>) -> Result<Session, Refusal> {
    let mut open = Challenges::of(call).await?.received;
    open.retain(is_fresh);
    if let Some(pressed) = call.stamp {
        open.retain(|challenge| challenge.stamp == pressed);
        if open.is_empty() {
            let cause = match call.app.store.session(pressed.id).await?.filter(is_fresh) {
                Some(other) => format!("That challenge is for {}.", challenged(&other)),
                None => "That challenge is no longer open.".to_owned(),
            };
            return Err(Refusal::new(cause));
        }
    } else if let Some(name) = name {
        let challenger = name.find(call).await?;
        open.retain(|challenge| challenge.player == challenger.id.as_str());
    }
    let cause = match &open[..] {
        [only] => return Ok(only.clone()),
        [] => Line::from(format!(
            "You have no such challenge here; one lapses after {PATIENCE_MINUTES} minutes. To make one: "
        ))
        .code(call.typed("pig vs @NAME")),
        [first, ..] => Line::from("You have several challenges. Say whose, as in ")
            .code(call.typed(&format!("pig {} @{}", call.form.verb, first.player_name))),
    };
    Err(Refusal::new(cause))
}

pub async fn accept(call: &Call<'_>, name: Option<Mention>) -> Outcome {
    begin(call, answered(call, name).await?).await
}

async fn begin(call: &Call<'_>, challenge: Session) -> Outcome {
    let own = free_seat(call, call.request.person.id.as_str()).await?;
    let theirs = free_seat(call, &challenge.player).await?;
    let room = ended([Some(challenge.stamp), own, theirs].into_iter().flatten());
    let mut loaded = Pig::against(call, Game::new(Opponent::Human))?;
    loaded.session = Session { stamp: loaded.session.stamp, kind: GameKind::Pig, ..challenge };
    loaded.start(call, room).await?;
    let told = Line::from(format!(
        "accepts! First to 100 wins. If one of you makes no move for {PATIENCE_MINUTES} minutes, the other can "
    ));
    let told = Reply::new(told.code(call.typed("pig claim"))).line(view::score(&loaded));
    Ok(view::handed_over(call, &loaded, told))
}

pub async fn decline(call: &Call<'_>, name: Option<Mention>) -> Outcome {
    let challenge = answered(call, name).await?;
    commit(call, ended([challenge.stamp])).await?;
    let told = Reply::new(format!("declines the challenge from {}.", challenge.player_name));
    Ok(Reply { is_update: true, ..told })
}

pub async fn withdraw(call: &Call<'_>) -> Outcome {
    let made = Challenges::of(call).await?.made.filter(is_fresh);
    let challenge = made.ok_or_else(|| Pig::none(call))?;
    commit(call, ended([challenge.stamp])).await?;
    Ok(Reply::new(format!("takes back the challenge to {}.", challenged(&challenge))))
}

fn waiting(call: &Call<'_>, challenge: &Session) -> Line {
    Line::from(format!(
        "{} has yet to answer your challenge. To take it back: ",
        challenged(challenge)
    ))
    .code(call.typed("pig quit"))
}

/// An eager challenger's roll would start a game against MK, and keep the rival from accepting.
pub async fn check_not_waiting(call: &Call<'_>) -> Result<(), Refusal> {
    match Challenges::of(call).await?.made.filter(is_fresh) {
        Some(challenge) => Err(Refusal::new(waiting(call, &challenge))),
        None => Ok(()),
    }
}

/// The caller's open challenge, if there is one.
pub async fn reminder(call: &Call<'_>) -> Result<Option<Reply>, Refusal> {
    let Challenges { made, received } = Challenges::of(call).await?;
    let received = received.into_iter().find(is_fresh).map(|challenge| {
        invitation(
            call,
            format!("You have a challenge from {}.", challenge.player_name).into(),
            &challenge,
        )
    });
    Ok(received.or_else(|| made.filter(is_fresh).map(|made| Reply::new(waiting(call, &made)))))
}

pub fn not_your_turn(call: &Call<'_>, loaded: &Pig) -> Line {
    let when = match is_fresh(&loaded.session) {
        true => format!("If no move comes in {}, you can ", minutes_left(&loaded.session)),
        false => "Their time is up, so you can ".to_owned(),
    };
    Line::from(format!(
        "It is not your turn: the die is with {}. {when}",
        loaded.name(loaded.game.turn().seat())
    ))
    .code(call.typed("pig claim"))
}

pub async fn claim(call: &Call<'_>) -> Outcome {
    let loaded = Pig::in_progress(call).await?;
    let seat = loaded.seat(call);
    if loaded.game.turn().seat() == seat {
        let cause = Line::from("It is your own turn, so there is nothing to claim: ");
        return Err(Refusal::new(cause.code(call.typed("pig roll"))));
    }
    if is_fresh(&loaded.session) {
        return Err(Refusal::new(not_your_turn(call, &loaded)));
    }
    commit(call, loaded.ending(seat == Seat::First, None)).await?;
    let other = loaded.name(seat.other());
    let told = Reply::new(match loaded.counts() {
        true => format!("wins, as {other} made no move for {PATIENCE_MINUTES} minutes."),
        false => format!("calls the game off, as {other} never rolled. It does not count."),
    });
    Ok(rematch::offer(call, &loaded, told).await)
}
