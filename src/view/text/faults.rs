//! Why a file cannot be read or written.

use std::io::{self, ErrorKind};

use ron::Error as Ron;

use super::{Texts, id_of, t};
use crate::{
    record::{
        Complaint, Fault, IllegalMove, Lookalike, MAX_FILE, MAX_LINE, MAX_NAME, MAX_NESTING,
        MAX_TITLE, ReadError, SaveProblem, SettingsNotice, code_of, printable,
    },
    rules::{MAX_PLAYERS, MIN_PLAYERS, RuleError, SetupError},
};

impl Texts {
    pub fn read_error(&self, error: &ReadError) -> String {
        let cause = self.fault(error.fault());
        printable(&match error.file() {
            Some(path) => t!(self, "file-failed", path = path.display().to_string(), cause = cause),
            None => cause,
        })
    }

    /// A cause that has no message here is given in the system's own words.
    pub fn io_error(&self, error: &io::Error) -> String {
        if let Some(error) = error.get_ref().and_then(|it| it.downcast_ref()) {
            return self.read_error(error);
        }
        let id = match error.kind() {
            ErrorKind::QuotaExceeded => id_of("io", ErrorKind::StorageFull),
            kind => id_of("io", kind),
        };
        if self.has(&id) { t!(self, id) } else { printable(&error.to_string()) }
    }

    pub fn save_problem(&self, problem: &SaveProblem) -> String {
        let cause = match problem {
            SaveProblem::Failed { folder, cause } => {
                let path = printable(&folder.display().to_string());
                t!(self, "file-failed", path = path, cause = self.io_error(cause))
            }
            SaveProblem::Hung => t!(self, "io-timed-out"),
        };
        t!(self, "save-failing", cause = cause)
    }

    pub fn settings_notice(&self, notice: &SettingsNotice) -> String {
        match notice {
            SettingsNotice::SetAside { path, cause } => {
                let path = path.display().to_string();
                t!(self, "settings-set-aside", path = path, cause = self.read_error(cause))
            }
            SettingsNotice::Stuck { cause, obstacle } => {
                let obstacle = self.io_error(obstacle);
                t!(self, "settings-stuck", obstacle = obstacle, cause = self.read_error(cause))
            }
            SettingsNotice::Newer => t!(self, "settings-newer"),
        }
    }

    fn fault(&self, fault: &Fault) -> String {
        match *fault {
            Fault::Io(ref error) => self.io_error(error),
            Fault::NotAFile => t!(self, "fault-not-a-file"),
            Fault::Encoding(line) => t!(self, "fault-encoding", line = line),
            Fault::TooLarge => t!(self, "fault-too-large", most = MAX_FILE),
            Fault::LongLine(line) => t!(self, "fault-long-line", line = line, most = MAX_LINE),
            Fault::TooDeep(line) => t!(self, "fault-too-deep", line = line, most = MAX_NESTING),
            Fault::Syntax { line, column, ref cause, ref excerpt } => {
                let cause = self.complaint(cause);
                t!(
                    self,
                    "fault-syntax",
                    line = line,
                    column = column,
                    cause = cause,
                    excerpt = excerpt
                )
            }
            Fault::NoEnd(line) => t!(self, "fault-no-end", line = line),
            Fault::Empty => t!(self, "fault-empty"),
            Fault::Missing(field) => t!(self, "fault-missing", name = field),
            Fault::WrongKind { found, wanted } => {
                let [found, wanted] = [found, wanted].map(|it| format!("{it:?}"));
                t!(self, "fault-wrong-kind", found = found, wanted = wanted)
            }
            Fault::Newer { found, known, .. } => {
                t!(self, "fault-newer", found = found, known = known)
            }
            Fault::Rules(ref error) => self.rule_error(error),
            Fault::Setup(ref error) => self.setup_error(error),
            Fault::SharedColour(colour) => {
                t!(self, "fault-shared-colour", name = format!("{colour:?}"))
            }
            Fault::LongName(colour) => {
                t!(self, "fault-long-name", name = format!("{colour:?}"), most = MAX_NAME)
            }
            Fault::LongTitle => t!(self, "fault-long-title", most = MAX_TITLE),
            Fault::Notation(number, ref error) => {
                t!(self, "fault-notation", number = number, found = error.found())
            }
            Fault::Illegal(IllegalMove { number, attempt, cause }) => {
                let (found, cause) = (attempt.to_string(), self.refusal(cause));
                t!(self, "fault-illegal", number = number, found = found, cause = cause)
            }
            Fault::Takeback { mark, moves } => {
                t!(self, "fault-takeback", number = mark, most = moves)
            }
            Fault::NoSuchMoment { what, made, seat } => {
                t!(
                    self,
                    "fault-no-such-moment",
                    name = format!("{what}s"),
                    number = made,
                    seat = seat
                )
            }
            Fault::Banks { banks, seats } => t!(self, "fault-banks", found = banks, wanted = seats),
            Fault::Scores { ref stated, ref found, .. } => {
                let [stated, found] = [stated, found].map(|it| format!("{it:?}"));
                t!(self, "fault-outcome", name = "scores", stated = stated, found = found)
            }
            Fault::Outcome { ref key, ref stated, ref found } => {
                t!(self, "fault-outcome", name = key, stated = stated, found = found)
            }
            Fault::UnknownScene { ref name, ref known } => {
                t!(self, "fault-unknown-among", name = name, known = known)
            }
        }
    }

