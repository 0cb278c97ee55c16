//! Bazaars: the auction, and a stall at the foot of the board that shows its tiles until they are laid.

use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2},
};

use super::prelude::*;
use crate::{
    app::{
        common::{Aim, Screen},
        panels::Dock,
        ui::{
            Drawing, Kit, card, panel, picture,
            text::{self, cut_left, square_in},
            theme,
        },
    },
    rules::{Auction, Rotation, Seat, TileKind},
    view::{
        art::Motif,
        expansions::bazaars::{Art, COINS, GAVEL},
    },
};

const PADDING: f32 = 6.0;
/// A tile's side while it can be bid for, and once all are sold.
const LARGE: f32 = 66.0;
const SMALL: f32 = 40.0;
const BID_WIDTH: f32 = 84.0;

pub fn plugin(app: &mut App) {
    let show = show_stall.run_if(in_state(Screen::Play).and_then(any_with_component::<Lot>));
    app.add_systems(Update, hold_auction.in_set(Phase::Rules))
        .add_systems(EguiPrimaryContextPass, show.in_set(Dock).in_set(Drawing::Screen))
        .add_observer(raise_events)
        .add_observer(update_stall)
        .add_observer(recognise);
}

/// A tile that was turned up. Its [`Owner`] has bought it.
#[derive(Component, Clone, Copy, Debug)]
pub struct Lot {
    pub tile: TileKind,
    pub place: u16,
    pub is_on_offer: bool,
}

/// The highest bid, which is its [`Owner`]'s.
#[derive(Component, Debug)]
pub struct Bid(pub u16);

/// Something has changed at the stall, with this sound and for so many seconds.
#[derive(Event)]
pub struct Traded(sound::Sound, f32);

fn hold_auction(mut referee: Referee) {
    referee.draw(Draw::TileAside);
    referee.run(Step::TakeUpTile);
    referee.take(|_, decision| matches!(decision, Decision::Lot | Decision::Bid | Decision::Deal));
}

fn raise_events(happened: On<Happened>, mut commands: Commands) {
    commands.trigger(match happened.0 {
        rules::Event::TileSetAside(_) | rules::Event::TileTakenUp(_) => Traded(sound::DRAW, 0.35),
        rules::Event::Bazaar(Auction::Bid { points: Some(_), .. }) => Traded(COINS, 0.5),
        rules::Event::Bazaar(Auction::Won { .. }) => Traded(GAVEL, 0.6),
        rules::Event::Bazaar(_) => Traded(sound::BUTTON, 0.3),
        _ => return,
    });
}

fn update_stall(traded: On<Traded>, mut stage: Stage) {
    stage.catch_up(|kind| matches!(kind, PieceKind::Lot(_) | PieceKind::Bid), 0.0);
    stage.linger(traded.0, traded.1);
}

fn recognise(put: On<Insert, Piece>, pieces: Query<&Piece>, mut commands: Commands) -> Result {
    let (piece, mut entity) = (pieces.get(put.entity)?, commands.entity(put.entity));
    match piece.kind {
        PieceKind::Lot(lot) => {
            entity.insert(Lot {
                tile: lot.tile(),
                place: piece.number,
                is_on_offer: piece.is_active,
            });
        }
        PieceKind::Bid => _ = entity.insert(Bid(piece.number)),
        _ => {}
    }
    Ok(())
}

fn show_stall(
    mut kit: Kit,
    (table, aim): (Res<Table>, Res<Aim>),
    lots: Query<(&Lot, Option<&Owner>)>,
    bid: Option<Single<(&Bid, &Owner)>>,
) -> Result {
    let (ctx, _) = kit.open()?;
    // The auctioneer who is asked has the unsold ones on his buttons.
    let is_on_buttons = aim.is_offering() && table.game().decision() == Some(Decision::Lot);
    let mut lots: Vec<_> =
        lots.iter().filter(|(_, buyer)| buyer.is_some() || !is_on_buttons).collect();
    if lots.is_empty() {
        return Ok(());
    }
    lots.sort_by_key(|(lot, _)| lot.place);
    let side = if lots.iter().any(|(_, buyer)| buyer.is_none()) { LARGE } else { SMALL };
    let bid_width = if bid.is_some() { BID_WIDTH } else { 0.0 };
    let width = SMALL + PADDING + lots.len() as f32 * (side + PADDING) + bid_width + PADDING;
    let board = kit.frame.board_in_points();
    let rect =
        Align2::CENTER_BOTTOM.anchor_size(board.center_bottom(), vec2(width, side + 2.0 * PADDING));
    kit.frame.set_board(board.with_max_y(rect.top() - PADDING));
    let emblem = |ui: &Ui, seat: Seat, rect: Rect| {
        picture(ui.painter(), Motif::Emblem(table.player(seat).colour), rect)
    };
    panel(&ctx, "stall", rect, |ui| {
        card(ui.painter(), rect, theme::PANEL, theme::BRASS, true);
        let mut rest = rect.shrink(PADDING);
        picture(ui.painter(), Art::Stall, square_in(cut_left(&mut rest, SMALL), SMALL));
        for (lot, buyer) in lots {
            cut_left(&mut rest, PADDING);
            let place = cut_left(&mut rest, side);
            picture(ui.painter(), Picture::Tile(lot.tile, Rotation::None), place);
            if let Some(&Owner(seat)) = buyer {
                emblem(
                    ui,
                    seat,
                    Align2::RIGHT_BOTTOM.anchor_size(place.max + vec2(4.0, 4.0), vec2(24.0, 24.0)),
                );
            }
            if lot.is_on_offer {
                ui.painter().rect_stroke(
                    place,
                    2.0,
                    Stroke::new(3.5, theme::GOLD),
                    StrokeKind::Outside,
                );
            }
            if let Some(&(Bid(points), &Owner(seat))) = bid.as_deref().filter(|_| lot.is_on_offer) {
                let mut room = cut_left(&mut rest, BID_WIDTH).shrink2(vec2(PADDING, 0.0));
                emblem(ui, seat, square_in(cut_left(&mut room, 28.0), 26.0));
                text::line(
                    ui,
                    room,
                    Align2::CENTER_CENTER,
                    &points.to_string(),
                    theme::bold(26.0),
                    theme::GOLD,
                );
            }
        }
    });
    Ok(())
}
