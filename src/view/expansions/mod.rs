//! The list of expansions. Each has a room here, with its pictures, offers, sentences and sounds.

pub mod abbey_mayor;
pub mod abbot;
pub mod bazaars;
pub mod big_top;
pub mod black_dragon;
pub mod boxes;
pub mod bridges;
pub mod castle_lords;
pub mod castles;
pub mod count;
pub mod courier;
pub mod covid;
pub mod cult;
pub mod darmstadt;
pub mod fortune_teller;
pub mod german_castles;
pub mod german_cathedrals;
pub mod ghosts;
pub mod hills_sheep;
pub mod inns_cathedrals;
pub mod king_robber;
pub mod labyrinths;
pub mod leipzig;
pub mod monasteries;
pub mod phantom;
pub mod plague;
pub mod porxada;
pub mod princess_dragon;
pub mod river;
pub mod river_2;
pub mod river_20;
pub mod robbers_son;
pub mod russian_promos;
pub mod traders_builders;
pub mod wheel;

use super::room::prelude::*;

// The rule book and the lessons follow this order.
rooms! {
    covid::Covid with Art,
    courier::Courier with Art,
    plague::Plague with Art,
    abbot::Abbot,
    river::River,
    inns_cathedrals::InnsCathedrals,
    traders_builders::TradersBuilders with Art,
    phantom::Phantom,
    princess_dragon::PrincessDragon with Art,
    abbey_mayor::AbbeyMayor with Art,
    king_robber::KingRobber with Art,
    hills_sheep::HillsSheep with Art,
    river_2::River2,
    cult::Cult,
    count::Count with Art,
    bridges::Bridges with Art,
    castles::Castles with Art,
    bazaars::Bazaars with Art,
    big_top::BigTop with Art,
    wheel::Wheel with Art,
    ghosts::Ghosts with Art,
    german_castles::GermanCastles with Art,
    german_cathedrals::GermanCathedrals,
    leipzig::Leipzig,
    monasteries::Monasteries,
    darmstadt::Darmstadt,
    russian_promos::RussianPromos with Art,
    fortune_teller::FortuneTeller,
    porxada::Porxada with Art,
    river_20::River20,
    labyrinths::Labyrinths,
    robbers_son::RobbersSon with Art,
    castle_lords::CastleLords,
    black_dragon::BlackDragon with Art,
}

/// What is played unless something else is chosen. A shuffled COVID-19 tile often comes too late to matter.
pub fn usual_rules() -> RuleSet {
    RuleSet::new([Rule::Farmers, Rule::CovidEarly, Rule::Courier, Rule::Plague])
        .expect("these go together")
}

/// The pieces under the game's name, with their heights in points.
pub fn title_emblems() -> [(Motif, f32); 3] {
    [
        (covid::Art::InfectionToken.into(), 54.0),
        (courier::Art::Courier.into(), 72.0),
        (plague::FLEA.into(), 58.0),
    ]
}
