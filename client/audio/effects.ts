import { bell, chime, horn, type Note, slide } from "./notes.ts";

export const EFFECTS = {
  // Panels
  click: [slide("sine", 620, 880, 0.05, 0.2)],
  select: [slide("triangle", 520, 780, 0.07, 0.25), ...bell(86, 0.03, 0.12, 0.08)],
  refusal: [slide("square", 190, 170, 0.08, 0.1), slide("square", 150, 120, 0.14, 0.1, 0.1)],
  ready: chime([79, 86], 0.08, 0.3),
  join: chime([74, 79, 83], 0.07, 0.35, 0.22),
  leave: chime([79, 74], 0.1, 0.35, 0.18),
  chat: chime([88, 91], 0.05, 0.15, 0.14),
  ping: chime([93, 93], 0.14, 0.45, 0.22),
  tick: [slide("sine", 880, 880, 0.09, 0.28)],
  go: chime([79, 86, 91], 0.02, 0.6, 0.22),
  test: chime([79, 83, 86, 91], 0.11),

  // Building
  build: [slide("sine", 170, 380, 0.1, 0.45), slide("noise", 1500, 600, 0.09, 0.4)],
  erase: [slide("noise", 2400, 500, 0.17, 0.5), slide("sine", 340, 150, 0.11, 0.22)],
  place: [slide("sine", 220, 440, 0.09, 0.35), ...chime([79, 84], 0.06, 0.25, 0.18)],
  recall: [slide("triangle", 700, 260, 0.16, 0.28)],
  wake: chime([84, 88], 0.05, 0.18, 0.12),
  turn: [slide("triangle", 330, 500, 0.06, 0.3)],

  // Presents
  present: chime([83, 86, 91, 95], 0.07, 0.5, 0.2),
  unwrap: [slide("noise", 1800, 5200, 0.14, 0.4), slide("noise", 2600, 6400, 0.12, 0.35, 0.13), ...bell(91, 0.24)],
  pick: chime([79, 83, 86, 91], 0.05, 0.45, 0.24),
  "level-up": chime([74, 79, 83, 86, 91, 98], 0.055, 0.5, 0.2),

  // Fighting
  throw: [slide("noise", 700, 2200, 0.12, 0.3), slide("sine", 380, 640, 0.09, 0.08)],
  hit: [slide("triangle", 320, 130, 0.07, 0.26), slide("noise", 1900, 900, 0.05, 0.25)],
  defeat: [slide("sine", 480, 1100, 0.07, 0.2), ...chime([93, 98], 0.045, 0.18, 0.08)],
  shell: [slide("sine", 200, 70, 0.15, 0.45), slide("noise", 900, 400, 0.08, 0.3)],
  boom: [slide("noise", 900, 110, 0.38, 0.8), slide("sine", 130, 42, 0.3, 0.5)],
  bite: [slide("square", 260, 110, 0.05, 0.08), slide("noise", 1300, 700, 0.05, 0.3, 0.04)],
  charge: [0, 0.07, 0.14, 0.21].map((at) => slide("noise", 6800, 6000, 0.06, 0.35, at)),
  swallow: [slide("sine", 520, 130, 0.13, 0.45), slide("sine", 160, 620, 0.13, 0.35, 0.13)],
  fright: [0, 0.15, 0.3, 0.45].map((at) => slide("triangle", 420 + at * 500, 900 + at * 700, 0.16, 0.3, at)),
  stun: [slide("noise", 700, 200, 0.2, 0.6), ...chime([88, 85, 82], 0.08, 0.2, 0.12)],
  freeze: [slide("noise", 7000, 3000, 0.5, 0.3), ...chime([100, 96, 99, 93], 0.05, 0.4, 0.1)],
  dig: [0, 0.1, 0.2].map((at) => slide("noise", 420, 180, 0.1, 0.9, at)),
  warp: [slide("sine", 300, 1500, 0.2, 0.14), slide("sine", 450, 2250, 0.2, 0.06)],
  warning: [...horn(70, 0, 0.16, 0.25), ...horn(70, 0.2, 0.16, 0.25)],
  bag: [slide("noise", 600, 1600, 0.15, 0.5), slide("triangle", 620, 180, 0.3, 0.3, 0.08)],
  jump: [slide("triangle", 300, 720, 0.16, 0.3)],
  land: [slide("noise", 800, 300, 0.07, 0.4)],
  fall: [slide("triangle", 900, 120, 0.5, 0.3)],
  paint: [slide("noise", 1100, 1500, 0.05, 0.16)],
  bump: [slide("sine", 180, 60, 0.16, 0.55), slide("noise", 500, 200, 0.1, 0.5)],

  // The match
  wave: [...horn(55, 0, 0.25), ...horn(62, 0.2, 0.25), ...horn(67, 0.4, 0.9), ...horn(55, 0.4, 0.9, 0.25)],
  boss: [...horn(43, 0, 0.6, 0.6), ...horn(44, 0.45, 0.6, 0.6), ...horn(43, 0.9, 1.4, 0.6), ...horn(49, 0.9, 1.4)],
  "boss-defeat": [
    slide("noise", 1200, 90, 0.8, 0.8),
    slide("sine", 150, 36, 0.6, 0.5),
    ...chime([79, 86, 91, 95], 0.1),
  ],
  "wave-clear": chime([74, 79, 83, 86, 83, 91], 0.1, 0.7, 0.24),
  "lost-life": [slide("sine", 140, 45, 0.35, 0.6), ...horn(63, 0, 0.18, 0.3), ...horn(57, 0.14, 0.4, 0.3)],
  win: [
    ...[67, 71, 74, 79, 76].flatMap((key, index) => horn(key, index * 0.15, 0.3)),
    ...[67, 74, 79, 83].flatMap((key) => horn(key, 0.85, 1.8, 0.18)),
    ...chime([91, 95, 98, 103], 0.28, 1.2, 0.12),
  ],
  "game-over": [
    ...[67, 65, 63].flatMap((key, index) => horn(key, index * 0.34, 0.5, 0.35)),
    ...[62, 55, 46].flatMap((key) => horn(key, 1.05, 1.8, 0.22)),
  ],
} satisfies Record<string, Note[]>;

export type SoundName = keyof typeof EFFECTS;
