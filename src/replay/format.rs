//! A replay as text. docs/commands.md describes the format.

use std::fmt::{self, Display};
use std::path::Path;

use anyhow::Context;

use super::log::{MAX_TICKS, Replay, still_held};
use crate::geom::{Vec2, vec2};
use crate::level::quoted;
use crate::sim::{Input, Rules, Tuning};
use crate::spelling::nearest_word;
use crate::text::read_text;

/// A replay's format is the version of its rules.
const NEWEST: u32 = Rules::Second as u32;
/// Far beyond any map, and small enough to square.
const MAX_NUMBER: f32 = 1e15;

/// Each command, with what must follow it.
const COMMANDS: [(&str, &str); 10] = [
    ("move", " X Y"),
    ("run", " on|off"),
    ("throw", " X Y"),
    ("hover", " on|off"),
    ("recall", ""),
    ("use", ""),
    ("end", ""),
    ("teleport", " X Y"),
    ("fingerprint", " HEX"),
    ("tune", " KEY VALUE"),
];

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct ReplayError {
    pub line: usize,
    pub message: String,
}

impl Replay {
    /// Several times what a day at the keyboard records.
    pub const MAX_BYTES: u64 = 64 << 20;

    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let text = read_text(path, Self::MAX_BYTES)
            .with_context(|| format!("{}: cannot read the replay", path.display()))?;
        Self::parse(&text).with_context(|| path.display().to_string())
    }

    /// Whether a replay written there would destroy no file of another kind.
    pub fn may_replace(path: &Path) -> bool {
        !path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) || Self::read(path).is_ok()
    }

    pub fn parse(text: &str) -> Result<Self, ReplayError> {
        let lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
        let mut lines = lines
            .map(|(text, line)| (text.split('#').next().unwrap_or_default().trim(), line))
            .filter(|(text, _)| !text.is_empty());
        let (header, line) = lines.next().unwrap_or(("", 1));
        let rules = read_header(header).map_err(|message| ReplayError { line, message })?;

        let mut reader = Reader::default();
        reader.replay.rules = rules;
        for (text, line) in lines {
            reader.read_line(text).map_err(|message| ReplayError { line, message })?;
        }
        Ok(reader.replay)
    }
}

fn read_header(header: &str) -> Result<Rules, String> {
    let words: Vec<String> = header.split_whitespace().take(4).map(str::to_lowercase).collect();
    let version = match &words[..] {
        [game, kind, version] if game == "gloomerang" && kind == "replay" => version.parse::<u32>().ok(),
        _ => None,
    };
    if let Some(rules) = version.and_then(Rules::numbered) {
        return Ok(rules);
    }
    match version {
        Some(later) if later > NEWEST => Err(format!(
            "this replay has format {later}, from a later Gloomerang; this one reads up to format {NEWEST}, so update the game"
        )),
        _ if header.is_empty() => {
            Err(format!("the file is empty; a replay begins with `gloomerang replay {NEWEST}`"))
        }
        _ => Err(format!("this is not a replay, which begins with `gloomerang replay {NEWEST}`")),
    }
}

#[derive(Default)]
struct Reader {
    replay: Replay,
    ended: bool,
}

impl Reader {
    fn read_line(&mut self, text: &str) -> Result<(), String> {
        let mut words = text.split_whitespace();
        let tick = self.tick(words.next().unwrap_or_default())?;
        let written = words.next().ok_or("the tick has no command after it")?;
        let Some(&(command, usage)) = COMMANDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(written))
        else {
            let names = COMMANDS.map(|(name, _)| name);
            let advice = nearest_word(written, names).map_or_else(
                || format!("use one of: {}", names.join(", ")),
                |meant| format!("did you mean `{meant}`?"),
            );
            return Err(format!("unknown command {}; {advice}", quoted(written)));
        };

