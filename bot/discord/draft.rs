//! Sends a reply to Discord, and tries again without any part that Discord refuses.

use dicebot_chat::reply::Reply;
use dicebot_locales::text;
use tracing::warn;

use super::error::{
    CANNOT_MESSAGE_USER, CANNOT_REPLY, Error, ErrorResponse, MISSING_ACCESS, MISSING_PERMISSIONS,
    NO_SHARED_SERVER, THREAD_ARCHIVED, THREAD_LOCKED,
};
use super::markup::{Rendered, render};
use super::rest::{ApiCall, Rest};

/// A part of a message that Discord can refuse by itself, as invalid or for want of a permission.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    Message,
    Reference,
    Files,
    /// The buttons and the menus.
    Controls,
}

pub struct Draft<'r> {
    reply: &'r Reply,
    /// The parts that the next try has.
    pub parts: Vec<Part>,
}

/// Sends the call that `call_with` makes of the reply, and gives the answer's body.
pub async fn send(
    rest: &Rest,
    reply: &Reply,
    call_with: impl Fn(&Rendered) -> ApiCall,
) -> Result<Vec<u8>, Error> {
    let mut draft = Draft::new(reply);
    loop {
        let rendered = draft.render();
        match rest.send(call_with(&rendered).with_files(rendered.files)).await {
            Err(Error::Refused(refusal)) if draft.drop_refused(&refusal) != Part::Message => {}
            outcome => return outcome,
        }
    }
}

impl<'r> Draft<'r> {
    pub fn new(reply: &'r Reply) -> Self {
        Self { reply, parts: vec![Part::Message, Part::Files, Part::Controls] }
    }

    /// Renders the next try, and forgets the parts that it turns out not to have.
    pub fn render(&mut self) -> Rendered {
        let [has_files, has_controls] =
            [Part::Files, Part::Controls].map(|part| self.parts.contains(&part));
        let rendered = if has_files && has_controls {
            render(self.reply)
        } else {
            let mut reply = self.reply.clone();
            let wants_controls = !reply.buttons.is_empty() || !reply.menus.is_empty();
            if wants_controls && !has_controls {
                (reply.buttons, reply.menus) = (Vec::new(), Vec::new());
                reply = reply.line(text!("discord-buttons-refused"));
            }
            match has_files {
                true => render(&reply),
                false => Rendered { files: Vec::new(), ..render(&reply.without_file()) },
            }
        };
        self.parts.retain(|part| match part {
            Part::Files => !rendered.files.is_empty(),
            Part::Controls => !rendered.components.is_empty(),
            Part::Message | Part::Reference => true,
        });
        rendered
    }

    /// Leaves out the part that is most likely at fault, and names it. If that is the message
    /// itself, there is nothing more to try.
    pub fn drop_refused(&mut self, refusal: &ErrorResponse) -> Part {
        let blamed = suspects(refusal).iter().copied().find(|part| self.parts.contains(part));
        self.parts.retain(|&part| Some(part) != blamed);
        if blamed == Some(Part::Controls) {
            warn!(%refusal, "Discord refused a message with buttons; sending it without them");
        }
        blamed.unwrap_or(Part::Message)
    }
}

/// The parts that may have caused a refusal, the likeliest first.
fn suspects(refusal: &ErrorResponse) -> &'static [Part] {
    match (refusal.status, refusal.code) {
        _ if !refusal.may_be_of_a_part() => &[],
        (_, MISSING_ACCESS | THREAD_ARCHIVED | THREAD_LOCKED) => &[],
        (_, CANNOT_MESSAGE_USER | NO_SHARED_SERVER) => &[],
        (_, MISSING_PERMISSIONS) | (413, _) => &[Part::Files],
        (_, CANNOT_REPLY) => &[Part::Reference],
        (400, _) if refusal.names("components") => &[Part::Controls],
        (400, _) => &[Part::Reference, Part::Files, Part::Controls],
        _ => &[Part::Reference, Part::Files],
    }
}
