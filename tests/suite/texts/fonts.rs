//! The bundled fonts have every letter that the game may have to show.

use std::collections::BTreeSet;

use super::messages;
use lazaret::view::{art::fonts, text::Language};

const NAMES: &str = "Žofie Łukasz Søren İpek Þóra Nguyễn Gal·la Ελένη Οδυσσέας Фёдор Їжак Ђорђе";

fn number(bytes: &[u8], at: usize, length: usize) -> usize {
    bytes[at..at + length].iter().fold(0, |sum, &byte| sum << 8 | usize::from(byte))
}

/// The font's `cmap` subtable of format 4, which maps the Basic Multilingual Plane.
fn character_map(font: &[u8]) -> &[u8] {
    let mut tables = (0..number(font, 4, 2)).map(|index| &font[12 + 16 * index..]);
    let cmap = &font[number(tables.find(|it| it.starts_with(b"cmap")).unwrap(), 8, 4)..];
    let mut maps = (0..number(cmap, 2, 2)).map(|index| &cmap[number(cmap, 8 + 8 * index, 4)..]);
    maps.find(|map| number(map, 0, 2) == 4).unwrap()
}

fn has_glyph(map: &[u8], letter: char) -> bool {
    let (code, word) = (letter as usize, |at| number(map, at, 2));
    let column = word(6);
    let Some(end_at) = (14..14 + column).step_by(2).find(|&at| word(at) >= code) else {
        return false;
    };
    let [start_at, delta_at, range_at] = [1, 2, 3].map(|index| end_at + 2 + index * column);
    code.checked_sub(word(start_at)).is_some_and(|offset| match word(range_at) {
        0 => code + word(delta_at) != 0x1_0000,
        range => word(range_at + range + 2 * offset) != 0,
    })
}

fn lacking(font: &[u8], text: &str) -> BTreeSet<char> {
    let map = character_map(font);
    BTreeSet::from_iter(text.chars()).into_iter().filter(|&it| !has_glyph(map, it)).collect()
}

#[test]
fn the_fonts_have_every_letter_of_every_language() {
    for language in Language::ALL {
        let values = messages(language).into_iter().map(|message| message.value);
        let text = values.collect::<String>() + language.own_name();
        for font in [fonts::TEXT, fonts::HEADING, fonts::SCORE] {
            assert_eq!(lacking(font, &text), BTreeSet::new(), "{language:?}");
        }
    }
}

#[test]
fn the_fonts_have_latin_greek_and_cyrillic_names_but_not_every_script() {
    for font in [fonts::TEXT, fonts::HEADING, fonts::SCORE] {
        assert_eq!(lacking(font, &format!("{NAMES} 明")), BTreeSet::from(['明']));
    }
}