        match (command, [words.next(), words.next(), words.next()]) {
            ("move", [Some(x), Some(y), None]) => self.input(tick).walk = point(x, y)?,
            ("throw", [Some(x), Some(y), None]) => self.input(tick).throw = Some(point(x, y)?),
            ("teleport", [Some(x), Some(y), None]) => self.input(tick).teleport = Some(point(x, y)?),
            ("run", [Some(state), None, _]) => self.input(tick).run = on_or_off(state)?,
            ("hover", [Some(state), None, _]) => self.input(tick).hover = on_or_off(state)?,
            ("use", [None, ..]) => self.input(tick).interact = true,
            ("recall", [None, ..]) => self.input(tick).recall = true,
            ("end", [None, ..]) => self.ended = true,
            ("fingerprint", [Some(hex), None, _]) => {
                let fingerprint = u64::from_str_radix(hex, 16);
                self.replay.fingerprint =
                    Some(fingerprint.map_err(|_| format!("{} is no fingerprint", quoted(hex)))?);
                return Ok(());
            }
            ("tune", [Some(key), Some(value), None]) => return self.tune(tick, key, value),
            _ => return Err(format!("write this command as `{tick} {command}{usage}`")),
        }
        self.replay.ticks = tick + 1;
        Ok(())
    }

    fn tune(&mut self, tick: u32, key: &str, value: &str) -> Result<(), String> {
        if tick > 0 {
            return Err("`tune` holds for the whole run; put it at tick 0".into());
        }
        let number = value.parse().ok();
        let key = Tuning::default().try_set(key, number, &quoted(value))?;
        if self.replay.tuned.iter().any(|&(other, _)| other == key) {
            return Err(format!("`{key}` is tuned twice; remove one"));
        }
        self.replay.tuned.extend(number.map(|number| (key, number)));
        Ok(())
    }

    fn tick(&self, word: &str) -> Result<u32, String> {
        if !word.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(format!("a line begins with its tick, a whole number from 0, not {}", quoted(word)));
        }
        let last = self.replay.ticks.saturating_sub(1);
        match word.parse() {
            Ok(tick) if tick < last => {
                Err(format!("tick {tick} comes after tick {last}; put the lines in order of tick"))
            }
            Ok(tick) if self.ended && tick > last => {
                Err(format!("tick {tick} comes after the `end` at tick {last}"))
            }
            Ok(tick) if tick <= MAX_TICKS => Ok(tick),
            _ => Err(format!("tick {} is past the limit of 24 hours, tick {MAX_TICKS}", quoted(word))),
        }
    }

    /// The input of this tick, which is the latest so far.
    fn input(&mut self, tick: u32) -> &mut Input {
        let changes = &mut self.replay.changes;
        if changes.last().is_none_or(|&(at, _)| at != tick) {
            changes.push((tick, changes.last().map(|(_, earlier)| still_held(earlier)).unwrap_or_default()));
        }
        &mut changes.last_mut().expect("one was just added").1
    }
}

fn point(x: &str, y: &str) -> Result<Vec2, String> {
    let number = |word: &str| {
        let number = word.parse().ok().filter(|number: &f32| number.abs() <= MAX_NUMBER);
        number.ok_or_else(|| {
            format!("{} is not a number that fits here; write one like 12.5 or -1", quoted(word))
        })
    };
    Ok(vec2(number(x)?, number(y)?))
}

fn on_or_off(word: &str) -> Result<bool, String> {
    let on = word.eq_ignore_ascii_case("on");
    if on || word.eq_ignore_ascii_case("off") {
        Ok(on)
    } else {
        Err(format!("write `on` or `off`, not {}", quoted(word)))
    }
}

/// Numbers are written with the fewest digits that read back to the same bits, so playback is exact.
impl Display for Replay {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "gloomerang replay {}", self.rules as u32)?;
        if let Some(fingerprint) = self.fingerprint {
            writeln!(out, "0 fingerprint {fingerprint:016x}")?;
        }
        for (key, value) in &self.tuned {
            writeln!(out, "0 tune {key} {value}")?;
        }
        let state = |on| if on { "on" } else { "off" };
        let mut held = Input::default();
        for &(tick, input) in &self.changes {
            if let Some(pos) = input.teleport {
                writeln!(out, "{tick} teleport {} {}", pos.x, pos.y)?;
            }
            if input.walk != held.walk {
                writeln!(out, "{tick} move {} {}", input.walk.x, input.walk.y)?;
            }
            if input.run != held.run {
                writeln!(out, "{tick} run {}", state(input.run))?;
            }
            if let Some(target) = input.throw {
                writeln!(out, "{tick} throw {} {}", target.x, target.y)?;
            }
            if input.recall {
                writeln!(out, "{tick} recall")?;
            }
            if input.hover != held.hover {
                writeln!(out, "{tick} hover {}", state(input.hover))?;
            }
            if input.interact {
                writeln!(out, "{tick} use")?;
            }
            held = input;
        }
        match self.ticks.checked_sub(1) {
            Some(last) => writeln!(out, "{last} end"),
            None => Ok(()),
        }
    }
}
