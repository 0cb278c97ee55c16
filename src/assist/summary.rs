//! A whole game as a table of players by category.

use crate::rules::{
    Event, Game, Homecoming, MAX_PLAYERS, Occasion, Rule, Scoring, Seat, Target, TestCard,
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
        let rules = game.rules();
        let fortunes = [
            ("tests", rules.has_covid()),
            ("positives", rules.has_covid()),
            ("deaths", rules.has_covid()),
            ("deliveries", rules.has_courier()),
            ("fleas", rules.has(Rule::Plague)),
            ("dragon", rules.has(Rule::PrincessDragon)),
        ];
        let fortunes = fortunes.into_iter().filter(|it| it.1).map(|it| Row::new(it.0)).collect();
        let mut summary = Self { points: Vec::new(), fortunes };
        events.for_each(|event| summary.note(event));
        summary.points.sort_by_key(|row| -row.numbers.iter().sum::<i32>());
        summary
    }

    fn note(&mut self, event: &Event) {
        let (figure, name) = match *event {
            Event::Scored(ref scoring) => {
                for award in &scoring.awards {
                    let place = scoring.feature.map(Target::Feature);
                    add(&mut self.points, category(scoring), award.seat, award.points, place);
                }
                return;
            }
            Event::FigureTested(figure, card) => {
                let result = match card {
                    TestCard::Negative => None,
                    TestCard::Positive => Some("positives"),
                    TestCard::Death => Some("deaths"),
                };
                if let Some(name) = result {
                    add(&mut self.fortunes, name, figure.owner, 1, Some(Target::Part(figure.spot)));
                }
                (figure, "tests")
            }
            Event::LetterDelivered(figure, _) => (figure, "deliveries"),
            Event::FigureReturned(figure, Homecoming::Flea) => (figure, "fleas"),
            Event::FigureReturned(figure, Homecoming::Dragon) => (figure, "dragon"),
            _ => return,
        };
        add(&mut self.fortunes, name, figure.owner, 1, Some(Target::Part(figure.spot)));
    }
}

impl Row {
    fn new(name: &'static str) -> Self {
        Self { name, numbers: [0; MAX_PLAYERS], places: Default::default() }
    }
}

fn category(scoring: &Scoring) -> &'static str {
    match scoring.feature {
        _ if scoring.occasion == Occasion::Letter => "letter",
        _ if scoring.occasion == Occasion::Fairy => "fairy",
        Some(spot) => spot.part.kind.name(),
        None => "goods",
    }
}

fn add(rows: &mut Vec<Row>, name: &'static str, seat: Seat, number: i32, place: Option<Target>) {
    let index = rows.iter().position(|row| row.name == name).unwrap_or_else(|| {
        rows.push(Row::new(name));
        rows.len() - 1
    });
    rows[index].numbers[seat] += number;
    rows[index].places[seat].extend(place);
}
