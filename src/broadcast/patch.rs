//! The difference between two states, as the `add`, `remove` and `replace` of JSON Patch (RFC 6902).

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Longer than any path in the feed. Without a limit, patches could nest a state deeper than the
/// stack allows.
const LONGEST_PATH: usize = 100;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "op", rename_all = "lowercase")]
pub enum Change {
    Add { path: String, value: Value },
    Remove { path: String },
    Replace { path: String, value: Value },
}

/// What turns `old` into `new`. No key may hold a `/` or a `~`, and none of the feed's does.
pub fn between(old: &Value, new: &Value) -> Vec<Change> {
    let mut changes = Vec::new();
    compare(old, new, String::new(), &mut changes);
    changes
}

fn compare(old: &Value, new: &Value, path: String, changes: &mut Vec<Change>) {
    match (old, new) {
        _ if old == new => {}
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            for ((key, old), new) in old.iter().zip(new.values()) {
                compare(old, new, format!("{path}/{key}"), changes);
            }
        }
        (Value::Array(old), Value::Array(new)) if !old.is_empty() && !new.is_empty() => {
            compare_lists(old, new, &path, changes);
        }
        _ => changes.push(Change::Replace { path, value: new.clone() }),
    }
}

/// Greedy, which suits lists that grow, slide or lose an item here and there.
fn compare_lists(mut old: &[Value], new: &[Value], path: &str, changes: &mut Vec<Change>) {
    let mut index = 0;
    while index < new.len() || !old.is_empty() {
        let path = || format!("{path}/{index}");
        let rest = &new[index..];
        match (old.first(), rest.first()) {
            (Some(had), Some(wanted)) if had == wanted => {}
            (Some(had), Some(wanted)) if !rest.contains(had) && !old.contains(wanted) => {
                compare(had, wanted, path(), changes);
            }
            (had, Some(wanted)) if had.is_none_or(|had| rest.contains(had)) => {
                changes.push(Change::Add { path: path(), value: wanted.clone() });
                index += 1;
                continue;
            }
            _ => {
                changes.push(Change::Remove { path: path() });
                old = &old[1..];
                continue;
            }
        }
        old = &old[1..];
        index += 1;
    }
}

/// Makes the changes in a patch's text. `None` if it is no patch, or does not fit this state.
pub fn apply(state: &mut Value, patch: &[u8]) -> Option<()> {
    for change in serde_json::from_slice::<Vec<Change>>(patch).ok()? {
        match change {
            Change::Replace { path, .. } | Change::Add { path, .. }
                if path.len() > LONGEST_PATH =>
            {
                return None;
            }
            Change::Replace { path, value } => *state.pointer_mut(&path)? = value,
            Change::Add { path, value } => {
                let (list, index) = place_in_list(state, &path)?;
                (index <= list.len()).then(|| list.insert(index, value))?;
            }
            Change::Remove { path } => {
                let (list, index) = place_in_list(state, &path)?;
                (index < list.len()).then(|| list.remove(index))?;
            }
        }
    }
    Some(())
}

fn place_in_list<'a>(state: &'a mut Value, path: &str) -> Option<(&'a mut Vec<Value>, usize)> {
    let (list, index) = path.rsplit_once('/')?;
    Some((state.pointer_mut(list)?.as_array_mut()?, index.parse().ok()?))
}

pub fn to_text(changes: &[Change]) -> String {
    serde_json::to_string(changes).expect("a change is plain JSON")
}

#[cfg(test)]
mod tests {
    use proptest::{collection, prelude::*, test_runner::RngSeed};
    use serde_json::json;

    use super::*;

    fn any_value() -> impl Strategy<Value = Value> {
        (0..4).prop_map(Value::from).prop_recursive(3, 40, 6, |inner| {
            prop_oneof![
                collection::vec(inner.clone(), 0..6).prop_map(Value::from),
                collection::btree_map("[ab]", inner, 1..3).prop_map(Value::from_iter),
            ]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::with_cases(2000)
        })]

        #[test]
        fn a_patch_turns_the_old_into_the_new(mut old in any_value(), new in any_value()) {
            let patch = to_text(&between(&old, &new));
            prop_assert_eq!(apply(&mut old, patch.as_bytes()), Some(()));
            prop_assert_eq!(old, new);
        }
    }

    #[test]
    fn a_sliding_list_costs_only_its_ends() {
        let patch = between(&json!({"log": [1, 2, 3, 4]}), &json!({"log": [2, 3, 4, 5]}));
        let expected =
            r#"[{"op":"remove","path":"/log/0"},{"op":"add","path":"/log/3","value":5}]"#;
        assert_eq!(to_text(&patch), expected);
    }

    #[test]
    fn patches_cannot_nest_without_end() {
        let mut state = json!(0);
        let deepen = |depth: &usize| {
            let change = Change::Replace { path: "/0".repeat(*depth), value: json!([0]) };
            apply(&mut state, to_text(&[change]).as_bytes()).is_some()
        };
        assert_eq!((0..1000).take_while(deepen).last(), Some(LONGEST_PATH / 2));
    }

    #[test]
    fn a_patch_for_another_state_is_refused() {
        for patch in [
            r#"[{"op":"remove","path":"/log/1"}]"#,
            r#"[{"op":"add","path":"/log/2","value":0}]"#,
            r#"[{"op":"replace","path":"/game","value":0}]"#,
            "{}",
        ] {
            assert_eq!(apply(&mut json!({"log": [1]}), patch.as_bytes()), None, "{patch}");
        }
    }
}
