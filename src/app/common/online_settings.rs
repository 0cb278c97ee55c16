//! What has been chosen for playing with people elsewhere.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OnlineSettings {
    /// Where guests reach this window. It is only open while a game has one.
    pub port: u16,
    pub public: bool,
    /// What the links begin with, for a host who has forwarded the port. Empty for this machine's own address.
    pub address: String,
    /// The last `lazaret serve` at which a table was opened.
    pub server: String,
    /// Of the seat that was last joined.
    pub last_link: String,
}

impl Default for OnlineSettings {
    fn default() -> Self {
        Self {
            port: 7880,
            public: true,
            address: String::new(),
            server: String::new(),
            last_link: String::new(),
        }
    }
}
