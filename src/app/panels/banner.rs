//! Among several people, each is told when the table is theirs.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Id, LayerId, Order, Painter, Rect, vec2};

use crate::{
    app::{
        idle::Awake,
        seats::{Actor, Floor},
        sound::Sound,
        table::pace::frame_seconds,
        ui::{Kit, card, picture, text, theme},
    },
    art::Piece,
    record::Player,
    rules::Seat,
    text::{Texts, t},
};

const SECONDS: f32 = 1.2;

/// The seat that was last asked, and for how long its banner has shown.
#[derive(Default)]
pub struct Banner(Option<Seat>, f32);

pub fn show(
    mut kit: Kit,
    floor: Floor,
    (time, mut awake): (Res<Time<Real>>, ResMut<Awake>),
    mut banner: Local<Banner>,
) -> Result {
    let (ctx, _) = kit.open()?;
    let table = &floor.table;
    match floor.actor() {
        Actor::Person(seat) if banner.0 != Some(seat) => *banner = Banner(Some(seat), 0.0),
        Actor::Computer(_) | Actor::Chat => banner.0 = None,
        _ => {}
    }
    let is_due = |&seat: &Seat| banner.1 < SECONDS && floor.actor() == Actor::Person(seat);
    let Some(seat) = banner.0.filter(is_due) else { return Ok(()) };
    if banner.1 == 0.0 {
        kit.commands.trigger(Sound::YourTurn);
    }
    banner.1 += frame_seconds(&time).max(f32::EPSILON);
    awake.keep();
    if (0..table.game().players()).filter(|&seat| table.is_person(seat)).count() > 1 {
        let mut painter = ctx.layer_painter(LayerId::new(Order::Foreground, Id::new("banner")));
        painter.set_opacity(((SECONDS - banner.1) * 4.0).clamp(0.0, 1.0));
        paint(&painter, kit.frame.board_in_points(), &kit.words, table.player(seat));
    }
    Ok(())
}

fn paint(painter: &Painter, board: Rect, texts: &Texts, player: &Player) {
    let words = t!(texts, "banner-turn", player = texts.player(player));
    let galley =
        text::fitted(painter, &words, theme::heading(32.0), theme::TEXT, board.width() - 140.0);
    let rect = Align2::CENTER_TOP
        .anchor_size(board.center_top() + vec2(0.0, 8.0), vec2(galley.size().x + 104.0, 64.0));
    card(painter, rect, theme::PANEL, theme::colour(player.colour.on_panel()), true);
    let emblem = Rect::from_min_size(rect.min + vec2(16.0, 9.0), vec2(46.0, 46.0));
    picture(painter, Piece::Emblem(player.colour), emblem);
    painter.galley(rect.left_center() + vec2(76.0, -galley.size().y / 2.0), galley, theme::TEXT);
}
