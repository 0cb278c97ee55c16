//! A whole game as a table of players by category.

use crate::{
    rules::{Event, Game, MAX_PLAYERS, Scoring, Seat, Target},
    view::room::{ask, rooms},
};

/// One category, with a number for each seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub name: &'static str,
    pub numbers: [i32; MAX_PLAYERS],
    /// Where each seat's came about.
    pub places: [Vec<Target>; MAX_PLAYERS],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// The points, the richest category first. They add up to the scores.
    pub points: Vec<Row>,
    /// How often each thing befell a player's figures.
    pub fortunes: Vec<Row>,
}

impl Summary {
    pub fn of<'a>(game: &Game, events: impl Iterator<Item = &'a Event>) -> Self {
        let names = rooms().flat_map(|room| room.fortunes(game.rules()));
        let fortunes = names.map(|&name| Row::new(name)).collect();
        let mut summary = Self { points: Vec::new(), fortunes };
        events.for_each(|event| summary.note(event));
        summary.points.sort_by_key(|row| -row.numbers.iter().sum::<i32>());
        summary
    }

    fn note(&mut self, event: &Event) {
        if let Event::Scored(scoring) = event {
            for award in &scoring.awards {
                let place = scoring.feature.map(Target::Feature);
                add(&mut self.points, category(scoring), award.seat, award.points, place);
            }
        } else if let Some((figure, names)) = ask(|room| room.fortunes_in(event)) {
            for name in names {
                add(&mut self.fortunes, name, figure.owner, 1, Some(Target::Part(figure.spot)));
            }
        }
    }
}

impl Row {
    fn new(name: &'static str) -> Self {
        Self { name, numbers: [0; MAX_PLAYERS], places: Default::default() }
    }
}

/// The row of the results to which a scoring's points go.
pub fn category(scoring: &Scoring) -> &'static str {
    let reason = || Some(scoring.awards.first()?.items.first()?.reason.name());
    let feature = scoring.feature.map(|spot| spot.part.kind.name());
    ask(|room| room.category(scoring)).or(feature).or_else(reason).unwrap_or_default()
}

fn add(rows: &mut Vec<Row>, name: &'static str, seat: Seat, number: i32, place: Option<Target>) {
    let index = rows.iter().position(|row| row.name == name).unwrap_or_else(|| {
        rows.push(Row::new(name));
        rows.len() - 1
    });
    rows[index].numbers[seat] += number;
    rows[index].places[seat].extend(place);
}
