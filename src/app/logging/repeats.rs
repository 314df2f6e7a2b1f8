//! Logs a warning or an error once, and from then on only how often it has come again.

use std::collections::HashMap;
use std::fmt::Debug;
use std::sync::{Arc, Mutex};

use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::subscriber::Interest;
use tracing::{Event, Level, Metadata};
use tracing_subscriber::layer::{Context, Filter};

use crate::util::sync::lock;

/// The most different messages that are counted at a time. Any others are logged in full.
const MAX_MESSAGES: usize = 256;

/// A filter that holds back repeats, and counts them by their level and text.
#[derive(Clone, Default)]
pub struct Repeats(Arc<Mutex<HashMap<(Level, String), u64>>>);

impl Repeats {
    /// Logs the counts since the last call. A message that has not come again is forgotten, so
    /// that its next time is logged in full.
    pub fn log_counts(&self) {
        let mut repeated = Vec::new();
        lock(&self.0).retain(|message, count| {
            let times = std::mem::take(count);
            repeated.extend((times > 0).then(|| (message.clone(), times)));
            times > 0
        });
        for ((level, text), repeats) in repeated {
            match level {
                Level::ERROR => tracing::error!(repeats, "Again: {text}"),
                _ => tracing::warn!(repeats, "Again: {text}"),
            }
        }
    }

    /// Counts a message, and returns whether it should be logged.
    fn is_new(&self, message: (Level, String)) -> bool {
        let mut counts = lock(&self.0);
        if let Some(count) = counts.get_mut(&message) {
            *count += 1;
            return false;
        }
        if counts.len() < MAX_MESSAGES {
            counts.insert(message, 0);
        }
        true
    }
}

impl<S> Filter<S> for Repeats {
    fn enabled(&self, _: &Metadata<'_>, _: &Context<'_, S>) -> bool {
        true
    }

    fn callsite_enabled(&self, _: &'static Metadata<'static>) -> Interest {
        Interest::always()
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(LevelFilter::TRACE)
    }

    fn event_enabled(&self, event: &Event<'_>, _: &Context<'_, S>) -> bool {
        let level = *event.metadata().level();
        if level > Level::WARN || event.metadata().target() == module_path!() {
            return true;
        }
        let mut fields = Vec::new();
        event.record(&mut |_: &Field, value: &dyn Debug| fields.push(format!("{value:?}")));
        self.is_new((level, fields.join(" ")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_is_new_again_after_a_quiet_period() {
        let repeats = Repeats::default();
        let is_new = |text: &str| repeats.is_new((Level::ERROR, text.into()));
        assert_eq!([is_new("full"), is_new("full"), is_new("away")], [true, false, true]);
        repeats.log_counts();
        assert_eq!([is_new("full"), is_new("away")], [false, true]);
    }

    #[test]
    fn only_so_many_messages_are_counted() {
        let repeats = Repeats::default();
        assert!((0..2 * MAX_MESSAGES).all(|n| repeats.is_new((Level::WARN, n.to_string()))));
        assert_eq!(lock(&repeats.0).len(), MAX_MESSAGES);
    }
}
