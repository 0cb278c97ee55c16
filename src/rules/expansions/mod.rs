//! The list of expansions. Each has a room here, with its state, steps, moves and pieces.

pub mod abbey_mayor;
pub mod abbot;
pub mod courier;
pub mod covid;
pub mod inns_cathedrals;
pub mod king_robber;
pub mod phantom;
pub mod plague;
pub mod princess_dragon;
pub mod river;
pub mod traders_builders;

use rand::SeedableRng;

use super::expansion::prelude::*;

/// What the rooms add to the promised API.
pub mod exports {
    pub use super::{
        abbey_mayor::Barn,
        covid::TestCard,
        king_robber::{Reign, Title},
        plague::{Flea, Outbreak},
        traders_builders::Good,
    };
}

// Hooks are called in this order, and it numbers the public enums' variants: add at the end.
expansions! { $
    covid::Covid {
        Rule {
            /// COVID-19, with its tile shuffled in.
            Covid,
            /// COVID-19, with its tile laid beside the start tile.
            CovidEarly,
        }
        Stack(TestCards)
        PieceKind { InfectionToken, }
        Flag {
            /// It has drawn its card for the infection that it stands in.
            Tested,
        }
    }
    courier::Courier {
        Rule {
            /// The Courier, with his letter tiles.
            Courier,
            /// The Courier, starting on the start tile.
            CourierNoTiles,
            /// The courier reaches his whole row and column.
            CourierLines,
        }
        PieceKind { Courier, }
    }
    plague::Plague {
        Rule {
            /// The Plague.
            Plague,
        }
        PieceKind { Flea, Outbreak, }
    }
    abbot::Abbot {
        Rule {
            /// The Abbot, and gardens.
            Abbot,
        }
    }
    river::River {
        Rule {
            /// The River.
            River,
        }
    }
    inns_cathedrals::InnsCathedrals {
        Rule {
            /// Inns & Cathedrals.
            InnsCathedrals,
        }
    }
    traders_builders::TradersBuilders {
        Rule {
            /// Traders & Builders.
            TradersBuilders,
        }
        PieceKind { Good(crate::rules::Good), }
    }
    phantom::Phantom {
        Rule {
            /// The Phantom.
            Phantom,
        }
    }
    princess_dragon::PrincessDragon {
        Rule {
            /// The Princess & the Dragon, with the fairy and the magic portal.
            PrincessDragon,
        }
        PieceKind { Footprint, Dragon, Fairy, }
        Move {
            /// Has the princess send this seat's knight home, from a spot that different ones share.
            Banish(u8, FigureKind, Spot),
        }
    }
    abbey_mayor::AbbeyMayor {
        Rule {
            /// Abbey & Mayor, with the wagon and the barn.
            AbbeyMayor,
        }
        PieceKind { Barn, Abbey, }
    }
    king_robber::KingRobber {
        Rule {
            /// King and Robber.
            KingRobber,
        }
        PieceKind { Title(crate::rules::Title), }
        Step {
            /// The active player takes the titles that the tile has won.
            TakeTitles,
            /// The titles are scored at the end of the game.
            ScoreTitles,
        }
        Event {
            /// A title has been won, perhaps by whoever held it.
            KingRobber(crate::rules::Reign),
        }
        Reason {
            /// The completed cities or roads, for whoever holds their title.
            KingRobber(crate::rules::Title),
        }
    }
}
