//! Bags of tokens. The game knows what is in each, and the dealer which token comes out next.

use rand::{RngExt, SeedableRng};

use super::{Draw, Event, Game, NotDue, Rule, Setup, SetupError, Sink, Waiting, expansion::Order};

#[derive(Debug, PartialEq, Eq)]
pub struct Bag {
    /// Its key in the protocol's `new`, in saves and in scenes.
    pub key: &'static str,
    pub rule: Rule,
    pub draw: Draw,
    /// Each kind of token with its number of copies, the mildest first.
    pub tokens: &'static [(&'static str, u8)],
    /// Tokens that have been drawn may go back in.
    pub is_refilled: bool,
    /// Where the deck is given, its tokens come in the order of their kinds.
    pub follows_deck: bool,
}

/// One kind of token from one bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub bag: &'static Bag,
    /// Its place among the bag's.
    pub kind: usize,
}

impl Token {
    pub fn name(self) -> &'static str {
        self.bag.tokens[self.kind].0
    }
}

impl Bag {
    /// Those of every expansion.
    pub fn all() -> Vec<&'static Self> {
        let mut bags = Vec::new();
        every!(|E| bags.extend(E::BAG));
        bags
    }

    /// Reads the names of tokens from the bag with this key.
    pub fn read(key: &str, names: &[String]) -> Result<Vec<Token>, SetupError> {
        let bag = Self::all().into_iter().find(|bag| bag.key == key);
        let bag = bag.ok_or_else(|| SetupError::UnknownBag(key.into()))?;
        let token = |name: &String| {
            let kind = bag.tokens.iter().position(|it| it.0.eq_ignore_ascii_case(name.trim()));
            let known = || bag.tokens.iter().map(|it| it.0).collect::<Vec<_>>().join(", ");
            let unknown =
                || SetupError::UnknownToken { bag: bag.key, found: name.clone(), known: known() };
            Ok(Token { bag, kind: kind.ok_or_else(unknown)? })
        };
        names.iter().map(token).collect()
    }

    /// Those of some tokens that are from this bag.
    pub fn among(&self, tokens: &[Token]) -> impl Iterator<Item = Token> {
        tokens.iter().copied().filter(|token| token.bag.draw == self.draw)
    }

    /// The names of some tokens under their bags' keys.
    pub fn write(tokens: &[Token]) -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
        let list =
            |bag: &'static Self| (bag.key, bag.among(tokens).map(Token::name).collect::<Vec<_>>());
        Self::all().into_iter().map(list).filter(|(_, names)| !names.is_empty())
    }
}

/// Whether the tokens that a set-up fixes are in the box.
pub(super) fn check(Setup { tokens, rules, .. }: &Setup) -> Result<(), SetupError> {
    for token @ &Token { bag, kind } in tokens {
        if !rules.has(bag.rule) {
            return Err(SetupError::BagWithoutRule { bag: bag.key, rule: bag.rule });
        }
        let copies = usize::from(bag.tokens[kind].1);
        if !bag.is_refilled && tokens.iter().filter(|&other| other == token).count() > copies {
            return Err(SetupError::TooManyTokens { bag: bag.key, token: token.name(), copies });
        }
    }
    Ok(())
}

impl Event {
    /// The token that it shows, if it is such an event.
    pub(crate) fn token(&self) -> Option<Token> {
        first!(|E| E::BAG.zip(E::token_in(self))).map(|(bag, kind)| Token { bag, kind })
    }
}

impl Game {
    /// The bag from which the game waits to draw, with how many it has drawn from it.
    fn open_bag(&self) -> Option<(&'static Bag, usize)> {
        let is_due = |bag: &&Bag| self.waiting() == Waiting::Draw(bag.draw);
        first!(self.rules, |E| E::BAG.filter(is_due).map(|bag| (bag, E::draws(self))))
    }

    /// Each kind of token that is in a bag, with its number of copies.
    pub(crate) fn tokens_in(&self, bag: &'static Bag) -> impl Iterator<Item = (Token, u8)> + Clone {
        let left = move |kind| {
            first!(self.rules, |E| (E::BAG == Some(bag)).then(|| E::tokens_left(self, kind)))
        };
        let all =
            (0..bag.tokens.len()).map(move |kind| (Token { bag, kind }, left(kind).unwrap_or(0)));
        all.filter(|&(_, copies)| copies > 0)
    }

    /// The tokens that the draw which is due could bring, if it is from a bag.
    pub(crate) fn tokens_due(&self) -> impl Iterator<Item = (Token, u8)> + Clone {
        self.open_bag().into_iter().flat_map(|(bag, _)| self.tokens_in(bag))
    }

    pub(crate) fn draw_token(
        &mut self,
        token: Token,
        events: &mut impl Sink,
    ) -> Result<(), NotDue> {
        self.tokens_due().find(|&(due, _)| due == token).ok_or(NotDue)?;
        each!(self.rules, |E| if E::BAG == Some(token.bag) {
            E::take_token(self, token.kind, events);
        });
        Ok(())
    }
}

/// The dealer's hand in the bags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picker {
    seed: u64,
    stacked: Vec<Token>,
    has_deck: bool,
    /// The last of those that was not in its bag when its turn came.
    pub missed: Option<Token>,
}

impl Picker {
    pub fn new(seed: u64, setup: Option<&Setup>) -> Self {
        let stacked = setup.map(|it| it.tokens.clone()).unwrap_or_default();
        Self { seed, stacked, has_deck: setup.is_some_and(|it| it.deck.is_some()), missed: None }
    }

    /// Each draw has a chance of its own, so that it is the same again after an undo.
    pub fn pick(&mut self, game: &Game) -> Option<Token> {
        let (bag, drawn) = game.open_bag()?;
        let (stacked, left) = (bag.among(&self.stacked).nth(drawn), game.tokens_in(bag));
        if left.clone().any(|(token, _)| Some(token) == stacked) {
            return stacked;
        }
        self.missed = stacked.or(self.missed);
        if self.has_deck && bag.follows_deck {
            return left.map(|(token, _)| token).next();
        }
        // A bag is known by its key, so that another expansion's coming changes no order.
        let name = bag.key.bytes().map(u64::from).sum::<u64>();
        let mut order = Order::seed_from_u64(self.seed ^ name << 48 ^ (drawn as u64) << 24);
        let mut all = left.flat_map(|(token, copies)| std::iter::repeat_n(token, copies.into()));
        let place = order.random_range(0..all.clone().count() as u32);
        all.nth(place as usize)
    }
}
