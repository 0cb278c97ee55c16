//! The Fortune Teller, as he is shown.

use crate::{rules::expansions::fortune_teller::foreseen, view::room::prelude::*};

pub struct FortuneTeller;

impl Room for FortuneTeller {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        (ornament == Ornament::Site(FeatureKind::Tent))
            .then(|| Symbol::plot(21.0, art::carpet, art::tent))
    }

    fn emblem(&self, choice: Move) -> Option<Picture> {
        let Move::Keep(lot) = choice else { return None };
        Some(Picture::Tile(lot.tile(), Rotation::None))
    }

    fn tiles_set_aside(&self, game: &Game) -> Vec<TileKind> {
        foreseen(game).into()
    }

    fn log(&self, scribe: &Scribe, event: &Event) -> Option<Vec<Line>> {
        let Event::TileReturned(tile) = *event else { return None };
        Some(scribe.deed(t!(scribe.texts, "log-put-back", tile = scribe.texts.tile(tile)), None))
    }

    fn tip(&self, event: &Event) -> Option<&'static str> {
        matches!(event, Event::TileDrawn(tile) if tile.has_part(FeatureKind::Tent))
            .then_some("tent")
    }

    fn supplies(&self, game: &Game) -> Vec<Supply> {
        let supply = |&tile| Supply {
            picture: Picture::Tile(tile, Rotation::None),
            count: 1,
            message: "web-foreseen",
            about: &["tent"],
        };
        foreseen(game).iter().map(supply).collect()
    }

    fn illustration(&self, event: &Event) -> Option<Picture> {
        if let Event::TileReturned(tile) = *event {
            Some(Picture::Tile(tile, Rotation::None))
        } else {
            None
        }
    }

    fn subject(&self, event: &Event) -> Option<&'static str> {
        matches!(
            event,
            Event::TileReturned(_) | Event::Scored(Scoring { occasion: Occasion::Tent, .. })
        )
        .then_some("tent")
    }

    fn shelf(&self) -> &'static str {
        "promos"
    }

    fn sections(&self) -> Vec<Section> {
        vec![Section(
            "fortune-teller",
            vec![Plate::Tile("fortune-teller-1", 0), Plate::Tile("fortune-teller-3", 0)],
        )]
    }
}

mod art {
    use crate::view::art::brushes::*;

    const NIGHT: Rgb = Rgb::hex(0x3b2a86);

    pub fn carpet(canvas: &mut Canvas) {
        stronghold::ground(canvas, Rgb::hex(0xc98a5a));
        canvas.dashed(&Shape::ellipse(ORIGIN, HUB.x - 3.0, HUB.y - 3.0), GILT, 1.2, &[2.0, 2.4]);
    }

    pub fn tent() -> Vec<Sprite> {
        let draw = |canvas: &mut Canvas| {
            let cloth = gradient(
                pt(-16.0, -20.0),
                pt(16.0, 0.0),
                &[NIGHT.lighten(0.25), NIGHT.darken(0.2)],
            );
            canvas.inked(
                &Shape::svg("M -18 0 L -15 -15 Q -4 -20 0 -32 Q 4 -20 15 -15 L 18 0 Q 0 5 -18 0 Z"),
                cloth,
                0.7,
            );
            canvas.stroke(&Shape::svg("M -15 -15 Q 0 -10 15 -15"), GILT, 1.4);
            canvas.fill(&Shape::svg("M -7 2 Q -2 -4 0 -12 Q 2 -4 7 2 Z"), SOOT);
            canvas.inked(&Shape::circle(pt(0.0, -1.6), 2.8), Rgb::hex(0x9fefff), 0.4);
            for at in [pt(-11.0, -6.0), pt(11.0, -7.0), pt(0.0, -20.0)] {
                let tips = spokes(8, 0.0).zip([2.6, 0.9].into_iter().cycle());
                canvas.fill(&Shape::polygon(tips.map(|(spoke, reach)| at + spoke * reach)), GILT);
            }
        };
        vec![Sprite::new(pt(-4.0, 8.0), Shape::ellipse(pt(4.0, 1.0), 18.0, 4.0), draw)]
    }
}
