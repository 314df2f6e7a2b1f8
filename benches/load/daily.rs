//! Many daily posts that are due in the same minute, and the moves that are made meanwhile.

use std::time::{Duration, Instant, SystemTime};

use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use crate::support::{Bot, Discord};

const FIRST_SERVER: u64 = 1_000;

pub async fn run(discord: &Discord, bot: &Bot, servers: u64) {
    // The posts are set for the next minute but one, since setting them all takes a while.
    let minute = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / 60 + 2;
    let words = &format!("admin daily time:{:02}:{:02}", minute / 60 % 24, minute % 60);
    let set = async |id: u64| {
        let manager = discord.person(id).in_guild(Some(id)).in_channel(id).as_manager();
        manager.slash(words).await.assert_private("each day at");
    };
    stream::iter(FIRST_SERVER..FIRST_SERVER + servers).for_each_concurrent(16, set).await;
    discord.state().messages.clear();
    let due = SystemTime::UNIX_EPOCH + Duration::from_mins(minute);
    sleep(due.duration_since(SystemTime::now()).expect("the posts are set in time")).await;

    let began = Instant::now();
    let cpu = bot.cpu();
    discord.state().calls.clear();
    let mut channels = Vec::new();
    let mut calls = Vec::new();
    let count = async {
        while channels.len() < servers as usize {
            sleep(Duration::from_millis(100)).await;
            let made = std::mem::take(&mut discord.state().calls);
            let own = made.iter().filter(|call| call.contains("/channels/"));
            calls.push(own.clone().count());
            let posts = own.filter_map(|call| {
                call.strip_prefix("POST ")?.split('/').nth(4)?.parse::<u64>().ok()
            });
            channels.extend(posts.filter(|&channel| channel >= FIRST_SERVER));
        }
    };
    let mut waits = [Vec::new(), Vec::new()];
    tokio::select! {
        () = count => {}
        () = play(discord, &mut waits) => {}
    }

    let time = began.elapsed();
    channels.sort_unstable();
    assert!(channels.into_iter().eq(FIRST_SERVER..FIRST_SERVER + servers), "each gets one post");
    let busiest = calls.windows(10).map(|second| second.iter().sum::<usize>()).max().unwrap_or(0);
    println!("{servers} posts in {time:.0?}, at most {busiest} calls in a second, of 50 allowed");
    println!(
        "CPU per post: {:.1?}; {:.1} MiB",
        (bot.cpu() - cpu) / servers as u32,
        bot.resident_mib()
    );
    for (what, mut waits) in ["its own board", "the other chat's board"].into_iter().zip(waits) {
        waits.sort();
        let at = |percent: usize| waits[(waits.len() - 1) * percent / 100];
        println!(
            "{} moves reached {what}: p50 {:.1?}, p99 {:.1?}, longest {:.1?}",
            waits.len(),
            at(50),
            at(99),
            at(100)
        );
    }
    assert!(busiest <= 50);
}

/// Plays games across two chats for ever. The other chat's board is a job, as the posts are.
async fn play(discord: &Discord, [own, other]: &mut [Vec<Duration>; 2]) {
    let people = [discord.person(1), discord.person(2).in_channel(2)];
    loop {
        let offer = people[0].show("challenge anywhere:on").await;
        let joined = people[1].show(&format!("join code:{}", offer.join_code())).await;
        let boards = [discord.until_shown(&offer, "Your move").await, joined];
        for (turn, cell) in [0, 3, 1, 4, 2].into_iter().enumerate() {
            sleep(Duration::from_millis(300)).await;
            let began = Instant::now();
            let board = discord.current(&boards[turn % 2]).unwrap();
            own.push(people[turn % 2].tap(&board, cell).await.wait);
            while discord.current(&boards[1 - turn % 2]).unwrap().marks() <= turn {
                sleep(Duration::from_millis(1)).await;
            }
            other.push(began.elapsed());
        }
    }
}
