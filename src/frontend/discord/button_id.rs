//! A button's `custom_id`, which is `1:GAME:REVISION:WHAT`.
//!
//! 1 is the format's version, and `WHAT` is `ROW,COL`, `#PART`, `@STEP.SLOT`, or words parted by `/`. A button that
//! concerns no game has zeros. Old messages keep their ids for ever, so all must stay readable.

use crate::chat::command::{
    Button, Confirmation, GameButton, Intent, LobbyButton, PuzzleButton, WebTarget,
};
use crate::model::puzzle::PuzzleKey;
use crate::model::{Action, Day, Difficulty, GameId, Proposal, Setup, TournamentId};
use crate::rules::{Choice, Coordinates, Mark, Target, Variant};

/// The intents that are one word.
const WORDS: &[(&str, Intent)] = &[
    ("resign", Intent::Act(Action::Resign)),
    ("accept", Intent::Act(Action::Accept)),
    ("decline", Intent::Act(Action::Decline)),
    ("withdraw", Intent::Act(Action::Withdraw)),
    ("undo", Intent::Act(Action::Propose(Proposal::Undo))),
    ("draw", Intent::Act(Action::Propose(Proposal::Draw))),
    ("rows", Intent::Rows),
    ("ask-resign", Intent::AskResign),
    ("confirm-resign", Intent::ConfirmResign),
    ("resign-x", Intent::Resign(Mark::X)),
    ("resign-o", Intent::Resign(Mark::O)),
    ("hint", Intent::Hint { confirmed: false }),
    ("hint-anyway", Intent::Hint { confirmed: true }),
    ("variants", Intent::Variants),
    ("rematch", Intent::Rematch),
    ("back", Intent::Focus(None)),
    ("review", Intent::Review),
    ("share", Intent::Share),
];

pub fn encode(button: Button) -> String {
    let what = match button {
        Button::Game(GameButton { game, revision, intent }) => {
            return format!("1:{game}:{revision}:{}", encode_intent(intent));
        }
        Button::Confirm(Confirmation::Forget) => "forget".into(),
        Button::Confirm(Confirmation::ResetLeaderboard) => "reset".into(),
        Button::Confirm(Confirmation::EndSeason(season)) => format!("season/{season}"),
        Button::Leaderboard { variant, page, season } => {
            let season = season.map(|season| format!("/{season}")).unwrap_or_default();
            format!("leaderboard/{variant}/{page}{season}")
        }
        Button::PuzzleLeaderboard { page } => format!("puzzlers/{page}"),
        Button::Tournament(id, action) => format!("tournament/{id}/{action}"),
        Button::Help(topic) => format!("help/{topic}"),
        Button::Lobby(LobbyButton::Accept(game)) => format!("lobby/accept/{game}"),
        Button::Lobby(LobbyButton::Watch(game)) => format!("lobby/watch/{game}"),
        Button::Lobby(LobbyButton::Standings(id)) => format!("lobby/standings/{id}"),
        Button::OpenBoard(WebTarget::Game(game)) => format!("web/game/{game}"),
        Button::OpenBoard(WebTarget::Puzzle(key)) => format!("web/puzzle/{key}"),
        Button::OpenBoard(WebTarget::Tournament(id)) => format!("web/tournament/{id}"),
        Button::Puzzle(button) => format!("puzzle/{}", encode_puzzle(button)),
    };
    format!("1:0:0:{what}")
}

