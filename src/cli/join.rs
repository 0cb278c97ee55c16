//! `lazaret join`

use super::{Outcome, play::open_window};
use crate::{
    app::{Opening, seats::join},
    online::Link,
};

/// Play a guest's seat in the game's own window
#[derive(clap::Args)]
#[command(after_help = "Example:
  lazaret join 'http://192.168.1.20:7880/t/k3v9qhx2mwpa/play#Qm4T…'")]
pub struct Arguments {
    /// The link that you were sent, in quotes
    link: String,
}

pub fn run(arguments: &Arguments) -> Outcome {
    // Not a parser of clap's, whose error would print the token.
    let link: Link = arguments.link.parse()?;
    open_window(Opening::Lobby, |world| {
        join(world, link, Vec::new());
        Ok(())
    })
}
