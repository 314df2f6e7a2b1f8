//! Files and folders that only their owner can read, since they hold people's data.
//!
//! On Windows a file takes the rights of its folder, and these functions leave that as it is.

use std::fs::{DirBuilder, OpenOptions};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

/// Makes a folder and any that lead to it, unless it is there.
pub fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(path)
}

/// Options that open a file for writing, and make any new file private.
pub fn file_options() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    options.mode(0o600);
    options.write(true);
    options
}

/// Takes every right to a file or a folder from all but its owner, if it is there. Only the owner
/// can do that, and only on a disk that keeps such rights, so a failure is just logged.
pub fn restrict(path: &Path) {
    #[cfg(unix)]
    if let Ok(mode) = path.metadata().map(|it| it.permissions().mode())
        && mode & 0o077 != 0
        && let Err(error) = std::fs::set_permissions(path, PermissionsExt::from_mode(mode & !0o077))
    {
        tracing::warn!(
            "Other users can read {}, and that cannot be changed: {error}",
            path.display()
        );
    }
}

/// Syncs a folder, so that a power cut cannot lose the files that were made or renamed in it.
pub fn sync_folder(path: &Path) -> io::Result<()> {
    if cfg!(unix) { std::fs::File::open(path)?.sync_all() } else { Ok(()) }
}
