//! Positions with more seats or with stacked bags, and what has happened in them, in the notation.

use lazaret::rules::{
    Dealer, Event, Homecoming, Occasion, Points, Seat, Setup, bags::Bag, pieces::Listing,
    tiles::Mark,
};

use crate::common::Table;

/// `draws` are the first test cards, and the first tokens of the one bag in play.
#[track_caller]
pub fn setup(players: usize, rules: &str, deck: &str, draws: &str) -> Setup {
    let mut setup = Setup::new(players, rules.parse().unwrap(), 0);
    setup.deck = Some(deck.split_whitespace().map(|id| id.parse().unwrap()).collect());
    let bag = Bag::all().into_iter().find(|bag| setup.rules.has(bag.rule));
    for draw in draws.split_whitespace() {
        match draw.parse() {
            Ok(card) => setup.tests.push(card),
            Err(_) => setup.tokens.extend(Bag::read(bag.unwrap().key, &[draw.into()]).unwrap()),
        }
    }
    setup
}

impl Table {
    /// Like [`Table::stacked`], with tokens among the cards.
    #[track_caller]
    pub fn drawing(rules: &str, deck: &str, draws: &str) -> Self {
        Self::new(&setup(2, rules, deck, draws))
    }

    /// A game for two with the whole pile.
    pub fn shuffled(rules: &str) -> Self {
        Self::new(&Setup::new(2, rules.parse().unwrap(), 0))
    }

    /// What the protocol's state has under a key, sorted.
    pub fn listed(&self, key: &str) -> Vec<String> {
        let listing = Listing::all().into_iter().find(|it| it.key == key).unwrap();
        let write = |entry| format!("{entry:?}").replace('"', "");
        let mut entries: Vec<_> = listing.entries(&self.game).into_iter().map(write).collect();
        entries.sort();
        entries
    }

    /// The tile or the piece that is to be laid.
    pub fn in_hand(&self) -> &'static str {
        self.game.drawn_tile().unwrap().piece_id()
    }

    /// A game for two with the whole pile, which has one tile brought to its top.
    pub fn opening_with(rules: &str, top: &str) -> Self {
        let mut setup = Setup::new(2, rules.parse().unwrap(), 0);
        let mut deck = setup.deal().unwrap().1.deck().to_vec();
        let place = deck.iter().position(|tile| tile.id() == top).unwrap();
        deck[..=place].rotate_right(1);
        setup.deck = Some(deck);
        Self::new(&setup)
    }

    /// The earliest place in the rest of the pile at which a shuffle puts a source of the Plague.
    pub fn earliest_source(&self) -> Option<usize> {
        let dealers = (0..200).map(|seed| Dealer::shuffled(&self.game, seed));
        dealers.filter_map(|it| it.deck().iter().position(|it| it.has_mark(Mark::Source))).min()
    }

    /// Who is asked what, such as `1 castle`.
    pub fn question(&self) -> String {
        let asked = self.game.decider().zip(self.game.decision());
        asked.map_or("nothing".into(), |(seat, decision)| format!("{seat} {decision}"))
    }

    pub fn standing(&self) -> Vec<String> {
        self.game.figures().map(|figure| figure.to_string()).collect()
    }

    /// The figures that have drawn a test card, in order.
    pub fn tested(&self) -> Vec<String> {
        self.told(|event| match event {
            Event::FigureTested(figure, _) => Some(figure.to_string()),
            _ => None,
        })
    }

    pub fn sent_home(&self, cause: Homecoming) -> Vec<String> {
        self.told(|event| match event {
            Event::FigureReturned(figure, own) if *own == cause => Some(figure.to_string()),
            _ => None,
        })
    }

    pub fn told<T>(&self, pick: impl Fn(&Event) -> Option<T>) -> Vec<T> {
        self.events.iter().filter_map(pick).collect()
    }

    #[track_caller]
    pub fn assert_offers(&self, answer: &str) {
        assert!(self.offered("").iter().any(|it| it == answer), "{:?}", self.offered(""));
    }
}

/// Every award among some events.
pub fn awards(events: &[Event]) -> impl Iterator<Item = (Occasion, Seat, Points)> {
    let scorings = events.iter().filter_map(|event| match event {
        Event::Scored(scoring) => Some(scoring),
        _ => None,
    });
    scorings.flat_map(|it| it.awards.iter().map(|award| (it.occasion, award.seat, award.points)))
}

pub const NOBODY: [&str; 0] = [];
pub const NO_MOVES: [&str; 0] = [];
