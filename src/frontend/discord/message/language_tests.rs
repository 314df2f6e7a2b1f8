//! The longest views fit Discord in every language, with nothing cut off.

use std::ops::Range;
use std::time::Duration;

use strum::VariantArray;

use super::tests::{assert_fits, stages};
use super::*;
use crate::chat::command::{Controls, Panel, Topic};
use crate::chat::view::tests::view_of;
use crate::chat::view::tournament::{TournamentNews, TournamentPage};
use crate::chat::view::{self, PuzzlePage};
use crate::coach;
use crate::engine::{Budget, Level};
use crate::frontend::discord::portal;
use crate::i18n::Phrasebook;
use crate::model::daily::MAX_UNANSWERED;
use crate::model::delivery::testing::{remote, stored};
use crate::model::game::testing::{NOON, person, player, user};
use crate::model::outside_engine::{
    EngineLeaderboard, EngineName, MAX_NAME_LENGTH, Match, MatchId, OutsideEngine, OwnEngine,
    Rival, rating_of_level,
};
use crate::model::puzzle::testing::wrong_moves;
use crate::model::puzzle::{
    Attempt, PuzzleKey, PuzzleLeaderboard, PuzzleStats, PuzzleStatus, RankedPuzzler,
};
use crate::model::settings::MAX_LISTED;
use crate::model::tournament::testing::{begun, play_games, signed_up, start_games};
use crate::model::tournament::{Format, Frequency, Repeat, Seed, Tournament};
use crate::model::{
    DailyPost, Day, DisplayName, Edit, Game, GameId, History, JoinCode, Language, Leaderboard,
    ListEdit, Lobby, Medals, MessageId, Named, Place, Platform, Ranked, Rated, Rating,
    RatingChange, Record, Seats, Settings, Solver, Stats, Tally, TimeControl, TournamentId, Trophy,
    UserId, Zone,
};
use crate::rules::{Notation, Variant};

const NOTATIONS: [Notation; 2] = [Notation::Numbers, Notation::Letters];

fn of_records() -> Vec<View> {
    let player =
        Named { user: user(&u64::MAX.to_string()), name: DisplayName::new(&"😀".repeat(32)) };
    let variant = Variant::VANISHING;
    let tally = Tally { wins: 99_999, draws: 99_999, losses: 99_999 };
    let record =
        Record { variant, level: Some(Level::MEDIUM), tally, streak: 999, best_streak: 999 };
    let head_to_head = Some((player.clone(), tally));
    let stats = Stats {
        player: player.clone(),
        records: vec![record; 50],
        best_wins: vec![(variant, Level::MEDIUM); 50],
        puzzles: Some(PuzzleStats { rating: 2000, solved: 9999, streak: 999, best_streak: 999 }),
        medals: Medals([999; 3]),
        trophies: vec![Trophy { season: 999, variant, place: 1 }; 100],
        head_to_head,
    };
    let rating = Rating {
        value: 2000.0,
        deviation: 1.0,
        volatility: 1.0,
        tally,
        opponents: 1,
        played_at: NOON,
    };
    let puzzler = RankedPuzzler {
        rank: 100_000,
        player: player.clone(),
        rating: 2000,
        is_established: false,
        solved: 9999,
    };
    let puzzlers = PuzzleLeaderboard {
        page: 999,
        has_next_page: true,
        top: vec![puzzler.clone(); 10],
        own: Some(puzzler),
    };
    let ranked = Ranked { rank: 100_000, player, rating };
    let leaderboard = Leaderboard {
        variant,
        page: 999,
        season: Some(999),
        has_next_page: true,
        top: vec![ranked.clone(); 10],
        own: Some(ranked),
    };
    let podium = || Leaderboard {
        top: (1..=3).map(|rank| Ranked { rank, ..leaderboard.top[0].clone() }).collect(),
        own: None,
        ..leaderboard
    };
    let season = view::season_over(999, &Vec::from_iter((0..50).map(|_| podium())));
    vec![
        view::leaderboard(&leaderboard),
        view::stats(&stats),
        season,
        view::puzzle_leaderboard(&puzzlers),
    ]
}

