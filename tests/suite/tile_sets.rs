//! The checks that `build.rs` makes of the tile sets.
#![allow(dead_code)]

#[path = "../../build/schema.rs"]
mod schema;
#[path = "../../src/rules/tiles/terrain.rs"]
mod terrain;

use schema::{Fault, Kind, SetError, read_sets};
use terrain::Port;

const MEADOW: &str = "(kind: Field, ports: [ENE, ESE, SSE, SSW, WSW, WNW])";

fn fault_of(parts: &str) -> Option<Fault> {
    let text = format!(
        "Set(signs: [(name: Inn, on: [Road])], tiles: [Tile(id: \"t\", copies: 1, parts: [{MEADOW}, {parts}])])"
    );
    match read_sets(&[("set".into(), text)]) {
        Ok(_) => None,
        Err(SetError::Tile { fault, .. }) => Some(fault),
        Err(syntax) => panic!("{syntax}"),
    }
}

#[test]
fn each_fault_in_a_tile_is_named() {
    use Kind::*;
    let cases = [
        ("(kind: City, ports: [N], touches: [\"field:WNW\"])", None),
        ("(kind: Road, ports: [N])", Some(Fault::BarePort(Port::NNW))),
        ("(kind: City, ports: [N, N])", Some(Fault::SharedPort(Port::N))),
        ("(kind: City, ports: [N, E])", Some(Fault::FieldOnCityEdge(Port::ENE))),
        ("(kind: City, ports: [NNE])", Some(Fault::MisplacedPort(Port::NNE, City))),
        ("(kind: City, ports: [N], signs: [Inn])", Some(Fault::MisplacedSign("Inn".into(), City))),
        ("(kind: City, ports: [N], signs: [Ink])", Some(Fault::Undeclared("Ink".into()))),
        (
            "(kind: Field, ports: [NNW]), (kind: Field, ports: [NNE])",
            Some(Fault::SplitEdge(Port::N)),
        ),
        ("(kind: City, ports: [N], shares: [E])", Some(Fault::NothingShared(Port::E))),
        ("(kind: City, ports: [N]), (kind: Site(Well), touches: [\"city:N\"])", None),
        ("(kind: Road)", Some(Fault::NoPorts(Road))),
        ("(kind: River, ports: [N])", Some(Fault::RiverEnds)),
        ("(kind: Garden), (kind: Garden)", Some(Fault::SameName(Garden))),
        (
            "(kind: City, ports: [N], touches: [\"road:E\"])",
            Some(Fault::UnknownNeighbour("road:E".into())),
        ),
    ];
    for (parts, fault) in cases {
        assert_eq!(fault_of(parts), fault, "{parts}");
    }
}

#[test]
fn a_syntax_error_names_the_file_and_the_line() {
    let error = read_sets(&[("mine.ron".into(), "Set(tiles: [\nTile(id: 3)])".into())])
        .err()
        .unwrap()
        .to_string();
    assert!(error.starts_with("mine.ron:2:"), "{error}");
}
