//! One line of JSON as a request. Each way in which it can be wrong has its own message.

use std::{fmt, str::FromStr, sync::LazyLock};

use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeOwned, MapAccess, Visitor},
};
use serde_json::{Map, Value};

use super::Failure;
use crate::{
    bot::Bot,
    rules::{Move, NotationError, RuleSet, Setup, bags::Bag},
};

/// Every `cmd`, for messages.
pub const COMMANDS: &str = "new, play, state, suggest, undo, save, load";

/// No game draws as many cards or tokens, and a save has room for these beside any game.
const MOST_STACKED: usize = 3000;

pub enum Request {
    New(Setup),
    Play(Move),
    State,
    Suggest { bot: Bot, millis: u64 },
    Undo,
    Save,
    Load(String),
}

impl Request {
    pub fn parse(line: &[u8]) -> Result<Self, Failure> {
        let line = str::from_utf8(line).map_err(|_| Failure::Encoding)?;
        let mut keys: Keys = serde_json::from_str(line.trim_start_matches('\u{feff}').trim_end())?;
        let command: String = keys.required("cmd", "a command's name")?;
        let request = match command.trim().to_ascii_lowercase().as_str() {
            "new" => Self::New(setup(&mut keys)?),
            "play" => Self::Play(keys.required::<String>("move", "a move, as a string")?.parse()?),
            "state" => Self::State,
            "suggest" => suggestion(&mut keys)?,
            "undo" => Self::Undo,
            "save" => Self::Save,
            "load" => Self::Load(keys.required("save", "the text of a save, as a string")?),
            _ => return Err(Failure::UnknownCommand(command)),
        };
        // A misspelt key must not pass for an absent one.
        match keys.0.into_iter().next() {
            Some((key, _)) => Err(Failure::UnknownKey { command, key }),
            None => Ok(request),
        }
    }
}

fn setup(keys: &mut Keys) -> Result<Setup, Failure> {
    let players = keys.required("players", "a whole number from 2 to 6")?;
    let rules: Option<Vec<String>> = keys.optional("rules", "a list of rules' names")?;
    let seed = keys.optional("seed", "a whole number from 0 to 2^64 - 1")?;
    let rules = RuleSet::from_names(rules.unwrap_or_default())?;
    let mut setup = Setup::new(players, rules, seed.unwrap_or_else(rand::random));
    setup.deck = keys.words("deck", "a list of tiles' ids")?;
    setup.tests = keys.words("tests", "a list of test cards")?.unwrap_or_default();
    if setup.tests.len() > MOST_STACKED {
        let (wanted, found) = ("a list of at most 3000 test cards", setup.tests.len().into());
        return Err(Failure::WrongValue { key: "tests", wanted, found });
    }
    for bag in Bag::all() {
        let tokens: Vec<Value> = keys.optional(bag.key, "a list of tokens")?.unwrap_or_default();
        if tokens.len() > MOST_STACKED {
            let (wanted, found) = ("a list of at most 3000 tokens", tokens.len().into());
            return Err(Failure::WrongValue { key: bag.key, wanted, found });
        }
        let name = |token: Value| match without_point(token) {
            Value::String(name) => name,
            other => other.to_string(),
        };
        setup.tokens.extend(Bag::read(bag.key, &Vec::from_iter(tokens.into_iter().map(name)))?);
    }
    Ok(setup)
}

fn suggestion(keys: &mut Keys) -> Result<Request, Failure> {
    static BOTS: LazyLock<String> = LazyLock::new(|| format!("one of {}", Bot::every_name()));
    const MILLIS: &str = "a whole number from 0 to 60000";
    let bot = match keys.optional::<String>("bot", &BOTS)? {
        None => Bot::Master,
        Some(name) => Bot::from_name(&name).ok_or_else(|| Failure::WrongValue {
            key: "bot",
            wanted: &BOTS,
            found: name.into(),
        })?,
    };
    match keys.optional("millis", MILLIS)?.unwrap_or(100) {
        millis @ ..=60_000 => Ok(Request::Suggest { bot, millis }),
        long => Err(Failure::WrongValue { key: "millis", wanted: MILLIS, found: long.into() }),
    }
}

/// The keys of a request that have not been taken yet.
struct Keys(Map<String, Value>);

impl Keys {
    /// A key whose value is `null` counts as absent.
    fn optional<T: DeserializeOwned>(
        &mut self,
        key: &'static str,
        wanted: &'static str,
    ) -> Result<Option<T>, Failure> {
        let found = without_point(self.0.remove(key).unwrap_or_default());
        Option::deserialize(&found).map_err(|_| Failure::WrongValue { key, wanted, found })
    }

    fn required<T: DeserializeOwned>(
        &mut self,
        key: &'static str,
        wanted: &'static str,
    ) -> Result<T, Failure> {
        self.optional(key, wanted)?.ok_or(Failure::MissingKey { key, wanted })
    }

    fn words<T: FromStr<Err = NotationError>>(
        &mut self,
        key: &'static str,
        wanted: &'static str,
    ) -> Result<Option<Vec<T>>, Failure> {
        let words: Option<Vec<String>> = self.optional(key, wanted)?;
        Ok(words.map(|words| words.iter().map(|word| word.parse()).collect()).transpose()?)
    }
}

/// Some languages write 2 as `2.0`. A number so large that a float may have rounded it stays a float.
fn without_point(value: Value) -> Value {
    const EXACT_BELOW: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
    match value.as_f64() {
        Some(number) if number.fract() == 0.0 && number.abs() < EXACT_BELOW => {
            (number as i64).into()
        }
        _ => value,
    }
}

/// Unlike a plain map, it refuses a key that is given twice.
impl<'de> Deserialize<'de> for Keys {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Map::new()))
    }
}

impl<'de> Visitor<'de> for Keys {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with a `cmd`")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = object.next_entry::<String, Value>()? {
            if self.0.contains_key(&key) {
                return Err(de::Error::custom(format!("the key {key:?} is given twice")));
            }
            self.0.insert(key, value);
        }
        Ok(self)
    }
}