fn engines() -> Vec<OutsideEngine> {
    let engine = OutsideEngine {
        id: UserId::for_engine(&mut rand::rng()),
        name: EngineName::parse(&"w".repeat(MAX_NAME_LENGTH)).unwrap(),
        author: Named { user: user("1"), name: None },
        place: Place::new(Platform::Discord, Some("7".into()), "5".into()),
        variants: Vec::new(),
        asked_at: NOON,
        is_missing: false,
    };
    vec![engine; 40]
}

fn of_engines() -> [View; 2] {
    let (all, variant) = (engines(), Variant::CONNECT_FOUR);
    let tally = Tally { wins: 333, draws: 333, losses: 333 };
    let played = Match {
        id: MatchId(1),
        engine: all[0].named(),
        rival: Rival::Engine(all[0].named()),
        variant,
        control: TimeControl::Untimed,
        games: 1000,
        tally,
        is_running: false,
        live: None,
        latest: None,
        updated_at: NOON,
        place: None,
    };
    let own = |engine: &OutsideEngine| OwnEngine {
        engine: engine.clone(),
        matches: vec![played.clone()],
    };
    let own = Vec::from_iter(all[..5].iter().map(own));
    let tally = Tally { wins: 99_999, draws: 99_999, losses: 99_999 };
    let rating = |value| Rating { value, tally, ..rating_of_level(Level::EASY, NOON) };
    let rated =
        all.iter().cloned().zip([3000.0].into_iter().chain([100.0; 39]).map(rating)).collect();
    let leaderboard = EngineLeaderboard::new(variant, Vec::new(), rated);
    [
        view::outside_engine::list(&own, &all, NOON),
        view::outside_engine::leaderboard(&leaderboard, 1),
    ]
}

fn of_lobby() -> View {
    let name = DisplayName::new(&"😀".repeat(32));
    let place = Place::new(Platform::Discord, Some("7".into()), u64::MAX.to_string());
    let seats = Seats { x: person("1"), o: person("2") };
    let game = Game::new(GameId(1), Variant::EXACT_FIVE, seats, NOON)
        .timed(TimeControl::parse("90s+180").unwrap());
    let mut listed = stored(game);
    listed.deliveries[0].place = place.clone();
    ["1", "2"].iter().for_each(|id| listed.set_name(&player(id), name.as_ref()));
    let mut tournament = Tournament {
        place: place.clone(),
        ..begun(Format::RoundRobin, Variant::EXACT_FIVE, ["1", "2"].map(String::from))
    };
    tournament.plan.name = name;
    let games = |ids: Range<i64>| {
        let with_id = |id| listed.with_game(Game { id: GameId(id), ..listed.game.clone() });
        ids.map(with_id).collect()
    };
    let tournaments =
        (0..9).map(|id| Tournament { id: TournamentId(id), ..tournament.clone() }).collect();
    let lobby =
        Lobby { challenges: games(0..40), games: games(40..80), tournaments, engines: engines() };
    view::lobby(&lobby, &player("3"), place.community().unwrap())
}

fn of_settings() -> View {
    let ids = (0..MAX_LISTED as u64).map(|n| ListEdit::Add((u64::MAX - n).to_string()));
    let edits = ids.flat_map(|add| [Edit::Channels(add.clone()), Edit::Roles(add)]);
    let full = edits.fold(Settings::default(), |before, edit| before.edited(edit, NOON).unwrap());
    let daily = view::daily_setting(
        Some(&DailyPost { is_lost: true, ..daily_post() }),
        NOON,
        Controls::Buttons,
    );
    view::settings(&full, None, daily, Controls::Buttons)
}

fn daily_post() -> DailyPost {
    let place = Place::new(Platform::Discord, None, u64::MAX.to_string());
    DailyPost { is_on: true, unanswered: MAX_UNANSWERED - 1, ..DailyPost::new(place, NOON) }
}

