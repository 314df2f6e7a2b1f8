//! The log, on standard error.

mod repeats;

use std::io::{self, IsTerminal};
use std::sync::LazyLock;
use std::time::Duration;

use tracing_subscriber::filter::{FilterExt, LevelFilter, filter_fn};
use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, fmt};

use crate::frontend::discord;
use repeats::Repeats;

const DEFAULT_FILTER: &str = "error,ttt_bot=info";

/// serenity prints tokens at every level. The Matrix libraries print parts of events, and call
/// ordinary answers errors. So no filter lets them through; this program reports their errors in its
/// own words.
const MUTED: [&str; 4] = ["serenity", "matrix_sdk", "ruma", "vodozemac"];

const LOG_REPEATS_EVERY: Duration = Duration::from_mins(1);

static REPEATS: LazyLock<Repeats> = LazyLock::new(Repeats::default);

/// Sets up the log. It must be called inside the runtime.
pub fn start(filter: Option<&str>) {
    let wanted = EnvFilter::new(with_default(filter.unwrap_or_default()));
    let safe = filter_fn(|metadata| !MUTED.iter().any(|name| metadata.target().starts_with(name)));
    let colour =
        io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|v| v.is_empty());
    let log = fmt::layer().with_writer(io::stderr).with_ansi(colour).with_target(false);
    // A log on a full disk must not take the bot down with it.
    let log = log.log_internal_errors(false).with_filter(safe.and(wanted).and(REPEATS.clone()));
    // This fails only if a log is set up already, as in tests that run the bot in their own process.
    let _ = tracing_subscriber::registry().with(discord::tap_layer()).with(log).try_init();
    tokio::spawn(async {
        loop {
            tokio::time::sleep(LOG_REPEATS_EVERY).await;
            log_repeats();
        }
    });
}

/// Logs how often each fault has repeated since that was last logged.
pub fn log_repeats() {
    REPEATS.log_counts();
}

/// Adds the default to a filter that says nothing of this program, so that a mistyped level does not
/// silence it.
fn with_default(filter: &str) -> String {
    let covers_us = |directive: &str| {
        directive.starts_with("ttt")
            || !directive.is_empty() && directive.parse::<LevelFilter>().is_ok()
    };
    if filter.split(',').any(covers_us) {
        filter.into()
    } else {
        format!("{DEFAULT_FILTER},{filter}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_filter_about_this_program_replaces_the_default() {
        for filter in ["warn", "OFF", "sqlx=debug,ttt_bot=debug"] {
            assert_eq!(with_default(filter), filter);
        }
        for filter in ["", "verbose", "sqlx=debug"] {
            assert!(with_default(filter).starts_with(DEFAULT_FILTER));
        }
    }
}