pub fn decode(id: &str) -> Option<Button> {
    let (game, rest) = id.strip_prefix("1:")?.split_once(':')?;
    let (revision, what) = rest.split_once(':')?;
    let game = GameId(game.parse().ok()?);
    let revision = revision.parse().ok()?;
    Some(match what.split('/').collect::<Vec<_>>()[..] {
        ["forget"] => Button::Confirm(Confirmation::Forget),
        ["reset"] => Button::Confirm(Confirmation::ResetLeaderboard),
        ["season", season] => Button::Confirm(Confirmation::EndSeason(season.parse().ok()?)),
        ["leaderboard", variant, page, ref season @ ..] if season.len() <= 1 => {
            Button::Leaderboard {
                variant: Variant::from_key(variant)?,
                page: page.parse().ok()?,
                season: season.first().map(|season| season.parse()).transpose().ok()?,
            }
        }
        ["puzzlers", page] => Button::PuzzleLeaderboard { page: page.parse().ok()? },
        ["tournament", id, action] => {
            Button::Tournament(TournamentId(id.parse().ok()?), action.parse().ok()?)
        }
        ["help", topic] => Button::Help(topic.parse().ok()?),
        ["lobby", "accept", id] => Button::Lobby(LobbyButton::Accept(GameId(id.parse().ok()?))),
        ["lobby", "watch", id] => Button::Lobby(LobbyButton::Watch(GameId(id.parse().ok()?))),
        ["lobby", "standings", id] => {
            Button::Lobby(LobbyButton::Standings(TournamentId(id.parse().ok()?)))
        }
        ["web", "game", id] => Button::OpenBoard(WebTarget::Game(GameId(id.parse().ok()?))),
        ["web", "puzzle", key] => Button::OpenBoard(WebTarget::Puzzle(PuzzleKey::parse(key)?)),
        ["web", "tournament", id] => {
            Button::OpenBoard(WebTarget::Tournament(TournamentId(id.parse().ok()?)))
        }
        ["puzzle", ref words @ ..] => Button::Puzzle(decode_puzzle(words)?),
        _ => Button::Game(GameButton { game, revision, intent: decode_intent(what)? }),
    })
}

fn encode_puzzle(button: PuzzleButton) -> String {
    match button {
        PuzzleButton::Solve(Day(day)) => format!("solve/{day}"),
        PuzzleButton::Share(Day(day)) => format!("share/{day}"),
        PuzzleButton::Next(None) => "next".into(),
        PuzzleButton::Next(Some(variant)) => format!("next/{variant}"),
        PuzzleButton::Skip(key) => format!("skip/{key}"),
        PuzzleButton::Board { key, ply, intent } => {
            let (kind, number) = key.parts();
            format!("{kind}/{number}/{ply}/{}", encode_intent(intent))
        }
    }
}

fn decode_puzzle(words: &[&str]) -> Option<PuzzleButton> {
    Some(match *words {
        ["solve", day] => PuzzleButton::Solve(Day(day.parse().ok()?)),
        ["share", day] => PuzzleButton::Share(Day(day.parse().ok()?)),
        ["next"] => PuzzleButton::Next(None),
        ["next", variant] => PuzzleButton::Next(Some(Variant::from_key(variant)?)),
        ["skip", key] => PuzzleButton::Skip(PuzzleKey::parse(key)?),
        [kind, number, ply, intent] => PuzzleButton::Board {
            key: PuzzleKey::from_parts(kind, number.parse().ok()?)?,
            ply: ply.parse().ok()?,
            intent: decode_intent(intent)?,
        },
        _ => return None,
    })
}

fn encode_intent(intent: Intent) -> String {
    match intent {
        Intent::Act(Action::Play(Target::Cell(Coordinates { row, col }))) => format!("{row},{col}"),
        Intent::Act(Action::Play(Target::Column(column))) => format!("v{column}"),
        Intent::FollowHint(at) => {
            format!("follow-{}", encode_intent(Intent::Act(Action::Play(at))))
        }
        Intent::Act(Action::Choose(choice)) => format!("choose/{}", choice.name()),
        Intent::Focus(Some(part)) => format!("#{part}"),
        Intent::Start(setup) => format!("start/{}", encode_setup(setup)),
        Intent::Switch(setup) => format!("switch/{}", encode_setup(setup)),
        Intent::Retry { step } => format!("retry/{step}"),
        Intent::Details { step } => format!("details/{step}"),
        Intent::Step { step, slot } => format!("@{step}.{slot}"),
        _ => WORDS.iter().filter(|(_, it)| *it == intent).map(|(word, _)| *word).collect(),
    }
}

fn decode_intent(what: &str) -> Option<Intent> {
    if let Some(cell) = what.strip_prefix("follow-") {
        let Intent::Act(Action::Play(at)) = decode_intent(cell)? else { return None };
        return Some(Intent::FollowHint(at));
    }
    Some(match what.split_once('/') {
        Some(("choose", choice)) => Intent::Act(Action::Choose(Choice::named(choice)?)),
        Some(("retry", step)) => Intent::Retry { step: step.parse().ok()? },
        Some(("details", step)) => Intent::Details { step: step.parse().ok()? },
        Some(("start", setup)) => Intent::Start(decode_setup(setup)?),
        Some(("switch", setup)) => Intent::Switch(decode_setup(setup)?),
        _ if let Some(Ok(column)) = what.strip_prefix('v').map(str::parse) => {
            Intent::Act(Action::Play(Target::Column(column)))
        }
        _ if let Some(page) = what.strip_prefix('@') => {
            let (step, slot) = page.split_once('.')?;
            Intent::Step { step: step.parse().ok()?, slot: slot.parse().ok()? }
        }
        _ if let Some(part) = what.strip_prefix('#') => Intent::Focus(Some(part.parse().ok()?)),
        _ if let Some((row, col)) = what.split_once(',') => {
            let (row, col) = (row.parse().ok()?, col.parse().ok()?);
            Intent::Act(Action::Play(Coordinates { row, col }.into()))
        }
        _ => WORDS.iter().find(|(word, _)| *word == what)?.1,
    })
}