/// Each day's post with many solvers, and its puzzle at the start, after a miss and at the end.
fn of_puzzles() -> Vec<View> {
    let person =
        Named { user: user(&u64::MAX.to_string()), name: DisplayName::new(&"😀".repeat(32)) };
    let mut views = Vec::new();
    for day in (0..7).map(|days| Day::FIRST_MONDAY + days) {
        let attempt = Attempt::new(PuzzleKey::Daily(day)).unwrap();
        let solver = |n: usize| Solver {
            day: day - i32::from(n < 2_000),
            person: person.clone(),
            tries: 1 + n % 3,
        };
        let solvers: Vec<_> = (0..3_000).map(solver).collect();
        views.push(view::daily_post(
            &daily_post(),
            day,
            &attempt.puzzle,
            &solvers,
            Notation::Numbers,
        ));
        let cell = wrong_moves(&attempt)[0];
        let (missed, verdict) = attempt.clone().play(cell, day);
        let judged = Some((attempt.position(), cell, verdict));
        for (attempt, judged) in
            [(attempt, None), (missed.clone(), judged.clone()), (missed.give_up(), judged)]
        {
            let until_tomorrow = Default::default();
            let status = PuzzleStatus {
                attempt,
                judged,
                is_repeat: true,
                follows_a_skip: true,
                rating: 2000,
                streak: 999,
                until_tomorrow,
            };
            let page = PuzzlePage {
                status,
                panel: Panel::Usual,
                settings: Settings::default(),
                has_web: true,
                has_game: true,
            };
            views.push(view::puzzle(&page, Controls::Buttons));
        }
    }
    views
}

/// Large tournaments of people with long names, at every step.
fn of_tournaments() -> Vec<View> {
    let mut views = Vec::new();
    let url = format!("https://{}.example/tournament/{}", "w".repeat(40), "f".repeat(32));
    let sizes = [
        (Format::Knockout, 17),
        (Format::Knockout, 100),
        (Format::Swiss, 127),
        (Format::Arena, 199),
    ];
    for (format, players) in sizes {
        let mut tournament = signed_up(format, Variant::VANISHING, vec!["😀".repeat(32); players]);
        tournament.plan.name = DisplayName::new(&"😀".repeat(32));
        tournament.plan.role = Some(u64::MAX.to_string());
        let zone = Zone::named("America/Argentina/Buenos_Aires").unwrap();
        tournament.plan.repeat = Some(Repeat::new(Frequency::Weekly, NOON, zone));
        let asker = tournament.entrants[players - 1].person.clone().unwrap();
        let now = NOON - Duration::from_secs(1);
        let pages = |tournament: &Tournament| {
            [TournamentNews::Overview, TournamentNews::Standings].map(|news| {
                let (tournament, asker, url) =
                    (tournament.clone(), asker.clone(), Some(url.clone()));
                view::tournament::page(&TournamentPage { tournament, news, asker, url, now })
            })
        };
        views.extend(pages(&tournament));
        let mut called = tournament.clone();
        called
            .entrants
            .iter_mut()
            .flat_map(|it| &mut it.person)
            .for_each(|it| it.user = user(&u64::MAX.to_string()));
        views.push(view::tournament::reminder(
            &called,
            &Vec::from_iter((0..players.min(50)).map(Seed)),
            false,
            now,
        ));

        tournament.begin(|_| 0, NOON);
        for gone in 0..if tournament.is_arena() { 3 } else { 16 } {
            play_games(&mut tournament);
            let _ = tournament.leave(&user(&gone.to_string()));
            let mut playing = tournament.clone();
            start_games(&mut playing);
            views.extend(pages(&playing));
        }
        tournament.advance(NOON + Duration::from_hours(2));
        views.extend(pages(&tournament).into_iter().chain([view::tournament::end(&tournament)]));
    }
    views
}

