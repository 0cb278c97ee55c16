//! What players, figures, features and score items are called.

use super::{Texts, id_of, t};
use crate::{
    record::{Controller, Player},
    rules::{
        FeatureKind, Figure, FigureKind, Game, Item, Rotation, RuleSet, Scoring, Spot, TileKind,
        pieces::PieceKind,
    },
    view::{
        art::{Hand, Slot},
        assist::category,
        room::{ask, rooms},
    },
};

/// What a message's `$feature` selects on. All sites are one to it.
pub fn feature_key(kind: FeatureKind) -> &'static str {
    if kind.is_listed() { "site" } else { kind.name() }
}

impl Texts {
    pub fn site(&self, kind: FeatureKind) -> String {
        if kind.is_listed() { t!(self, format!("site-{kind}")) } else { String::new() }
    }

    /// The title of a note on the feature at `spot`.
    pub fn feature(&self, game: &Game, spot: Spot) -> String {
        let kind = spot.part.kind;
        match ask(|room| room.feature_name(game, spot)) {
            Some(own) => t!(self, own),
            None if kind.is_listed() => self.site(kind),
            None if game.is_complete(spot) => t!(self, "feature-complete", feature = kind.name()),
            None => t!(self, "feature", feature = kind.name()),
        }
    }

    /// What a tile shows besides fields: "City, Road ×2".
    pub fn tile(&self, tile: TileKind) -> String {
        let mut kinds =
            Vec::from_iter(tile.face(Rotation::None).parts.iter().map(|part| part.kind()));
        kinds.sort();
        if kinds.iter().any(|&kind| kind != FeatureKind::Field) {
            kinds.retain(|&kind| kind != FeatureKind::Field);
        }
        let name = |kind: FeatureKind| match kind.is_listed() {
            true => self.site(kind),
            false => t!(self, "feature", feature = kind.name()),
        };
        counted(kinds.into_iter().map(name).collect())
    }

    /// A player without a name goes by the colour.
    pub fn player(&self, player: &Player) -> String {
        match player.name.trim() {
            "" => t!(self, id_of("colour", player.colour)),
            name => name.replace(char::is_control, " "),
        }
    }

    pub fn controller(&self, controller: Controller) -> String {
        t!(self, format!("controller-{controller}"))
    }

    /// An ordinary follower is called after where he stands: a knight in a city.
    pub fn role(&self, kind: FigureKind, ground: FeatureKind) -> String {
        match kind {
            FigureKind::Meeple => t!(self, format!("role-{ground}")),
            _ => t!(self, format!("figure-{kind}")),
        }
    }

    /// A figure with its owner: "Red's knight".
    pub fn figure(&self, figure: Figure, players: &[Player]) -> String {
        let role = self.role(figure.kind, figure.spot.part.kind);
        t!(self, "owned-figure", player = self.player(&players[figure.owner]), figure = role)
    }

    pub fn piece(&self, kind: PieceKind) -> String {
        match kind {
            PieceKind::Figure(kind) => t!(self, format!("figure-{kind}")),
            _ => {
                t!(self, ask(|room| room.piece_name(kind)).unwrap_or_else(|| id_of("piece", kind)))
            }
        }
    }

    /// A sentence each for what is in hand, on the board, dead and counted.
    pub fn hand(&self, rules: RuleSet, Hand { slots, counters }: &Hand) -> Vec<String> {
        let kinds = |is_wanted: fn(&Slot) -> bool| {
            Vec::from_iter(slots.iter().filter(|it| is_wanted(it)).map(|it| it.kind))
        };
        let mut lists = vec![
            ("card-in-hand", kinds(|it| !it.is_away && !it.is_dead)),
            ("card-on-board", kinds(|it| it.is_away)),
            ("card-dead", kinds(|it| it.is_dead)),
        ];
        for counted in rooms().filter_map(|room| room.counters(rules)) {
            let own = counters.iter().filter(|it| counted.kinds.contains(&it.0.kind));
            let own = own.flat_map(|&(it, count)| vec![it.kind; count]);
            match lists.iter_mut().find(|(title, _)| *title == counted.title) {
                Some((_, list)) => list.extend(own),
                None => lists.push((counted.title, own.collect())),
            }
        }
        let sentence = |(id, list): (&str, Vec<PieceKind>)| {
            let names = counted(list.into_iter().map(|kind| self.piece(kind)).collect());
            (!names.is_empty()).then(|| t!(self, id, list = names))
        };
        lists.into_iter().filter_map(sentence).collect()
    }

    pub fn rules(&self, rules: RuleSet) -> String {
        self.first_rules(rules, usize::MAX)
    }

    /// So many by name, and then how many more there are.
    pub fn first_rules(&self, rules: RuleSet, most: usize) -> String {
        let mut names: Vec<_> =
            rules.iter().take(most).map(|rule| t!(self, format!("rule-{rule}"))).collect();
        let more = rules.iter().count() - names.len();
        names.extend((more > 0).then(|| format!("+{more}")));
        if names.is_empty() { t!(self, "rule-base") } else { names.join(", ") }
    }

    /// What was scored: "City", "Letter of thanks".
    pub fn scoring(&self, scoring: &Scoring) -> String {
        match scoring.feature {
            Some(spot) if spot.part.kind.is_listed() => self.site(spot.part.kind),
            Some(spot) => {
                t!(self, id_of("scoring", scoring.occasion), feature = spot.part.kind.name())
            }
            None => t!(self, format!("scoring-{}", category(scoring))),
        }
    }

    /// The items of a score on one line: "3 tiles × 2, 1 pennant × 2".
    pub fn items(&self, items: &[Item]) -> String {
        let item = |item: &Item| {
            let (name, points) = (item.reason.name(), format!("{:+}", item.points()));
            t!(
                self,
                id_of("item", item.reason),
                name = name,
                count = item.count,
                each = item.each,
                points = points
            )
        };
        match items {
            [] => t!(self, "item-none"),
            _ => items.iter().map(item).collect::<Vec<_>>().join(", "),
        }
    }
}

/// A list in which a name that repeats stands once, with its number.
fn counted(names: Vec<String>) -> String {
    let count = |alike: &[String]| match alike {
        [name] => name.clone(),
        _ => format!("{}\u{a0}×{}", alike[0], alike.len()),
    };
    names.chunk_by(String::eq).map(count).collect::<Vec<_>>().join(", ")
}
