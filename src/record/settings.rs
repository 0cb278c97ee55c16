//! Keeping the settings, whatever they are. A file that cannot be read is never overwritten.

use std::{
    fs,
    io::{self, ErrorKind},
    path::PathBuf,
};

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    Home, ReadError,
    claim::unique_stamp,
    document::{self, Document, Kind},
    error::Fault,
};

/// Why the default settings are in use. The player should be told.
#[derive(Debug)]
pub enum SettingsNotice {
    /// The file was broken, and now lies at `path`.
    SetAside { path: PathBuf, cause: ReadError },
    /// The file is broken, and cannot be moved. It stays, and changes are not stored.
    Stuck { cause: ReadError, obstacle: io::Error },
    /// A later version wrote the file. It stays, and changes are not stored.
    Newer,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Settings", deny_unknown_fields)]
struct SettingsFile<T> {
    format: u32,
    values: T,
}

impl Home {
    /// The stored settings, or the defaults if there are none that can be read.
    pub fn load_settings<T: DeserializeOwned + Default>(&self) -> (T, Option<SettingsNotice>) {
        match self.read_settings() {
            Ok(values) => (values.unwrap_or_default(), None),
            Err(error) if error.is_newer() => (T::default(), Some(SettingsNotice::Newer)),
            Err(error) => (T::default(), Some(self.set_settings_aside(error))),
        }
    }

    /// Stores the settings, unless the file that they would replace is newer or broken.
    pub fn store_settings<T: Serialize + DeserializeOwned>(&self, values: &T) -> io::Result<()> {
        let path = self.settings();
        self.read_settings::<T>().map_err(|error| io::Error::other(error.in_file(&path)))?;
        let file = SettingsFile { format: Kind::Settings.format(), values };
        let layout = PrettyConfig::new().new_line("\n");
        let fields = ron::ser::to_string_pretty(&file, layout).map_err(io::Error::other)?;
        fs::create_dir_all(&self.root)?;
        document::write(&path, format!("Settings{fields}\n"))
    }

    fn settings(&self) -> PathBuf {
        self.root.join("settings.ron")
    }

    fn read_settings<T: DeserializeOwned>(&self) -> Result<Option<T>, ReadError> {
        let is_absent = |kind| matches!(kind, ErrorKind::NotFound | ErrorKind::NotADirectory);
        let text = match document::read(&self.settings()) {
            Err(Fault::Io(cause)) if is_absent(cause.kind()) => return Ok(None),
            other => other?,
        };
        let file: SettingsFile<T> = Document::of_kind(&text, Kind::Settings)?.parse()?;
        Ok(Some(file.values))
    }

    fn set_settings_aside(&self, cause: ReadError) -> SettingsNotice {
        let path = self.root.join(format!("settings-broken-{}.ron", unique_stamp()));
        match fs::rename(self.settings(), &path) {
            Ok(()) => SettingsNotice::SetAside { path, cause },
            Err(obstacle) => {
                SettingsNotice::Stuck { cause: cause.in_file(&self.settings()), obstacle }
            }
        }
    }
}
