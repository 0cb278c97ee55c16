//! Reads server-sent events, and keeps the state that they add up to.

use std::io::{self, BufRead, BufReader, Read};

use serde_json::Value;

use super::{
    FollowError,
    source::{MAX_STATE, Trouble},
};
use crate::broadcast::patch;

pub struct Stream<R> {
    input: BufReader<R>,
    state: Value,
    /// The bytes of the patches made since the state was last measured.
    growth: usize,
}

impl<R: Read> Stream<R> {
    pub fn new(input: R) -> Self {
        Self { input: BufReader::new(input), state: Value::Null, growth: 0 }
    }

    /// The state after the next event, unless that was no update.
    pub fn next(&mut self) -> Result<Option<&Value>, Trouble> {
        let (name, data) = self.read_event()?;
        let made = match &name[..] {
            b"state" => serde_json::from_slice(&data).ok().map(|state| self.state = state),
            b"patch" => patch::apply(&mut self.state, &data),
            _ => return Ok(None),
        };
        self.growth += data.len();
        match made {
            Some(()) if self.is_within_bounds() => Ok(Some(&self.state)),
            _ => Err(FollowError::NotAFeed.into()),
        }
    }

    /// Small patches must not add up to a state without end.
    fn is_within_bounds(&mut self) -> bool {
        const LIMIT: usize = MAX_STATE as usize;
        self.growth <= LIMIT || {
            self.growth = 0;
            self.state.to_string().len() <= LIMIT
        }
    }

    fn read_event(&mut self) -> Result<(Vec<u8>, Vec<u8>), Trouble> {
        let mut input = self.input.by_ref().take(MAX_STATE);
        let (mut name, mut data) = (Vec::new(), Vec::new());
        loop {
            let mut line = Vec::new();
            input.read_until(b'\n', &mut line)?;
            if !line.ends_with(b"\n") {
                return Err(io::Error::from(io::ErrorKind::UnexpectedEof).into());
            } else if let Some(value) = line.strip_prefix(b"event:") {
                name = value.trim_ascii().into();
            } else if let Some(value) = line.strip_prefix(b"data:") {
                data.extend(value);
            } else if line.trim_ascii().is_empty() {
                return Ok((name, data));
            }
        }
    }
}
