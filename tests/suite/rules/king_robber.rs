//! The two titles.

use lazaret::{
    bot::Bot,
    record::{Record, Scene},
    rules::{Event, FeatureKind, Game, Reason, Rule, Setup, Spot, Title},
    view::{
        art::{Hand, PlayerColour},
        text::{BROKEN, Language, Texts, chronicle_lines},
    },
};

use crate::common::{Table, everything, random_game};

fn reigns(game: &Game) -> Vec<(Title, usize, u16)> {
    game.reigns().map(|it| (it.title, it.seat, it.size)).collect()
}

#[test]
fn the_first_city_wins_the_king_an_equal_one_does_not_and_a_larger_one_does() {
    let mut table = Table::stacked(
        "king-robber",
        "base-E base-E base-B base-E base-E-garden base-G base-B base-E base-B",
        "",
    );
    table.lay("0,-1 180");
    assert_eq!(reigns(&table.game), [(Title::King, 0, 2)]);
    table.lay("0,1 180; 1,1 0; 0,2 0");
    assert_eq!(reigns(&table.game), [(Title::King, 0, 2)]);
    table.lay("0,3 180; 0,4 90; 1,2 0; 0,5 0");
    assert_eq!(reigns(&table.game), [(Title::King, 1, 3)]);
    assert_eq!(table.game.projected_scores()[..2], [0, 3]);
    table.lay("1,3 0");
    assert_eq!(table.game.scores(), [0, 3]);
}

#[test]
fn the_robber_goes_with_roads() {
    let mut table = Table::stacked("king-robber", "base-A base-A", "");
    table.lay("1,0 90; -1,0 270");
    assert_eq!(
        (reigns(&table.game), table.game.scores()),
        (vec![(Title::Robber, 1, 3)], &[0, 1][..])
    );
}

/// The sizes of the completed features of a kind, counted from the board.
fn completed(game: &Game, kind: FeatureKind) -> Vec<usize> {
    let spots = game.tiles().flat_map(|tile| {
        tile.face().parts.iter().map(move |it| Spot { square: tile.square, part: it.name })
    });
    let features = spots.chain(game.bridges().map(|it| it.spot)).filter(|&it| {
        it.part.kind == kind && game.feature_name(it) == Some(it) && game.is_complete(it)
    });
    features
        .map(|it| {
            std::collections::BTreeSet::from_iter(game.feature_parts(it).map(|part| part.square))
                .len()
        })
        .collect()
}

#[test]
fn with_every_expansion_a_title_is_for_the_largest_and_pays_for_all() {
    // What start pieces complete among themselves counts for nobody.
    let pieces = [Rule::WheelOfFortune, Rule::WheelOfFortuneFull, Rule::Leipzig, Rule::Ghosts];
    let rules = pieces.into_iter().fold(everything(), |set, rule| set.switched(rule, false));
    for seed in 0..12 {
        let table = random_game(&Setup::new(3, rules, seed), |_| ());
        assert_eq!(table.game.reigns().count(), 2);
        for (reign, kind) in table.game.reigns().zip([FeatureKind::City, FeatureKind::Road]) {
            let sizes = completed(&table.game, kind);
            assert_eq!(Some(&reign.size.into()), sizes.iter().max());
            let awards = table
                .events
                .iter()
                .flat_map(|it| if let Event::Scored(it) = it { &it.awards[..] } else { &[] });
            let paid = awards.filter(|it| {
                it.items.iter().any(|item| item.reason == Reason::KingRobber(reign.title))
            });
            assert_eq!(
                Vec::from_iter(paid.map(|it| (it.seat, it.points))),
                // The City of Carcassonne counts as one more city.
                [(reign.seat, sizes.len() as i32 + i32::from(kind == FeatureKind::City))],
                "the {kind:?} with seed {seed}"
            );
        }
    }
}

fn example() -> Record {
    Scene::named("king-robber-titles").unwrap().record
}

#[test]
fn a_computer_player_takes_the_king_from_a_rival() {
    let mut table = Table::stacked("king-robber", "base-E base-E base-G base-E", "");
    table.lay("0,-1 180; 0,1 180; 0,2 90");
    for bot in [Bot::Greedy, Bot::Journeyman, Bot::Master] {
        let mut table = table.clone();
        while table.step(bot).is_some() {}
        assert_eq!(reigns(&table.game), [(Title::King, 1, 3)], "{bot:?}");
    }
}

#[test]
fn a_title_is_saved_shown_on_its_holders_card_and_told_in_every_language() {
    let record = Record::from_text(&example().to_text()).unwrap();
    let position = record.position(record.moves.len());
    let own = position.game.pieces().into_iter().filter(|piece| piece.owner == Some(0));
    let hand = Hand::of(record.setup.rules, PlayerColour::Red, own);
    assert_eq!(hand.slots.last().unwrap().motif.name(), "piece-king");
    let (_, won) = position.events.iter().find(|it| matches!(it.1, Event::KingRobber(_))).unwrap();
    for texts in Language::ALL.map(Texts::new) {
        let lines = chronicle_lines(&texts, &record.players, [].iter(), won);
        assert!(lines[0].text.contains('2') && !lines[0].text.contains(BROKEN), "{lines:?}");
    }
}
