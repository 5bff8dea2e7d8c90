//! What the player has chosen.

use std::path::{Path, PathBuf};

use directories::BaseDirs;
use serde::{Deserialize, Serialize};

use super::Document;
use crate::app::controls::Bindings;
use crate::audio::Volumes;
use crate::sim::Tuning;
use crate::view::DisplayOptions;

/// How much longer guards take to notice, with slower detection.
const SLOWER_DETECTION: f32 = 2.0;

/// Amounts are in percent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The store checks and writes it.
    #[serde(skip_serializing)]
    version: i64,
    pub fullscreen: bool,
    /// A size was asked for on the command line, which overrides `fullscreen` without changing it.
    #[serde(skip)]
    pub windowed_for_now: bool,
    pub brightness: u32,
    pub text_size: u32,
    pub shake: bool,
    pub flicker: bool,
    /// Frames a second.
    pub frame_limit: u32,
    pub master_volume: u32,
    pub effects_volume: u32,
    pub music_volume: u32,
    pub captions: bool,
    pub run_toggles: bool,
    pub game_speed: u32,
    pub slower_detection: bool,
    pub all_rooms_open: bool,
    /// Where the player's own levels were last looked for.
    pub levels_folder: Option<PathBuf>,
    pub bindings: Bindings,
}

/// The values that a setting may take, and the step of its slider.
#[derive(Clone, Copy)]
pub struct Scale {
    pub least: u32,
    pub most: u32,
    pub step: u32,
    pub unit: &'static str,
}

impl Scale {
    pub const BRIGHTNESS: Self = Self { least: 50, most: 200, step: 10, unit: "%" };
    pub const TEXT_SIZE: Self = Self { least: 80, most: 150, step: 10, unit: "%" };
    pub const FRAME_LIMIT: Self = Self { least: 30, most: 360, step: 30, unit: " fps" };
    pub const VOLUME: Self = Self { least: 0, most: 100, step: 5, unit: "%" };
    pub const GAME_SPEED: Self = Self { least: 50, most: 100, step: 10, unit: "%" };
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            fullscreen: false,
            windowed_for_now: false,
            brightness: 100,
            text_size: 100,
            shake: true,
            flicker: true,
            frame_limit: 180,
            master_volume: 100,
            effects_volume: 100,
            music_volume: 80,
            captions: false,
            run_toggles: false,
            game_speed: 100,
            slower_detection: false,
            all_rooms_open: false,
            levels_folder: None,
            bindings: Bindings::default(),
        }
    }
}

fn share(percent: u32) -> f32 {
    percent as f32 / 100.0
}

impl Settings {
    pub fn volumes(&self) -> Volumes {
        Volumes {
            master: share(self.master_volume),
            effects: share(self.effects_volume),
            music: share(self.music_volume),
        }
    }

    pub fn is_fullscreen(&self) -> bool {
        self.fullscreen && !self.windowed_for_now
    }

    pub fn comfort(&self) -> DisplayOptions {
        let (shake, flicker) = (self.shake, self.flicker);
        DisplayOptions { brightness: share(self.brightness), shake, flicker, text_scale: self.text_scale() }
    }

    pub fn speed(&self) -> f32 {
        share(self.game_speed)
    }

    pub fn text_scale(&self) -> f32 {
        share(self.text_size)
    }

    /// The rules for a level started from the menus.
    pub fn tuning(&self) -> Tuning {
        let mut tuning = Tuning::default();
        if self.slower_detection {
            tuning.notice_near_seconds *= SLOWER_DETECTION;
            tuning.notice_far_seconds *= SLOWER_DETECTION;
        }
        tuning
    }
}

impl Document for Settings {
    const NAME: &str = "settings";
    const VERSION: i64 = 1;

    fn home(folders: &BaseDirs) -> &Path {
        folders.config_dir()
    }

    fn validate(&self) -> Result<(), String> {
        let amounts = [
            ("brightness", self.brightness, Scale::BRIGHTNESS),
            ("text_size", self.text_size, Scale::TEXT_SIZE),
            ("frame_limit", self.frame_limit, Scale::FRAME_LIMIT),
            ("master_volume", self.master_volume, Scale::VOLUME),
            ("effects_volume", self.effects_volume, Scale::VOLUME),
            ("music_volume", self.music_volume, Scale::VOLUME),
            ("game_speed", self.game_speed, Scale::GAME_SPEED),
        ];
        match amounts.iter().find(|(_, value, scale)| !(scale.least..=scale.most).contains(value)) {
            Some((name, _, scale)) => Err(format!("`{name}` must be from {} to {}", scale.least, scale.most)),
            None => Ok(()),
        }
    }
}
