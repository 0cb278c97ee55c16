//! COVID-19's test cards, and the figures that they kill.

use super::{card, turning};
use crate::{
    app::{expansions::prelude::*, table::pace::Pace},
    rules::{Draw, Game},
    view::expansions::covid::{DEATH, NEGATIVE, POSITIVE, SHUFFLE, VIOLET},
};

/// A card slides in, turns over, and is held up.
pub const SLIDE_SECONDS: f32 = 0.2;
pub const FLIP_SECONDS: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_test_card.in_set(Phase::Rules), turn_over.in_set(Phase::React)))
        .add_observer(raise_events)
        .add_observer(hold_card_up)
        .add_observer(lay_card_down)
        .add_observer(reshuffle)
        .add_observer(bury)
        .add_observer(rebuild)
        .add_plugins((card::plugin, turning::plugin));
}

/// A card, and who drew it.
#[derive(Component, Clone, Copy, Debug)]
#[require(OnTable)]
pub struct TestCard {
    pub card: rules::TestCard,
    pub figure: rules::Figure,
}

/// The card that is being shown over the board.
#[derive(Component)]
pub struct HeldUp;

/// The pile, by the copies of each kind in it. Its entity also has the last [`TestCard`] to turn over.
#[derive(Component, Debug)]
#[require(OnTable)]
pub struct CardsLeft(pub [u8; 3]);

/// A figure that has left the game.
#[derive(Component, Debug)]
pub struct Dead;

#[derive(Event)]
pub struct FigureTested(pub TestCard);

#[derive(Event)]
pub struct CardsReshuffled;

impl CardsLeft {
    fn of(game: &Game) -> Self {
        Self(std::array::from_fn(|kind| game.test_cards_left(rules::TestCard::ALL[kind])))
    }
}

fn draw_test_card(mut referee: Referee) {
    referee.draw(Draw::TestCard);
}

fn test_in(event: &rules::Event) -> Option<TestCard> {
    if let rules::Event::FigureTested(figure, card) = *event {
        Some(TestCard { card, figure })
    } else {
        None
    }
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    if let Some(test) = test_in(&happened.0) {
        commands.trigger(FigureTested(test));
    } else if happened.0 == rules::Event::CardsReshuffled {
        commands.trigger(CardsReshuffled);
    }
}

fn hold_card_up(tested: On<FigureTested>, mut stage: Stage) {
    let test = tested.0;
    stage.commands.spawn((test, HeldUp));
    let (sound, hold) = match test.card {
        rules::TestCard::Negative => (NEGATIVE, 0.9),
        rules::TestCard::Positive => (POSITIVE, 0.9),
        rules::TestCard::Death => (DEATH, 1.6),
    };
    stage.ripple(figure_point(stage.game(), test.figure), colour(VIOLET), 0.7);
    stage.commands.trigger(CloseUp(test.figure.spot.square));
    stage.commands.trigger(Attention(test.figure.spot.square));
    stage.linger(sound, SLIDE_SECONDS + FLIP_SECONDS + hold);
}

/// The pile learns of a card only now, or its counts would give the card away.
fn turn_over(
    mut commands: Commands,
    (table, pace): (Res<Table>, Res<Pace>),
    held: Single<&TestCard, With<HeldUp>>,
    pile: Single<Entity, With<CardsLeft>>,
) {
    if pace.elapsed() >= SLIDE_SECONDS + FLIP_SECONDS {
        commands.entity(*pile).insert((**held, CardsLeft::of(table.game())));
    }
}

/// A card that was skipped has not turned over yet.
fn lay_card_down(
    _: On<Shown>,
    mut stage: Stage,
    held: Single<(Entity, &TestCard), With<HeldUp>>,
    pile: Single<Entity, With<CardsLeft>>,
) {
    let left = CardsLeft::of(stage.game());
    stage.commands.entity(*pile).insert((*held.1, left));
    stage.commands.entity(held.0).despawn();
}

fn reshuffle(_: On<CardsReshuffled>, mut stage: Stage) {
    stage.linger(SHUFFLE, 0.5);
}

fn bury(put: On<Insert, Piece>, pieces: Query<&Piece>, mut commands: Commands) -> Result {
    if pieces.get(put.entity)?.place == Place::Grave {
        commands.entity(put.entity).insert(Dead);
    }
    Ok(())
}

fn rebuild(_: On<TableReplaced>, mut commands: Commands, table: Res<Table>) {
    let mut pile = commands.spawn(CardsLeft::of(table.game()));
    if let Some(last) = table.told().iter().rev().find_map(|(_, event)| test_in(event)) {
        pile.insert(last);
    }
}
