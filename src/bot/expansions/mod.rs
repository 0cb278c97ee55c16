//! The list of expansions that a computer player notices, each with its terms of the evaluation.

pub mod abbey_mayor;
pub mod abbot;
pub mod bazaars;
pub mod big_top;
pub mod bridges;
pub mod castles;
pub mod count;
pub mod courier;
pub mod covid;
pub mod hills_sheep;
pub mod inns_cathedrals;
pub mod phantom;
pub mod plague;
pub mod princess_dragon;
pub mod traders_builders;

senses! { $
    covid::Covid {
        /// What is at stake in features that the next infection could reach, or that have survived one.
        ExposedPoints,
        ExposedFieldPoints,
        ExposedFollowers,
        ImmunePoints,
        ImmuneFieldPoints,
    }
    courier::Courier {
        /// Open squares within the courier's reach, for a seat on the move with a follower to place.
        CourierSquares,
        CourierFollower,
    }
    plague::Plague {
        /// What is at stake on tiles that the next flea could reach. A seat on the move can still flee.
        FleaPoints,
        FleaPointsOnMove,
        FleaPointsOfMonk,
        FleaFollowers,
        /// What is at stake anywhere, once the Plague has broken out.
        PlaguePoints,
        PlagueFieldPoints,
    }
    abbot::Abbot { AbbotInHand, }
    inns_cathedrals::InnsCathedrals { LargeInHand, }
    traders_builders::TradersBuilders { BuilderInHand, PigInHand, PigPoints, BuilderGaps, Goods, GoodsPoints, }
    phantom::Phantom { PhantomInHand, }
    princess_dragon::PrincessDragon {
        /// What is at stake near the dragon, the more the nearer, where the fairy is no guard.
        DragonPoints,
        DragonFollowers,
        /// The fairy stands by one of the seat's followers.
        Fairy,
    }
    abbey_mayor::AbbeyMayor {
        AbbeyInHand,
        BarnInHand,
        MayorInHand,
        WagonInHand,
        /// The unfinished cities beside a barn's field, and the root of its number of openings.
        BarnLikelyCities,
        BarnWideOpenCities,
        BarnReach,
    }
    hills_sheep::HillsSheep {}
    count::Count {}
    bridges::Bridges {}
    castles::Castles {}
    bazaars::Bazaars {}
    big_top::BigTop {}
}
