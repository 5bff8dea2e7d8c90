//! Opens the sound device.

use kira::backend::cpal::{CpalBackendSettings, Error};
use kira::{AudioManager, DefaultBackend};

use super::mixer::Mixer;

pub fn open() -> Result<AudioManager<DefaultBackend>, Error> {
    AudioManager::new(Mixer::settings(backend_settings()))
}

/// A late buffer is no loss.
pub fn is_lost(manager: &mut AudioManager<DefaultBackend>) -> bool {
    std::iter::from_fn(|| manager.backend_mut().pop_error())
        .any(|error| error.kind() != kira::backend::cpal::cpal::ErrorKind::Xrun)
}

#[cfg(target_os = "linux")]
fn backend_settings() -> CpalBackendSettings {
    use kira::backend::cpal::cpal::{self, traits::HostTrait};

    // ALSA prints a dozen lines for a missing device, unless it is given somewhere else to put them.
    let _ = alsa::Output::local_error_handler();
    // With no device named, kira opens the default one twice a second to see whether it has changed.
    // Here the sound server follows such changes by itself.
    CpalBackendSettings { device: cpal::default_host().default_output_device(), config: None }
}

#[cfg(not(target_os = "linux"))]
fn backend_settings() -> CpalBackendSettings {
    CpalBackendSettings::default()
}
