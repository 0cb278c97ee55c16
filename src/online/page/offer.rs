//! A decision as marks, buttons and sentences.

use serde::Serialize;

use super::Line;
use crate::{
    broadcast::feed::{Length, Sprite},
    record::Player,
    rules::{Game, Move, Object, Seat, Target},
    view::{
        art::{Motif, Picture},
        assist::{self, Group, Mandate, Offer, Place, Role, Routine, Tool},
        room::ask,
        text::{Texts, t},
    },
};

#[derive(Serialize)]
pub struct Described {
    tools: Vec<DescribedTool>,
    buttons: Vec<Choice>,
    /// For the buttons, if there is no tool.
    prompt: Option<String>,
    pass: Option<String>,
    /// What needs no asking, and what needs none once the player has taken a harmless spread.
    routine: Option<DescribedRoutine>,
    settled: Option<DescribedRoutine>,
    /// The player may leave this kind of decision to `settled` for good.
    delegable: bool,
    /// What the player has said in advance lapses here.
    fresh: bool,
}

#[derive(Serialize)]
struct DescribedTool {
    label: String,
    icon: Option<Picture>,
    prompt: String,
    /// `square`, `ring` or `pointer`.
    mark: &'static str,
    places: Vec<DescribedPlace>,
    /// The places that matter, after the suggested one if `suggestion` names that.
    listed: Vec<usize>,
    suggestion: Option<String>,
    /// Taking the suggestion settles the turn's other spreads.
    settles: bool,
    /// What is under way: the piece whose place has been named.
    awaited: Option<Sprite>,
}

#[derive(Serialize)]
struct DescribedPlace {
    x: Length,
    y: Length,
    choices: Vec<Choice>,
    /// Whose figure is at stake.
    #[serde(skip_serializing_if = "Option::is_none")]
    victim: Option<Seat>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stake: Vec<Line>,
}

#[derive(Serialize)]
struct Choice {
    r#move: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<Picture>,
}

#[derive(Serialize)]
struct DescribedRoutine {
    r#move: String,
    /// With these, it is made after a pause in which the player can step in.
    prompt: Option<String>,
    label: Option<String>,
}

pub fn describe(texts: &Texts, game: &Game, players: &[Player]) -> Described {
    let offer = Offer::new(game, &game.moves());
    let author = Author { texts, game, players, offer: &offer };
    let has = |role| offer.groups.iter().any(|group| group.tool.role == role);
    let usual = Mandate { wants_second_figure: true, ..Mandate::default() };
    // Whether a spread touches anybody has been worked out already, and takes long.
    let is_idle = |group: &Group| group.tool.role != Role::Spread || group.weighty.is_empty();
    let can_settle = has(Role::Spare) || has(Role::Spread) && offer.groups.iter().all(is_idle);
    Described {
        tools: offer.groups.iter().map(|group| author.tool(group)).collect(),
        buttons: offer.buttons.iter().map(|&choice| author.button(choice)).collect(),
        prompt: offer.buttons.first().map(|&choice| texts.prompt_for_buttons(game, choice, false)),
        pass: texts
            .pass_label(game, &offer, None)
            .filter(|_| !offer.pass_only_delays || !has(Role::Spread)),
        routine: author.routine(usual),
        settled: can_settle
            .then(|| author.routine(Mandate { spreads_harmlessly: true, ..usual }))
            .flatten(),
        delegable: has(Role::Spare),
        fresh: game.is_between_tiles(),
    }
}

struct Author<'a> {
    texts: &'a Texts,
    game: &'a Game,
    players: &'a [Player],
    offer: &'a Offer,
}

impl Author<'_> {
    fn player(&self) -> &Player {
        &self.players[self.game.decider().unwrap_or_default()]
    }

    fn tool(&self, group: &Group) -> DescribedTool {
        let (&Self { texts, game, .. }, Group { tool, places, .. }) = (self, group);
        let (id, colour) = (tool.message("tool"), self.player().colour);
        let is_far =
            matches!(tool.role, Role::FarFigure) || tool.has_stakes() && tool.hub.is_none();
        DescribedTool {
            label: if texts.has(&id) { t!(texts, id) } else { texts.choice(places[0].moves[0]) },
            icon: tool.icon.map(|icon| icon(colour).into()),
            prompt: texts.prompt(game, group, false, false),
            mark: match places[0].target {
                _ if is_far => "pointer",
                Target::OpenSquare(_) | Target::Tile(_) => "square",
                _ => "ring",
            },
            places: places.iter().map(|place| self.place(*tool, place)).collect(),
            listed: group.listed().collect(),
            suggestion: group.suggested.map(|_| texts.suggestion_label(group)),
            settles: tool.role == Role::Spread,
            awaited: assist::awaited_piece(game, colour).map(|(piece, at)| Sprite::new(piece, at)),
        }
    }

    fn place(&self, tool: Tool, place: &Place) -> DescribedPlace {
        let choice = |&choice: &Move| Choice {
            r#move: choice.to_string(),
            label: (tool != Tool::TILE && !tool.has_stakes()).then(|| self.texts.choice(choice)),
            picture: match choice {
                Move::Tile(_, rotation) => {
                    self.game.drawn_tile().map(|tile| Picture::in_hand(tile, rotation))
                }
                _ => choice.figure_placed().map(|kind| {
                    Motif::FigureIcon { kind, colour: Some(self.player().colour) }.into()
                }),
            },
        };
        DescribedPlace {
            x: Length(place.at[0]),
            y: Length(place.at[1]),
            choices: place.moves.iter().map(choice).collect(),
            victim: place.stake.fates.first().map(|(figure, _)| figure.owner),
            stake: self
                .texts
                .stake(&place.stake, self.players)
                .into_iter()
                .map(Line::from)
                .collect(),
        }
    }

    /// A number or a tile speaks for itself, since the prompt says what it is for.
    fn button(&self, choice: Move) -> Choice {
        let label = match choice.phrase().object {
            Some(Object::Number(number)) => number.to_string(),
            _ => self.texts.choice(choice),
        };
        Choice {
            r#move: choice.to_string(),
            label: Some(label),
            picture: ask(|room| room.emblem(choice)),
        }
    }

    fn routine(&self, mandate: Mandate) -> Option<DescribedRoutine> {
        let Self { texts, game, offer, .. } = *self;
        let routine = assist::routine(game, mandate)?;
        let (choice, prompt) = match (routine, offer.groups.first()) {
            (Routine::AtOnce(choice), _) => (choice, None),
            (Routine::EndTurn, _) => (Move::Pass, Some(t!(texts, "prompt-ending-turn"))),
            (Routine::Forced(choice), Some(group)) => {
                (choice, Some(texts.prompt(game, group, false, true)))
            }
            (Routine::Forced(Move::Pass), None) => (Move::Pass, Some(t!(texts, "prompt-pass"))),
            (Routine::Forced(choice), None) => {
                (choice, Some(texts.prompt_for_buttons(game, choice, true)))
            }
        };
        Some(DescribedRoutine {
            r#move: choice.to_string(),
            prompt,
            label: texts.pass_label(game, offer, Some(routine)),
        })
    }
}
