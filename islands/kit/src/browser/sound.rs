//! Sounds, synthesised with Web Audio from short lists of notes.

use std::cell::OnceCell;
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState, AudioNode, AudioScheduledSourceNode};

/// A sine at `hertz`, or a burst of noise below it, that starts `at` ms in and dies away over `ms`.
#[derive(Clone, Copy)]
pub struct Note {
    noise: bool,
    hertz: u16,
    at: u16,
    ms: u16,
}

pub type Sound = &'static [Note];

const fn tone(hertz: u16, at: u16, ms: u16) -> Note {
    Note { noise: false, hertz, at, ms }
}

const fn hiss(hertz: u16, at: u16, ms: u16) -> Note {
    Note { noise: true, hertz, at, ms }
}

pub const RATTLE: Sound =
    &[hiss(2600, 0, 40), hiss(1900, 55, 40), hiss(2300, 120, 50), tone(190, 120, 90)];
pub const FLIPS: Sound =
    &[hiss(1500, 0, 45), tone(220, 0, 100), hiss(2600, 150, 30), hiss(2900, 215, 30)];
pub const SCRIBBLE: Sound = &[hiss(4200, 0, 90), hiss(3400, 100, 120)];
pub const PEG: Sound = &[hiss(3000, 0, 20), tone(620, 0, 60)];
pub const CARD: Sound = &[hiss(5200, 0, 130)];
pub const DEAL: Sound = &[
    tone(2500, 0, 50),
    hiss(5200, 40, 90),
    hiss(4600, 130, 90),
    hiss(5200, 220, 90),
    hiss(4600, 310, 90),
];
pub const SHUFFLE: Sound = &[hiss(4200, 0, 260), hiss(5200, 300, 260), hiss(3600, 600, 320)];
pub const CHIPS: Sound = &[tone(2500, 0, 50), hiss(6000, 0, 20), tone(3100, 55, 60)];
pub const GAIN: Sound = &[tone(784, 90, 160), tone(1175, 170, 300)];
pub const SETBACK: Sound = &[tone(330, 90, 180), tone(247, 210, 320)];
pub const LEVEL: Sound = &[tone(440, 90, 200), tone(440, 260, 260)];
pub const WIN: Sound = &[
    tone(523, 90, 240),
    tone(659, 200, 240),
    tone(784, 310, 240),
    tone(1047, 420, 700),
    tone(523, 420, 700),
];
pub const LOSS: Sound = &[tone(392, 90, 260), tone(311, 280, 260), tone(262, 470, 700)];

#[wasm_bindgen]
extern "C" {
    type Activation;
    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = userActivation)]
    static ACTIVATION: Option<Activation>;
    #[wasm_bindgen(method, getter, js_name = isActive)]
    fn is_active(this: &Activation) -> bool;
}

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Plays a sound now or never. A suspended context would hold sounds back and play them together,
/// so one is made or woken only just after a click or a key.
pub fn play(sound: Sound) {
    let gesture = ACTIVATION.with(|state| state.as_ref().is_some_and(Activation::is_active));
    CONTEXT.with(|context| {
        let running =
            matches!(context.get(), Some(Some(c)) if c.state() == AudioContextState::Running);
        if (running || gesture)
            && let Some(context) = context.get_or_init(|| AudioContext::new().ok())
        {
            let _ = context.resume();
            let _ = sound.iter().try_for_each(|&note| schedule(context, note));
        }
    });
}

fn schedule(context: &AudioContext, note: Note) -> Result<(), JsValue> {
    let start = context.current_time() + f64::from(note.at) / 1000.0;
    let end = start + f64::from(note.ms) / 1000.0;
    let envelope = context.create_gain()?;
    let gain = envelope.gain();
    gain.set_value_at_time(0.001, start)?;
    gain.exponential_ramp_to_value_at_time(0.2, start + 0.005)?;
    gain.exponential_ramp_to_value_at_time(0.001, end)?;
    envelope.connect_with_audio_node(&context.destination())?;
    let source =
        if note.noise { noise(context, note, &envelope)? } else { sine(context, note, &envelope)? };
    source.start_with_when(start)?;
    source.stop_with_when(end)
}

fn sine(
    context: &AudioContext,
    note: Note,
    into: &AudioNode,
) -> Result<AudioScheduledSourceNode, JsValue> {
    let oscillator = context.create_oscillator()?;
    oscillator.frequency().set_value(note.hertz.into());
    oscillator.connect_with_audio_node(into)?;
    Ok(oscillator.unchecked_into())
}

fn noise(
    context: &AudioContext,
    note: Note,
    into: &AudioNode,
) -> Result<AudioScheduledSourceNode, JsValue> {
    let mut rng = super::rng();
    let length = u32::from(note.ms) * 24;
    let samples: Vec<f32> = (0..length).map(|_| rules::below(&mut rng, 5) as f32 - 2.0).collect();
    let buffer = context.create_buffer(1, length, 24_000.0)?;
    buffer.copy_to_channel(&samples, 0)?;
    let (source, filter) = (context.create_buffer_source()?, context.create_biquad_filter()?);
    source.set_buffer(Some(&buffer));
    filter.frequency().set_value(note.hertz.into());
    source.connect_with_audio_node(&filter)?.connect_with_audio_node(into)?;
    Ok(source.unchecked_into())
}
