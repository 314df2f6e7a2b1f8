//! The content of a reply or a delivery that shows a board.

use super::command::Panel;
use super::view::{self, View};
use crate::i18n::Phrase;
use crate::model::{Delivery, DeliveryRevision, Phase, StoredGame, Timestamp, UserId};
use crate::service::{Result, Service};

/// A game as one of its boards shows it.
#[derive(Debug)]
pub struct BoardContent {
    pub stored: StoredGame,
    pub delivery: Delivery,
    /// When the present turn ends, on a board that counts down to it.
    pub deadline: Option<Timestamp>,
    pub remark: Option<Remark>,
    pub panel: Panel,
    /// Whether the message should notify the person who is challenged, or the players of a new pairing.
    pub ping: bool,
    /// Whether the bot may post in the board's channel of its own accord.
    pub can_post: bool,
}

/// Why a board is shown although the request has not changed its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// `start` has found the game already there.
    UnderWay,
    /// A cell was pressed on an older board.
    Outdated,
    /// A move was typed that may have been meant for a puzzle.
    AfterPuzzle,
}

impl BoardContent {
    pub(super) fn new(stored: StoredGame, delivery: Delivery) -> Self {
        let can_post = !delivery.place.replies_only;
        let (deadline, remark) = (None, None);
        Self { stored, delivery, deadline, remark, panel: Panel::Usual, ping: false, can_post }
    }

    /// Adds the deadline, where the board counts down to it.
    pub(super) async fn with_deadline(mut self, service: &Service) -> Result<Self> {
        if self.stored.game.phase == Phase::Playing && self.delivery.place.platform.is_interactive()
        {
            self.deadline = Some(service.deadline(&self.stored).await?);
        }
        Ok(self)
    }

    pub fn view(&self) -> View {
        let mut view = view::game(&self.stored, &self.delivery, self.panel, self.deadline);
        view.lines.extend(self.remark.map(|remark| match remark {
            Remark::UnderWay => Phrase::new("under-way").commands(&["resign"]),
            Remark::Outdated => Phrase::new("outdated"),
            Remark::AfterPuzzle => Phrase::new("after-puzzle"),
        }));
        view
    }

    pub fn revision(&self) -> DeliveryRevision {
        self.delivery.at(&self.stored.game)
    }

    /// The people whom the message should notify.
    pub fn pinged(&self) -> Vec<UserId> {
        let game = &self.stored.game;
        match (self.ping, game.phase) {
            (false, _) => Vec::new(),
            (true, Phase::Offered) => {
                Vec::from_iter(game.seats.o.player().map(|it| it.user.clone()))
            }
            (true, _) => self.players(),
        }
    }

    /// The two people whom this board names, unless it is a challenge. Whoever is challenged has
    /// agreed to nothing, so that showing the challenge again must not mention them in any way.
    pub fn mentioned(&self) -> Vec<UserId> {
        let players = self.players();
        let is_pair = players.len() == 2 && self.stored.game.phase != Phase::Offered;
        if is_pair { players } else { Vec::new() }
    }

    /// The people who play at this board.
    pub fn players(&self) -> Vec<UserId> {
        self.stored.users_at(&self.delivery)
    }
}
