//! The Princess & the Dragon, as they are shown.

mod figures;
pub(super) mod legends;
mod volcano;

use crate::view::room::prelude::*;

pub const DRAGON: Tool = Tool { hub: Some(PieceKind::Dragon), ..Tool::new("dragon", Role::Raid) };
pub const FAIRY: Tool =
    Tool { icon: Some(|_| Art::Fairy.into()), veils: true, ..Tool::new("fairy", Role::Plain) };
pub const PRINCESS: Tool =
    Tool { icon: Some(|_| Art::Princess.into()), veils: true, ..Tool::new("princess", Role::Raid) };
pub const PORTAL: Tool =
    Tool { icon: Some(|_| Art::Portal.into()), ..Tool::new("portal", Role::FarFigure) };

sounds! {
    ERUPTION: Paper [48, 52, 46] every 0.2 lasting 0.8 at 0.6, Bell [38] every 0.0 lasting 1.2 at 0.35;
    ROAR: Horn [43, 44, 42, 38] every 0.12 lasting 0.45 at 0.25, Paper [62] every 0.0 lasting 0.8 at 0.35;
    STOMP: Wood [0, 0, 38] every 0.16 lasting 0.25 at 0.7;
    TINKLE: Bell [91, 95, 98, 103] every 0.06 lasting 0.35 at 0.13;
    LAMENT: Lute [83, 79, 76, 75] every 0.12 lasting 0.5 at 0.25;
    WHIRL: Bell [67, 73, 79, 85, 91] every 0.07 lasting 0.45 at 0.14;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Art {
    Dragon,
    Fairy,
    /// As on her tiles.
    Princess,
    Portal,
}

impl Drawing for Art {
    fn all() -> Vec<Self> {
        <Self as strum::VariantArray>::VARIANTS.into()
    }

    fn name(&self) -> String {
        id_of("piece", self)
    }

    fn span(&self) -> f32 {
        match self {
            Self::Dragon => 78.0,
            Self::Fairy => 36.0,
            Self::Princess => 25.0,
            Self::Portal => 28.0,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        match self {
            Self::Dragon => figures::dragon(canvas),
            Self::Fairy => figures::fairy(canvas),
            Self::Princess => legends::princess(canvas),
            Self::Portal => legends::portal(canvas),
        }
    }
}

pub struct PrincessDragon;

impl Room for PrincessDragon {
    fn symbol(&self, ornament: Ornament) -> Option<Symbol> {
        Some(match ornament {
            Ornament::Sign(Sign::Princess) => Symbol::printed(10.5, legends::princess),
            Ornament::Mark(Mark::Dragon) => Symbol::printed(12.5, legends::dragon_arms),
            Ornament::Mark(Mark::Portal) => Symbol::printed(12.5, legends::portal),
            Ornament::Mark(Mark::Volcano) => {
                Symbol::built(34.0, Siting::Mountain, || vec![volcano::sprite()])
            }
            _ => return None,
        })
    }

    fn look(&self, game: &Game, piece: Piece, _: PlayerColour) -> Option<Look> {
        let square = piece.place.square()?;
        let (art, at) = match piece.kind {
            PieceKind::Dragon => (Art::Dragon, centre(square)),
            PieceKind::Fairy => (Art::Fairy, companion_point(game, square, piece.place.spot())),
            _ => return None,
        };
        Some(Look::new(art, at, Level::Neutral))
    }

    fn sounds(&self) -> &'static [Sound] {
        SOUNDS
    }

    fn farewell(&self, cause: Homecoming) -> Option<Farewell> {
        match cause {
            Homecoming::Dragon => Some(Farewell {
                exit: Exit::Swallowed,
                sound: sound::GULP,
                seconds: 0.5,
                is_blow: true,
            }),
            Homecoming::Princess => Some(Farewell { sound: LAMENT, ..Farewell::BLOW }),
            _ => None,
        }
    }

    fn origin(&self, game: &Game, scoring: &Scoring) -> Option<Point> {
        let square = game.fairy().filter(|_| scoring.occasion == Occasion::Fairy)?;
        Some(companion_point(game, square, game.fairy_ward().map(|ward| ward.spot)))
    }

    fn tool(&self, choice: Move) -> Option<Tool> {
        match choice {
            Move::Dragon(_) => Some(DRAGON),
            Move::Fairy(_) => Some(FAIRY),
            Move::Princess(_) | Move::Banish(..) => Some(PRINCESS),
            _ => None,
        }
    }

    fn borrowed_tool(&self, game: &Game, choice: Move) -> Option<Tool> {
        let Move::Figure(_, spot) = choice else { return None };
        let is_far = !game.is_new(spot.square) && !spot.part.kind.is_site();
        (is_far && game.decision()?.is_open()).then_some(PORTAL)
    }

    fn log(&self, scribe: &Scribe, event: &Event) -> Option<Vec<Line>> {
        let (texts, tile) = (scribe.texts, |square| Some(Target::Tile(square)));
        Some(match *event {
            Event::DragonSummoned { to, .. } => scribe.deed(t!(texts, "log-volcano"), tile(to)),
            Event::DragonWoke(square) => scribe.news(t!(texts, "log-hunt"), tile(square)),
            Event::DragonMoved { seat, to, .. } => {
                scribe.by(seat, t!(texts, "log-dragon"), tile(to))
            }
            Event::FigureReturned(figure, Homecoming::Dragon) => {
                let driver = |event: &&Event| {
                    if let Event::DragonMoved { seat, .. } = **event { Some(seat) } else { None }
                };
                scribe.befalls(
                    "log-returned-dragon",
                    figure,
                    scribe.recent.iter().find_map(driver)?,
                )
            }
            Event::FairyMoved { to, .. } => scribe.about("log-fairy", to),
            Event::DragonEaten(square) => scribe.news(t!(texts, "log-dragon-eaten"), tile(square)),
            Event::FairyEaten(square) => scribe.news(t!(texts, "log-fairy-eaten"), tile(square)),
            // The figure's placing follows, and says whose it is.
            Event::PortalUsed { from, .. } => scribe.deed(t!(texts, "log-portal"), tile(from)),
            _ => return None,
        })
    }

    fn foretell(&self, texts: &Texts, _: &[Player], event: &Event) -> Option<Vec<String>> {
        match event {
            Event::DragonSummoned { .. } => Some(vec![t!(texts, "preview-volcano")]),
            Event::DragonWoke(_) => Some(vec![t!(texts, "preview-hunt")]),
            _ => None,
        }
    }

    fn news(&self, event: &Event) -> Option<&'static str> {
        match event {
            Event::DragonSummoned { .. } => Some("prompt-volcano"),
            Event::DragonWoke(_) => Some("prompt-dragon-wakes"),
            _ => None,
        }
    }

    fn prompt(&self, texts: &Texts, game: &Game, tool: Tool, is_routine: bool) -> Option<String> {
        let id = if is_routine { "prompt-dragon-one-way" } else { "prompt-dragon" };
        (tool == DRAGON).then(|| t!(texts, id, steps = game.dragon_steps_left()))
    }

    fn tip(&self, event: &Event) -> Option<&'static str> {
        matches!(event, Event::DragonSummoned { .. }).then_some("volcano")
    }

    fn fortunes(&self, rules: RuleSet) -> &'static [&'static str] {
        if rules.has(Rule::PrincessDragon) { &["dragon"] } else { &[] }
    }

    fn fortunes_in(&self, event: &Event) -> Option<(Figure, &'static [&'static str])> {
        if let Event::FigureReturned(figure, Homecoming::Dragon) = *event {
            Some((figure, &["dragon"]))
        } else {
            None
        }
    }

    /// The steps that a hunting dragon has left.
    fn supplies(&self, game: &Game) -> Vec<Supply> {
        let (picture, count) = (Art::Dragon.into(), game.dragon_steps_left());
        let steps = Supply { picture, count, message: "web-steps", about: &["dragon"] };
        Vec::from_iter((count > 0).then_some(steps))
    }

    fn legend(&self, rules: RuleSet) -> Vec<(&'static str, Motif)> {
        let all = [("dragon", Art::Dragon.into()), ("fairy", Art::Fairy.into())];
        all.into_iter().filter(|_| rules.has(Rule::PrincessDragon)).collect()
    }

    fn subject(&self, event: &Event) -> Option<&'static str> {
        match event {
            Event::DragonSummoned { .. }
            | Event::DragonWoke(_)
            | Event::DragonMoved { .. }
            | Event::FigureReturned(_, Homecoming::Dragon) => Some("dragon"),
            Event::FairyMoved { .. } => Some("fairy"),
            Event::FigureReturned(_, Homecoming::Princess) => Some("sign-princess"),
            Event::PortalUsed { .. } => Some("sign-portal"),
            _ => None,
        }
    }

    fn chapter(&self) -> Option<Chapter> {
        let sections = vec![
            Section("dragon", vec![Plate::Tile("dragon-05", 0), Plate::of(Art::Dragon)]),
            Section("fairy", vec![Plate::meeple(PlayerColour::Blue), Plate::of(Art::Fairy)]),
            Section("princess", vec![Plate::Tile("dragon-01", 0), Plate::of(Art::Princess)]),
            Section("portal", vec![Plate::Tile("dragon-02", 0), Plate::of(Art::Portal)]),
        ];
        Some(Chapter("dragon", sections))
    }

    fn lesson(&self) -> Option<Lesson> {
        Some(Lesson("dragon", Art::Dragon.into()))
    }
}
