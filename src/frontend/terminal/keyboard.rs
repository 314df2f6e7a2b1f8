//! One keyboard stands for whoever has to act: this turns each line into that person's requests.

use crate::chat::command::{
    self, Button, Command, Controls, GameButton, Intent, Invocation, Mention, PLAY, ParseError,
    Properties, PuzzleCommand, Topic,
};
use crate::chat::view::View;
use crate::chat::{Audience, Chat, Content, Reply, Request};
use crate::i18n::Phrase;
use crate::model::{
    Action, Difficulty, Game, Language, Phase, Place, Platform, Proposal, Refusal, Seat, Terms,
    UserId,
};
use crate::rules::Variant;

pub struct Keyboard<'a> {
    chat: &'a Chat,
    /// The game that was shown last.
    game: Option<Game>,
    /// Whether a puzzle was shown after that game. A move is for whichever is on the screen.
    shows_puzzle: bool,
    refused_lines: usize,
}

fn player(number: u8) -> UserId {
    UserId(number.to_string())
}

impl<'a> Keyboard<'a> {
    pub fn new(chat: &'a Chat) -> Self {
        Self { chat, game: None, shows_puzzle: false, refused_lines: 0 }
    }

    /// Shows the game that an earlier run left in the store, or else a new one. If another has been chosen than the
    /// one that was left, it offers a switch.
    pub async fn open(&mut self, (variant, level): (Option<Variant>, Option<Difficulty>)) -> View {
        let chosen = [variant.map(|it| it.to_string()), level.map(|it| it.key().to_owned())];
        let chosen = Vec::from_iter(chosen.into_iter().flatten());
        match self.send(player(1), Command::Board).await {
            reply @ Reply { content: Content::Board(_), .. } if chosen.is_empty() => {
                present(&reply)
            }
            _ => self.enter(&format!("start {}", chosen.join(" "))).await,
        }
    }

    pub fn refused_lines(&self) -> usize {
        self.refused_lines
    }

    pub async fn enter(&mut self, line: &str) -> View {
        let command = match command::parse(line) {
            // The terminal has no clock, so a word that was taken for a clock is reported as unexpected.
            Err(ParseError::NotAClock(given)) => {
                Err(ParseError::Unexpected { given, usage: usage_of(line), choices: Vec::new() })
            }
            command => command,
        };
        // Both people are here, so a game in which neither has moved can simply give way.
        let unplayed = |game: &Game| {
            game.phase == Phase::Playing && game.moves.is_empty() && !game.is_untouched()
        };
        if matches!(
            command,
            Ok(Command::Start { .. }
                | Command::Challenge { terms: Terms { anywhere: false, .. }, .. })
        ) && self.game.as_ref().is_some_and(unplayed)
        {
            self.send(player(1), Command::Resign).await;
        }
        let is_first_help = command == Ok(Command::Help(Topic::Basics));
        let reply = match command {
            Ok(
                Command::Join(_) | Command::Challenge { terms: Terms { anywhere: true, .. }, .. },
            ) => reject(Content::Refused(Refusal::OnlyInAServer)),
            Ok(Command::Move(cell)) if self.shows_puzzle => {
                self.send(player(1), Command::Puzzle(PuzzleCommand::Move(cell))).await
            }
            Ok(Command::Hint { .. }) if self.shows_puzzle => {
                self.send(player(1), Command::Puzzle(PuzzleCommand::Hint)).await
            }
            Ok(Command::Propose(_) | Command::Choose(_)) if self.shows_puzzle => {
                reject(Content::Refused(Refusal::NotInAPuzzle))
            }
            Ok(Command::Resign) if self.shows_puzzle => {
                self.send(player(1), Command::Puzzle(PuzzleCommand::GiveUp)).await
            }
            Ok(Command::Challenge { opponent, terms }) => {
                let opponent = Some(match opponent {
                    Some(Mention::Person(name)) if name.0.eq_ignore_ascii_case("bot") => {
                        Mention::ThisBot
                    }
                    named => named.unwrap_or(Mention::Person(player(2))),
                });
                self.challenge(Command::Challenge {
                    opponent,
                    terms: Terms { clock: None, ..terms },
                })
                .await
            }
            Ok(
                command @ (Command::Move(_)
                | Command::Choose(_)
                | Command::Resign
                | Command::Hint { .. }),
            ) => self.send(self.to_move(), command).await,
            Ok(Command::Propose(proposal)) => self.propose(proposal).await,
            Ok(Command::Rematch) => self.rematch().await,
            Ok(command) => self.send(player(1), command).await,
            Err(parse_error) => reject(Content::ParseError(parse_error)),
        };
        self.refused_lines += usize::from(reply.content.is_negative());
        let mut view = present(&reply);
        view.lines.extend(is_first_help.then(|| terminal_line("terminal-help")));
        view
    }

