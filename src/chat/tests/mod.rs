//! Tests of chat and the service together on a real store, most of them on both databases.

mod arenas;
mod clocks;
mod coach;
mod communities;
mod daily;
mod fair_play;
mod forget;
mod game_nights;
mod jobs;
mod ladder;
mod model;
mod notation;
mod offers;
mod puzzles;
mod races;
mod ranks;
mod remote;
mod seasons;
mod swap2;
mod tournaments;
