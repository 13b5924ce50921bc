import type { Note } from "./notes.ts";

/** An exponential ramp cannot reach zero. */
const SILENT = 0.0005;

/** Makes the function that plays notes into `output`, from a time on its context's clock. */
export function createSynth(output: AudioNode): (notes: readonly Note[], start: number, detune?: number) => void {
  const { context } = output;
  const hiss = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
  hiss.copyToChannel(
    Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
    0,
  );

  return (notes, start, detune = 0) => {
    for (const { wave, pitch, to = pitch, at = 0, length, level, attack = 0.005 } of notes) {
      const from = start + at;
      const end = from + length;
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain.setValueAtTime(0, from);
      envelope.gain.linearRampToValueAtTime(level, from + attack);
      envelope.gain.exponentialRampToValueAtTime(SILENT, end + length / 2);

      const tuned =
        wave === "noise"
          ? new BiquadFilterNode(context, { type: "bandpass", Q: 1.4, detune })
          : new OscillatorNode(context, { type: wave, detune });
      tuned.frequency.setValueAtTime(pitch, from);
      tuned.frequency.exponentialRampToValueAtTime(to, end);
      tuned.connect(envelope).connect(output);

      const source =
        tuned instanceof OscillatorNode ? tuned : new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
      if (source !== tuned) source.connect(tuned);
      source.start(from);
      source.stop(end + length / 2);
    }
  };
}
