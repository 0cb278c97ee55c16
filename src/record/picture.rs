//! Writing a picture without harming what is there.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};

use tiny_skia::Pixmap;

use super::{Home, claim::unique_stamp, document};

const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

/// Writes a PNG file in one step. It replaces another picture or an empty file, and nothing else.
pub fn write_png(path: &Path, picture: &Pixmap) -> io::Result<()> {
    let png = picture.encode_png()?;
    let existing = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return document::write(path, png),
        other => other?,
    };
    // A pipe or a device has no contents to lose, and must not be replaced by a file.
    if !existing.is_file() {
        return fs::write(path, png);
    }
    let mut start = Vec::new();
    File::open(path)?.take(PNG_SIGNATURE.len() as u64).read_to_end(&mut start)?;
    if !start.is_empty() && start != PNG_SIGNATURE {
        let cause = "this file is no PNG picture, and is left as it is";
        return Err(io::Error::new(ErrorKind::AlreadyExists, cause));
    }
    // A link is followed, not replaced.
    document::write(&path.canonicalize()?, png)
}

impl Home {
    /// A name among the exports that no picture has had.
    pub fn new_picture_path(&self) -> PathBuf {
        self.export_folder().join(format!("lazaret-{}.png", unique_stamp()))
    }
}
