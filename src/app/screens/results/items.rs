//! One player's points, item by item.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::Outcome;
use crate::{
    app::ui::{
        Stop, section,
        text::{self, cut_left, cut_right},
        theme,
    },
    rules::{Award, Event, Occasion, Scoring, Seat, Target},
    view::text::{Texts, t},
};

/// Returns the place of the item that is pointed at.
pub fn show(ui: &mut Ui, texts: &Texts, outcome: &Outcome, seat: Seat) -> Option<Target> {
    let awards = outcome.events.iter().enumerate().filter_map(|(index, event)| match event {
        Event::Scored(scoring) => {
            Some((index, scoring, scoring.awards.iter().find(|it| it.seat == seat)?))
        }
        _ => None,
    });
    let mut place = None;
    ui.spacing_mut().item_spacing.y = 1.0;
    for (id, is_final) in [("results-in-play", false), ("results-at-the-end", true)] {
        let own = awards
            .clone()
            .filter(|(_, scoring, _)| (scoring.occasion == Occasion::Final) == is_final);
        section(
            ui,
            &t!(texts, id, points = own.clone().map(|(.., award)| award.points).sum::<i32>()),
        );
        for (index, scoring, award) in own {
            place = place.or(item(ui, texts, index, scoring, award));
        }
    }
    place
}

fn item(
    ui: &mut Ui,
    texts: &Texts,
    index: usize,
    scoring: &Scoring,
    award: &Award,
) -> Option<Target> {
    const NAME: f32 = 170.0;
    const POINTS: f32 = 44.0;
    let name =
        ui.painter().layout(texts.scoring(scoring), theme::body(17.0), theme::TEXT, NAME - 8.0);
    let width = ui.available_width() - NAME - POINTS - 12.0;
    let items = ui.painter().layout(
        texts.items(&award.items),
        theme::body(theme::SMALL),
        theme::DIM,
        width,
    );
    let rect = text::strip(ui, name.size().y.max(items.size().y) + 6.0);
    let is_lit = Stop::new(format!("item/{index}"), rect).passive().touch(ui).is_lit;
    if is_lit {
        ui.painter().rect_filled(rect, 5.0, theme::LIT);
    }
    let mut rest = rect.shrink2(vec2(6.0, 0.0));
    let points = crate::view::text::signed(award.points);
    text::line(
        ui,
        cut_right(&mut rest, POINTS),
        Align2::RIGHT_CENTER,
        &points,
        theme::bold(17.0),
        theme::GOLD,
    );
    for (galley, room) in [(name, cut_left(&mut rest, NAME)), (items, rest)] {
        let place = Align2::LEFT_CENTER.align_size_within_rect(galley.size(), room);
        ui.painter().galley(place.min, galley, theme::TEXT);
    }
    scoring.feature.map(Target::Feature).filter(|_| is_lit)
}
