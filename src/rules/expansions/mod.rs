//! The list of expansions. Each has a room here, with its state, steps, moves and pieces.

pub mod abbey_mayor;
pub mod abbot;
pub mod bazaars;
pub mod big_top;
pub mod black_dragon;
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
        wheel::Sector,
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
        Serves { River2, River20, }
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
        Event {
            /// Another beast ate the dragon on this square.
            DragonEaten(Square),
            /// Another beast ate the fairy on this square.
            FairyEaten(Square),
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
    monasteries::Monasteries {
        Rule {
            /// Monasteries in Germany.
            GermanMonasteries,
            /// Dutch and Belgian Monasteries.
            DutchMonasteries,
            /// Japanese Buildings.
            JapaneseBuildings,
        }
        FeatureKind {
            #[strum(props(notation = "monastery:prior"))]
            Prior,
        }
        Reason {
            /// A prior's tile, and those in unbroken lines from it.
            Lines,
        }
    }
    darmstadt::Darmstadt {
        Rule {
            /// Darmstadt, with its churches.
            Darmstadt,
        }
        Step {
            /// The completed churches pay whoever has most followers round them.
            ScoreChurches,
        }
        Occasion {
            /// A church was completed.
            Church,
        }
        Reason {
            /// The Darmstadtium adds to its completed city.
            Darmstadtium,
            /// Having most followers round a church.
            Church,
        }
    }
    russian_promos::RussianPromos {
        Rule {
            /// The Russian promos: Baba Yaga's hut, a crossroads and two traps.
            RussianPromos,
        }
        FeatureKind { Hut, Razboynik, Vodyanoy, }
        Step {
            /// The traps take the followers within their reach.
            SpringTraps,
            /// The followers with the Vodyanoy are paid for at the end of the game.
            ScoreTrapped,
        }
        Move {
            /// Takes the player's trapped follower home.
            Free(FigureKind, Spot),
        }
        MoveError {
            #[error("no figure stands on the Vodyanoy's tile by choice")]
            VodyanoyThere,
            #[error("a follower is freed from a trap that is not on the tile just placed")]
            NotTrapped,
        }
        Homecoming {
            /// A trap takes him, and he is placed in it at once.
            Trapped,
            /// He was freed from a trap.
            Freed,
        }
        Reason {
            /// The empty squares round Baba Yaga's hut.
            EmptySquares,
            /// The followers who are left with the Vodyanoy.
            Vodyanoy,
        }
    }
    labyrinths::Labyrinths {
        Rule {
            /// The Labyrinths.
            Labyrinths,
        }
        Reason {
            /// The followers on a completed road with a labyrinth.
            Labyrinth,
        }
    }
    robbers_son::RobbersSon {
        Rule {
            /// The Robber's Son.
            RobbersSon,
        }
        Move {
            /// Has the robber's son send this follower home.
            Waylay(Spot),
            /// The same for this seat's follower, on a spot that different ones share.
            WaylayOne(u8, FigureKind, Spot),
        }
        MoveError {
            #[error("the tile just placed brings no robber's son to that road")]
            NoRobbersSon,
        }
        Homecoming {
            /// The robber's son sent him away.
            Waylaid,
        }
    }
    castle_lords::CastleLords {
        Rule {
            /// Castle Lords.
            CastleLords,
        }
        Reason {
            /// A lord's bonus for his completed road.
            Lord,
        }
    }
    black_dragon::BlackDragon {
        Rule {
            /// The Black Dragon.
            BlackDragon,
        }
        PieceKind { BlackDragon, }
        Decision {
            /// Where the black dragon steps next.
            BlackDragon,
        }
        Step {
            /// The black dragon comes, if a score has reached another fifty.
            CallBlackDragon,
        }
        Move {
            /// Moves the black dragon one step.
            BlackDragon(Square),
        }
        MoveError {
            #[error("the black dragon is on that tile")]
            BlackDragonThere,
        }
        Event {
            /// A score has called the black dragon to this square.
            BlackDragonJumped(Square),
            /// The black dragon took a step to this square.
            BlackDragonMoved(Square),
        }
        Homecoming {
            /// The black dragon came to its tile.
            BlackDragon,
        }
    }
    german_castles::GermanCastles {
        Rule {
            /// Castles in Germany.
            GermanCastles,
        }
        FeatureKind { GermanCastle, }
        PieceKind { GermanCastle(u8), }
        Decision {
            /// Whether to take a castle from the hand in place of drawing a tile.
            GermanCastle,
        }
        Draw {
            /// The next castle that is dealt, before the first turn.
            GermanCastle,
        }
        Move {
            /// Takes up the castle with this number, from 0.
            TakeCastle(u8),
        }
        MoveError {
            #[error("the player holds no such castle, or it fits nowhere")]
            NoSuchCastle,
            #[error("a castle may not touch another, even at a corner")]
            CastlesTouch,
        }
        Event {
            /// This seat was dealt the castle of which this is the first square.
            CastleDealt(Seat, TileKind),
        }
        Reason {
            /// The castles on whose tiles a completed road or city lies.
            GermanCastles,
        }
    }
    german_cathedrals::GermanCathedrals {
        Rule {
            /// Cathedrals in Germany.
            GermanCathedrals,
        }
        FeatureKind { GermanCathedral, }
        Reason {
            /// A completed road that ends at a cathedral scores its length again.
            GermanCathedral,
        }
    }
    fortune_teller::FortuneTeller {
        Rule {
            /// The Fortune Teller.
            FortuneTeller,
        }
        FeatureKind { Tent, }
        PieceKind { Foreseen(crate::rules::Lot), }
        Decision {
            /// Which of the tiles that were drawn to keep.
            Foresee,
        }
        Step {
            /// One of the tiles to choose from fits nowhere, and is discarded.
            SiftTiles,
            /// The player takes the only one that is left.
            KeepOnlyTile,
            /// Those that were not kept go back into the pile.
            ReturnTiles,
        }
        Move {
            /// Keeps this tile.
            Keep(crate::rules::Lot),
        }
        MoveError {
            #[error("a player has two fortune tellers at most")]
            TwoTellers,
            #[error("no such tile was drawn")]
            NotForeseen,
        }
        Occasion {
            /// A tent with a fortune teller was completed.
            Tent,
        }
        Reason {
            /// Having laid the tile that completed it.
            Tent,
        }
    }
    leipzig::Leipzig {
        Rule {
            /// The Markets of Leipzig.
            Leipzig,
        }
        FeatureKind { Leipzig, }
        Decision {
            /// Whether to send a follower to Leipzig. Those who hold the road are asked in turn.
            Leipzig,
            /// Which quarter he enters.
            Quarter,
        }
        Step {
            /// It is fixed who may send a follower to Leipzig.
            OpenLeipzig,
        }
        Move {
            /// Chooses the follower who goes to Leipzig.
            Send(FigureKind, Spot),
            /// Says which quarter the follower just named by [`Move::Send`] enters.
            Quarter(Square),
        }
        MoveError {
            #[error("that follower is not on the completed road")]
            NotOnLink,
            #[error("no quarter lies there that is free to the player")]
            NoQuarter,
            #[error("Leipzig's walls keep it out")]
            LeipzigWalls,
        }
        Homecoming {
            /// He leaves his road, and is placed in Leipzig at once.
            Sent,
        }
        Occasion {
            /// A feature was scored for which a quarter of Leipzig pays.
            Quarter,
        }
        Reason {
            /// The tiles of a road, for a player with the wainwrights.
            Wainwrights,
            /// A city's pennants, for a player with the coiners.
            Coiners,
            /// A monastery, for a player with the bookbinders.
            Bookbinders,
            /// A field's gardens, for a player with the tanners.
            Tanners,
        }
    }
    wheel::Wheel {
        Rule {
            /// The Wheel of Fortune, with its marked tiles.
            WheelOfFortune,
            /// The Wheel of Fortune, with all its tiles.
            WheelOfFortuneFull,
        }
        FeatureKind { Crown, }
        PieceKind { WheelPig, }
        Decision {
            /// Which follower to take home. The players are asked in turn.
            Withdraw,
        }
        Step {
            /// The drawn tile moves the wheel's pig, and its event pays.
            TurnWheel,
            /// The crowns where the pig has stopped pay.
            PayCrowns,
        }
        Move {
            /// Puts a follower on a free crown of this sector.
            Crown(FigureKind, crate::rules::Sector),
            /// Takes this follower home.
            Withdraw(FigureKind, Spot),
        }
        MoveError {
            #[error("that tile is part of the wheel")]
            OnTheWheel,
            #[error("no crown of that sector is free")]
            CrownsTaken,
            #[error("that follower is on no land tile")]
            NotOnLand,
        }
        Event {
            /// The wheel's pig has stopped here.
            WheelTurned(crate::rules::Sector),
        }
        Homecoming {
            /// The wheel had his owner take him home.
            Withdrawn,
        }
        Occasion {
            /// The wheel's pig has moved.
            Wheel,
        }
        Reason {
            /// The event of this sector.
            Wheel(crate::rules::Sector),
            /// A player's followers on its crowns.
            Crowns,
        }
    }
    river_20::River20 {
        Rule {
            /// The 20th-anniversary River. It replaces the River.
            #[strum(serialize = "river-20")]
            River20,
        }
    }
    porxada::Porxada {
        Rule {
            /// La Porxada.
            LaPorxada,
        }
        PieceKind { Porxada, }
        Decision {
            /// Whether to take La Porxada's bonus, or to offer a follower for a swap.
            Porxada,
            /// For which of a rival's followers.
            Swap,
            /// Whether that rival accepts, or gives up another follower.
            Consent,
        }
        Move {
            /// Chooses La Porxada's bonus.
            Bonus,
            /// Chooses the player's own follower for a swap.
            Offer(FigureKind, Spot),
            /// Chooses this seat's follower for it.
            Swap(u8, FigureKind, Spot),
            /// Refuses the swap, and removes this follower from the game.
            Forfeit(FigureKind, Spot),
        }
        MoveError {
            #[error("a swap needs two players' followers, each of whom may stand where the other does")]
            NoSwap,
        }
        Event {
            /// La Porxada's city will hand out tokens.
            BonusChosen,
            /// This seat has got one.
            TokenWon(Seat),
            /// Two followers have changed places, and now stand as given.
            Swapped(Figure, Figure),
        }
        Homecoming {
            /// His owner refused a swap, and he has left the game.
            Forfeited,
        }
        Reason {
            /// What an unfinished city gains from its holder's token.
            Porxada,
        }
    }
    // Its toll is taken after all that the others pay for a feature.
    ghosts::Ghosts {
        Rule {
            /// Ghosts, Castles & Cemeteries.
            Ghosts,
        }
        FeatureKind { HauntedCastle, Cemetery, }
        FigureKind {
            /// A follower whom no ghost can haunt.
            Guard,
        }
        PieceKind { Ghost, }
        Decision {
            /// Which follower gets a ghost: a rival's, or the player's own.
            Haunt,
        }
        Step {
            /// The ghosts are paid for at the end of the game.
            ScoreGhosts,
        }
        Move {
            /// Adds a ghost to this seat's follower.
            Haunt(u8, FigureKind, Spot),
        }
        MoveError {
            #[error("that follower cannot get this ghost")]
            NotHauntable,
        }
        Event {
            /// A follower has got a ghost.
            Haunted(Figure),
            /// This seat has taken a guard from the reserve.
            GuardRecruited(Seat),
        }
        Homecoming {
            /// He got his third ghost.
            Haunted,
        }
        Occasion {
            /// Haunted followers were scored, or the game has ended.
            Ghosts,
        }
        Reason {
            /// The misty tiles round a haunted castle, and its own.
            Mist,
            /// The points that ghosts take.
            Ghosts,
        }
    }
}
