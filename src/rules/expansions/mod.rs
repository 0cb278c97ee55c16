//! The list of expansions. Each has a room here, with its state, steps, moves and pieces.

pub mod abbey_mayor;
pub mod abbot;
pub mod bazaars;
pub mod big_top;
pub mod bridges;
pub mod castles;
pub mod count;
pub mod courier;
pub mod covid;
pub mod cult;
pub mod hills_sheep;
pub mod inns_cathedrals;
pub mod king_robber;
pub mod phantom;
pub mod plague;
pub mod princess_dragon;
pub mod river;
pub mod river_2;
pub mod traders_builders;

use rand::SeedableRng;

use super::expansion::prelude::*;

/// What the rooms add to the promised API.
pub mod exports {
    pub use super::{
        abbey_mayor::Barn,
        bazaars::{Auction, Bidding, Lot},
        big_top::Show,
        bridges::Bridge,
        castles::Castle,
        count::Errand,
        covid::TestCard,
        hills_sheep::{Grazing, Tending},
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
        Serves { River2, }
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
    hills_sheep::HillsSheep {
        Rule {
            /// Hills & Sheep, with the vineyards.
            HillsSheep,
        }
        FigureKind {
            /// Keeps a flock in a field. He is no follower.
            Shepherd,
        }
        PieceKind { Flock, }
        Decision {
            /// Whether the player's flock grows or is scored.
            Flock,
        }
        Draw {
            /// The next token from the bag of sheep and wolves.
            Sheep,
        }
        Step {
            /// A hill buries the next tile.
            BuryTile,
            /// The flock in one closed field is scored.
            ScoreFlock,
        }
        Move {
            /// Grows or stables the player's flock.
            Flock(crate::rules::Tending),
        }
        Event {
            /// A token was drawn for a shepherd.
            HillsSheep(crate::rules::Grazing),
        }
        Homecoming {
            /// A wolf came to the shepherd's field.
            Wolf,
        }
        Occasion {
            /// A flock was stabled, or its field was closed.
            Flock,
        }
        Reason {
            /// The sheep of all the shepherds in a field.
            Sheep,
            /// The vineyards round a completed monastery.
            Vineyards,
        }
    }
    river_2::River2 {
        Rule {
            /// The River II, which forks.
            #[strum(serialize = "river-2")]
            River2,
        }
        MoveError {
            #[error("the river's branches may not meet")]
            BranchesMeet,
        }
        Reason {
            /// A herd of pigs adds to each completed city beside its field.
            Herd,
        }
    }
    cult::Cult {
        Rule {
            /// The Cult, whose shrines challenge the monasteries.
            Cult,
        }
        MoveError {
            #[error("a shrine or monastery would have two rivals")]
            TwoRivals,
        }
        Homecoming {
            /// The rival shrine or monastery was completed first.
            Challenge,
        }
    }
    count::Count {
        Rule {
            /// The Count of Carcassonne.
            Count,
        }
        FeatureKind {
            #[strum(props(notation = "district:castle"))]
            CastleDistrict,
            #[strum(props(notation = "district:blacksmith"))]
            BlacksmithDistrict,
            #[strum(props(notation = "district:cathedral"))]
            CathedralDistrict,
            #[strum(props(notation = "district:market"))]
            MarketDistrict,
        }
        PieceKind { Count, }
        Decision {
            /// Whether to put a follower in a district of the City.
            District,
            /// Whether to move the Count.
            Count,
            /// Whether to move a follower out of the City. The players are asked in turn.
            Deploy,
        }
        Move {
            /// Moves the Count to this district.
            Count(Spot),
        }
        MoveError {
            #[error("that is no open district of the City")]
            NoDistrict,
            #[error("the Count is in that district")]
            CountThere,
            #[error("the player has no such follower in the district that serves that feature")]
            NotInDistrict,
            #[error("followers from the City only go to a feature that is about to be scored")]
            NotBeingScored,
            #[error("the City's walls keep it out")]
            CityWalls,
        }
        Event {
            /// The Count or a follower has left a district.
            Count(crate::rules::Errand),
        }
        Homecoming {
            /// He leaves his district, and is placed again at once.
            Deployed,
        }
    }
    bridges::Bridges {
        Rule {
            /// Bridges, from Bridges, Castles & Bazaars.
            Bridges,
        }
        PieceKind { Bridge, }
        Move {
            /// Builds a bridge on the new tile, named as the road that it will be.
            Bridge(Spot),
        }
        MoveError {
            #[error("a bridge by choice crosses the new tile, between two field edges that face empty squares")]
            NoBridgeSite,
            #[error("the player has no bridge left, or has built one with this tile")]
            NoBridge,
            #[error("a tile that fits without a bridge must be laid")]
            TileFits,
        }
        Event {
            /// A bridge was built.
            Bridge(crate::rules::Bridge),
        }
    }
    castles::Castles {
        Rule {
            /// Castles, from Bridges, Castles & Bazaars.
            Castles,
        }
        PieceKind { Castle, }
        Decision {
            /// Whether to make a castle of a small city. The knight's owner is asked.
            Castle,
        }
        Step {
            /// One castle takes the points of a feature in its fief.
            ScoreCastle,
        }
        Move {
            /// Makes a castle of this city.
            Castle(Spot),
        }
        MoveError {
            #[error("a castle is a city of two half-rounds that has just been closed round the player's knight")]
            NoCastleSite,
            #[error("a castle takes no other figure")]
            CastleThere,
        }
        Event {
            /// A castle was built.
            Castle(crate::rules::Castle),
        }
        Occasion {
            /// A feature was completed in a castle's fief.
            Castle,
        }
        Reason {
            /// The worth of that feature.
            Fief,
            /// The castles beside a field, each of which pays more than a city.
            Castles,
        }
    }
    bazaars::Bazaars {
        Rule {
            /// Bazaars, from Bridges, Castles & Bazaars.
            Bazaars,
        }
        PieceKind { Lot(crate::rules::Lot), Bid, }
        Decision {
            /// Which tile the auctioneer offers.
            Lot,
            /// What to bid for it. The players are asked in turn.
            Bid,
            /// Whether the auctioneer buys it or sells it.
            Deal,
        }
        Step {
            /// The player takes up the tile that he bought.
            TakeUpTile,
        }
        Move {
            /// A move in an auction.
            Bazaar(crate::rules::Bidding),
        }
        MoveError {
            #[error("no such tile is left to auction")]
            NoSuchLot,
            #[error("a bid must be above the highest so far, and at most 999")]
            BadBid,
        }
        Event {
            /// Something has happened in an auction.
            Bazaar(crate::rules::Auction),
        }
        Occasion {
            /// A tile was paid for.
            Auction,
        }
        Reason {
            /// Its price, paid or received.
            Price,
        }
    }
    big_top::BigTop {
        Rule {
            /// Under the Big Top: the circus, the acrobats and the ringmaster.
            BigTop,
        }
        FeatureKind { Circus, Acrobats, }
        FigureKind {
            /// A follower who also scores for the circus and acrobat tiles round him.
            Ringmaster,
        }
        PieceKind { BigTop, }
        Draw {
            /// The animal under the big top.
            Animal,
        }
        Step {
            /// The fairy gives her point to the acrobats who share her follower's space.
            BlessAcrobats,
            /// The big top comes to the new tile.
            MoveBigTop,
            /// The acrobats are scored at the end of the game.
            ScoreAcrobats,
        }
        Move {
            /// Scores the three acrobats on this square.
            Pyramid(Square),
        }
        MoveError {
            #[error("an acrobat goes on the new tile or one of the eight round it")]
            FarFromRing,
            #[error("three acrobats already stand there")]
            PyramidFull,
            #[error("no pyramid of three acrobats stands there")]
            NoPyramid,
            #[error("acrobats and a bridge never share a tile")]
            NoHeadroom,
        }
        Event {
            /// The big top has moved, or has shown its animal.
            BigTop(crate::rules::Show),
        }
        Occasion {
            /// The animal under the big top was shown.
            Circus,
            /// A pyramid was scored.
            Pyramid,
            /// The ringmaster's feature was scored.
            Ringmaster,
        }
        Reason {
            /// The followers round the big top.
            Audience,
            /// A player's acrobats.
            Acrobats,
            /// The circus and acrobat tiles round the ringmaster.
            Ringmaster,
        }
    }
}
