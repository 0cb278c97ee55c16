//! The players' figures: in hand, on the board and dead.

use super::{
    Event, FeatureKind, Game, Homecoming, MAX_PLAYERS, Rule, RuleSet, Seat, Sink, Spot,
    board::{PartId, TileId},
};

/// A kind of figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum FigureKind {
    /// The ordinary follower.
    Meeple,
    /// A follower who counts as two.
    Large,
    /// A follower for monasteries and gardens, who can be recalled.
    Abbot,
    /// A follower who may be placed as well as another figure.
    Phantom,
    /// Earns a second tile when his road or city grows.
    Builder,
    /// Makes its owner's field worth more.
    Pig,
    /// A follower for cities, who counts as many as the city has pennants.
    Mayor,
    /// A follower who may move on to a feature nearby once he has been scored.
    Wagon,
}

impl FigureKind {
    /// Every kind, the ordinary one first.
    pub const ALL: &[Self] = &[
        Self::Meeple,
        Self::Large,
        Self::Abbot,
        Self::Phantom,
        Self::Builder,
        Self::Pig,
        Self::Mayor,
        Self::Wagon,
    ];

    /// The kind's word in the move notation.
    pub fn name(self) -> &'static str {
        match self {
            Self::Meeple => "meeple",
            Self::Large => "large",
            Self::Abbot => "abbot",
            Self::Phantom => "phantom",
            Self::Builder => "builder",
            Self::Pig => "pig",
            Self::Mayor => "mayor",
            Self::Wagon => "wagon",
        }
    }

    /// Only followers occupy a feature and score.
    pub fn is_follower(self) -> bool {
        !matches!(self, Self::Builder | Self::Pig)
    }

    /// How many of them each player starts with.
    pub fn supply(self, rules: RuleSet) -> u8 {
        match self {
            Self::Meeple => 7,
            Self::Large => rules.has(Rule::InnsCathedrals).into(),
            Self::Abbot => rules.has(Rule::Abbot).into(),
            Self::Phantom => rules.has(Rule::Phantom).into(),
            Self::Builder => rules.has(Rule::TradersBuilders).into(),
            Self::Pig => (rules.has(Rule::TradersBuilders) && rules.has(Rule::Farmers)).into(),
            Self::Mayor | Self::Wagon => rules.has(Rule::AbbeyMayor).into(),
        }
    }
}

/// Tells a figure from all others for as long as it stays on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FigureId(u16);

/// A figure on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Figure {
    /// Which one it is. Figures placed later have greater ids.
    pub id: FigureId,
    /// Whose it is.
    pub owner: Seat,
    /// What it is.
    pub kind: FigureKind,
    /// Where it stands.
    pub spot: Spot,
}

/// A figure on the board, as the rules keep it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub id: FigureId,
    pub kind: FigureKind,
    pub part: PartId,
    pub ground: FeatureKind,
    owner: u8,
    /// It has drawn its card for the infection that it stands in.
    pub tested: bool,
    /// It is a follower whose feature the final scoring has yet to visit.
    pub uncounted: bool,
}

impl Standing {
    pub fn owner(&self) -> Seat {
        self.owner.into()
    }
}

/// A number for each kind of figure.
type Counts = [u8; FigureKind::ALL.len()];

#[derive(Debug, PartialEq, Eq)]
pub struct Figures {
    /// In the order of placing.
    pub standing: Vec<Standing>,
    hands: [Counts; MAX_PLAYERS],
    dead: [Counts; MAX_PLAYERS],
    placed: u16,
}

clone_in_place!(Figures { standing, hands, dead, placed });

impl Figures {
    pub fn new(players: usize, rules: RuleSet) -> Self {
        let hand: Counts = std::array::from_fn(|kind| FigureKind::ALL[kind].supply(rules));
        Self {
            standing: Vec::with_capacity(players * usize::from(hand.iter().sum::<u8>())),
            hands: [hand; MAX_PLAYERS],
            dead: Default::default(),
            placed: 0,
        }
    }

    pub fn has_empty_hand(&self, seat: Seat) -> bool {
        self.hands[seat] == Counts::default()
    }

    pub fn kinds_in_hand(&self, seat: Seat) -> impl Iterator<Item = FigureKind> {
        let hand = FigureKind::ALL.iter().zip(&self.hands[seat]);
        hand.filter(|(_, count)| **count > 0).map(|(&kind, _)| kind)
    }

    pub fn position(&self, id: FigureId) -> Option<usize> {
        self.standing.iter().rposition(|figure| figure.id == id)
    }
}

