//! `lazaret broadcast`

mod orders;
mod show;

use std::{
    error::Error,
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use orders::Orders;
use show::{ChatLine, Show};

use super::{
    Misuse, Outcome,
    lists::{List, check_seats, items},
    stream::{StreamFlags, announce, say},
};
use crate::{
    bot::Bot,
    broadcast::{Broadcast, Options, StartError},
    chat::{Connection, Timing},
    record::{Controller, MAX_NAME, Player, Record, Stored},
    rules::{RuleSet, Setup},
    view::text::Language,
};

const EXAMPLES: &str = "Examples:
  lazaret broadcast --seats greedy,greedy --rules farmers,plague --seed 7 --port 7878 --pace 0.5
  lazaret broadcast --seats chat,master --channel your_channel --next-game 30
  lazaret broadcast evening.ron --public

It serves until it is interrupted, also when the game is over. The host can type:";

/// Stream a saved game, or a match of computers and chat, with no window
#[derive(clap::Args)]
#[command(after_help = format!("{EXAMPLES}\n{}", orders::HELP))]
pub struct Arguments {
    /// A save or scene to replay, and to play on as far as computers and chat can. It is never changed
    #[arg(conflicts_with_all = ["seats", "names", "rules", "seed"])]
    file: Option<PathBuf>,
    /// Start after so many of the file's moves
    #[arg(long, value_name = "MOVES", requires = "file")]
    from: Option<usize>,
    #[arg(long, help = format!(
        "Who plays each of 2 to 6 seats: chat, {} \
        [default: greedy,greedy, or chat,greedy with a channel]",
        Bot::every_name(),
    ))]
    seats: Option<Vec<List<Controller>>>,
    /// The seats' names, between commas. A seat without one goes by its colour
    #[arg(long)]
    names: Vec<List<String>>,
    /// Additions to the base game, between commas, or `base`
    #[arg(long, default_value_t = crate::view::expansions::usual_rules())]
    rules: RuleSet,
    /// Decides the order of the tiles and the test cards, and is never sent [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// The least time for a move
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    pace: Duration,
    /// Start another game so long after one ends. A file is played again
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    next_game: Option<Duration>,
    /// The overlays' language: en, cs, ca, de, fr or es. Spectators choose their own [default: the system's]
    #[arg(long, value_parser = language)]
    language: Option<Language>,
    #[command(flatten)]
    stream: StreamFlags,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let Arguments { stream, pace, next_game, .. } = arguments;
    let mut record = match &arguments.file {
        Some(path) => Stored::read(path)?.played(),
        None => arguments.new_match()?,
    };
    if let Some(from) = arguments.from.filter(|&from| from > record.moves.len()) {
        let all = record.moves.len();
        return Err(Misuse(format!("--from: this game has 0 to {all} moves, not {from}")).into());
    }
    let has_chat = record.players.iter().any(|player| player.controller == Controller::Chat);
    match &stream.channel {
        Some(_) if !has_chat => return misuse("--channel is given, but no seat is `chat`"),
        None if has_chat && arguments.file.is_none() => {
            return misuse("a `chat` seat needs --channel, the Twitch channel to read");
        }
        _ => {}
    }

    let broadcast = start(stream)?;
    announce(broadcast.addresses());
    let server = stream.chat_server.clone().unwrap_or_default();
    // The show looks at chat several times a second anyway, so it needs no waking.
    let connection = stream.channel.clone().map(|channel| Connection::open(server, channel, || {}));
    let chat = ChatLine {
        connection,
        timing: stream.timing(Timing::default()),
        counts_shared_chat: stream.shared_chat.unwrap_or(true),
    };
    let language = arguments.language.unwrap_or_else(Language::of_system);
    let mut show = Show::new(broadcast, language, chat, Orders::from_standard_input());
    loop {
        let host = show.play(&record, arguments.from.unwrap_or(0), *pace);
        show.linger(host, *next_game);
        if arguments.file.is_none() {
            let next = arguments.seed.map(|_| record.setup.seed.wrapping_add(1));
            record.setup.seed = next.unwrap_or_else(rand::random);
        }
    }
}

/// The overlays give way unless their port was asked for, so that a second broadcast needs only `--port`.
fn start(stream: &StreamFlags) -> Result<Broadcast, StartError> {
    let options = stream.options(&Options::default());
    match Broadcast::start(&options) {
        Err(StartError::PortInUse(port) | StartError::SamePort(port))
            if port == options.overlay_port && stream.overlay_port.is_none() =>
        {
            let broadcast = Broadcast::start(&Options { overlay_port: 0, ..options })?;
            _ = writeln!(io::stderr(), "port {port} is in use, so the overlays have another");
            Ok(broadcast)
        }
        outcome => outcome,
    }
}

impl Arguments {
    fn new_match(&self) -> Result<Record, Box<dyn Error>> {
        let greedy = Controller::Computer(Bot::Greedy);
        let first = if self.stream.channel.is_some() { Controller::Chat } else { greedy };
        let seats = self.seats.as_deref().map_or_else(|| vec![first, greedy], items);
        check_seats("--seats", seats.len())?;
        if seats.contains(&Controller::Human) {
            return misuse("a `human` seat needs the window: use `lazaret play --stream`");
        }
        if seats.contains(&Controller::Guest) {
            return misuse("a `guest` seat needs `lazaret serve`, or the window");
        }
        let setup = Setup::new(seats.len(), self.rules, self.seed.unwrap_or_else(rand::random));
        setup.deal()?;
        let names = items(&self.names);
        if names.len() > seats.len() {
            return misuse(&format!("{} names are given for {} seats", names.len(), seats.len()));
        }
        if names.iter().any(|name| name.chars().count() > MAX_NAME) {
            return misuse(&format!("a name has at most {MAX_NAME} characters"));
        }
        let mut players = Player::seated(seats);
        for (player, name) in players.iter_mut().zip(&names) {
            player.name.clone_from(name);
        }
        Ok(Record::new(players, setup))
    }
}

fn misuse<T>(cause: &str) -> Result<T, Box<dyn Error>> {
    Err(Misuse(cause.into()).into())
}

fn seconds(text: &str) -> Result<Duration, String> {
    const A_DAY: f64 = 86_400.0;
    let seconds = text.parse().ok().filter(|seconds| (0.0..=A_DAY).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| format!("give seconds, from 0 to {A_DAY}"))
}

fn language(code: &str) -> Result<Language, String> {
    Language::with_code(code).ok_or_else(|| {
        format!("the languages are {}", Language::ALL.map(Language::code).join(", "))
    })
}
