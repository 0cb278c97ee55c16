//! A record as the text of a save. `docs/saves.md` describes the format.

use std::{
    fmt::{self, Display, Formatter, Write},
    io,
    path::Path,
};

use super::{
    MAX_NAME, MAX_TITLE, Position, Record,
    document::{self, Kind},
    printable,
};
use crate::rules::{
    TileKind,
    bags::{Bag, Token},
};

const WORDS_PER_LINE: usize = 6;

impl Record {
    /// The text of a save file.
    pub fn to_text(&self) -> String {
        self.text_at(&self.position(self.moves.len()))
    }

    /// The same for whoever has the position at its `end` already.
    pub(crate) fn text_at(&self, end: &Position) -> String {
        SaveText { record: self, end }.to_string()
    }

    /// Replaces the file in one step. If that fails, the old file stays as it was.
    pub fn write(&self, path: &Path) -> io::Result<()> {
        document::write(path, self.to_text())
    }
}

/// Laid out here and not by serde, so that a turn takes one line and shows its move number.
struct SaveText<'a> {
    record: &'a Record,
    end: &'a Position,
}

impl Display for SaveText<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "// A game of Lazaret. Open it in the game, or try `lazaret check FILE`.")?;
        writeln!(f, "Save(")?;
        // The lowest that holds the game, so that as many versions as possible can open it.
        let Record { timeouts, resignations, banks, .. } = self.record;
        let is_plain = timeouts.len() + resignations.len() + banks.len() == 0
            && !self.record.has_guests()
            && self.tokens().is_empty()
            && self.shown().is_empty();
        let format = if is_plain { 1 } else { Kind::Save.format() };
        writeln!(f, "    format: {format},")?;
        writeln!(f, "    revision: {},", self.record.setup.revision.number())?;
        self.write_table(f)?;
        self.write_deal(f)?;
        // Last, so that a file which lacks its end still holds a game.
        self.write_play(f)?;
        writeln!(f, ")")
    }
}

impl SaveText<'_> {
    fn write_table(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Record { title, started, players, setup, casual, .. } = self.record;
        writeln!(f, "    title: {},", quoted(title, MAX_TITLE))?;
        writeln!(f, "    started: \"{started}\",")?;
        writeln!(f, "    players: [")?;
        for player in players {
            let (colour, controller) = (player.colour, player.controller);
            let name = quoted(&player.name, MAX_NAME);
            writeln!(
                f,
                "        (colour: {colour:?}, name: {name}, controller: \"{controller}\"),"
            )?;
        }
        writeln!(f, "    ],")?;
        writeln!(f, "    rules: [{}],", words(setup.rules.iter()))?;
        writeln!(f, "    casual: {casual},")
    }

    fn write_deal(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let setup = &self.record.setup;
        writeln!(f, "    seed: {},", setup.seed)?;
        write_list(f, "deck", self.end.dealer.deck())?;
        if let shown @ [_, ..] = &self.shown()[..] {
            write_list(f, "shown", shown)?;
        }
        if !setup.tests.is_empty() {
            writeln!(f, "    stacked_tests: {},", setup.tests.len())?;
        }
        if setup.has_cards() {
            write_list(f, "tests", self.end.dealer.tests())?;
        }
        let tokens = self.tokens();
        let bags = Bag::write(&tokens).map(|(key, names)| format!("\"{key}\": [{}]", words(names)));
        if !tokens.is_empty() {
            writeln!(f, "    bags: {{{}}},", bags.collect::<Vec<_>>().join(", "))?;
        }
        Ok(())
    }

    /// Every tile drawn so far, if the deck does not tell them.
    fn shown(&self) -> Vec<TileKind> {
        let setup = &self.record.setup;
        let seen = (setup.rules.stirs_pile() && !setup.is_in_order()).then(|| self.end.seen());
        seen.filter(|it| it.is_stirred).map_or(Vec::new(), |it| it.shown_tiles().collect())
    }

    /// Those that have been drawn, and then those that the set-up fixes beyond them.
    fn tokens(&self) -> Vec<Token> {
        let drawn = self.end.seen().tokens;
        let later = |bag: &'static Bag| {
            bag.among(&self.record.setup.tokens).skip(bag.among(&drawn).count())
        };
        drawn.iter().copied().chain(Bag::all().into_iter().flat_map(later)).collect()
    }

    fn write_play(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Record { moves, takebacks, timeouts, resignations, banks, concluded, .. } = self.record;
        // A record that was cut short, to play on from a replay, may still have later marks.
        let takebacks: Vec<_> = takebacks.iter().filter(|&&mark| mark <= moves.len()).collect();
        writeln!(f, "    takebacks: {takebacks:?},")?;
        if !timeouts.is_empty() {
            writeln!(f, "    timeouts: {timeouts:?},")?;
        }
        if !resignations.is_empty() {
            writeln!(f, "    resignations: {resignations:?},")?;
        }
        if !banks.is_empty() {
            writeln!(f, "    banks: {banks:?},")?;
        }
        writeln!(f, "    moves: [")?;
        let mut number = 1;
        for turn in moves.chunk_by(|_, next| !next.lays_tile()) {
            writeln!(f, "        /* {number:3} */ {},", words(turn))?;
            number += turn.len();
        }
        writeln!(f, "    ],")?;
        writeln!(f, "    concluded: {concluded},")?;
        writeln!(f, "    scores: {:?},", self.end.game.scores())
    }
}

fn write_list(f: &mut Formatter<'_>, key: &str, items: &[impl Display]) -> fmt::Result {
    writeln!(f, "    {key}: [")?;
    for line in items.chunks(WORDS_PER_LINE) {
        writeln!(f, "        {},", words(line))?;
    }
    writeln!(f, "    ],")
}

/// Words of the notation, which need no escapes.
fn words(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut list = String::new();
    for item in items {
        let comma = if list.is_empty() { "" } else { ", " };
        write!(list, "{comma}\"{item}\"").expect("a string takes all");
    }
    list
}

/// A player's own text, legible in any script, and cut to the length that the reader accepts.
fn quoted(text: &str, longest: usize) -> String {
    let text: String = text.chars().take(longest).collect();
    format!("\"{}\"", printable(&text.replace('\\', "\\\\").replace('"', "\\\"")))
}
