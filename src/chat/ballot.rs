//! The messages that count as votes.

use crate::rules::Square;

/// What chat clients add to a repeated message, since Twitch refuses an exact repeat.
const INVISIBLE: [char; 2] = ['\u{34f}', '\u{e0000}'];

/// All that is kept of a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ballot {
    /// A hash of the viewer's user id.
    pub voter: u64,
    pub choice: Choice,
    /// It was typed in another channel, and Shared Chat brought it here.
    pub is_relayed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A capital.
    Letter(char),
    Square(Square),
}

impl Choice {
    /// A message that says anything besides its choice is talk.
    pub fn in_message(message: &str) -> Option<Self> {
        let text = message.replace(INVISIBLE, " ").replace('−', "-").to_ascii_uppercase();
        let text = text.trim();
        // The help's example ends its sentence.
        let text = text.strip_suffix('.').unwrap_or(text);
        let text = text.strip_prefix("!VOTE ").or(text.strip_prefix('!')).unwrap_or(text);
        let text = text.trim_start();
        let text = text.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or(text);
        let mut words = text.split([' ', ',']).filter(|word| !word.is_empty());
        match [words.next()?, words.next().unwrap_or(""), words.next().unwrap_or("")] {
            [word, "", ""] => word.parse().ok().filter(char::is_ascii_uppercase).map(Self::Letter),
            [x, y, ""] => Some(Self::Square(Square::new(coordinate(x)?, coordinate(y)?))),
            _ => None,
        }
    }
}

/// Only a number's plain spelling counts, so that `1,000` names no square.
fn coordinate(word: &str) -> Option<i16> {
    word.parse().ok().filter(|number: &i16| number.to_string() == word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_counts_however_a_chat_client_disguises_it() {
        let plain = ["a", "A", "!a", "!vote a", "!VOTE A", " a "];
        let repeated = ["!vote  a", "a \u{34f}", "!a \u{e0000}", "!vote a\u{e0000}", "A  \u{34f} "];
        for message in plain.into_iter().chain(repeated) {
            assert_eq!(Choice::in_message(message), Some(Choice::Letter('A')), "{message:?}");
        }
    }

    #[test]
    fn coordinates_name_a_square() {
        let plain = ["3,-1", "3, -1", "!3 -1", "!vote 3,-1", "!vote  3  −1 \u{e0000}"];
        for message in
            plain.into_iter().chain(["(3,-1)", "( 3, -1 ) \u{34f}", "!vote  (3,-1)", "3,-1."])
        {
            let square = Choice::Square(Square::new(3, -1));
            assert_eq!(Choice::in_message(message), Some(square), "{message:?}");
        }
    }

    #[test]
    fn talk_is_no_vote() {
        let talk = [
            "", "!", "!vote", "a b", "a road!", "ab", "3", "1,000", "1,2,3", "99999,0", "č", "a)",
            "()",
        ];
        for message in talk {
            assert_eq!(Choice::in_message(message), None, "{message:?}");
        }
    }
}
