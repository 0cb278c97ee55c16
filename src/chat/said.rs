//! A vote in one of Twitch's messages.

use twitch_irc::message::IRCMessage;

use super::{Channel, ballot::Choice};

pub struct Said<'a> {
    /// The same for every copy of the message.
    pub id: &'a str,
    pub user_id: &'a str,
    pub choice: Choice,
    pub is_relayed: bool,
}

impl<'a> Said<'a> {
    /// Reads the tags itself: the library's `PrivmsgMessage` insists on a `display-name`, which
    /// Twitch may leave empty.
    pub fn in_message(message: &'a IRCMessage, channel: &Channel) -> Option<Self> {
        let [room, text] = &message.params[..] else { return None };
        if message.command != "PRIVMSG" || room.strip_prefix('#') != Some(channel.name()) {
            return None;
        }
        let tag =
            |name: &str| message.tags.0.get(name).map(String::as_str).filter(|it| !it.is_empty());
        // That is how `/me` comes.
        let action = text.strip_prefix("\u{1}ACTION ").and_then(|it| it.strip_suffix('\u{1}'));
        Some(Self {
            id: tag("source-id").or(tag("id"))?,
            user_id: tag("user-id")?,
            choice: Choice::in_message(action.unwrap_or(text))?,
            // During Shared Chat the channel's own messages have a source too.
            is_relayed: tag("source-room-id").is_some_and(|source| Some(source) != tag("room-id")),
        })
    }
}