    /// Takes the last move back, or draws. Both people are here, so the other one agrees at once.
    async fn propose(&mut self, proposal: Proposal) -> Reply {
        let to_move = self.to_move();
        let other = self.game.as_ref().and_then(|game| opponent_of(&to_move, game));
        let other = other.unwrap_or_else(|| to_move.clone());
        // In a Swap2 opening, the last stone may be that of the player who is to move.
        let is_placing =
            self.game.as_ref().is_some_and(|game| game.moves_to_undo(game.to_move()) == Some(1));
        let (asker, answerer) = if is_placing { (to_move, other) } else { (other, to_move) };
        let reply = self.send(asker, Command::Propose(proposal)).await;
        match &reply.content {
            Content::Board(board) if board.stored.game.offers.open.is_some() => {
                self.send(answerer, Command::Propose(proposal)).await
            }
            _ => reply,
        }
    }

    /// Starts a rematch. One request is enough, since both people are here.
    async fn rematch(&mut self) -> Reply {
        let reply = self.send(player(1), Command::Rematch).await;
        let Content::Board(board) = &reply.content else { return reply };
        let game = &board.stored.game;
        match opponent_of(&player(1), game) {
            Some(other) if game.ending().is_some() => self.send(other, Command::Rematch).await,
            _ => reply,
        }
    }

    /// Makes a challenge, which is accepted at once since the opponent is in the room.
    async fn challenge(&mut self, command: Command) -> Reply {
        let reply = self.send(player(1), command).await;
        match &reply.content {
            Content::Board(board) if let Seat::Player(opponent) = &board.stored.game.seats.o => {
                self.press(opponent.user.clone(), &board.stored.game, Intent::Act(Action::Accept))
                    .await
            }
            _ => reply,
        }
    }

    fn to_move(&self) -> UserId {
        let seat = self.game.as_ref().and_then(Game::seat_to_move);
        seat.and_then(Seat::player).map_or_else(|| player(1), |it| it.user.clone())
    }

    async fn press(&mut self, who: UserId, game: &Game, intent: Intent) -> Reply {
        let button = GameButton { game: game.id, revision: game.revision, intent };
        self.send(who, Command::Press(Button::Game(button))).await
    }

    async fn send(&mut self, who: UserId, command: Command) -> Reply {
        let place =
            Place { replies_only: true, ..Place::new(Platform::Terminal, None, "keyboard".into()) };
        // At one keyboard, nothing is hidden, overheard or limited.
        let properties = Properties { is_private: false, is_drastic: false, is_list: false };
        let mut request =
            Request::new(who, place, Invocation { command, name: "line", properties });
        if !matches!(request.command, Command::Challenge { .. }) {
            // Whoever else is at this keyboard may see all that its player does.
            request.audience = Audience::Alone;
        }
        let reply = self.chat.handle(&request).await;
        match &reply.content {
            Content::Board(board) => {
                self.game = Some(board.stored.game.clone());
                self.shows_puzzle = false;
            }
            Content::Puzzle(_) => self.shows_puzzle = true,
            _ => {}
        }
        reply
    }
}

/// The other person in a game, of whom there is none against the bot.
fn opponent_of(user: &UserId, game: &Game) -> Option<UserId> {
    game.seats.players().map(|(_, it)| it.user.clone()).find(|it| it != user)
}

/// The reply to a line that is turned down before it becomes a request.
fn reject(content: Content) -> Reply {
    Reply::private(content, Language::default())
}

/// How the first command that `line` names is typed.
fn usage_of(line: &str) -> String {
    let spec =
        command::normalize(line).iter().find_map(|word| PLAY.find(word, Controls::Terminal).ok());
    spec.map_or_else(|| "help".into(), |spec| PLAY.usage(spec, Controls::Terminal))
}

/// Adds what holds only in the terminal.
fn present(reply: &Reply) -> View {
    let mut view = reply.view(Controls::Terminal);
    if matches!(&reply.content, Content::Board(board) if board.stored.game.ending().is_some()) {
        view.lines.push(terminal_line("terminal-play-again"));
    }
    view
}

fn terminal_line(key: &'static str) -> Phrase {
    Phrase::new(key).commands(&["challenge", "start", "quit"])
}
