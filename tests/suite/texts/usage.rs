//! The messages that the source code names, the window's included, whether it is built or not.

use std::{fs, path::Path};

use lazaret::view::text::{BROKEN, Language, Texts, id_of};

fn sources(folder: &Path) -> Vec<String> {
    let read = |path: &Path| match path.extension() {
        _ if path.is_dir() => sources(path),
        Some(ending) if ending == "rs" => vec![fs::read_to_string(path).unwrap()],
        _ => Vec::new(),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(&entry.unwrap().path())).collect()
}

/// The arguments of a call, from just after its opening bracket.
fn arguments(call: &str) -> Vec<&str> {
    let (mut found, mut start, mut depth, mut is_quoted) = (Vec::new(), 0, 0, false);
    for (at, letter) in call.char_indices() {
        match letter {
            '"' => is_quoted ^= true,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ',' | ')' if depth == 0 => {
                found.push(call[start..at].trim());
                start = at + 1;
                if letter == ')' {
                    break;
                }
            }
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
    }
    found
}

/// The arguments of each `t!`.
fn calls(source: &str) -> impl Iterator<Item = Vec<&str>> {
    let starts = source.match_indices("t!(").map(|(at, _)| at);
    let whole = starts.filter(|&at| !source[..at].ends_with(char::is_alphanumeric));
    whole.map(|at| arguments(&source[at + "t!(".len()..]))
}

/// The ids that an expression spells out: one, or one in each branch.
fn literal_ids(expression: &str) -> Vec<&str> {
    let pieces: Vec<_> = expression.split('"').collect();
    let is_value = |before: &str| before.is_empty() || before.trim_end().ends_with(['{', '>']);
    pieces.chunks_exact(2).filter(|pair| is_value(pair[0])).map(|pair| pair[1]).collect()
}

#[test]
fn every_id_in_the_source_exists_and_is_given_its_variables() {
    let texts = Texts::new(Language::English);
    let (mut checked, mut broken) = (0, Vec::new());
    for source in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        for call in calls(&source) {
            let [_, id, named @ ..] = &call[..] else { continue };
            let names = named.iter().filter_map(|it| it.split_once('='));
            let given = names.map(|(name, _)| (name.trim(), 1)).collect();
            for id in literal_ids(id) {
                checked += 1;
                broken
                    .extend(texts.format(id, Some(&given)).strip_prefix(BROKEN).map(String::from));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
    assert!(checked > 100, "only {checked} ids were found");
}

#[test]
fn every_move_error_has_a_sentence() {
    let source = include_str!("../../../src/rules/vocabulary/moves.rs");
    let (_, rest) = source.split_once("pub enum MoveError {").unwrap();
    let lines = rest.lines().take_while(|&line| line != "    }").map(str::trim);
    let rooms = include_str!("../../../src/rules/expansions/mod.rs").split("MoveError {").skip(1);
    let listed = rooms.flat_map(|it| it.lines().map(str::trim).take_while(|&line| line != "}"));
    let variants: Vec<_> =
        lines.chain(listed).filter(|line| line.starts_with(char::is_uppercase)).collect();
    assert!(variants.contains(&"OutOfReach,") && variants.contains(&"TwoRivals,"));
    for texts in Language::ALL.map(Texts::new) {
        for variant in &variants {
            let sentence = texts.format(&id_of("refused", format_args!("{variant}")), None);
            assert!(sentence.ends_with('.'), "{:?}: {sentence}", texts.language());
        }
    }
}
