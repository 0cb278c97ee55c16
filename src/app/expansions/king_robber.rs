//! King and Robber: the titles that change hands, and a card with the sizes to beat.

use bevy_egui::egui::Align2;

use super::prelude::*;
use crate::{
    app::{
        panels::{AddCard, Card, Sidebar, note},
        ui::{
            Frame, Kit, picture,
            text::{cut_left, square_in},
            theme,
        },
    },
    rules::{Reign, Title},
    view::{
        art::Motif,
        expansions::king_robber::{ACCLAIM, Art},
        text::t,
    },
};

const FLIGHT_SECONDS: f32 = 0.9;
const CARD: Card =
    Card { count: |game| game.rules().has(Rule::KingRobber).into(), roomy: 42.0, compact: 30.0 };

pub fn plugin(app: &mut App) {
    app.add_systems(Update, award_titles.in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(carry_title)
        .add_observer(hand_title_over)
        .add_observer(recognise)
        .add_card(CARD, show_card);
}

/// A title in its [`Owner`]'s hand.
#[derive(Component, Debug)]
pub struct Held {
    pub title: Title,
    pub size: u16,
}

#[derive(Event)]
pub struct TitleTaken(pub Reign);

fn award_titles(mut referee: Referee) {
    referee.run(Step::TakeTitles);
    referee.run(Step::ScoreTitles);
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    if let rules::Event::KingRobber(reign) = happened.0 {
        commands.trigger(TitleTaken(reign));
    }
}

fn recognise(put: On<Insert, Piece>, pieces: Query<&Piece>, mut commands: Commands) -> Result {
    let piece = pieces.get(put.entity)?;
    if let PieceKind::Title(title) = piece.kind {
        commands.entity(put.entity).insert(Held { title, size: piece.number });
    }
    Ok(())
}

/// The title rises from the tile that won it, and flies to its holder's card.
fn carry_title(taken: On<TitleTaken>, mut stage: Stage, view: Res<View>, frame: Res<Frame>) {
    let Some(tile) = stage.game().tiles().next_back() else { return };
    let start = Pose::at(centre(tile.square)).scaled(2.2);
    let flight = Motion::from(start, FLIGHT_SECONDS).eased(EaseFunction::QuarticIn).then_despawn();
    stage
        .spawn(Art(taken.0.title), Layer::Effect, view.to_board(frame.cards[taken.0.seat]))
        .insert(flight);
    stage.present(ACCLAIM, FLIGHT_SECONDS, tile.square);
}

fn hand_title_over(shown: On<Shown>, mut stage: Stage, held: Query<(Entity, &Held)>) {
    if let rules::Event::KingRobber(reign) = shown.0 {
        for (old, _) in held.iter().filter(|it| it.1.title == reign.title) {
            stage.commands.entity(old).despawn();
        }
        stage.put(reign.into());
    }
}

fn show_card(
    mut kit: Kit,
    mut sidebar: ResMut<Sidebar>,
    table: Res<Table>,
    held: Query<(&Held, &Owner)>,
) -> Result {
    let (ctx, _) = kit.open()?;
    let ui = &sidebar.ui(&ctx, "titles");
    let Some(mut rest) = sidebar.plate(ui, CARD) else { return Ok(()) };
    let (width, side) = (rest.width() / 2.0, rest.height());
    for &title in Title::ALL {
        let mut half = cut_left(&mut rest, width);
        picture(ui.painter(), Art(title), square_in(cut_left(&mut half, side + 3.0), side + 3.0));
        cut_left(&mut half, 3.0);
        let (words, ink) = match held.iter().find(|it| it.0.title == title) {
            Some((held, owner)) => {
                picture(
                    ui.painter(),
                    Motif::Emblem(table.player(owner.0).colour),
                    square_in(cut_left(&mut half, 20.0), 17.0),
                );
                (t!(kit.words, "title-size", count = held.size), theme::TEXT)
            }
            None => (t!(kit.words, "title-vacant"), theme::DIM),
        };
        note(ui, half, Align2::LEFT_CENTER, &words, ink);
    }
    Ok(())
}
