//! The right to write one save, which one running copy holds at a time.
//!
//! Each write replaces the save with a new file, so the lock is on a hidden file beside it.
//! The system frees the lock when its process ends, however it ends.

use std::{
    ffi::OsString,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use jiff::Zoned;

use super::Record;

pub struct Claim {
    path: PathBuf,
    lock: File,
}

impl Claim {
    /// Claims a name in `folder` that no game has had.
    pub fn fresh(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let path = folder.join(format!("{}.ron", unique_stamp()));
        let lock = File::create_new(lock_path(&path))?;
        // Some network folders have no locks. The name is ours alone, so saving can go on.
        _ = lock.lock();
        Ok(Self { path, lock })
    }

    /// Claims a save, unless another holds it.
    pub fn existing(path: PathBuf) -> io::Result<Self> {
        fs::symlink_metadata(&path)?;
        let lock = File::create(lock_path(&path))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => {
                io::Error::new(io::ErrorKind::ResourceBusy, "the game is being played")
            }
            TryLockError::Error(cause) => cause,
        })?;
        let claim = Self { path, lock };
        claim.sweep();
        Ok(claim)
    }

    pub fn is_held(path: &Path) -> bool {
        let Ok(lock) = File::open(lock_path(path)) else { return false };
        let attempt =
            lock.try_lock_shared().and_then(|()| lock.unlock().map_err(TryLockError::Error));
        matches!(attempt, Err(TryLockError::WouldBlock))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes the game, and makes the folder again if someone has removed it.
    pub fn write(&self, record: &Record) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        record.write(&self.path)
    }

    /// Only now may the lock's file go. Any sooner, two copies could lock two files of one name.
    pub fn delete(self) -> io::Result<()> {
        fs::remove_file(&self.path)?;
        _ = fs::remove_file(lock_path(&self.path));
        Ok(())
    }

    /// Removes the temporary files, `.NAME.XXXXXX`, of writes that were cut short.
    fn sweep(&self) {
        const RANDOM_LETTERS: usize = 6;
        let prefix = hidden_name(&self.path, "");
        let files = self.path.parent().and_then(|folder| fs::read_dir(folder).ok());
        for file in files.into_iter().flatten().flatten() {
            let name = file.file_name();
            let rest = name.as_encoded_bytes().strip_prefix(prefix.as_encoded_bytes());
            if rest.is_some_and(|rest| rest.len() == RANDOM_LETTERS) {
                _ = fs::remove_file(file.path());
            }
        }
    }
}

impl Drop for Claim {
    /// Closing is not enough: a child process that is just starting shares the open file.
    fn drop(&mut self) {
        _ = self.lock.unlock();
    }
}

/// The local time, for people, and a random number, so that no two are alike.
pub fn unique_stamp() -> String {
    format!("{}-{:08x}", Zoned::now().strftime("%Y-%m-%d-%H%M%S"), rand::random::<u32>())
}

fn lock_path(save: &Path) -> PathBuf {
    save.with_file_name(hidden_name(save, "lock"))
}

/// `.NAME.ENDING`
fn hidden_name(save: &Path, ending: &str) -> OsString {
    [".".as_ref(), save.file_name().unwrap_or_default(), ".".as_ref(), ending.as_ref()]
        .into_iter()
        .collect()
}
