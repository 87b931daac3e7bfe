//! Short synthesised sounds, each with its vibration.

use std::cell::OnceCell;

use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, OscillatorType};

use super::page;
use super::promise::settle;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn vibrate(millis: u8) -> Result<bool, JsValue>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Tap,
    /// Three beats of a fist.
    Count,
    Tie,
    /// A card is turned over.
    Flip,
    /// A pencil stroke of one's own, and the other side's.
    Stroke,
    Reply,
    Splash,
    Hit,
    /// One's own fleet is hit.
    Alarm,
    Sink,
    Bell,
    Punch,
    Block,
    Score,
    Concede,
    Win,
    Lose,
}

impl Sound {
    /// The wave, its notes as (from Hz, to Hz, milliseconds), and the vibration in milliseconds.
    fn voice(self) -> (OscillatorType, &'static [(u16, u16, u16)], u8) {
        use OscillatorType::{Sawtooth, Sine, Square, Triangle};
        match self {
            Self::Tap => (Sine, &[(520, 640, 60)], 8),
            Self::Count => (Sine, &[(220, 110, 180), (247, 123, 180), (277, 139, 180)], 8),
            Self::Tie => (Triangle, &[(440, 440, 70), (440, 440, 110)], 8),
            Self::Flip => (Triangle, &[(260, 900, 50), (900, 600, 50)], 8),
            Self::Stroke => (Triangle, &[(900, 1400, 45), (800, 1300, 55)], 8),
            Self::Reply => (Triangle, &[(620, 420, 45), (420, 620, 55)], 8),
            Self::Alarm => (Square, &[(140, 50, 130), (620, 620, 100), (465, 465, 140)], 120),
            Self::Bell => (Sine, &[(1320, 1310, 180), (1320, 1300, 420)], 20),
            Self::Punch => (Square, &[(150, 45, 110)], 30),
            Self::Block => (Triangle, &[(1100, 800, 50)], 8),
            Self::Splash => (Sine, &[(700, 220, 160)], 8),
            Self::Hit => (Sawtooth, &[(180, 60, 150)], 30),
            Self::Sink => (Sawtooth, &[(180, 60, 140), (140, 35, 380)], 80),
            Self::Score => (Triangle, &[(523, 523, 80), (784, 784, 140)], 20),
            Self::Concede => (Triangle, &[(330, 247, 200)], 20),
            Self::Win => (Triangle, &[(523, 523, 110), (659, 659, 110), (784, 784, 110), (1047, 1047, 320)], 120),
            Self::Lose => (Triangle, &[(392, 392, 160), (330, 330, 160), (262, 247, 340)], 60),
        }
    }
}

thread_local!(static SPEAKER: OnceCell<Option<AudioContext>> = const { OnceCell::new() });

pub fn play(sound: Sound) {
    // Browsers refuse both, and log it, until the player has touched the page.
    if page::marked("input").is_none() {
        return;
    }
    let (wave, notes, buzz) = sound.voice();
    let _ = vibrate(buzz);
    if let Some(speaker) = SPEAKER.with(|speaker| speaker.get_or_init(|| AudioContext::new().ok()).clone()) {
        // A game is no worse for a sound that fails.
        let _ = sing(&speaker, wave, notes);
    }
}

fn sing(speaker: &AudioContext, wave: OscillatorType, notes: &[(u16, u16, u16)]) -> Result<(), JsValue> {
    settle(speaker.resume(), Box::new(drop));
    let mut start = speaker.current_time();
    for (from, to, millis) in notes {
        let (end, tone, volume) =
            (start + f64::from(*millis) / 1000.0, speaker.create_oscillator()?, speaker.create_gain()?);
        tone.set_type(wave);
        tone.frequency()
            .set_value_at_time((*from).into(), start)?
            .exponential_ramp_to_value_at_time((*to).into(), end)?;
        volume.gain().set_value_at_time(0.15, start)?.exponential_ramp_to_value_at_time(0.005, end)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&speaker.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(end)?;
        start = end;
    }
    Ok(())
}
