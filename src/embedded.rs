//! The text files that `build.rs` embeds, as name and content, sorted by name.

include!(concat!(env!("OUT_DIR"), "/embedded.rs"));
