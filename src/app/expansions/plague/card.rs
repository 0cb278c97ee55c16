//! The sidebar's card for the Plague: the outbreaks, and the fleas in supply.

use bevy_egui::egui::{Align2, Stroke, vec2};

use super::{Flea, Latent, Outbreak};
use crate::{
    app::{
        common::{Aid, Settings},
        expansions::prelude::*,
        panels::{AddCard, Card, Sidebar, note},
        ui::{
            Kit, picture,
            text::{cut_left, square_in},
            theme,
        },
    },
    rules::{Rule, expansions::plague::FLEAS},
    view::{
        expansions::plague::{Art, FLEA},
        text::t,
    },
};

const CARD: Card =
    Card { count: |game| game.rules().has(Rule::Plague).into(), roomy: 72.0, compact: 56.0 };

pub fn plugin(app: &mut App) {
    app.add_card(CARD, show);
}

fn show(
    mut kit: Kit,
    (mut sidebar, table, settings): (ResMut<Sidebar>, Res<Table>, Res<Settings>),
    fleas: Query<Has<Latent>, With<Flea>>,
    outbreaks: Query<(&Outbreak, Has<Latent>)>,
) -> Result {
    let (ctx, _) = kit.open()?;
    let (ui, texts) = (&sidebar.ui(&ctx, "plague"), &**kit.words);
    let Some(mut rest) = sidebar.plate(ui, CARD) else { return Ok(()) };
    Sidebar::title(ui, &mut rest, texts, "plague", (FLEA.into(), FLEAS - fleas.count()));
    if outbreaks.is_empty() {
        note(ui, rest, Align2::LEFT_CENTER, &t!(texts, "plague-calm"), theme::DIM);
    }
    let next = table.game().next_eradication().filter(|_| settings.has(Aid::NextEradication));
    let mut tokens: Vec<_> =
        outbreaks.iter().map(|(outbreak, is_latent)| (outbreak.0, !is_latent)).collect();
    tokens.sort_unstable();
    for (number, active) in tokens {
        let slot = square_in(cut_left(&mut rest, 25.0), 28.0);
        picture(ui.painter(), Art::Outbreak { number, active }, slot);
        if next.is_some_and(|it| it.number == number) {
            ui.painter().circle_stroke(slot.center(), 13.0, Stroke::new(1.5, theme::TEXT));
        }
    }
    if next.is_some() {
        let steps = FLEAS - fleas.iter().filter(|is_latent| !is_latent).count();
        let words = t!(texts, "eradication-in", count = steps);
        let words = ui.painter().layout_no_wrap(words, theme::body(theme::SMALL), theme::DIM);
        let at =
            Align2::LEFT_CENTER.align_size_within_rect(words.size(), rest.shrink2(vec2(3.0, 0.0)));
        if rest.contains_rect(at) {
            ui.painter().galley(at.min, words, theme::DIM);
        }
    }
    Ok(())
}