    fn rule_error(&self, error: &RuleError) -> String {
        match error {
            RuleError::Unknown(name) => t!(self, "fault-unknown", name = name),
            RuleError::Conflict(one, other) => {
                t!(self, "fault-conflict", one = one.name(), other = other.name())
            }
            _ => t!(self, "fault-value", detail = error.to_string()),
        }
    }

    fn setup_error(&self, error: &SetupError) -> String {
        let too_often =
            |name: String, most: usize| t!(self, "fault-too-often", name = name, most = most);
        match *error {
            SetupError::Players(found) => {
                t!(self, "fault-players", found = found, least = MIN_PLAYERS, most = MAX_PLAYERS)
            }
            SetupError::ForeignTile(tile) => t!(self, "fault-foreign", name = tile.to_string()),
            SetupError::TooManyCopies { tile, copies } => too_often(tile.to_string(), copies),
            SetupError::UnknownBag(ref name) => t!(self, "fault-unknown", name = name),
            SetupError::UnknownToken { ref found, ref known, .. } => {
                t!(self, "fault-unknown-among", name = found, known = known)
            }
            SetupError::BagWithoutRule { bag, .. } => t!(self, "fault-foreign", name = bag),
            SetupError::TooManyTokens { token, copies, .. } => too_often(token.into(), copies),
            _ => t!(self, "fault-value", detail = error.to_string()),
        }
    }

    fn complaint(&self, complaint: &Complaint) -> String {
        let expected = |sign: &str| t!(self, "fault-expected", sign = sign);
        let cause = match &complaint.code {
            Ron::ExpectedArray => expected("["),
            Ron::ExpectedArrayEnd => expected("]"),
            Ron::ExpectedComma => expected(","),
            Ron::ExpectedMap => expected("{"),
            Ron::ExpectedMapColon => expected(":"),
            Ron::ExpectedMapEnd => expected("}"),
            Ron::ExpectedStructLike | Ron::ExpectedNamedStructLike(_) => expected("("),
            Ron::ExpectedStructLikeEnd | Ron::ExpectedOptionEnd => expected(")"),
            Ron::ExpectedString | Ron::ExpectedStringEnd => expected("\""),
            Ron::ExpectedBoolean => expected("true / false"),
            Ron::ExpectedInteger | Ron::ExpectedFloat => t!(self, "fault-expected-number"),
            Ron::ExpectedIdentifier => t!(self, "fault-expected-name"),
            Ron::IntegerOutOfBounds => t!(self, "fault-out-of-range"),
            Ron::TrailingCharacters => t!(self, "fault-trailing"),
            Ron::NoSuchEnumVariant { expected, found, .. }
            | Ron::NoSuchStructField { expected, found, .. } => {
                let name = String::from_iter(found.chars().take(MAX_NAME));
                t!(self, "fault-unknown-among", name = name, known = expected.join(", "))
            }
            Ron::MissingStructField { field, .. } => t!(self, "fault-missing", name = *field),
            Ron::DuplicateStructField { field, .. } => t!(self, "fault-twice", name = *field),
            _ => t!(self, "fault-value", detail = complaint.detail()),
        };
        let Some(letter) = complaint.found else { return cause };
        let found = match letter.is_ascii_graphic() {
            true => letter.to_string(),
            false => code_of(letter),
        };
        match Lookalike::of(letter) {
            Some(Lookalike::Space) => t!(self, "fault-found-space", found = found),
            Some(Lookalike::Quote) => t!(self, "fault-found-quote", found = found),
            Some(Lookalike::Dash) => t!(self, "fault-found-dash", found = found),
            None => t!(self, "fault-found", cause = cause, found = found),
        }
    }
}