impl Game {
    /// The figures on the board, in the order of placing.
    pub fn figures(&self) -> impl Iterator<Item = Figure> {
        self.figures.standing.iter().map(|figure| self.describe(figure))
    }

    /// How many figures of a kind a player can still place.
    ///
    /// # Panics
    /// If the seat is not below [`MAX_PLAYERS`].
    pub fn in_hand(&self, seat: Seat, kind: FigureKind) -> u8 {
        self.figures.hands[seat][kind as usize]
    }

    /// How many figures of a kind a player has lost for good.
    ///
    /// # Panics
    /// If the seat is not below [`MAX_PLAYERS`].
    pub fn dead(&self, seat: Seat, kind: FigureKind) -> u8 {
        self.figures.dead[seat][kind as usize]
    }

    pub(super) fn describe(&self, figure: &Standing) -> Figure {
        let spot = self.board.spot(figure.part);
        Figure { id: figure.id, owner: figure.owner(), kind: figure.kind, spot }
    }

    /// The figures in the feature that holds this part.
    pub(super) fn figures_in(&self, part: PartId) -> impl Iterator<Item = &Standing> {
        let features = &self.board.features;
        self.figures.standing.iter().filter(move |figure| features.are_joined(figure.part, part))
    }

    pub(super) fn has_follower_in(&self, seat: Seat, part: PartId) -> bool {
        self.figures_in(part).any(|figure| figure.owner() == seat && figure.kind.is_follower())
    }

    /// What a figure counts toward the majority in its feature.
    #[inline(always)]
    pub(super) fn strength(&self, figure: &Standing) -> u8 {
        match figure.kind {
            FigureKind::Meeple | FigureKind::Abbot | FigureKind::Phantom | FigureKind::Wagon => 1,
            FigureKind::Large => 2,
            FigureKind::Mayor => self.mayor_strength(figure.part),
            FigureKind::Builder | FigureKind::Pig => 0,
        }
    }

    /// Takes a figure from a player's hand and stands it on the board.
    #[inline(always)]
    pub(super) fn stand(
        &mut self,
        seat: Seat,
        kind: FigureKind,
        part: PartId,
        events: &mut impl Sink,
    ) {
        let id = FigureId(self.figures.placed);
        let owner = seat as u8;
        let ground = self.board.part(part).kind();
        let figure = Standing {
            id,
            kind,
            part,
            ground,
            owner,
            tested: false,
            uncounted: kind.is_follower(),
        };
        self.figures.placed += 1;
        self.figures.hands[seat][kind as usize] -= 1;
        self.figures.standing.push(figure);
        self.board.features.of_mut(part).followers += u8::from(kind.is_follower());
        self.half.arrivals.push(id);
        events.emit(|| Event::FigurePlaced(self.describe(&figure)));
    }

    /// Takes every figure that `leaves` picks off the board.
    pub(super) fn remove_figures(
        &mut self,
        leaves: impl Fn(&Self, &Standing) -> bool,
        cause: Homecoming,
        events: &mut impl Sink,
    ) {
        let mut index = 0;
        while let Some(&figure) = self.figures.standing.get(index) {
            if !leaves(self, &figure) {
                index += 1;
                continue;
            }
            self.figures.standing.remove(index);
            self.board.features.of_mut(figure.part).followers -=
                u8::from(figure.kind.is_follower());
            let home = match cause {
                Homecoming::Died => &mut self.figures.dead,
                _ => &mut self.figures.hands,
            };
            home[figure.owner()][figure.kind as usize] += 1;
            events.emit(|| Event::FigureReturned(self.describe(&figure), cause));
        }
    }

    /// Sends home every figure on a tile, and whom that strands.
    pub(super) fn clear_tile(&mut self, tile: TileId, cause: Homecoming, events: &mut impl Sink) {
        let parts = self.board.parts_on(tile);
        if self.figures.standing.iter().any(|figure| parts.contains(&figure.part)) {
            self.remove_figures(|_, it| parts.contains(&it.part), cause, events);
            self.send_home_stranded(events);
        }
    }

    /// Sends home each builder and pig whose owner has no follower left in its feature.
    pub(super) fn send_home_stranded(&mut self, events: &mut impl Sink) {
        let is_stranded = |game: &Self, figure: &Standing| {
            !figure.kind.is_follower() && !game.has_follower_in(figure.owner(), figure.part)
        };
        self.remove_figures(is_stranded, Homecoming::Stranded, events);
    }
}
