//! The numbers of the rules. `assets/tuning.toml` gives and describes them; this file bounds them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use toml::Spanned;

use crate::spelling::{nearest_word, quoted};
use crate::text::line_at;

/// A version of the rules is a file of tuning values. No system asks which is in force.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    First = 1,
    #[default]
    Second = 2,
}

impl Rules {
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    pub fn numbered(number: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|&rules| rules as u32 == number)
    }

    /// Gives every key.
    pub fn file(self) -> &'static str {
        match self {
            Self::First => include_str!("../assets/tuning-1.toml"),
            Self::Second => include_str!("../assets/tuning.toml"),
        }
    }
}

macro_rules! tuning {
    ($($key:ident: $range:expr,)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Tuning {
            /// The version that these numbers start from, for a recording to name.
            pub rules: Rules,
            $(pub $key: f32,)*
        }

        impl Tuning {
            /// Each key, and the values that make sense for it.
            pub const KEYS: &[(&str, RangeInclusive<f32>)] = &[$((stringify!($key), $range),)*];
            const UNSET: Self = Self { rules: Rules::First, $($key: f32::NAN,)* };

            pub fn get(&self, key: &str) -> Option<f32> {
                match key {
                    $(stringify!($key) => Some(self.$key),)*
                    _ => None,
                }
            }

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
    hunt_seconds: 0.0..=86400.0,
    // The keys above are those of the first release. Fingerprints hold them by position.
    use_seconds: 0.02..=5.0,
    doorway_forgiveness: 0.0..=0.5,
    shove_share: 0.0..=1.0,
    return_margin: 0.5..=10.0,
    throw_seconds: 0.02..=5.0,
    rebound_strength: 0.0..=0.9,
    rebound_fade: 0.0..=0.95,
    clue_cluster_radius: 0.0..=16.0,
    max_wariness: 0.0..=100.0,
    linger_seconds: 0.1..=60.0,
    shout_every: 0.1..=60.0,
    walk_stride: 0.2..=5.0,
    run_stride: 0.2..=5.0,
    whirr_delay_seconds: 0.02..=60.0,
    whirr_every: 0.1..=60.0,
    yowl_every: 0.1..=60.0,
    hasty_turn_factor: 1.0..=10.0,
    set_off_degrees: 5.0..=180.0,
    reaction_seconds: 0.0..=10.0,
    double_take_seconds: 0.0..=10.0,
    give_up_seconds: 1.0..=600.0,
    search_first_look_seconds: 0.0..=60.0,
    search_look_seconds: 0.1..=60.0,
    search_turn_share: 0.0..=1.0,
    search_bias_hidden: 0.0..=100.0,
    search_bias_wardrobe: 0.0..=100.0,
    search_bias_shelter: 0.0..=100.0,
    calm_seconds: 0.02..=10.0,
    post_slack: 0.2..=5.0,
    stroll_min: 0.5..=32.0,
    stroll_max: 0.5..=32.0,
    stroll_pause_min_seconds: 0.0..=600.0,
    stroll_pause_max_seconds: 0.0..=600.0,
    chore_reach: 0.8..=8.0,
    chore_retry_seconds: 1.0..=600.0,
    doorway_degrees: 0.0..=44.0,
    wardrobe_extra_reach: 0.0..=1.0,
    one_sided_switches: 0.0..=1.0,
    can_shut_keyless_doors: 0.0..=1.0,
    rest_ends_run: 0.0..=1.0,
    can_recall: 0.0..=1.0,
    hook_seconds: 0.1..=600.0,
    ricochet_distance: 1.0..=32.0,
    max_ricochets: 0.0..=16.0,
    relight_seconds: 0.0..=60.0,
    lantern_shield_seconds: 0.0..=600.0,
    dazzle_seconds: 0.0..=60.0,
    dazzle_shield_seconds: 0.0..=600.0,
    sensor_seconds: 0.1..=60.0,
    spill_range: 0.0..=64.0,
    spill_seconds: 0.0..=60.0,
    spill_back_seconds: 0.0..=60.0,
    spill_look_seconds: 0.0..=60.0,
    spill_fade_seconds: 0.02..=60.0,
    clink_range: 0.0..=64.0,
    slow_chaser_lag: 0.0..=10.0,
    hound_chaser_lead: 0.0..=10.0,
    chase_keep_seconds: 0.0..=60.0,
    chase_on_distance: 0.0..=16.0,
    door_hold_seconds: 0.0..=10.0,
    cut_off_range: 0.0..=32.0,
    clue_distance: 0.0..=1.4,
    stroll_retry_seconds: 0.0..=600.0,
    hunt_speed: 0.0..=20.0,
    hunt_call_seconds: 1.0..=600.0,
    withdraw_seconds: 0.0..=600.0,
    facing_from_rotation: 0.0..=1.0,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct TuningError {
    pub line: usize,
    pub message: String,
}

impl Default for Tuning {
    fn default() -> Self {
        Self::of(Rules::default())
    }
}

impl Tuning {
    pub fn of(rules: Rules) -> Self {
        static SHIPPED: LazyLock<[Tuning; 2]> = LazyLock::new(|| {
            let read = |rules: Rules| Tuning { rules, ..Tuning::UNSET }.overridden(rules.file());
            Rules::ALL.map(|rules| read(rules).expect("the shipped tuning is valid"))
        });
        SHIPPED[rules as usize - 1].clone()
    }

    /// This tuning, with these values in place of its own.
    pub fn with(mut self, values: &[(&'static str, f32)]) -> Self {
        values.iter().for_each(|&(key, value)| self.set(key, value));
        self
    }

    /// The values that differ from another tuning's.
    pub fn changes_from(&self, base: &Self) -> Vec<(&'static str, f32)> {
        self.entries()
            .filter(|&(key, value)| base.get(key).map(f32::to_bits) != Some(value.to_bits()))
            .collect()
    }

    /// Sets one key, in any letter case, and gives its proper name. `shown` is the value as it was written.
    pub fn try_set(&mut self, key: &str, value: Option<f32>, shown: &str) -> Result<&'static str, String> {
        let key = key.trim().to_lowercase();
        let (key, range) =
            Self::KEYS.iter().find(|(known, _)| *known == key).ok_or_else(|| unknown_key(&key))?;
        let (min, max) = (range.start(), range.end());
        let out_of_range = || format!("`{key}` is {shown}, but must be a number from {min} to {max}");
        self.set(key, value.filter(|value| range.contains(value)).ok_or_else(out_of_range)?);
        Ok(key)
    }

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
            if value.is_table() && self.get(written.get_ref()).is_none() {
                let key = quoted(&written.get_ref().trim().to_lowercase());
                return Err(error(format!(
                    "unknown key {key}: a tuning file has plain keys and no [sections]"
                )));
            }
            let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
            let shown = if number.is_some() { value.to_string() } else { quoted(&value.to_string()) };
            let key =
                self.try_set(written.get_ref(), number.map(|number| number as f32), &shown).map_err(error)?;
            if seen.contains(&key) {
                return Err(error(format!("`{key}` is set twice")));
            }
            seen.push(key);
        }
        Ok(self)
    }

    /// Stored replays hold fingerprints, so a later key counts only where it differs from its first value.
    pub fn fingerprint_bytes(&self) -> Vec<u8> {
        const RELEASED_KEYS: usize = 64;
        let (first, mut bytes) = (Self::of(Rules::First), Vec::new());
        for (index, (key, value)) in self.entries().enumerate() {
            if index < RELEASED_KEYS {
                bytes.extend(value.to_le_bytes());
            } else if first.get(key) != Some(value) {
                bytes.extend(key.bytes().chain(value.to_le_bytes()));
            }
        }
        bytes
    }

    fn entries(&self) -> impl Iterator<Item = (&'static str, f32)> {
        Self::KEYS.iter().filter_map(|&(key, _)| Some((key, self.get(key)?)))
    }

    /// The most that the burglar's speed can be, whatever the forces.
    pub fn burglar_speed_cap(&self) -> f32 {
        self.run_speed.max(self.walk_speed)
    }

    pub fn guard_speed_cap(&self) -> f32 {
        (self.chase_speed + self.hound_chaser_lead).max(self.lost_speed).max(self.guard_walk_cap())
    }

    /// A guard who goes faster than this is running.
    pub fn guard_walk_cap(&self) -> f32 {
        self.investigate_speed.max(self.patrol_speed).max(self.hunt_speed)
    }
}

fn unknown_key(key: &str) -> String {
    let shown = quoted(key);
    match nearest_word(key, Tuning::KEYS.iter().map(|(known, _)| *known)) {
        Some(meant) => format!("unknown key {shown}; did you mean `{meant}`?"),
        None => format!("unknown key {shown}"),
    }
}
