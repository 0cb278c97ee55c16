//! Answers that a cache may keep, and the embedded files that the pages are made of.

use std::{collections::HashMap, sync::LazyLock};

use axum::{
    body::Bytes,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};

use crate::{
    broadcast::{channel::fingerprint, feed::css_colour},
    embedded::{PAGES, SCRIPTS, STYLES},
    view::{
        art::{fonts, palette},
        text::Language,
    },
};

pub const REVALIDATE: &str = "no-cache";
pub const A_SECOND: &str = "public, max-age=1";
pub const A_DAY: &str = "public, max-age=86400";

/// A page's parts change only with the program. A minute spares it a crowd's questions.
const A_MINUTE: &str = "public, max-age=60";

#[derive(Clone)]
pub struct File {
    pub content: Bytes,
    /// The ETag, in its quotes.
    tag: String,
    media_type: &'static str,
    caching: &'static str,
}

impl File {
    pub fn new(content: impl Into<Bytes>, media_type: &'static str, caching: &'static str) -> Self {
        let content = content.into();
        let tag = fingerprint(&content);
        Self::tagged(content, &tag, media_type, caching)
    }

    pub fn tagged(
        content: Bytes,
        tag: &str,
        media_type: &'static str,
        caching: &'static str,
    ) -> Self {
        Self { content, tag: format!("\"{tag}\""), media_type, caching }
    }

    pub fn answer(&self, request: &HeaderMap) -> Response {
        let lists = request.get_all(header::IF_NONE_MATCH).iter().filter_map(|it| it.to_str().ok());
        // A proxy that compresses marks the tag as weak.
        let mut known =
            lists.flat_map(|it| it.split(',')).map(|it| it.trim().trim_start_matches("W/"));
        let headers = [(header::ETAG, self.tag.as_str()), (header::CACHE_CONTROL, self.caching)];
        if known.any(|tag| tag == self.tag || tag == "*") {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        (headers, [(header::CONTENT_TYPE, self.media_type)], self.content.clone()).into_response()
    }
}

pub fn page(name: &str) -> Option<&'static File> {
    static FILES: LazyLock<HashMap<&str, File>> = LazyLock::new(|| {
        let option = |it: Language| {
            format!("<option value=\"{0}\" lang=\"{0}\">{1}</option>", it.code(), it.own_name())
        };
        let languages = Language::ALL.map(option).concat();
        let file = |name, text: &str| {
            let text = text.replace("<!-- languages -->", &languages).replace("PAGE", name);
            (name, File::new(text, "text/html; charset=utf-8", A_MINUTE))
        };
        // A guest's page is the spectators', with a script and a style sheet of its own.
        let spectators = PAGES.iter().filter(|(name, _)| *name == "spectator");
        let guests = spectators.map(|&(_, text)| file("play", text));
        PAGES.iter().map(|&(name, text)| file(name, text)).chain(guests).collect()
    });
    FILES.get(name)
}

/// A script, a style sheet or a font, by its file name.
pub fn part(name: &str) -> Option<&'static File> {
    const CSS: &str = "text/css; charset=utf-8";
    static FILES: LazyLock<HashMap<String, File>> = LazyLock::new(|| {
        let mut files =
            HashMap::from([("palette.css".into(), File::new(colours(), CSS, A_MINUTE))]);
        for (table, ending, media_type) in
            [(SCRIPTS, "js", "text/javascript; charset=utf-8"), (STYLES, "css", CSS)]
        {
            for &(name, text) in table {
                files.insert(format!("{name}.{ending}"), File::new(text, media_type, A_MINUTE));
            }
        }
        for (name, font) in
            [("heading", fonts::HEADING), ("text", fonts::TEXT), ("score", fonts::SCORE)]
        {
            files.insert(format!("{name}.ttf"), File::new(font, "font/ttf", A_DAY));
        }
        files
    });
    FILES.get(name)
}

/// The painter's palette as custom properties.
fn colours() -> String {
    use palette::*;
    let named = [
        ("ink", INK),
        ("table", TABLE),
        ("panel", PANEL),
        ("card", CARD),
        ("frame", FRAME),
        ("text", TEXT),
        ("dim", DIM),
        ("gold", GOLD),
        ("blood", BLOOD),
    ];
    let properties = named.map(|(name, colour)| format!("  --{name}: {};\n", css_colour(colour)));
    format!(":root {{\n{}}}\n", properties.concat())
}
