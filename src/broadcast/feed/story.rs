//! The log: its last lines, and all of it by turns.

use serde_json::{Value, json};

use super::{
    Scene,
    board::{Length, Sprite, coordinates},
};
use crate::{
    rules::{Event, Item, Target},
    view::{
        art::{
            outline,
            places::{centre, standing_point},
        },
        legend::subject_of,
        text::{Entry, Line, Story},
    },
};

/// How many of the log's last lines are sent.
const LOG_LINES: usize = 40;

fn square_of(line: &Line) -> Option<[i16; 2]> {
    line.place.map(|place| coordinates(place.square()))
}

/// Oldest first. A line's key stays the same for as long as the line does.
pub fn log(story: &Story) -> Vec<Value> {
    let told: Vec<_> =
        story.turns.iter().flatten().filter_map(|it| Some((it.event?, &it.line))).collect();
    let numbered =
        told.chunk_by(|one, other| one.0 == other.0).flat_map(|it| it.iter().enumerate());
    let describe = |(index, &(event, line)): (usize, &(usize, &Line))| {
        let (Line { seat, text, points, .. }, key) = (line, format!("{event}.{index}"));
        json!({ "key": key, "seat": seat, "text": text, "points": points, "square": square_of(line) })
    };
    numbered.skip(told.len().saturating_sub(LOG_LINES)).map(describe).collect()
}

impl Scene<'_> {
    pub(super) fn turns(&self, story: &Story) -> Vec<Value> {
        let mut scores = vec![0; self.game.players()];
        if story.skipped > 0 {
            scores.copy_from_slice(self.game.scores());
            let lines = story.turns.iter().flatten().map(|entry| &entry.line);
            lines
                .filter_map(|it| it.seat.zip(it.points))
                .for_each(|(seat, points)| scores[seat] -= points);
        }
        let describe = |(index, turn): (usize, &Vec<Entry>)| {
            let (heading, entries) = (&turn[0].line, &turn[1..]);
            for (seat, points) in entries.iter().filter_map(|it| it.line.seat.zip(it.line.points)) {
                scores[seat] += points;
            }
            let tile = heading.place.and_then(|place| self.game.tile_at(place.square()));
            json!({
                "index": story.skipped + index,
                "seat": heading.seat,
                "title": heading.text,
                "tile": tile.map(Sprite::tile),
                "lines": Vec::from_iter(entries.iter().map(|it| self.line(it))),
                "scores": scores,
            })
        };
        story.turns.iter().enumerate().map(describe).collect()
    }

    fn line(&self, Entry { line, event, .. }: &Entry) -> Value {
        let events = event.map_or(&[][..], |number| &self.public.events[number..]);
        let subject = events.first().and_then(|(_, it)| subject_of(self.game, &self.colours, it));
        let (about, picture) = subject.unzip();
        let at = line.place.map(|place| match place {
            Target::Part(spot) | Target::Feature(spot) => standing_point(self.game, spot),
            other => centre(other.square()),
        });
        let feature = line.place.filter(|place| matches!(place, Target::Feature(_)));
        let item =
            |&item: &Item| json!({ "text": self.texts.items(&[item]), "points": item.points() });
        json!({
            "seat": line.seat,
            "text": line.text,
            "points": line.points,
            "items": Vec::from_iter(items_of(line, events).iter().map(item)),
            "picture": picture.flatten(),
            "about": Vec::from_iter(about),
            "at": at.map(|point| point.map(Length)),
            "outline": Sprite::all(feature.map(|it| outline(self.game, it)).unwrap_or_default()),
        })
    }
}

/// A line's points are those of its own event, or of the scoring that comes next.
fn items_of<'a>(line: &Line, events: &'a [(usize, Event)]) -> &'a [Item] {
    let scorings = events.iter().take(2).filter_map(|(_, event)| match event {
        Event::Scored(scoring) => Some(scoring),
        _ => None,
    });
    let mut awards = scorings.flat_map(|scoring| &scoring.awards);
    let own = awards.find(|it| (Some(it.seat), Some(it.points)) == (line.seat, line.points));
    own.map_or(&[], |award| &award.items)
}
