//! Hills & Sheep: the tile under a hill, the tokens from the bag, and a card with the odds.

use bevy_egui::egui::Align2;

use super::prelude::*;
use crate::{
    app::{
        panels::{AddCard, Card, Sidebar, note},
        ui::{
            Kit, picture,
            text::{cut_left, square_in},
            theme,
        },
    },
    rules::Grazing,
    view::{
        art::Motif,
        expansions::hills_sheep::{Art, BLEAT, HOWL, SPADE, tokens_in_bag, wolf_percent},
        text::t,
    },
};

const BURIAL_SECONDS: f32 = 0.7;
const TOKEN_SECONDS: f32 = 1.0;
const FLOCK_SECONDS: f32 = 0.3;
const CARD: Card =
    Card { count: |game| game.rules().has(Rule::HillsSheep).into(), roomy: 42.0, compact: 30.0 };

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (raise_hill, tend_flock).chain().in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(bury_tile)
        .add_observer(show_token)
        .add_observer(gather_flocks)
        .add_observer(explain_flock)
        .add_card(CARD, show_card);
}

#[derive(Event)]
pub struct TileBuried;

#[derive(Event)]
pub struct TokenDrawn(pub Grazing);

fn raise_hill(mut referee: Referee) {
    referee.run(Step::BuryTile);
}

fn tend_flock(mut referee: Referee) {
    referee.draw(Draw::Sheep);
    referee.run(Step::ScoreFlock);
    referee.take(|_, decision| decision == Decision::Flock);
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    match happened.0 {
        rules::Event::TileBuried => commands.trigger(TileBuried),
        rules::Event::HillsSheep(grazing) => commands.trigger(TokenDrawn(grazing)),
        _ => {}
    }
}

/// A tile slides under the hill, face down.
fn bury_tile(_: On<TileBuried>, mut stage: Stage) {
    let Some(hill) = stage.game().tiles().next_back() else { return };
    let at = centre(hill.square);
    let start = Pose::at([at[0] + 1.1, at[1] - 0.8]);
    let slide = Motion::from(start, BURIAL_SECONDS).eased(EaseFunction::CubicInOut).then_despawn();
    stage
        .spawn(Motif::TileBack, Layer::Effect, at)
        .insert((Pose::at(at).scaled(0.9).faded(), slide));
    stage.present(SPADE, BURIAL_SECONDS, hill.square);
}

/// The token is held up large, and then joins the flock or goes for it.
fn show_token(drawn: On<TokenDrawn>, mut stage: Stage) {
    let spot = drawn.0.shepherd.spot;
    let at = standing_point(stage.game(), spot);
    let start = Pose::at([at[0], at[1] - 0.5]).scaled(2.6);
    let fall = Motion::from(start, TOKEN_SECONDS).eased(EaseFunction::QuinticIn).then_despawn();
    stage.spawn(Art::from(drawn.0), Layer::Effect, at).insert((Readable, fall));
    stage.commands.trigger(CloseUp(spot.square));
    stage.linger(if drawn.0.sheep == 0 { HOWL } else { BLEAT }, TOKEN_SECONDS);
}

fn gather_flocks(shown: On<Shown>, mut stage: Stage) {
    use rules::Event::{FigureFled, FigurePlaced, FigureReturned, HillsSheep};
    if let FigurePlaced(it)
    | FigureReturned(it, _)
    | FigureFled(it, _)
    | HillsSheep(Grazing { shepherd: it, .. }) = shown.0
        && it.kind == rules::FigureKind::Shepherd
    {
        stage.catch_up(|kind| kind == PieceKind::Flock, FLOCK_SECONDS);
    }
}

fn explain_flock(put: On<Insert, Piece>, pieces: Query<&Piece>, mut commands: Commands) -> Result {
    let piece = pieces.get(put.entity)?;
    if let (PieceKind::Flock, Some(field)) = (piece.kind, piece.place.spot()) {
        let remark =
            Remark { over: Target::Feature(field), message: "note-flock", ink: palette::DIM };
        commands.entity(put.entity).insert(remark);
    }
    Ok(())
}

fn show_card(mut kit: Kit, mut sidebar: ResMut<Sidebar>, table: Res<Table>) -> Result {
    let (ctx, _) = kit.open()?;
    let ui = &sidebar.ui(&ctx, "bag");
    let Some(mut rest) = sidebar.plate(ui, CARD) else { return Ok(()) };
    let (width, side) = (rest.width() / 2.0, rest.height() + 3.0);
    let bag = t!(kit.words, "bag-tokens", count = tokens_in_bag(table.game()));
    let wolf = t!(kit.words, "bag-wolf", wolf = wolf_percent(table.game()));
    for (art, words) in [(Art::Bag, bag), (Art::Wolf, wolf)] {
        let mut half = cut_left(&mut rest, width);
        picture(ui.painter(), art, square_in(cut_left(&mut half, side), side));
        cut_left(&mut half, 3.0);
        note(ui, half, Align2::LEFT_CENTER, &words, theme::DIM);
    }
    Ok(())
}
