//! The sidebar's card for the tests: the pile, the last card, the tokens in supply and the dead.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};

use super::{
    LILAC,
    infection::InfectionToken,
    testing::{CardsLeft, Dead, TestCard},
};
use crate::{
    app::{
        common::{Aid, Settings},
        expansions::prelude::*,
        panels::{AddCard, Card, Sidebar, note},
        ui::{
            Kit, picture,
            text::{self, cut_bottom, cut_left, cut_top, square_in},
            theme,
        },
    },
    rules::expansions::covid::TOKENS,
    view::{
        art::Motif,
        expansions::covid::Art,
        text::{Texts, t},
    },
};

const CARD: Card =
    Card { count: |game| game.rules().has_covid().into(), roomy: 134.0, compact: 50.0 };

pub fn plugin(app: &mut App) {
    app.add_card(CARD, show);
}

fn show(
    mut kit: Kit,
    (mut sidebar, table, settings): (ResMut<Sidebar>, Res<Table>, Res<Settings>),
    pile: Single<(&CardsLeft, Option<&TestCard>)>,
    (tokens, dead): (Query<(), With<InfectionToken>>, Query<&Owner, With<Dead>>),
) -> Result {
    let (ctx, _) = kit.open()?;
    let (ui, texts, (&CardsLeft(left), last)) = (&sidebar.ui(&ctx, "tests"), &**kit.words, *pile);
    let Some(mut rest) = sidebar.plate(ui, CARD) else { return Ok(()) };
    let supply = (Art::InfectionToken.into(), TOKENS - tokens.count());
    let mut graves =
        Sidebar::title(ui, &mut rest, texts, "tests-left", supply).translate(vec2(4.0, 0.0));
    for owner in dead.iter().take((graves.width() / 22.0) as usize) {
        let grave = square_in(cut_left(&mut graves, 22.0), 20.0);
        picture(ui.painter(), Motif::Gravestone, grave);
        let badge = Rect::from_center_size(grave.right_bottom() - vec2(4.0, 4.0), vec2(11.0, 11.0));
        picture(ui.painter(), Motif::Emblem(table.player(owner.0).colour), badge);
    }
    let [negative, positive, death] = left;
    let counts = match settings.has(Aid::CardsLeft) {
        true => {
            t!(texts, "cards-left-by-kind", negative = negative, positive = positive, death = death)
        }
        false => t!(texts, "cards-left", count = left.iter().sum::<u8>()),
    };
    note(ui, cut_bottom(&mut rest, 19.0), Align2::LEFT_CENTER, &counts, theme::DIM);
    if sidebar.is_roomy {
        show_last(ui, rest.shrink2(vec2(0.0, 3.0)), texts, &table, last);
    }
    Ok(())
}

fn show_last(ui: &Ui, mut rest: Rect, texts: &Texts, table: &Table, last: Option<&TestCard>) {
    let width = rest.height() * 5.0 / 7.0;
    picture(ui.painter(), Art::Card(None), cut_left(&mut rest, width));
    cut_left(&mut rest, 8.0);
    let slot = cut_left(&mut rest, width);
    cut_left(&mut rest, 8.0);
    let Some(&TestCard { card, figure }) = last else {
        ui.painter().rect_stroke(
            slot.shrink(2.0),
            6.0,
            Stroke::new(1.0, theme::FRAME),
            StrokeKind::Inside,
        );
        return;
    };
    picture(ui.painter(), Art::Card(Some(card)), slot);
    let ink = match card {
        rules::TestCard::Negative => theme::HEALTHY,
        rules::TestCard::Positive => theme::colour(LILAC),
        rules::TestCard::Death => theme::ALARM,
    };
    let name = t!(texts, format!("card-{card}"));
    text::line(
        ui,
        cut_top(&mut rest, 24.0),
        Align2::LEFT_CENTER,
        &name,
        theme::bold(theme::BODY),
        ink,
    );
    let mut owner = cut_top(&mut rest, 24.0);
    picture(
        ui.painter(),
        Motif::Emblem(table.player(figure.owner).colour),
        square_in(cut_left(&mut owner, 18.0), 18.0),
    );
    let role = texts.role(figure.kind, figure.spot.part.kind);
    note(ui, owner.with_min_x(owner.left() + 4.0), Align2::LEFT_CENTER, &role, theme::TEXT);
    note(
        ui,
        cut_top(&mut rest, 20.0),
        Align2::LEFT_CENTER,
        &t!(texts, format!("fate-{card}")),
        theme::DIM,
    );
}
