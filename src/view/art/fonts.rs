//! The bundled typefaces, as TrueType files. `docs/art.md` says how they were made.

/// Vollkorn Bold, for headings.
pub static HEADING: &[u8] = include_bytes!("../../../assets/fonts/Vollkorn-Bold.ttf");
/// Alegreya Sans Medium, for running text.
pub static TEXT: &[u8] = include_bytes!("../../../assets/fonts/AlegreyaSans-Medium.ttf");
/// Alegreya Sans ExtraBold, for scores.
pub static SCORE: &[u8] = include_bytes!("../../../assets/fonts/AlegreyaSans-ExtraBold.ttf");