fn encode_setup(Setup { variant, level, first }: Setup) -> String {
    format!("{variant}/{}/{first}", level.key())
}

fn decode_setup(text: &str) -> Option<Setup> {
    let (variant, rest) = text.split_once('/')?;
    let (level, first) = rest.split_once('/')?;
    Some(Setup {
        variant: Variant::from_key(variant)?,
        level: Difficulty::named(level)?,
        first: first.parse().ok()?,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chat::command::Topic;
    use crate::engine::Level;
    use crate::model::First;
    use crate::model::tournament::TournamentAction;

    const WELL_FORMED: &str = "1:[-+]?[0-9]{1,18}:[0-9]{1,9}:(-?[0-9]{1,9},-?[0-9]{1,9}|#[0-9]{1,2}|\
        @[0-9]{1,4}\\.[0-9]|resign|accept|decline|withdraw|rematch|back|review|forget|reset|\
        (retry|details|season)/[0-9]{1,4}|choose/(x|o|more)|help/(rules|coach)|\
        (start|switch)/(classic|swap2|7x7:4)/(easy|5|auto)/(me|bot|random)|\
        lobby/(accept|watch|standings)/[0-9]{1,18}|web/((game|tournament)/[0-9]{1,18}|puzzle/daily-[0-9]{1,4})|\
        leaderboard/(gomoku|7x7:4)/[0-9]{1,4}|tournament/[0-9]{1,18}/(join|check-in|leave|standings)|puzzlers/[0-9]{1,4}|\
        puzzle/((solve|share)/[0-9]{1,5}|next(/ultimate)?|skip/practice-[0-9]{1,4}|daily/[0-9]{1,5}/[0-9]/[0-9],[0-9]))";

    #[test]
    fn released_ids_keep_their_meaning() {
        let variant = Variant::named("7x7:4").unwrap();
        let setup = Setup { variant, level: Difficulty::Fixed(Level::EASY), first: First::Bot };
        let fifth = Difficulty::named("5").unwrap();
        for (id, button) in [
            ("1:0:0:leaderboard/7x7:4/2", Button::Leaderboard { variant, page: 2, season: None }),
            (
                "1:0:0:leaderboard/7x7:4/2/3",
                Button::Leaderboard { variant, page: 2, season: Some(3) },
            ),
            ("1:0:0:season/2", Button::Confirm(Confirmation::EndSeason(2))),
            (
                "1:0:0:tournament/77/join",
                Button::Tournament(TournamentId(77), TournamentAction::Join),
            ),
            ("1:0:0:lobby/accept/77", Button::Lobby(LobbyButton::Accept(GameId(77)))),
            ("1:0:0:web/game/77", Button::OpenBoard(WebTarget::Game(GameId(77)))),
            ("1:0:0:help/rules", Button::Help(Topic::Rules)),
        ] {
            assert_eq!((decode(id), encode(button).as_str()), (Some(button), id));
        }
        for (id, intent) in [
            ("1:77:4:v3", Intent::Act(Action::Play(Target::Column(3)))),
            ("1:77:4:2,0", Intent::Act(Action::Play(Coordinates { row: 2, col: 0 }.into()))),
            ("1:77:4:resign", Intent::Act(Action::Resign)),
            ("1:77:4:accept", Intent::Act(Action::Accept)),
            ("1:77:4:decline", Intent::Act(Action::Decline)),
            ("1:77:4:withdraw", Intent::Act(Action::Withdraw)),
            ("1:77:4:rematch", Intent::Rematch),
            ("1:77:4:#14", Intent::Focus(Some(14))),
            ("1:77:4:back", Intent::Focus(None)),
            ("1:77:4:review", Intent::Review),
            ("1:77:4:undo", Intent::Act(Action::Propose(Proposal::Undo))),
            ("1:77:4:draw", Intent::Act(Action::Propose(Proposal::Draw))),
            ("1:77:4:choose/x", Intent::Act(Action::Choose(Choice::Take(Mark::X)))),
            ("1:77:4:choose/o", Intent::Act(Action::Choose(Choice::Take(Mark::O)))),
            ("1:77:4:choose/more", Intent::Act(Action::Choose(Choice::TwoMore))),
            ("1:77:4:rows", Intent::Rows),
            ("1:77:4:ask-resign", Intent::AskResign),
            ("1:77:4:resign-x", Intent::Resign(Mark::X)),
            ("1:77:4:resign-o", Intent::Resign(Mark::O)),
            ("1:77:4:hint", Intent::Hint { confirmed: false }),
            ("1:77:4:hint-anyway", Intent::Hint { confirmed: true }),
            ("1:77:4:variants", Intent::Variants),
            ("1:77:4:start/7x7:4/easy/bot", Intent::Start(setup)),
            ("1:77:4:switch/7x7:4/easy/bot", Intent::Switch(setup)),
            (
                "1:77:4:start/7x7:4/auto/bot",
                Intent::Start(Setup { level: Difficulty::Auto, ..setup }),
            ),
            ("1:77:4:start/7x7:4/5/bot", Intent::Start(Setup { level: fifth, ..setup })),
            ("1:77:4:retry/12", Intent::Retry { step: 12 }),
            ("1:77:4:share", Intent::Share),
            ("1:77:4:details/12", Intent::Details { step: 12 }),
            ("1:77:4:@12.3", Intent::Step { step: 12, slot: 3 }),
        ] {
            let button = Button::Game(GameButton { game: GameId(77), revision: 4, intent });
            assert_eq!((decode(id), encode(button).as_str()), (Some(button), id));
        }
        for (id, confirmation) in [
            ("1:0:0:forget", Confirmation::Forget),
            ("1:0:0:reset", Confirmation::ResetLeaderboard),
        ] {
            let button = Button::Confirm(confirmation);
            assert_eq!((decode(id), encode(button).as_str()), (Some(button), id));
        }
        let intent = Intent::Act(Action::Play(Coordinates { row: 2, col: 0 }.into()));
        for (id, button) in [
            ("1:0:0:puzzle/solve/20816", PuzzleButton::Solve(Day(20_816))),
            ("1:0:0:puzzle/share/20816", PuzzleButton::Share(Day(20_816))),
            ("1:0:0:puzzle/next", PuzzleButton::Next(None)),
            ("1:0:0:puzzle/next/classic", PuzzleButton::Next(Some(Variant::CLASSIC))),
            (
                "1:0:0:puzzle/daily/20816/4/2,0",
                PuzzleButton::Board { key: PuzzleKey::Daily(Day(20_816)), ply: 4, intent },
            ),
        ] {
            let button = Button::Puzzle(button);
            assert_eq!((decode(id), encode(button).as_str()), (Some(button), id));
        }
        for id in [
            "",
            "2:77:4:resign",
            "1:77:resign",
            "1:77:-4:1,1",
            "1:77:4:1,1,1",
            "1:7:7:4:1,1",
            "1:77:4:/resign",
        ] {
            assert_eq!(decode(id), None, "{id}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(1024))]

        #[test]
        fn any_move_fits_discord_and_comes_back(game: i64, revision: u32, row: i64, col: i64) {
            let intent = Intent::Act(Action::Play(Coordinates { row, col }.into()));
            let button = Button::Game(GameButton { game: GameId(game), revision, intent });
            prop_assert!(encode(button).len() <= 100);
            prop_assert_eq!(decode(&encode(button)), Some(button));
        }

        #[test]
        fn a_well_formed_id_means_one_thing(id in WELL_FORMED) {
            let button = decode(&id).unwrap();
            prop_assert_eq!(decode(&encode(button)), Some(button));
        }

        #[test]
        fn an_id_with_a_stray_character_is_refused(
            id in WELL_FORMED,
            at: prop::sample::Index,
            stray in "[ _%A-Z\u{80}-\u{2fff}]",
        ) {
            let mut forged = id;
            forged.insert_str(at.index(forged.len() + 1), &stray);
            prop_assert_eq!(decode(&forged), None);
        }
    }
}
