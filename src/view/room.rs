//! The hooks through which an expansion is shown.

use prelude::*;

/// What a room is written with.
pub(crate) mod prelude {
    pub use serde_json::{Value, json};

    pub use super::{Counters, Drawing, Exit, Farewell, Room, Supply};
    pub(crate) use crate::view::text::t;
    pub use crate::{
        record::Player,
        rules::{
            pieces::{Piece, PieceKind},
            tiles::{Mark, Sign},
            *,
        },
        view::{
            art::{
                Level, Look, Motif, Overlay, Picture, PlayerColour,
                brushes::{Canvas, Carving, Dice, Ornament, Panorama, Siting, Symbol},
                places::*,
            },
            assist::{Fate, Freed, Role, Stake, Tool},
            book::{Chapter, Lesson, Plate, Section},
            sound::{self, Sound},
            text::{Line, Scribe, Texts, id_of},
        },
    };
}

/// Every expansion's room, in the order of the list.
pub fn rooms() -> impl Iterator<Item = &'static dyn Room> + Clone {
    super::expansions::ROOMS.iter().copied()
}

/// The first answer that a room gives.
pub fn ask<T>(question: impl FnMut(&'static dyn Room) -> Option<T>) -> Option<T> {
    rooms().find_map(question)
}

/// Every room is asked about everything, and answers for what is its own.
#[allow(unused_variables, reason = "the defaults ignore their arguments")]
pub trait Room: Sync {
    // Pictures.

    fn carving(&self, kind: FigureKind) -> Option<Carving> {
        None
    }

    /// How a sign, a mark or a site is painted on its tile.
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        None
    }

    /// Paints a tile that has no landscape.
    fn walled_tile(&self, kind: TileKind) -> Option<fn(&mut Canvas, &mut Dice)> {
        None
    }

    /// The picture of which a square of a piece shows a window.
    fn panorama(&self, kind: TileKind) -> Option<&'static Panorama> {
        None
    }

    /// Where a figure stands, if not on the spot of its part.
    fn footing(&self, game: &Game, figure: Figure) -> Option<Point> {
        None
    }

    /// A piece on the board. `colour` is its owner's, if it has one.
    fn look(&self, game: &Game, piece: Piece, colour: PlayerColour) -> Option<Look> {
        None
    }

    /// A piece on its owner's card. Without a colour, it is away on the board.
    fn icon(&self, kind: PieceKind, colour: Option<PlayerColour>) -> Option<Motif> {
        None
    }

    fn counters(&self, rules: RuleSet) -> Option<Counters> {
        None
    }

    /// What lies over a whole part. It is among [`Room::overlays`].
    fn tint(&self, game: &Game, spot: Spot) -> Option<Overlay> {
        None
    }

    fn overlays(&self) -> &'static [Overlay] {
        &[]
    }

    fn sounds(&self) -> &'static [Sound] {
        &[]
    }

    fn farewell(&self, cause: Homecoming) -> Option<Farewell> {
        None
    }

    /// Where the points of a scoring without a feature come from.
    fn origin(&self, game: &Game, scoring: &Scoring) -> Option<Point> {
        None
    }

    // Choices.

    /// The tool for a move of its own. Without one, the move gets a plain tool named after its verb.
    fn tool(&self, choice: Move) -> Option<Tool> {
        None
    }

    /// Its tool for a move of the base game, where that means something of its own.
    fn borrowed_tool(&self, game: &Game, choice: Move) -> Option<Tool> {
        None
    }

    /// The picture on the button of a move that has no place on the board.
    fn emblem(&self, choice: Move) -> Option<Picture> {
        None
    }

    /// A small picture on a place, of what the move there would use up.
    fn badge(&self, game: &Game, choice: Move) -> Option<Motif> {
        None
    }

    /// Whether another of the moves on offer does just the same, so that this one needs no mark.
    fn is_redundant(&self, game: &Game, choice: Move) -> bool {
        false
    }

    /// The answer to a decision of its own, if no other could be worth giving.
    fn only_sensible(&self, game: &Game) -> Option<Move> {
        None
    }

    /// Whom a choice touches, if there is more to say than whom it sends home.
    fn stake(&self, game: &Game, choice: Move) -> Option<Stake> {
        None
    }

    /// Ranks choices that are otherwise alike: the more the better for the player.
    fn appeal(&self, game: &Game, choice: Move) -> Option<i32> {
        None
    }

    /// The figures that its next move could harm, with what to call that.
    fn endangered(&self, game: &Game) -> Vec<(Figure, Fate)> {
        Vec::new()
    }

    /// The figure whose fate an event left to chance.
    fn risk(&self, event: &Event) -> Option<(Figure, Fate)> {
        None
    }

    /// The chances of such a fate's outcomes, by their names in the message `odds-FATE`.
    fn odds(&self, game: &Game) -> Vec<(&'static str, f32)> {
        Vec::new()
    }

    /// The tiles that it keeps face up, and that are yet to be laid.
    fn tiles_set_aside(&self, game: &Game) -> Vec<TileKind> {
        Vec::new()
    }

    /// Whether a tile of its own could go on a square that no tile in the pile fits.
    fn could_fill(&self, game: &Game, square: Square) -> bool {
        false
    }

    // Words. A `&str` here is the id of a message, or the end of one.

    fn piece_name(&self, kind: PieceKind) -> Option<String> {
        None
    }

    /// What the feature at `spot` is called, if not after its kind.
    fn feature_name(&self, game: &Game, spot: Spot) -> Option<&'static str> {
        None
    }

    fn log(&self, scribe: &Scribe, event: &Event) -> Option<Vec<Line>> {
        None
    }

    /// What a preview says of an event that a move would bring.
    fn foretell(&self, texts: &Texts, players: &[Player], event: &Event) -> Option<Vec<String>> {
        None
    }

    /// A line of a move's preview that no event brings.
    fn aside(&self, game: &Game, choice: Move) -> Option<&'static str> {
        None
    }

    /// The prompt while an event is shown.
    fn news(&self, event: &Event) -> Option<&'static str> {
        None
    }

    /// The prompt for a tool in hand, if not `prompt-TOOL`.
    fn prompt(&self, texts: &Texts, game: &Game, tool: Tool, is_routine: bool) -> Option<String> {
        None
    }

    /// What the button for a pass says.
    fn pass_label(&self, game: &Game) -> Option<&'static str> {
        None
    }

    /// `tip-NAME` is shown the first time that this happens.
    fn tip(&self, event: &Event) -> Option<&'static str> {
        None
    }

    /// The row of the results for a scoring, if not its feature's kind or its first reason.
    fn category(&self, scoring: &Scoring) -> Option<&'static str> {
        None
    }

    /// The rows of the results that count what befell a player's figures.
    fn fortunes(&self, rules: RuleSet) -> &'static [&'static str] {
        &[]
    }

    fn fortunes_in(&self, event: &Event) -> Option<(Figure, &'static [&'static str])> {
        None
    }

    // Spectators.

    fn supplies(&self, game: &Game) -> Vec<Supply> {
        Vec::new()
    }

    /// Its entries of the legend that are there before any such piece is on the table.
    fn legend(&self, rules: RuleSet) -> Vec<(&'static str, Motif)> {
        Vec::new()
    }

    /// An event's picture in the log, if not that of its entry in the legend.
    fn illustration(&self, event: &Event) -> Option<Picture> {
        None
    }

    /// The entry of the legend that explains an event.
    fn subject(&self, event: &Event) -> Option<&'static str> {
        None
    }

    /// A key of its own in the feed's `game`, which is null while it is not in play.
    fn feed(
        &self,
        texts: &Texts,
        game: &Game,
        events: &[(usize, Event)],
    ) -> Option<(&'static str, Value)> {
        None
    }

    // The manual.

    fn chapter(&self) -> Option<Chapter> {
        None
    }

    /// The chapter that its sections share with others.
    fn shelf(&self) -> &'static str {
        "more"
    }

    /// For an expansion too small for a chapter of its own.
    fn sections(&self) -> Vec<Section> {
        Vec::new()
    }

    fn lesson(&self) -> Option<Lesson> {
        None
    }
}

