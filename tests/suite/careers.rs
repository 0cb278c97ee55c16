//! What brings a player back: their record, and the day's deal.

use jiff::Timestamp;
use lazaret::{
    record::{Career, Player, Record, careers, seed_of_the_day},
    rules::{Points, Setup},
    view::expansions::usual_rules,
};

/// Each seat is a controller, or a person's name. An empty name is a person without one.
fn game(day: i64, seats: &[&str]) -> Record {
    let mut players =
        Player::seated(seats.iter().map(|it| it.parse().or("human".parse()).unwrap()));
    for (player, name) in players.iter_mut().zip(seats).filter(|it| it.0.controller.is_person()) {
        player.name = name.to_string();
    }
    let setup = Setup::new(seats.len(), usual_rules(), 0);
    Record { started: Timestamp::from_second(86_400 * day).unwrap(), ..Record::new(players, setup) }
}

fn of(games: &[(Record, Vec<Points>)]) -> Vec<Career> {
    careers(games.iter().map(|(record, scores)| (record, &scores[..])))
}

#[test]
fn a_person_is_known_by_name_in_any_seat_and_case() {
    let all = of(&[
        (game(4, &["Žofie", "Ota"]), vec![40, 70]),
        (game(1, &["žofie ", "Ota"]), vec![90, 60]),
        (game(2, &["Ota", "master", "ŽOFIE"]), vec![10, 55, 55]),
        (game(3, &["", "Žofie"]), vec![20, 30]),
        (game(3, &["", "Žofie"]), vec![20, 30]),
    ]);
    let counts: Vec<_> =
        all.iter().map(|it| (&*it.player.name, it.games.len(), it.wins())).collect();
    assert_eq!(counts, [("Žofie", 4, 3), ("Ota", 3, 1), ("", 1, 0)]);
    assert_eq!((all[0].best_score(), all[0].widest_win(), all[0].longest_run()), (90, Some(30), 3));
    let tallies: Vec<_> = all[0].rivalries.iter().map(|it| it.tally).collect();
    assert_eq!(tallies, [[2, 0, 1], [0, 1, 0], [1, 0, 0]]);
    assert_eq!((all[2].widest_win(), all[2].rating()), (None, None));
}

#[test]
fn a_rating_moves_by_how_surprising_a_result_is() {
    let after = |bot, scores: [Points; 2]| {
        of(&[(game(1, &["Ota", bot]), scores.into())])[0].rating().map(f32::round)
    };
    assert_eq!(after("greedy", [2, 1]), Some(1024.0));
    assert_eq!(after("greedy", [1, 1]), Some(1000.0));
    assert_eq!(after("journeyman", [2, 1]), Some(1036.0));
    assert_eq!(after("veteran", [2, 1]), Some(1043.0));
    assert_eq!(after("master", [1, 2]), Some(999.0));
    assert_eq!(after("random", [2, 1]), None);
}

#[test]
fn a_take_back_or_an_early_end_is_not_rated_and_a_resignation_is_a_loss() {
    let usual = game(1, &["Ota", "greedy"]);
    let career = |record| of(&[(record, vec![9, 1])]).remove(0);
    assert_eq!(career(Record { takebacks: vec![3], ..usual.clone() }).rating(), None);
    assert_eq!(career(Record { concluded: true, ..usual.clone() }).rating(), None);
    let resigned = career(Record { resignations: vec![(5, 0)], ..usual });
    assert_eq!((resigned.wins(), resigned.rating()), (0, Some(976.0)));
}

/// Players on different versions compare their scores, so nothing here may ever change.
#[test]
fn the_days_deal_is_the_same_everywhere_and_for_ever() {
    let seed = |moment: &str| seed_of_the_day(moment.parse().unwrap());
    assert_eq!(seed("2027-01-01T09:59:59+10:00"), 20_261_231);
    assert_eq!(seed("2026-12-31T19:00:00-05:00"), 20_270_101);
    for players in [2, 6] {
        let (game, mut dealer) = Setup::new(players, usual_rules(), 20_261_231).deal().unwrap();
        dealer.next_card(&game);
        let tiles = dealer.deck().iter().map(|it| it.id().to_string());
        let text: String = tiles.chain(dealer.tests().iter().map(|it| it.to_string())).collect();
        assert!(text.starts_with("base-Ubase-Gbase-N") && dealer.tests().len() == 30);
        let signature =
            text.bytes().fold(0_u32, |sum, it| sum.wrapping_mul(31).wrapping_add(it.into()));
        assert_eq!(signature, 3_460_211_494, "{text}");
    }
}
