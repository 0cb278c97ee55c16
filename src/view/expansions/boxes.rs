//! The boxes that the set-up offers, and its presets.

use std::sync::LazyLock;

use super::{
    bazaars, big_top, black_dragon, bridges, castles, count, courier, covid, ghosts, hills_sheep,
    king_robber, plague, princess_dragon, usual_rules, wheel,
};
use crate::{
    rules::{FigureKind, Rule, RuleSet, Title},
    view::{
        art::PlayerColour,
        book::Plate,
        shelf::{GameBox, Item},
    },
};

/// In the order in which they are shown.
pub fn boxes() -> &'static [GameBox] {
    static BOXES: LazyLock<Vec<GameBox>> = LazyLock::new(|| {
        use Rule::*;
        let tile = |rule, id| Item::new(rule, Plate::Tile(id, 0));
        let figure = |rule, kind, colour| Item::new(rule, Plate::figure(kind, colour));
        vec![
            Item::new(Covid, Plate::of(covid::Art::InfectionToken)).with(&[CovidEarly]).alone(),
            Item::new(Courier, Plate::of(courier::Art::Courier))
                .with(&[CourierNoTiles, CourierLines])
                .alone(),
            Item::new(Plague, Plate::of(plague::FLEA)).alone(),
            GameBox::named(
                "base",
                [
                    Item::new(Farmers, Plate::FARMER),
                    figure(Abbot, FigureKind::Abbot, PlayerColour::Red),
                    tile(River, "river-source"),
                ],
            ),
            tile(InnsCathedrals, "inns-01").alone(),
            figure(TradersBuilders, FigureKind::Pig, PlayerColour::Pink).alone(),
            Item::new(PrincessDragon, Plate::of(princess_dragon::Art::Dragon)).alone(),
            tile(AbbeyMayor, "abbey").alone(),
            GameBox::named(
                "count-king-robber",
                [
                    Item::new(Count, Plate::of(count::Art::Count)),
                    Item::new(KingRobber, Plate::of(king_robber::Art(Title::King))),
                    tile(Cult, "cult-3"),
                    tile(River2, "river2-fork"),
                ],
            ),
            GameBox::named(
                "bridges-castles-bazaars",
                [
                    Item::new(Bridges, Plate::of(bridges::Art::Icon)),
                    Item::new(Castles, Plate::of(castles::Art::Icon)),
                    Item::new(Bazaars, Plate::of(bazaars::Art::Stall)),
                ],
            ),
            Item::new(HillsSheep, Plate::of(hills_sheep::Art::Sheep(1))).alone(),
            Item::new(BigTop, Plate::of(big_top::Art::BigTop)).alone(),
            figure(Phantom, FigureKind::Phantom, PlayerColour::Blue).alone(),
            Item::new(Ghosts, Plate::of(ghosts::Art::Ghost)).alone(),
            GameBox::named(
                "wheel",
                [
                    Item::new(WheelOfFortune, Plate::of(wheel::Art::Wheel)),
                    tile(WheelOfFortuneFull, "wheel-34"),
                ],
            ),
            GameBox::named(
                "monasteries",
                [
                    tile(GermanMonasteries, "german-1"),
                    tile(DutchMonasteries, "dutch-1"),
                    tile(JapaneseBuildings, "japanese-1"),
                ],
            ),
            GameBox::named(
                "germany",
                [
                    tile(GermanCastles, "german-castle-1-a"),
                    tile(GermanCathedrals, "german-cathedral-2"),
                    tile(Leipzig, "leipzig-a"),
                    tile(Darmstadt, "darmstadt-3"),
                ],
            ),
            GameBox::named(
                "promos",
                [
                    tile(RussianPromos, "russian-1"),
                    tile(FortuneTeller, "fortune-teller-1"),
                    tile(LaPorxada, "la-porxada-1"),
                    tile(River20, "river20-lake"),
                ],
            ),
            GameBox::named(
                "fans",
                [
                    tile(Labyrinths, "labyrinth-01"),
                    tile(RobbersSon, "son-02"),
                    tile(CastleLords, "lords-01"),
                    Item::new(BlackDragon, Plate::of(black_dragon::Art)),
                ],
            ),
        ]
    });
    &BOXES
}

/// Each has the message `preset-NAME`.
pub fn presets() -> [(&'static str, RuleSet); 5] {
    use Rule::*;
    let of = |rules: &[Rule]| RuleSet::new(rules.iter().copied()).expect("these go together");
    [
        ("epidemic", usual_rules()),
        ("classic", of(&[Farmers])),
        ("first-game", of(&[])),
        ("classic-plus", of(&[Farmers, InnsCathedrals, TradersBuilders])),
        ("everything", boxes().iter().fold(usual_rules(), |rules, it| it.added_to(rules))),
    ]
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;
    use crate::{
        rules::TileKind,
        view::{
            shelf::{items, surprise},
            text::Texts,
        },
    };

    #[test]
    fn every_rule_is_in_exactly_one_box() {
        let mut boxed: Vec<_> = items().flat_map(Item::rules).collect();
        boxed.sort();
        assert_eq!(boxed, Rule::ALL);
    }

    #[test]
    fn the_heart_of_the_game_comes_first() {
        let first: Vec<_> = items().take(3).map(|item| item.rule).collect();
        assert_eq!(first, [Rule::Covid, Rule::Courier, Rule::Plague]);
        assert_eq!(presets()[0].1, usual_rules());
    }

    #[test]
    fn every_picture_and_name_exists() {
        for item in items() {
            if let Plate::Tile(id, _) = item.picture {
                assert!(TileKind::from_id(id).is_some(), "{id}");
            }
        }
        let names = boxes().iter().filter_map(|it| Some(format!("box-{}", it.name?)));
        let variants = items().flat_map(|item| item.variants);
        let ids = names
            .chain(variants.map(|rule| format!("rule-{rule}-switch")))
            .chain(presets().map(|(name, _)| format!("preset-{name}")));
        for id in ids {
            assert!(Texts::all().iter().all(|texts| texts.has(&id)), "{id}");
        }
    }

    #[test]
    fn a_surprise_is_the_usual_game_and_two_or_three_other_boxes() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let whole = |rules| boxes().iter().filter(|it| it.share(rules) == 1.0).count();
        let (mut last, mut seen) = (usual_rules(), Vec::new());
        for _ in 0..500 {
            let rules = surprise(last, &mut rng);
            assert_ne!(rules, last);
            assert!(usual_rules().iter().all(|rule| rules.has(rule)), "{rules}");
            assert!((2..=3).contains(&(whole(rules) - whole(usual_rules()))), "{rules}");
            seen.extend(rules.iter());
            last = rules;
        }
        assert!(presets()[4].1.iter().all(|rule| seen.contains(&rule)));
    }
}
