//! What the host types while a broadcast runs.

use std::{
    io::{self, BufRead},
    str::FromStr,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use super::{say, seconds};

pub const HELP: &str =
    "  pause, resume     hold the game and the vote's countdown, or let them go on
  step              play the next move without waiting for the pace; it ends no vote
  extend [SECONDS]  give the vote more time, or 10 seconds
  overrule LETTER   end the vote, and play that option";

/// After a read has failed, as it does until `fg` gives the terminal back.
const UNTIL_THE_NEXT_READ: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub enum Order {
    Pause,
    Resume,
    Step,
    Extend(Duration),
    Overrule(char),
}

impl FromStr for Order {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        match line.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["pause"] => Ok(Self::Pause),
            ["resume"] => Ok(Self::Resume),
            ["step"] => Ok(Self::Step),
            ["extend"] => Ok(Self::Extend(Duration::from_secs(10))),
            ["extend", time] => seconds(time).map(Self::Extend),
            ["overrule", letter] if let Ok(letter) = letter.parse() => Ok(Self::Overrule(letter)),
            _ => Err(format!("the host can type:\n{HELP}")),
        }
    }
}

pub struct Orders(Receiver<Order>);

impl Orders {
    pub fn from_standard_input() -> Self {
        let (sender, receiver) = mpsc::sync_channel(0);
        thread::spawn(move || {
            keep_running_in_the_background();
            for line in io::stdin().lock().split(b'\n') {
                let Ok(line) = line else {
                    thread::sleep(UNTIL_THE_NEXT_READ);
                    continue;
                };
                match String::from_utf8_lossy(&line).parse() {
                    Ok(order) => _ = sender.send(order),
                    Err(advice) => say(advice),
                }
            }
        });
        Self(receiver)
    }

    /// The next order, if one comes within this time. Without one it takes all the time, even if
    /// the input is closed.
    pub fn within(&self, time: Duration) -> Option<Order> {
        let order = self.0.recv_timeout(time);
        if matches!(order, Err(RecvTimeoutError::Disconnected)) {
            thread::sleep(time);
        }
        order.ok()
    }
}

/// A job in the background that reads its terminal is stopped, server and all, unless the reading
/// thread blocks the signal. Then the read fails instead.
fn keep_running_in_the_background() {
    #[cfg(unix)]
    {
        use nix::sys::signal::{SigSet, Signal};
        SigSet::from(Signal::SIGTTIN).thread_block().expect("SIGTTIN can be blocked");
    }
}
