use lazaret::{
    chat::{Channel, ChannelError, Server, ServerError},
    record::{Controller, Player, Record},
    rules::{RuleSet, Setup},
};

#[test]
fn a_channel_is_read_from_what_people_paste() {
    for text in [
        "Some_One",
        " #some_one ",
        "@Some_One",
        "twitch.tv/some_one",
        "https://www.twitch.tv/Some_One/videos?sort=time",
        "https://m.twitch.tv/some_one?desktop-redirect=true",
        "https://www.twitch.tv/popout/some_one/chat",
    ] {
        assert_eq!(text.parse::<Channel>().unwrap().name(), "some_one", "{text}");
    }
}

#[test]
fn a_bad_channel_is_refused_with_its_cause() {
    for (text, cause) in [
        ("#", ChannelError::Empty),
        ("https://twitch.tv/", ChannelError::Empty),
        (&"a".repeat(26), ChannelError::TooLong),
        ("one\r\nJOIN #two", ChannelError::Character('\r')),
        ("nottwitch.tv/one", ChannelError::Character('.')),
    ] {
        assert_eq!(text.parse::<Channel>(), Err(cause));
    }
}

#[test]
fn a_server_is_written_as_it_is_read() {
    let read = |text: &str| text.parse::<Server>().map(|server| server.to_string());
    for text in ["irc://127.0.0.1:7000", "ircs://localhost:7000", "irc://[::1]:7000"] {
        assert_eq!(read(text).unwrap(), text);
    }
    assert_eq!(read("irc://[::1]").unwrap(), "irc://[::1]:6667");
    assert_eq!(read("ircs://localhost/").unwrap(), "ircs://localhost:6697");
    assert_eq!(Server::default().to_string(), "ircs://irc.chat.twitch.tv:6697");
    assert_eq!(read("localhost:6667"), Err(ServerError::Scheme));
    assert_eq!(read("irc://:6667"), Err(ServerError::Host(String::new())));
    assert_eq!(read("irc://localhost:0"), Err(ServerError::Port("0".into())));
    assert_eq!(read("irc://localhost:70000"), Err(ServerError::Port("70000".into())));
}

#[test]
fn a_save_keeps_a_chat_seat() {
    let players = Player::seated([Controller::Human, "chat".parse().unwrap()]);
    let record = Record::new(players, Setup::new(2, RuleSet::default(), 1));
    let read = Record::from_text(&record.to_text()).unwrap();
    assert_eq!(read.players[1].controller, Controller::Chat);
}
