// Synthesises the sounds with the Web Audio API, so that there are no files to load.
import { storedFlag } from "./storage";

const VOLUME = 0.16;

type Tone = [hertz: number, start: number, seconds: number];

// biome-ignore format: one sound to a line
const SOUNDS = {
  move: [[310, 0, 0.07], [155, 0, 0.09]],
  capture: [[520, 0, 0.05], [230, 0.045, 0.11], [115, 0.045, 0.13]],
  check: [[310, 0, 0.07], [660, 0.04, 0.16], [880, 0.13, 0.24]],
  question: [[523, 0, 0.14], [784, 0.13, 0.22]],
  low: [[988, 0, 0.09], [988, 0.16, 0.09]],
  end: [[392, 0.15, 0.4], [494, 0.27, 0.4], [587, 0.39, 0.7]],
} satisfies Record<string, Tone[]>;

let audio: AudioContext | undefined;
const muted = storedFlag("muted");

export const useMute = muted.use;

export function playSound(name: keyof typeof SOUNDS) {
  // Before the first click or key, a browser would hold the sounds back and play them all at once.
  if (muted.get() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const tone of SOUNDS[name]) playTone(audio, tone);
}

function playTone(context: AudioContext, [frequency, start, seconds]: Tone) {
  const time = context.currentTime + start;
  const oscillator = new OscillatorNode(context, { type: "triangle", frequency });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, time);
  envelope.gain.linearRampToValueAtTime(VOLUME, time + 0.003);
  envelope.gain.exponentialRampToValueAtTime(0.001, time + seconds);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(time);
  oscillator.stop(time + seconds);
}
