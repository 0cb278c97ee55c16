//! King and Robber, as they are shown.

mod art;

use crate::view::room::prelude::*;

sounds! {
    ACCLAIM: Horn [62, 62, 67, 74] every 0.11 lasting 0.3 at 0.24;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Art(pub Title);

impl Drawing for Art {
    fn all() -> Vec<Self> {
        Title::ALL.iter().copied().map(Self).collect()
    }

    fn name(&self) -> String {
        id_of("piece", self.0)
    }

    fn span(&self) -> f32 {
        38.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        match self.0 {
            Title::King => art::king(canvas),
            Title::Robber => art::robber(canvas),
        }
    }
}

/// The same words tell of a title and foretell it.
fn sentence(texts: &Texts, reign: &Reign) -> String {
    t!(texts, id_of("log", reign.title), count = reign.size)
}

pub struct KingRobber;

impl Room for KingRobber {
    fn icon(&self, kind: PieceKind, _: Option<PlayerColour>) -> Option<Motif> {
        if let PieceKind::Title(title) = kind { Some(Art(title).into()) } else { None }
    }

    fn sounds(&self) -> &'static [Sound] {
        SOUNDS
    }

    fn piece_name(&self, kind: PieceKind) -> Option<String> {
        if let PieceKind::Title(title) = kind { Some(id_of("piece", title)) } else { None }
    }

    fn log(&self, scribe: &Scribe, event: &Event) -> Option<Vec<Line>> {
        let Event::KingRobber(reign) = event else { return None };
        Some(scribe.by(
            reign.seat,
            sentence(scribe.texts, reign),
            Some(Target::Feature(reign.feature)),
        ))
    }

    fn foretell(&self, texts: &Texts, _: &[Player], event: &Event) -> Option<Vec<String>> {
        if let Event::KingRobber(reign) = event { Some(vec![sentence(texts, reign)]) } else { None }
    }

    fn tip(&self, event: &Event) -> Option<&'static str> {
        if let Event::KingRobber(reign) = event { Some(reign.title.name()) } else { None }
    }

    fn subject(&self, event: &Event) -> Option<&'static str> {
        self.tip(event)
    }

    fn sections(&self) -> Vec<Section> {
        vec![Section("titles", Art::all().into_iter().map(Plate::of).collect())]
    }
}
