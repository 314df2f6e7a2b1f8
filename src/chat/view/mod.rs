//! What to show, as data. A front end turns a [`View`] into its own kind of message.

mod actions;
mod analysis;
mod challenge;
mod coach;
mod confirmation;
mod daily;
mod export;
mod game;
mod help;
mod history;
mod keypad;
mod lobby;
mod message;
mod names;
mod notice;
pub mod outside_engine;
mod puzzle;
mod rating;
mod refusal;
mod review_page;
mod settings;
mod stats;
pub mod swap2;
pub mod tournament;
mod variants;
mod web;

pub use actions::add_extras;
pub use analysis::{analysis, nodes_searched};
pub use challenge::{time_control, who_begins};
pub use coach::{
    analysis_page, analysis_summary, evaluation, explanation_page, hint, hint_page, play_hinted,
    position_analysis, practice_verdict, review_text, search_details, tried,
};
pub use confirmation::{confirm, confirm_hint, confirm_resign};
pub use daily::{daily_changed, daily_post, daily_setting, daily_shown};
pub use export::{export, numbered_grid};
pub use game::{best_win, copy, first_move, game, hinted, result, series};
pub use help::{describe_command, describe_group, describe_option, help};
pub use history::{game_elsewhere, game_just_ended, history, recent_game};
pub use keypad::Key;
pub use lobby::{begun_elsewhere, held_in, lobby};
pub use message::{File, Layout, Plain, View};
pub use names::Names;
pub use notice::{News, notice, notify, same_board};
pub use puzzle::{PuzzlePage, puzzle, puzzle_text, shared_puzzle};
pub use rating::{leaderboard, puzzle_leaderboard, rated, season_over, voided};
pub use refusal::{parse_error, refusal};
pub use review_page::{review_page, shared_review};
pub use settings::{
    banned, bot_missing, challenges_allowed, changed, results_setting, results_token, setting,
    settings,
};
pub use stats::{MEDALS, puzzle_stats, stats};
pub use variants::{
    MAX_SUGGESTIONS, allowed_sizes, fading, rules, suggestions, summary, where_to_play,
};
pub use web::{sign_in_link, watch_on_the_web};

#[cfg(test)]
mod language_tests;
#[cfg(test)]
pub mod tests;
