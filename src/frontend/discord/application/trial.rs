//! `ttt doctor --channel`: tries in a real channel what the bot does there.
//!
//! The report is meant for a public bug report, so it holds no id, name, address or token.

use std::str::FromStr;
use std::time::Instant;

use anyhow::Result;
use serenity::all::ChannelId;

use crate::chat::command::Panel;
use crate::chat::view;
use crate::engine::Level;
use crate::frontend::discord::message::Message;
use crate::frontend::discord::rest::error::{
    MISSING_ACCESS, MISSING_PERMISSIONS, NO_TEXT_CHANNEL, UNKNOWN_CHANNEL, UPLOADS_LIMITED,
};
use crate::frontend::discord::rest::{Api, RestError};
use crate::frontend::discord::{Account, gateway, portal};
use crate::i18n::Phrasebook;
use crate::model::{
    Action, Delivery, Game, GameId, Language, Place, Platform, Seat, Seats, Settings, StoredGame,
    Timestamp,
};
use crate::rules::{Move, Variant};
use crate::util::diagnosis::Diagnosis;

/// The channel to try, which is read from its id, its mention or its link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrialChannel(ChannelId);

impl FromStr for TrialChannel {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().trim_start_matches(['<', '#']).trim_end_matches('>');
        let id = match text.split_once("/channels/") {
            Some((_, guild_and_channel)) => guild_and_channel.split('/').nth(1).unwrap_or_default(),
            None => text,
        };
        let how = "give a Discord channel's id or link. Right-click it, and choose Copy Link";
        id.parse().map(Self).map_err(|_| how)
    }
}

pub async fn try_channel(
    account: &Account,
    TrialChannel(channel): TrialChannel,
) -> Result<Vec<Diagnosis>> {
    let api = Api::new(account.clone(), reqwest::Client::builder())?;
    let mut trial = Trial { api: &api, channel, diagnoses: Vec::new() };
    let Some(advice) = trial.step("Log in", api.gateway()).await else {
        return Ok(trial.diagnoses);
    };
    trial.diagnoses.push(match gateway::check_reachable(&advice.url).await {
        Ok(()) => Diagnosis::Fine("Reach the gateway".into()),
        Err(error) => Diagnosis::Problem(format!(
            "Reach the gateway: {error}. Let this machine open a WebSocket to it, with no proxy."
        )),
    });
    trial.post_edit_and_remove("a board", Variant::CLASSIC).await?;
    trial.post_edit_and_remove("a picture", Variant::GOMOKU).await?;
    Ok(trial.diagnoses)
}

struct Trial<'a> {
    api: &'a Api,
    channel: ChannelId,
    diagnoses: Vec<Diagnosis>,
}

impl Trial<'_> {
    async fn post_edit_and_remove(&mut self, what: &str, variant: Variant) -> Result<()> {
        let Self { api, channel, .. } = *self;
        let [first, second] = sample_messages(variant)?;
        let post = api.post(channel, &first, rand::random());
        let Some(id) = self.step(&format!("Post {what}"), post).await else {
            return Ok(());
        };
        self.step(&format!("Edit {what}"), api.edit(channel, id, &second)).await;
        self.step(&format!("Remove {what}"), api.delete(channel, id)).await;
        Ok(())
    }

    async fn step<T>(
        &mut self,
        name: &str,
        call: impl Future<Output = Result<T, RestError>>,
    ) -> Option<T> {
        let began = Instant::now();
        let result = call.await;
        self.diagnoses.push(match &result {
            Ok(_) => Diagnosis::Fine(format!("{name} ({} ms)", began.elapsed().as_millis())),
            Err(error) => Diagnosis::Problem(format!("{name}: {error}. {}", advice(error))),
        });
        result.ok()
    }
}

fn advice(error: &RestError) -> &'static str {
    match error.code() {
        Some(UNKNOWN_CHANNEL | NO_TEXT_CHANNEL) => {
            "Copy the link of a text channel, not the id of a server, a category or a forum."
        }
        Some(UPLOADS_LIMITED) => "Discord limits this server's uploads, so large boards are text.",
        Some(MISSING_ACCESS) => "Invite the bot to the server, and let it view this channel.",
        Some(MISSING_PERMISSIONS) => {
            "Allow the bot Send Messages (in a thread, Send Messages in Threads) and Attach Files."
        }
        _ if error.is_unauthorized() => portal::TOKEN_REJECTED,
        _ => "If `ttt doctor` finds no cause, please report this.",
    }
}

/// The messages of a game between two bots, before and after its first move.
fn sample_messages(variant: Variant) -> Result<[Message; 2]> {
    let now = Timestamp::now();
    let seats = Seats { x: Seat::Bot(Level::EASY), o: Seat::Bot(Level::EXPERT) };
    let before = Game::new(GameId::generate(now, &mut rand::rng()), variant, seats, now);
    let first_move = Action::Play(Move { row: 1, col: 1 }.into());
    let after = before.apply(&before.seats.x, first_move, now);
    let after = after.map_err(|refusal| anyhow::anyhow!("the sample game failed: {refusal:?}"))?;

    let phrasebook = Phrasebook::default();
    let place = Place::new(Platform::Discord, None, String::new());
    let board = Delivery::new(place, Settings::default(), now);
    let message = |game: Game| -> Result<Message> {
        let view =
            view::game(&StoredGame::new(game, vec![board.clone()]), &board, Panel::Usual, None);
        let png = view.picture().map(|picture| picture.draw()).transpose()?;
        Ok(Message::new(&view, phrasebook.words(Language::default()), png))
    };
    Ok([message(before)?, message(after)?])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_channel_is_read_however_it_was_copied() {
        let link = "https://discord.com/channels/7/42";
        for text in ["42", " 42\r", "<#42>", "#42", link, &format!("{link}/"), &format!("{link}/9")]
        {
            assert_eq!(text.parse(), Ok(TrialChannel(ChannelId::new(42))), "{text}");
        }
        for text in ["", "0", "#general", "https://discord.com/channels/7"] {
            assert!(text.parse::<TrialChannel>().is_err(), "{text}");
        }
    }
}
