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
    /// What the coach says of the move with which a practice game has just begun.
    pub verdict: Vec<Phrase>,
    pub panel: Panel,
    /// Whether the message should notify the person who is challenged, or the players of a new pairing.
    pub ping: bool,
    /// Whether the bot may post in the board's channel of its own accord.
    pub can_post: bool,
    /// Whether the game can be opened on the web board.
    pub has_web: bool,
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
        Self {
            stored,
            delivery,
            deadline: None,
            remark: None,
            verdict: Vec::new(),
            panel: Panel::Usual,
            ping: false,
            can_post,
            has_web: false,
        }
    }

    /// Adds what only the service knows: whether there is a web board, and the deadline. A board that lags
    /// behind its game has none, since it would count down to the end of a turn that is long over.
    pub(super) async fn completed(mut self, service: &Service) -> Result<Self> {
        self.ping |= self.stored.calls_players();
        self.has_web = service.web_url.is_some() && self.stored.can_go_on_web();
        let Self { stored, delivery, .. } = &self;
        let counts_down =
            delivery.place.platform.is_interactive() && !stored.is_only_followed_at(delivery);
        if stored.game.phase == Phase::Playing && counts_down {
            self.deadline = Some(service.deadline(stored).await?);
        }
        Ok(self)
    }

    pub fn view(&self) -> View {
        let mut view = view::game(&self.stored, &self.delivery, self.panel, self.deadline);
        if self.panel == Panel::Usual {
            view::add_extras(&mut view, &self.stored.game, &self.delivery, self.has_web);
        }
        view.lines.extend(self.verdict.iter().cloned());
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
