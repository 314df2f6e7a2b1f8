//! The folder `matrix/` in the data folder. It holds the login, and one folder of keys and room
//! state for its device.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use matrix_sdk::ruma::{DeviceId, OwnedDeviceId, OwnedUserId};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use url::Url;

use crate::frontend::matrix::Account;
use crate::util::private;

const LOGIN: &str = "login.json";
const APPROVAL_URL: &str = "approval-url";
const DEVICE_PREFIX: &str = "device-";

/// The folder holds all that this front end keeps on disk.
pub struct Folder(PathBuf);

/// A login is one device of the account, with its token. It is not `Debug`, so that the token
/// cannot be printed.
#[derive(Clone, Serialize, Deserialize)]
pub struct Login {
    pub user_id: OwnedUserId,
    pub device_id: OwnedDeviceId,
    /// The token is saved as empty if the host gave it, since the host keeps it.
    pub access_token: String,
    /// This login last worked at this address.
    #[serde(default)]
    pub address: String,
}

impl Folder {
    pub fn of(account: &Account) -> Self {
        Self(account.data_dir.join("matrix"))
    }

    /// Makes the folder, for this user's eyes only, and locks it until the file is dropped. Two
    /// processes on one device would spoil its keys.
    pub fn lock(&self) -> Result<File> {
        let opened = private::create_folder(&self.0)
            .inspect(|()| private::restrict(&self.0))
            .and_then(|()| private_file().open(self.0.join("lock")));
        let file = opened.map_err(|error| self.explain(error))?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(anyhow!(
                "TTT_DATA_DIR: another ttt is using {}. Give the Matrix settings to one process only.",
                self.0.display()
            )),
            Err(TryLockError::Error(error)) => Err(self.explain(error)),
        }
    }

    /// Closes a device's files to other users, so that they stay private when they are copied.
    pub fn restrict_device(&self, device: &DeviceId) {
        let folder = self.device_path(device);
        private::restrict(&folder);
        fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .for_each(|it| private::restrict(&it.path()));
    }

    /// Reads the saved login. A file that makes no sense is as good as none.
    pub fn load_login(&self) -> Result<Option<Login>> {
        match fs::read(self.0.join(LOGIN)) {
            Ok(bytes) => Ok(serde_json::from_slice(&bytes).ok()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(self.explain(error)),
        }
    }

    /// Replaces the saved login in one step, so that a crash cannot leave half a file.
    pub fn save_login(&self, login: &Login) -> Result<()> {
        let draft = self.0.join("login.new");
        let save = || {
            let mut file = private_file().open(&draft)?;
            file.write_all(&serde_json::to_vec(login)?)?;
            file.sync_all()?;
            fs::rename(&draft, self.0.join(LOGIN))
        };
        save().map_err(|error| self.explain(error))
    }

    /// Returns the folder for a device's keys and room state.
    pub fn device_path(&self, device: &DeviceId) -> PathBuf {
        let name = utf8_percent_encode(device.as_str(), NON_ALPHANUMERIC);
        self.0.join(format!("{DEVICE_PREFIX}{name}"))
    }

    /// Reads the address at which the signing of a device was to be approved at the last start.
    pub fn load_approval_url(&self, device: &DeviceId) -> Option<Url> {
        fs::read_to_string(self.device_path(device).join(APPROVAL_URL)).ok()?.parse().ok()
    }

    /// Saves that address for `doctor`, which cannot ask the homeserver for it without opening the
    /// keys. With `None`, it removes the saved one.
    pub fn save_approval_url(&self, device: &DeviceId, url: Option<&Url>) -> Result<()> {
        let path = self.device_path(device).join(APPROVAL_URL);
        let result = match url {
            Some(url) => private_file()
                .open(path)
                .and_then(|mut file| file.write_all(url.as_str().as_bytes())),
            None if path.exists() => fs::remove_file(path),
            None => Ok(()),
        };
        result.map_err(|error| self.explain(error))
    }

    /// Removes the stores of earlier devices, whose keys and names nothing needs any more.
    pub fn remove_other_devices(&self, device: &DeviceId) {
        for entry in fs::read_dir(&self.0).into_iter().flatten().flatten() {
            let is_device = entry.file_name().to_string_lossy().starts_with(DEVICE_PREFIX);
            if is_device && entry.path() != self.device_path(device) {
                // What cannot go now is tried again at the next start.
                let _ = fs::remove_dir_all(entry.path());
            }
        }
    }

    /// Turns an error with these files into one that names the variable and the fix.
    pub fn explain(&self, error: impl std::fmt::Display) -> anyhow::Error {
        anyhow!(
            "TTT_DATA_DIR: cannot use {}: {error}. Let this user write there; if the files are \
             damaged, restore them or move the folder away.",
            self.0.display()
        )
    }
}

fn private_file() -> OpenOptions {
    let mut options = private::file_options();
    options.create(true).truncate(true);
    options
}
