//! The values that are suggested while somebody types an option.

use super::command::time_control;
use super::{Chat, view};
use crate::i18n::Phrase;
use crate::model::{Player, StoredGame, Timestamp, Zone, puzzle};
use crate::service::Actor;

/// The clocks that are suggested, from the quickest.
const CLOCKS: [&str; 9] = ["30s", "1m", "5m", "1h", "1d", "3+2", "5+3", "10+5", "1+0"];

/// An option that is being typed into.
pub struct Typing {
    pub player: Player,
    pub community: Option<String>,
    pub command: String,
    pub option: String,
    pub typed: String,
}

/// A value, and what it is shown as.
pub type Suggestion = (String, Phrase);

impl Chat {
    pub async fn suggestions(&self, typing: &Typing) -> Vec<Suggestion> {
        let Typing { player, command, option, typed, .. } = typing;
        let mut all: Vec<Suggestion> = match option.as_str() {
            "zone" => Zone::suggestions(typed)
                .into_iter()
                .map(|zone| (zone.clone(), Phrase::verbatim(&zone)))
                .collect(),
            "name" | "engine" => self.engines(typing).await,
            "clock" => clocks(typed.trim()),
            "game" => self.recent_games(player, typed.trim()).await,
            _ => {
                let variants = view::suggestions(typed).into_iter();
                let offered =
                    variants.filter(|(it, _)| command != "puzzle" || puzzle::VARIANTS.contains(it));
                offered.map(|(variant, title)| (variant.to_string(), title)).collect()
            }
        };
        all.truncate(view::MAX_SUGGESTIONS);
        all
    }

    /// The engines that are online, where an opponent is asked for, and else the sender's own.
    async fn engines(
        &self,
        Typing { player, community, command, option, typed }: &Typing,
    ) -> Vec<Suggestion> {
        let actor = Actor { community: community.clone(), ..Actor::new(player.clone()) };
        let mut engines =
            self.service.guard(self.service.engines(&actor)).await.unwrap_or_default();
        let is_opponent = option == "engine" && matches!(command.as_str(), "challenge" | "match");
        engines.retain(|it| {
            if is_opponent {
                it.is_online(self.service.now())
            } else {
                it.author.user == player.user
            }
        });
        engines.retain(|it| it.name.key().contains(typed.trim().to_lowercase().as_str()));
        engines.iter().map(|it| (it.name.to_string(), Phrase::verbatim(&it.name))).collect()
    }

    /// While the store is away, there are none.
    async fn recent_games(&self, player: &Player, typed: &str) -> Vec<Suggestion> {
        let actor = Actor::new(player.clone());
        let history = self.service.guard(self.service.history(&actor, player.clone())).await;
        let (now, typed) = (self.service.now(), typed.to_lowercase());
        let matches_typed = |it: &&StoredGame| {
            [it.game.id.to_string(), it.game.variant().to_string()]
                .iter()
                .any(|word| word.starts_with(&typed))
        };
        history
            .iter()
            .flat_map(|it| &it.finished)
            .filter(matches_typed)
            .filter_map(|it| game(it, player, now))
            .collect()
    }
}

fn game(stored: &StoredGame, player: &Player, now: Timestamp) -> Option<Suggestion> {
    Some((stored.game.id.to_string(), view::recent_game(stored, player, now)?))
}

/// What has been typed, if it is a clock already, and the usual clocks that begin with it.
fn clocks(typed: &str) -> Vec<Suggestion> {
    let usual = CLOCKS.into_iter().filter(|&clock| clock.starts_with(typed) && clock != typed);
    let described = |clock: &str| {
        let summary = view::time_control(time_control(clock)?);
        Some((
            clock.to_owned(),
            Phrase::new("variant").text("name", clock).phrase("summary", summary),
        ))
    };
    [typed].into_iter().chain(usual).filter_map(described).collect()
}
