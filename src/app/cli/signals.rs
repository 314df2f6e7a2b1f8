//! Stopping on a signal.

use std::io;

use tokio_util::sync::CancellationToken;

/// A token that SIGTERM or Ctrl-C cancels. Both are caught from the moment that this returns.
pub fn stop_token() -> io::Result<CancellationToken> {
    #[cfg(unix)]
    let signals = {
        use tokio::signal::unix::{SignalKind, signal};
        [signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?]
    };
    #[cfg(windows)]
    let signals = [tokio::signal::windows::ctrl_c()?];

    let token = CancellationToken::new();
    for mut signal in signals {
        let token = token.clone();
        tokio::spawn(async move {
            signal.recv().await;
            token.cancel();
        });
    }
    Ok(token)
}
