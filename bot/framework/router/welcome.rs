//! Greets a community once, when the bot joins it.

use dicebot_chat::identity::Id;
use dicebot_chat::reply::Reply;
use dicebot_locales::Language;
use dicebot_store::{Document, StoreError, Stored};
use serde::{Deserialize, Serialize};

use super::Router;
use crate::settings::Settings;

#[derive(Serialize, Deserialize)]
struct Welcomed {}

impl Stored for Welcomed {
    const KIND: &'static str = "welcomed";
    /// The mark is kept far longer than a platform calls a community new.
    const KEPT_DAYS: Option<u32> = Some(30);
}

impl Router {
    /// What to tell a community that the bot has just joined, unless it has been told.
    pub async fn welcome(&self, community: &Id, locale: Option<Language>) -> Option<Reply> {
        let store = &self.app.store;
        let welcoming = async {
            let mut mark: Document<Welcomed> = store.load(community, "").await?;
            if mark.value.replace(Welcomed {}).is_some() {
                return Ok(None);
            }
            let settings = Settings::of(&*store.profile(community).await?, &self.app);
            store.save(mark).await?;
            let language = settings.usual_language(&self.app, locale);
            Ok(Some(language.scope(|| (self.commands.welcome)(&settings.prefix))))
        };
        welcoming.await.unwrap_or_else(|error| {
            if !matches!(error, StoreError::VersionConflict) {
                tracing::warn!(%error, "cannot note a welcome, so none is sent");
            }
            None
        })
    }
}