fn of_history() -> View {
    let longest = u64::MAX.to_string();
    let seats = Seats { x: person(&longest), o: person(&longest[1..]) };
    let live = Game::new(GameId(i64::MAX), Variant::VANISHING, seats, NOON);
    let mut live = stored(live);
    live.deliveries[0].place =
        Place::new(Platform::Discord, Some(longest.clone()), longest.clone());
    live.deliveries[0].message = Some(MessageId(longest.clone()));
    let finished = live.with_game(live.game.expired(NOON));
    let named = Named { user: user(&longest), name: DisplayName::new(&"😀".repeat(32)) };
    let history =
        History { player: player(&longest), live: vec![live; 25], finished: vec![finished; 12] };
    view::history(&history, &named)
}

fn of_a_game(variant: Variant, notation: Notation) -> Vec<View> {
    let games = stages(variant);
    let budget = || Budget::of_nodes(60_000);
    let over = games.last().unwrap();
    let change = RatingChange { before: 1500, after: 1338 };
    let rated = Some(Rated::Yes { x: change, o: change });
    let mut views = vec![view_of(&Game { rated, hinted: Mark::BOTH.into(), ..over.clone() }, None)];
    for game in [&games[1], &games[games.len() / 2], &games[games.len() - 2]] {
        views.push(view_of(game, None));
        views.push(view::hint(&coach::hint(&game.position, &mut budget()).unwrap(), notation));
        let explanation = coach::explain(variant, &game.moves, Level::MEDIUM, &mut budget());
        let explanation = explanation.unwrap();
        views.push(view::explanation_page(&explanation, game, 1, notation));
        views.push(view::search_details(
            &coach::search_details(explanation, &mut budget()),
            notation,
        ));
        views.push(view::analysis_page(
            &coach::analyze(&game.position, &mut budget()),
            None,
            true,
            notation,
        ));
    }
    let review = coach::review(variant, &over.moves, &mut budget());
    let local = stored(over.clone());
    views.extend(
        [0, 2].map(|step| view::review_page(&local, &local.deliveries[0], &review, step, notation)),
    );
    let longest_name = "😀".repeat(32);
    let remote = remote(over.clone(), [&longest_name; 2]);
    views.push(view::game(&remote, &remote.deliveries[0], Panel::Usual, Some(NOON)));
    let join_code = JoinCode::parse("AB01CD23EF");
    views.push(view_of(&Game { join_code, ..games[0].clone().offered() }, None));
    views
}

#[test]
fn the_longest_views_fit() {
    let pages =
        |it| Topic::VARIANTS.iter().map(move |&topic| view::help(topic, Controls::Buttons, it));
    let mut views = Vec::from_iter(NOTATIONS.into_iter().flat_map(pages));
    let mut records = of_records();
    views.extend([records.remove(0), of_settings()]);
    let link = portal::invite_link(u64::MAX.into());
    views.iter_mut().for_each(|view| view.lines.push(view::bot_missing(&link)));
    views.push(of_history());
    views.extend(of_engines());
    views.extend(of_puzzles());
    views.extend(records.into_iter().chain(of_tournaments()));
    for notation in NOTATIONS {
        views.extend(Variant::NAMED.into_iter().flat_map(|(_, it)| of_a_game(it, notation)));
    }
    let phrasebook = Phrasebook::default();
    for language in Language::all() {
        views.iter().for_each(|view| assert_fits(view, phrasebook.words(language)));
    }
}

#[test]
fn a_full_lobby_fits() {
    let mut lobby = of_lobby();
    lobby.lines.push(view::bot_missing(&portal::invite_link(u64::MAX.into())));
    let phrasebook = Phrasebook::default();
    Language::all().for_each(|language| assert_fits(&lobby, phrasebook.words(language)));
}

#[test]
fn no_description_is_cut_short() {
    let commands =
        crate::frontend::discord::application::registration::commands(&Phrasebook::default(), true);
    for command in commands {
        assert!(!command.to_string().contains("…\""), "{command}");
    }
}
