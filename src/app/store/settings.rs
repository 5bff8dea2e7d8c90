//! The player's settings.

use std::path::{Path, PathBuf};

use directories::BaseDirs;
use serde::{Deserialize, Serialize};

use super::file::Document;
use crate::audio::Volumes;
use crate::controls::Bindings;
use crate::level::Level;
use crate::sim::Tuning;
use crate::ui::SliderRange;
use crate::view::DisplayOptions;

/// How much longer guards take to notice, with slower detection.
const SLOWER_DETECTION: f32 = 2.0;

/// Amounts are in percent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub fullscreen: bool,
    /// A size was asked for on the command line, which overrides `fullscreen` without changing it.
    #[serde(skip)]
    pub force_windowed: bool,
    pub brightness: u32,
    pub text_size: u32,
    pub shake: bool,
    pub flicker: bool,
    /// Frames per second.
    pub frame_limit: u32,
    pub master_volume: u32,
    pub effects_volume: u32,
    pub music_volume: u32,
    pub captions: bool,
    pub run_toggles: bool,
    /// During play.
    pub confine_pointer: bool,
    pub game_speed: u32,
    pub slower_detection: bool,
    pub all_rooms_open: bool,
    /// Where the player's own levels were last looked for.
    pub levels_folder: Option<PathBuf>,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            fullscreen: false,
            force_windowed: false,
            brightness: 100,
            text_size: 100,
            shake: true,
            flicker: true,
            frame_limit: 360,
            master_volume: 100,
            effects_volume: 100,
            music_volume: 80,
            captions: false,
            run_toggles: false,
            confine_pointer: true,
            game_speed: 100,
            slower_detection: false,
            all_rooms_open: false,
            levels_folder: None,
            bindings: Bindings::default(),
        }
    }
}

fn fraction(percent: u32) -> f32 {
    percent as f32 / 100.0
}

impl Settings {
    pub const BRIGHTNESS: SliderRange = SliderRange { min: 50, max: 200, step: 10, unit: "%" };
    pub const TEXT_SIZE: SliderRange = SliderRange { min: 80, max: 150, step: 10, unit: "%" };
    pub const FRAME_LIMIT: SliderRange = SliderRange { min: 30, max: 360, step: 30, unit: " fps" };
    pub const VOLUME: SliderRange = SliderRange { min: 0, max: 100, step: 5, unit: "%" };
    pub const GAME_SPEED: SliderRange = SliderRange { min: 50, max: 100, step: 10, unit: "%" };

    pub fn volumes(&self) -> Volumes {
        Volumes {
            master: fraction(self.master_volume),
            effects: fraction(self.effects_volume),
            music: fraction(self.music_volume),
        }
    }

    pub fn is_fullscreen(&self) -> bool {
        self.fullscreen && !self.force_windowed
    }

    pub fn display_options(&self) -> DisplayOptions {
        let (shake, flicker) = (self.shake, self.flicker);
        DisplayOptions {
            brightness: fraction(self.brightness),
            shake,
            flicker,
            text_scale: self.text_scale(),
        }
    }

    pub fn speed(&self) -> f32 {
        fraction(self.game_speed)
    }

    pub fn text_scale(&self) -> f32 {
        fraction(self.text_size)
    }

    /// The rules for a level started from the menus.
    pub fn tuning(&self, level: &Level) -> Tuning {
        let mut tuning = level.player_tuning();
        if self.slower_detection {
            tuning.notice_near_seconds *= SLOWER_DETECTION;
            tuning.notice_far_seconds *= SLOWER_DETECTION;
            tuning.spill_seconds *= SLOWER_DETECTION;
            tuning.spill_back_seconds *= SLOWER_DETECTION;
        }
        tuning
    }
}

impl Document for Settings {
    const NAME: &str = "settings";
    const VERSION: i64 = 1;
    const IS_TYPED: bool = true;

    fn home(folders: &BaseDirs) -> &Path {
        folders.config_dir()
    }

    fn validate(&self) -> Result<(), String> {
        let amounts = [
            ("brightness", self.brightness, Self::BRIGHTNESS),
            ("text_size", self.text_size, Self::TEXT_SIZE),
            ("frame_limit", self.frame_limit, Self::FRAME_LIMIT),
            ("master_volume", self.master_volume, Self::VOLUME),
            ("effects_volume", self.effects_volume, Self::VOLUME),
            ("music_volume", self.music_volume, Self::VOLUME),
            ("game_speed", self.game_speed, Self::GAME_SPEED),
        ];
        match amounts.iter().find(|(_, value, range)| !(range.min..=range.max).contains(value)) {
            Some((name, _, range)) => Err(format!("`{name}` must be from {} to {}", range.min, range.max)),
            None => Ok(()),
        }
    }
}
