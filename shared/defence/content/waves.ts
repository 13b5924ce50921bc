import type { Difficulty } from "../../core/settings.ts";
import type { MonsterKind } from "./monsters.ts";

export const LIVES = 20;
export const BUILD_SECONDS = 30;
export const BUILD_SECONDS_AFTER_BOSS = 45;
/** Seconds over which a wave leaves its nests. */
export const RELEASE_SECONDS = 13;

export interface WaveDefinition {
  /** Each kind's share of the wave. */
  mix: Partial<Record<MonsterKind, number>>;
  boss?: MonsterKind;
}

export const WAVES: readonly WaveDefinition[] = [
  { mix: { imp: 1 } },
  { mix: { imp: 2, hare: 1 } },
  { mix: { imp: 1, ghost: 1 } },
  { mix: { imp: 2, mite: 1 } },
  { mix: { imp: 2, hare: 1 }, boss: "snowball-king" },
  { mix: { imp: 1, yeti: 1 } },
  { mix: { ghost: 2, hare: 1, mite: 1 } },
  { mix: { imp: 2, bomber: 1 } },
  { mix: { hare: 2, yeti: 2, mite: 1 } },
  { mix: { imp: 1, ghost: 1 }, boss: "krampus" },
  { mix: { imp: 2, mole: 1 } },
  { mix: { mite: 1, hare: 1 } },
  { mix: { yeti: 3, bomber: 1, imp: 1 } },
  { mix: { ghost: 3, mole: 1 } },
  { mix: { hare: 2, imp: 1, mite: 1 }, boss: "yuki-onna" },
  { mix: { imp: 2, bomber: 1, mole: 1 } },
  { mix: { ghost: 2, hare: 2, mite: 1 } },
  { mix: { yeti: 3, mite: 1, bomber: 1 } },
  { mix: { imp: 1, ghost: 1, hare: 1, mite: 1, yeti: 1, bomber: 1, mole: 1 } },
  { mix: { imp: 2, hare: 1, yeti: 1, mole: 1 }, boss: "great-mole" },
];

export const WAVE_COUNT = WAVES.length;

/** Endless play goes round the designed waves again, ever stronger. */
export const waveDefinition = (wave: number): WaveDefinition => WAVES[(wave - 1) % WAVE_COUNT];

/** Each wave adds `step` to the health factor, and a little more than the last did, since levels multiply friends. */
const HEALTH_GROWTH: Record<Difficulty, { step: number; curve: number }> = {
  easy: { step: 0.15, curve: 0.01 },
  normal: { step: 0.45, curve: 0.035 },
  hard: { step: 0.55, curve: 0.045 },
};

/** How many times as many monsters come for a team. */
export const crowdFactor = (players: number): number => 1 + 0.3 * (players - 1);

/** Teams build longer mazes and catch more in each splash, so each doubling of a team adds this share of health. */
const TEAMWORK = { common: 0.3, boss: 0.08 };

/** The base 2 logarithms of 1 to 8, written out because engines may round `Math.log2` differently. */
const DOUBLINGS = [0, 1, 1.58, 2, 2.32, 2.58, 2.81, 3];

/** What each monster's health is multiplied by for a team. A boss comes alone, however many play. */
export function teamHealth(players: number, boss: boolean): number {
  const each = boss ? players : players / crowdFactor(players);
  return each * (1 + TEAMWORK[boss ? "boss" : "common"] * DOUBLINGS[players - 1]);
}

/** The size of a wave for one player, in Imps. */
export const waveSlots = (wave: number): number => 8 + 0.6 * wave;

/** What a wave's total health is multiplied by, for one player. */
export function healthFactor(wave: number, difficulty: Difficulty): number {
  const { step, curve } = HEALTH_GROWTH[difficulty];
  const past = wave - 1;
  return 1 + (step + curve * past) * past;
}
