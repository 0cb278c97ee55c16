//! Traders & Builders: goods, and the builder's second tile.

use super::prelude::*;
use crate::{
    app::ui::Frame,
    rules::{FigureKind, Good},
    view::expansions::traders_builders::Art,
};

const SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (set_builder_to_work, trade).chain().in_set(Phase::Rules))
        .add_observer(raise_events)
        .add_observer(cheer_builder)
        .add_observer(carry_goods)
        .add_observer(store_goods);
}

#[derive(Event)]
pub struct SecondHalfEarned;

#[derive(Event)]
pub struct GoodsTaken(pub Good);

fn set_builder_to_work(mut referee: Referee) {
    referee.run(Step::EarnSecondHalf);
}

fn trade(mut referee: Referee) {
    referee.run(Step::TakeGoods);
    referee.run(Step::ScoreGoods);
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    match happened.0 {
        rules::Event::SecondHalfEarned => commands.trigger(SecondHalfEarned),
        rules::Event::GoodsTaken(good, _) => commands.trigger(GoodsTaken(good)),
        _ => {}
    }
}

fn cheer_builder(
    _: On<SecondHalfEarned>,
    mut stage: Stage,
    pieces: Query<(&Piece, &Owner, &Pose, &Square)>,
) {
    let wanted = (PieceKind::Figure(FigureKind::Builder), stage.game().active_seat());
    if let Some((.., pose, square)) =
        pieces.iter().find(|(piece, owner, ..)| (piece.kind, owner.0) == wanted)
    {
        stage.ripple(pose.at.into(), colour(palette::GOLD), SECONDS);
        stage.present(sound::HAMMER, SECONDS, square.0);
    }
}

fn carry_goods(taken: On<GoodsTaken>, mut stage: Stage, view: Res<View>, frame: Res<Frame>) {
    let Some(tile) = stage.game().tiles().next_back() else { return };
    let card = view.to_board(frame.cards[stage.game().active_seat()]);
    let start = Pose::at(centre(tile.square)).scaled(2.0);
    let flight = Motion::from(start, SECONDS).eased(EaseFunction::CubicIn).then_despawn();
    stage.spawn(Art(taken.0), Layer::Effect, card).insert(flight);
    stage.present(sound::COUNT, SECONDS, tile.square);
}

fn store_goods(shown: On<Shown>, mut stage: Stage) {
    if let rules::Event::GoodsTaken(good, count) = shown.0 {
        let piece =
            pieces::Piece::owned(PieceKind::Good(good), stage.game().active_seat(), Place::Hand);
        (0..count).for_each(|_| _ = stage.put(piece));
    }
}
