//! The numbers of the rules. `assets/tuning.toml` gives and describes them; this file bounds them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Serialize;
use toml::Spanned;

use crate::level::{LightKind, quoted};
use crate::spelling::nearest_word;
use crate::text::line_at;

pub const SHIPPED_TUNING: &str = include_str!("../../assets/tuning.toml");

macro_rules! tuning {
    ($($key:ident: $range:expr,)*) => {
        #[derive(Clone, Debug, PartialEq, Serialize)]
        pub struct Tuning {
            $(pub $key: f32,)*
        }

        impl Tuning {
            /// Each key, and the values that make sense for it.
            pub const KEYS: &[(&str, RangeInclusive<f32>)] = &[$((stringify!($key), $range),)*];
            const UNSET: Self = Self { $($key: f32::NAN,)* };

            fn set(&mut self, key: &str, value: f32) {
                $(if key == stringify!($key) {
                    self.$key = value;
                })*
            }
        }
    };
}

tuning! {
    walk_speed: 0.1..=20.0,
    run_speed: 0.1..=20.0,
    speed_up_seconds: 0.01..=5.0,
    slow_down_seconds: 0.01..=5.0,
    body_radius: 0.12..=0.25,
    take_reach: 0.2..=2.0,
    use_reach: 0.8..=2.0,
    throw_speed: 1.0..=40.0,
    return_speed: 1.0..=40.0,
    throw_reach_across: 1.0..=64.0,
    throw_reach_down: 1.0..=64.0,
    spin_speed: 0.0..=7200.0,
    throw_buffer_seconds: 0.0..=2.0,
    hover_seconds: 0.0..=60.0,
    touch_radius: 0.1..=1.0,
    glow_radius: 0.5..=16.0,
    glow_length: 0.5..=24.0,
    lantern_radius: 0.5..=32.0,
    candle_radius: 0.5..=32.0,
    lamp_radius: 0.5..=32.0,
    moon_radius: 0.5..=32.0,
    plant_radius: 0.5..=32.0,
    plant_seconds: 0.1..=600.0,
    cone_degrees: 1.0..=360.0,
    sight_lit: 0.0..=64.0,
    sight_glow: 0.0..=64.0,
    sight_hidden: 0.0..=64.0,
    sight_flying: 0.0..=64.0,
    sight_clues: 0.0..=16.0,
    notice_near_seconds: 0.05..=60.0,
    notice_far_seconds: 0.05..=60.0,
    meter_hold_seconds: 0.0..=120.0,
    meter_drain_seconds: 0.1..=120.0,
    meter_curious: 0.0..=1.0,
    wariness_step: 0.0..=0.3,
    wake_seconds: 0.01..=60.0,
    bang_range: 0.0..=64.0,
    shout_range: 0.0..=64.0,
    run_range: 0.0..=64.0,
    creak_range: 0.0..=64.0,
    whirr_range: 0.0..=64.0,
    yowl_range: 0.0..=64.0,
    chime_range: 0.0..=64.0,
    chime_seconds: 0.1..=60.0,
    chime_every: 1.0..=3600.0,
    carpet_share: 0.0..=1.0,
    door_cost: 0.0..=64.0,
    cough_seconds: 0.5..=120.0,
    patrol_speed: 0.1..=20.0,
    investigate_speed: 0.1..=20.0,
    chase_speed: 0.1..=20.0,
    lost_speed: 0.1..=20.0,
    turn_speed: 30.0..=3600.0,
    startle_seconds: 0.0..=10.0,
    stare_seconds: 0.1..=60.0,
    search_seconds: 0.1..=120.0,
    search_radius: 1.0..=16.0,
    uneasy_seconds: 0.0..=120.0,
    tricks_to_see_through: 1.0..=100.0,
    trick_memory_seconds: 0.0..=3600.0,
    wander_radius: 1.0..=32.0,
    scent_seconds: 0.0..=120.0,
    scent_range: 0.8..=8.0,
    hunt_seconds: 0.0..=3600.0,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct TuningError {
    pub line: usize,
    pub message: String,
}

impl Default for Tuning {
    fn default() -> Self {
        Self::UNSET.overridden(SHIPPED_TUNING).expect("the shipped tuning is valid")
    }
}

impl Tuning {
    /// This tuning, with the keys of a TOML text in place of its own.
    pub fn overridden(mut self, text: &str) -> Result<Self, TuningError> {
        let error = |offset, message| TuningError { line: line_at(text, offset), message };
        let entries: BTreeMap<Spanned<String>, toml::Value> = toml::from_str(text)
            .map_err(|fault| error(fault.span().map_or(0, |span| span.start), fault.message().to_owned()))?;
        let mut entries: Vec<_> = entries.into_iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);

        let mut seen = Vec::new();
        for (written, value) in entries {
            let error = |message| error(written.span().start, message);
            let key = written.get_ref().trim().to_lowercase();
            let Some((key, range)) = Self::KEYS.iter().find(|(known, _)| *known == key) else {
                return Err(error(unknown_key(&key, &value)));
            };
            if seen.contains(key) {
                return Err(error(format!("`{key}` is set twice")));
            }
            seen.push(key);
            let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
            match number.map(|number| number as f32).filter(|number| range.contains(number)) {
                Some(number) => self.set(key, number),
                None => {
                    let (least, most) = (range.start(), range.end());
                    let value = if number.is_some() { value.to_string() } else { quoted(&value.to_string()) };
                    return Err(error(format!(
                        "`{key}` is {value}, but must be a number from {least} to {most}"
                    )));
                }
            }
        }
        Ok(self)
    }

    pub fn radius_of(&self, kind: LightKind) -> f32 {
        match kind {
            LightKind::Candle => self.candle_radius,
            LightKind::Lamp => self.lamp_radius,
            LightKind::Moon => self.moon_radius,
        }
    }

    /// The most that the burglar's speed can be, whatever pushes him.
    pub fn burglar_speed_cap(&self) -> f32 {
        self.run_speed.max(self.walk_speed)
    }

    pub fn guard_speed_cap(&self) -> f32 {
        self.chase_speed.max(self.lost_speed).max(self.investigate_speed).max(self.patrol_speed)
    }
}

fn unknown_key(key: &str, value: &toml::Value) -> String {
    let shown = quoted(key);
    match nearest_word(key, Tuning::KEYS.iter().map(|(known, _)| *known)) {
        _ if value.is_table() => {
            format!("unknown key {shown}: a tuning file has plain keys and no [sections]")
        }
        Some(meant) => format!("unknown key {shown}; did you mean `{meant}`?"),
        None => format!("unknown key {shown}"),
    }
}
