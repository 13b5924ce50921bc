/** One voice of a sound. Times are in seconds and pitches in hertz. */
export interface Note {
  /** "noise" is hiss through a band round the pitch. */
  wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  pitch: number;
  /** Where the pitch slides to by the end. */
  to?: number;
  at?: number;
  length: number;
  /** From 0 to 1. */
  level: number;
  attack?: number;
}

/** The pitch of a piano key, where middle C is 60. */
export const hertz = (key: number): number => 440 * 2 ** ((key - 69) / 12);

/** A music box's note: a pure tone, with a bright overtone that dies first. */
export const bell = (key: number, at = 0, length = 0.5, level = 0.3): Note[] => [
  { wave: "sine", pitch: hertz(key), at, length, level },
  { wave: "sine", pitch: hertz(key) * 4, at, length: length / 4, level: level / 5 },
];

/** Bells one after another, `gap` apart. */
export const chime = (keys: number[], gap: number, length = 0.5, level = 0.3): Note[] =>
  keys.flatMap((key, index) => bell(key, index * gap, length, level));

/** A soft brass note: a triangle with a little edge. */
export const horn = (key: number, at: number, length: number, level = 0.4): Note[] => [
  { wave: "triangle", pitch: hertz(key), at, length, level, attack: 0.03 },
  { wave: "sawtooth", pitch: hertz(key) * 1.004, at, length, level: level / 6, attack: 0.05 },
];

export const slide = (wave: Note["wave"], pitch: number, to: number, length: number, level: number, at = 0): Note => ({
  wave,
  pitch,
  to,
  length,
  level,
  at,
});