/// Implemented by the enum of a room's own pictures.
pub trait Drawing {
    fn all() -> Vec<Self>
    where
        Self: Sized;

    /// Its name in the feed and in the addresses of the art, which is a promise to other programs.
    fn name(&self) -> String;

    /// How wide its picture is, where a tile is 100.
    fn span(&self) -> f32;

    /// Draws it about the origin.
    fn draw(&self, canvas: &mut Canvas);

    /// What it is drawn on, so many pixels high.
    fn sheet(&self, height: u32) -> Canvas {
        Canvas::centred(height, height, self.span())
    }
}

/// Pieces that a player's card counts, in place of showing each.
pub struct Counters {
    /// The message that lists them in words.
    pub title: &'static str,
    pub kinds: Vec<PieceKind>,
}

/// Something that is still beside the board, as spectators are told.
pub struct Supply {
    pub picture: Picture,
    pub count: usize,
    /// The number stands before it.
    pub message: &'static str,
    /// The entries of the legend that explain it.
    pub about: &'static [&'static str],
}

/// How a figure leaves the board.
#[derive(Clone, Copy)]
pub struct Farewell {
    pub exit: Exit,
    pub sound: Sound,
    pub seconds: f32,
    /// A move did this to it, so previews warn of it, and the log has a line `log-returned-CAUSE`.
    pub is_blow: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    ToHand,
    Fades,
    Swallowed,
}

impl Farewell {
    pub const PLAIN: Self =
        Self { exit: Exit::ToHand, sound: sound::HOME, seconds: 0.4, is_blow: false };
    pub const BLOW: Self = Self { seconds: 0.9, is_blow: true, ..Self::PLAIN };

    pub fn of(cause: Homecoming) -> Self {
        let usual = Self { is_blow: cause == Homecoming::Stranded, ..Self::PLAIN };
        ask(|room| room.farewell(cause)).unwrap_or(usual)
    }
}
