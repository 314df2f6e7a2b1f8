// The sounds, which are a few tones and need no file.

import { setting } from "./settings.js";

/** The pitches of each sound, in hertz. */
const SOUNDS = { move: [330], turn: [523, 784], good: [523, 659, 784], bad: [330, 247] };
const NOTE_SECONDS = 0.09;

const isOn = setting("sound");
/** @type {AudioContext | undefined} */
let audio;

// Safari lets a page make sound only if that is set up during a click.
addEventListener("click", () => isOn.checked && wake(), { capture: true });

function wake() {
  audio ??= new AudioContext();
  void audio.resume();
  return audio;
}

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (!isOn.checked) return;
  const context = wake();
  // Tones for a context that may not run yet would all come out later, at once.
  if (context.state !== "running") return;
  SOUNDS[name].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  });
}

if (isOn.checked) wake();
