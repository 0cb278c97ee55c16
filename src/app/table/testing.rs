//! COVID-19's test cards, and the figures that they kill.

use bevy::prelude::*;

use super::{Happened, OnTable, Referee, Stage, TableReplaced, figures::Owner};
use crate::{
    app::{
        Phase,
        board::{Attention, CloseUp, colour},
        sound::Sound,
    },
    rules::{self, Figure, FigureKind},
    view::{art::palette, assist::standing_point},
};

/// A card slides in, turns over, and is held up.
pub const SLIDE_SECONDS: f32 = 0.2;
pub const FLIP_SECONDS: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_test_card.in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(turn_card_over)
        .add_observer(reshuffle)
        .add_observer(rebuild);
}

/// The card that was turned over last, and who drew it.
#[derive(Component, Clone, Copy, Debug)]
#[require(OnTable)]
pub struct TestCard {
    pub card: rules::TestCard,
    pub figure: Figure,
}

/// A figure that has left the game.
#[derive(Component, Debug)]
#[require(OnTable)]
pub struct Dead(pub FigureKind);

#[derive(Event)]
pub struct FigureTested(pub TestCard);

#[derive(Event)]
pub struct CardsReshuffled;

fn draw_test_card(mut referee: Referee) {
    referee.draw_test_card();
}

fn test_in(event: &rules::Event) -> Option<TestCard> {
    match *event {
        rules::Event::FigureTested(figure, card) => Some(TestCard { card, figure }),
        _ => None,
    }
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    if let Some(test) = test_in(&happened.0) {
        commands.trigger(FigureTested(test));
    } else if happened.0 == rules::Event::CardsReshuffled {
        commands.trigger(CardsReshuffled);
    }
}

fn turn_card_over(tested: On<FigureTested>, mut stage: Stage, old: Query<Entity, With<TestCard>>) {
    old.iter().for_each(|card| stage.commands.entity(card).despawn());
    let test = tested.0;
    stage.commands.spawn(test);
    bury(&mut stage.commands, test);
    let (sound, hold) = match test.card {
        rules::TestCard::Negative => (Sound::Negative, 0.9),
        rules::TestCard::Positive => (Sound::Positive, 0.9),
        rules::TestCard::Death => (Sound::Death, 1.6),
    };
    stage.ripple(standing_point(stage.game(), test.figure.spot), colour(palette::VIOLET), 0.7);
    stage.commands.trigger(CloseUp(test.figure.spot.square));
    stage.commands.trigger(Attention(test.figure.spot.square));
    stage.linger(sound, SLIDE_SECONDS + FLIP_SECONDS + hold);
}

fn reshuffle(_: On<CardsReshuffled>, mut stage: Stage) {
    stage.linger(Sound::Shuffle, 0.5);
}

fn rebuild(_: On<TableReplaced>, mut stage: Stage) {
    let tests: Vec<_> = stage.table.told().iter().filter_map(|(_, event)| test_in(event)).collect();
    for &test in &tests {
        bury(&mut stage.commands, test);
    }
    if let Some(&last) = tests.last() {
        stage.commands.spawn(last);
    }
}

fn bury(commands: &mut Commands, test: TestCard) {
    if test.card == rules::TestCard::Death {
        commands.spawn((Dead(test.figure.kind), Owner(test.figure.owner)));
    }
}
