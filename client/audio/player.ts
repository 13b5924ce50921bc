import { effect } from "@preact/signals";
import { preferences } from "../ui/kit/preferences.ts";
import { EFFECTS, type SoundName } from "./effects.ts";
import { createSynth } from "./synth.ts";
import { BAR_SECONDS, barOfTune } from "./tune.ts";
import { createVoiceLimit } from "./voices.ts";

/** Effects shorter than this, in seconds, repeat often, and are played a little off pitch so as not to drone. */
const SHORT = 0.25;
const WOBBLE_CENTS = 160;
/** Seconds ahead that the tune's next bar is queued. */
const LOOK_AHEAD = 0.6;
const CHECK_MS = 250;

/** Starts the tune, and returns the function that plays an effect. */
export function startPlayer(context: AudioContext): (name: SoundName) => void {
  const volume = new GainNode(context);
  const mix = new DynamicsCompressorNode(context, { threshold: -12, ratio: 8 });
  mix.connect(volume).connect(context.destination);
  const sound = createSynth(mix);
  const admits = createVoiceLimit();
  const silent = () => document.hidden || preferences.muted.peek() || context.state !== "running";

  effect(() => {
    volume.gain.value = preferences.muted.value ? 0 : preferences.volume.value;
  });

  let bar = 0;
  let barStart = 0;
  setInterval(() => {
    if (silent() || !preferences.music.peek() || barStart > context.currentTime + LOOK_AHEAD) return;
    barStart = Math.max(barStart, context.currentTime);
    sound(barOfTune(bar++), barStart);
    barStart += BAR_SECONDS;
  }, CHECK_MS);

  return (name) => {
    const notes = EFFECTS[name];
    const length = Math.max(...notes.map((note) => (note.at ?? 0) + note.length));
    if (silent() || !admits(name, context.currentTime, length)) return;
    sound(notes, context.currentTime, length < SHORT ? (Math.random() - 0.5) * WOBBLE_CENTS : 0);
  };
}
