import { bell, hertz, type Note } from "./notes.ts";

/** A slow waltz for music box, in G. */
const BEAT = 0.62;
export const BAR_SECONDS = BEAT * 3;

const G = [43, 59, 62];
const Am = [45, 60, 64];
const Bm = [47, 59, 62];
const C = [48, 60, 64];
const D = [50, 57, 66];
const Em = [40, 59, 64];

/** Each bar is a chord, bass first, and six half beats of melody, where 0 holds the note before. */
const BARS: [chord: number[], melody: number[]][] = [
  [G, [74, 0, 79, 81, 83, 0]],
  [Em, [79, 0, 0, 0, 76, 0]],
  [C, [76, 0, 81, 83, 84, 0]],
  [D, [81, 0, 0, 0, 0, 0]],
  [Bm, [86, 0, 83, 81, 78, 0]],
  [Em, [79, 0, 83, 0, 76, 0]],
  [Am, [72, 76, 81, 0, 79, 0]],
  [D, [78, 0, 0, 0, 0, 0]],
  [G, [74, 0, 79, 81, 83, 0]],
  [Em, [88, 0, 0, 86, 83, 0]],
  [C, [84, 0, 79, 0, 76, 79]],
  [Am, [81, 0, 0, 0, 84, 0]],
  [G, [83, 0, 74, 0, 79, 83]],
  [D, [81, 0, 76, 0, 78, 0]],
  [G, [79, 0, 0, 0, 0, 0]],
  [G, [0, 0, 0, 0, 83, 86]],
  [C, [88, 0, 0, 0, 84, 0]],
  [Bm, [86, 0, 0, 0, 78, 0]],
  [Am, [84, 0, 83, 81, 76, 0]],
  [Em, [83, 0, 0, 0, 79, 83]],
  [C, [88, 0, 91, 0, 88, 0]],
  [G, [86, 0, 83, 0, 79, 0]],
  [Am, [76, 0, 84, 0, 83, 79]],
  [D, [81, 0, 0, 0, 0, 0]],
];

/** The notes of a bar, counted from the start. Every third time round the melody rests, so that it does not wear. */
export function barOfTune(count: number): Note[] {
  const [[bass, ...chord], melody] = BARS[count % BARS.length];
  const round = Math.floor(count / BARS.length) % 3;
  const octave = round === 1 ? -12 : 0;
  const sung = round === 2 ? melody.slice(0, 1) : melody;
  return [
    { wave: "triangle", pitch: hertz(bass), length: BAR_SECONDS * 1.4, level: 0.07, attack: 0.04 },
    ...[1, 2].flatMap((beat) =>
      chord.map((key): Note => ({ wave: "sine", pitch: hertz(key), at: beat * BEAT, length: 0.9, level: 0.022 })),
    ),
    ...sung.flatMap((key, half) => (key ? bell(key + octave, (half * BEAT) / 2, 1.6, 0.06) : [])),
  ];
}
