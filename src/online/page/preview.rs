//! What a move would do, or what a tap beside the marks means.

use serde::Deserialize;
use serde_json::{Value, json};

use super::Line;
use crate::{
    broadcast::feed::{self, Length, Sprite},
    host::{Host, Refusal},
    online::fault::Fault,
    record::Player,
    rules::{Game, Move, Seat},
    view::{
        assist::{self, Cursor, Offer, Point, Preview, Sketch, Stake, Transfer},
        text::{Texts, t},
    },
};

/// Either a move, or a point with the place among the offer's of the tool in hand.
#[derive(Deserialize)]
pub struct Pointing {
    r#move: Option<String>,
    x: Option<f32>,
    y: Option<f32>,
    tool: Option<usize>,
}

/// No board reaches so far, and a square's neighbours can still be counted.
const FARTHEST: f32 = 10_000.0;

pub fn preview(
    host: &Host,
    texts: &Texts,
    party: &[Seat],
    pointing: &Pointing,
) -> Result<Value, Fault> {
    let (game, players) = (host.game(), feed::fit_for_sentences(&host.record().players));
    let mut answer = match *pointing {
        Pointing { r#move: Some(ref text), .. } => {
            host.check_turn(party, host.revision())?;
            of_move(texts, game, &players, text.parse().map_err(Fault::invalid)?)?
        }
        Pointing { x: Some(x), y: Some(y), tool, .. } if x.abs() + y.abs() < FARTHEST => {
            let meaning =
                tool.filter(|_| host.is_asking(party)).and_then(|tool| meaning(game, tool, [x, y]));
            json!({
                "move": meaning.and_then(Result::ok).map(|choice| choice.to_string()),
                "refusal": meaning.and_then(Result::err).map(|cause| texts.refusal(cause)),
                "notes": notes(texts, game, &players, [x, y]),
            })
        }
        _ => {
            return Err(Fault::Malformed(
                "give a `move`, or the `x` and `y` of a point of the board".into(),
            ));
        }
    };
    answer["revision"] = host.revision().into();
    Ok(answer)
}

fn of_move(texts: &Texts, game: &Game, players: &[Player], choice: Move) -> Result<Value, Fault> {
    game.clone().apply(choice, &mut ()).map_err(Refusal::Illegal)?;
    let (preview, colour) =
        (Preview::of(game, choice), players[game.decider().unwrap_or_default()].colour);
    let told = texts.preview(choice, &Stake::of(game, choice), &preview, players);
    let asides = [texts.asides(choice, &preview), texts.worth_of_choice(game, choice)].concat();
    let Sketch { tile, pieces, outline, .. } = Sketch::of(game, colour, &[choice]);
    let sprites = tile
        .into_iter()
        .flat_map(|it| it.whole())
        .map(Sprite::tile)
        .chain(pieces.into_iter().map(|(it, at)| Sprite::new(it, at)));
    let arrow = Transfer::of(game, choice, preview.taken)
        .map(|it| [it.from, it.to].map(|end| end.map(Length)));
    Ok(json!({
        "title": (!matches!(choice, Move::Tile(..))).then(|| texts.choice(choice)),
        "lines": Vec::from_iter(told.into_iter().chain(asides.into_iter().map(|it| (None, it))).map(Line::from)),
        "sprites": Vec::from_iter(sprites),
        "outline": Sprite::all(outline),
        "arrow": arrow,
    }))
}

/// The move on offer that a point stands for, or why the rules refuse the one that it seems to mean.
fn meaning(
    game: &Game,
    tool: usize,
    point: Point,
) -> Option<Result<Move, crate::rules::MoveError>> {
    let mut cursor = Cursor::new(Offer::new(game, &game.moves()));
    cursor.take_tool(cursor.offer().groups.get(tool)?.tool);
    cursor.point_at(game, Some(point), 0.0);
    Some(cursor.chosen().map_or_else(|| cursor.meaning(game, point), Ok))
}

/// What the aids know of the feature or the empty square at a point.
fn notes(texts: &Texts, game: &Game, players: &[Player], point: Point) -> Value {
    let square = assist::square_at(point);
    match assist::spot_at(game, point) {
        Some(spot) if !assist::is_idle_land(game, spot) => {
            let holders = texts.majority(game, spot, players).into_iter().map(|(_, line)| line);
            let lines: Vec<_> = texts.worth(game, spot).into_iter().chain(holders).collect();
            json!([{ "title": texts.feature(game, spot), "text": lines.join(" · ") }])
        }
        None if !game.is_ending() && game.open_squares().any(|open| open == square) => {
            let copies: usize = assist::fitting_copies(game, square).map(|it| it.1).sum();
            json!([{ "text": t!(texts, "note-fitting", count = copies) }])
        }
        _ => json!([]),
    }
}
