//! COVID-19, as two plugins.

mod card;
pub mod infection;
pub mod testing;
mod turning;

use crate::view::art::Rgb;

/// The virus's violet, light enough to read on a panel.
const LILAC: Rgb = Rgb(0xe0, 0xa4, 0xf5);
