//! Abbey & Mayor, as they are shown.

mod abbey;
mod figures;

use crate::view::room::prelude::*;

pub const ABBEY: Tool = Tool::new("abbey", Role::Plain);
pub const WAGON: Tool = Tool { veils: true, ..Tool::new("wagon", Role::Plain) };
pub const BARN: Tool = Tool {
    icon: Some(|colour| Art::BarnIcon(Some(colour)).into()),
    ..Tool::new("barn", Role::Plain)
};

sounds! {
    WHEELS: Wood [53, 56, 53, 56, 53, 56] every 0.09 lasting 0.06 at 0.3;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Barn(PlayerColour),
    /// A flat barn for a panel. Without a colour it is hollow: away on the board.
    BarnIcon(Option<PlayerColour>),
    /// An abbey in a player's hand.
    Abbey,
}

impl Drawing for Art {
    fn all() -> Vec<Self> {
        let barns =
            PlayerColour::ALL.into_iter().flat_map(|it| [Self::Barn(it), Self::BarnIcon(Some(it))]);
        barns.chain([Self::BarnIcon(None), Self::Abbey]).collect()
    }

    fn name(&self) -> String {
        match self {
            Self::Barn(colour) => id_of("barn", colour),
            Self::BarnIcon(Some(colour)) => id_of("icon-barn", colour),
            Self::BarnIcon(None) => "icon-barn-away".into(),
            Self::Abbey => id_of("piece", self),
        }
    }

    fn span(&self) -> f32 {
        if let Self::Barn(_) = self { 56.0 } else { 38.0 }
    }

    fn draw(&self, canvas: &mut Canvas) {
        match *self {
            Self::Barn(colour) => figures::barn(canvas, colour),
            Self::BarnIcon(colour) => figures::barn_icon(canvas, colour),
            Self::Abbey => abbey::icon(canvas),
        }
    }
}

/// Only mayors without a pennant can hold a feature, and get nothing for it.
fn is_fruitless(event: &Event) -> bool {
    matches!(event, Event::Scored(scoring) if scoring.awards.is_empty())
}

pub struct AbbeyMayor;

impl Room for AbbeyMayor {
    fn carving(&self, kind: FigureKind) -> Option<Carving> {
        match kind {
            FigureKind::Mayor => Some(figures::MAYOR),
            FigureKind::Wagon => Some(figures::WAGON),
            _ => None,
        }
    }

    fn walled_tile(&self, kind: TileKind) -> Option<fn(&mut Canvas, &mut Dice)> {
        (kind == TileKind::abbey()).then_some(abbey::paint)
    }

    fn look(&self, _: &Game, piece: Piece, colour: PlayerColour) -> Option<Look> {
        let square = piece.place.square().filter(|_| piece.kind == PieceKind::Barn)?;
        Some(Look::new(Art::Barn(colour), corner_point(square), Level::Building))
    }

    fn icon(&self, kind: PieceKind, colour: Option<PlayerColour>) -> Option<Motif> {
        match kind {
            PieceKind::Barn => Some(Art::BarnIcon(colour).into()),
            PieceKind::Abbey => Some(Art::Abbey.into()),
            _ => None,
        }
    }

    fn sounds(&self) -> &'static [Sound] {
        SOUNDS
    }

    fn tool(&self, choice: Move) -> Option<Tool> {
        match choice {
            Move::Abbey(_) => Some(ABBEY),
            Move::Barn(_) => Some(BARN),
            _ => None,
        }
    }

    fn borrowed_tool(&self, game: &Game, _: Move) -> Option<Tool> {
        (game.decision() == Some(Decision::Wagon)).then_some(WAGON)
    }

    fn could_fill(&self, game: &Game, square: Square) -> bool {
        (0..game.players()).any(|seat| game.has_abbey(seat))
            && game.check_fit(TileKind::abbey(), square, Rotation::None).is_ok()
    }

    fn log(&self, scribe: &Scribe, event: &Event) -> Option<Vec<Line>> {
        let texts = scribe.texts;
        Some(match event {
            Event::TilePlaced(tile) if tile.kind == TileKind::abbey() => {
                scribe.deed(t!(texts, "log-abbey"), Some(Target::Tile(tile.square)))
            }
            // Its placing follows, and says whose it is.
            Event::WagonMoved { from, .. } => {
                scribe.news(t!(texts, "log-wagon"), Some(Target::Part(*from)))
            }
            Event::BarnBuilt(barn) => {
                scribe.by(barn.owner, t!(texts, "log-barn"), Some(Target::Corner(barn.spot.square)))
            }
            Event::Scored(scoring) if is_fruitless(event) => {
                scribe.news(t!(texts, "log-no-pennant"), scoring.feature.map(Target::Feature))
            }
            _ => return None,
        })
    }

    fn foretell(&self, texts: &Texts, _: &[Player], event: &Event) -> Option<Vec<String>> {
        is_fruitless(event).then(|| vec![t!(texts, "log-no-pennant")])
    }

    fn prompt(&self, texts: &Texts, game: &Game, tool: Tool, _: bool) -> Option<String> {
        (tool == ABBEY && game.tiles_left() == 0).then(|| t!(texts, "prompt-last-abbey"))
    }

    fn pass_label(&self, game: &Game) -> Option<&'static str> {
        match game.decision()? {
            Decision::Abbey => Some(if game.tiles_left() > 0 { "pass-draw" } else { "pass" }),
            Decision::Wagon => Some("pass-take-home"),
            _ => None,
        }
    }

    fn tip(&self, event: &Event) -> Option<&'static str> {
        matches!(event, Event::FigurePlaced(Figure { kind: FigureKind::Mayor, .. }))
            .then_some("mayor")
    }

    fn chapter(&self) -> Option<Chapter> {
        let sections = vec![
            Section("abbey", vec![Plate::Tile("abbey", 0)]),
            Section(
                "mayor",
                vec![Plate::figure(FigureKind::Mayor, PlayerColour::Red), Plate::Tile("base-C", 0)],
            ),
            Section(
                "wagon",
                vec![
                    Plate::figure(FigureKind::Wagon, PlayerColour::Green),
                    Plate::Tile("base-W", 0),
                ],
            ),
            Section("barn", vec![Plate::of(Art::Barn(PlayerColour::Yellow)), Plate::FARMER]),
        ];
        Some(Chapter("abbey", sections))
    }

    fn lesson(&self) -> Option<Lesson> {
        Some(Lesson("abbey", Art::Barn(PlayerColour::Blue).into()))
    }
}
