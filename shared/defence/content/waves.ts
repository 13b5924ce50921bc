import type { Difficulty } from "../../core/settings.ts";
import type { MonsterKind } from "./monsters.ts";

export const LIVES = 20;
/** Harder waves last longer and leave less time to build, so a match takes about twenty minutes on any difficulty. */
export const BUILD_SECONDS: Record<Difficulty, { usual: number; afterBoss: number }> = {
  easy: { usual: 30, afterBoss: 45 },
  normal: { usual: 24, afterBoss: 36 },
  hard: { usual: 18, afterBoss: 30 },
};
/** Seconds over which a wave leaves its nests. */
export const RELEASE_SECONDS = 10;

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
  { mix: { imp: 2, hare: 1, yeti: 1, mite: 1 }, boss: "great-mole" },
];

export const WAVE_COUNT = WAVES.length;

/** Endless play goes round the designed waves again, ever stronger. */
export const waveDefinition = (wave: number): WaveDefinition => WAVES[(wave - 1) % WAVE_COUNT];

/** Each wave adds `step` to the health factor, and a little more than the last did, since levels multiply friends. */
const HEALTH_GROWTH: Record<Difficulty, { step: number; curve: number }> = {
  easy: { step: 0.28, curve: 0.005 },
  normal: { step: 0.36, curve: 0.0375 },
  hard: { step: 0.44, curve: 0.0465 },
};

/** How many times as many monsters come for a team. */
export const crowdFactor = (players: number): number => 1 + 0.3 * (players - 1);

/** By team size. A team builds a longer maze and catches more in each splash, so it is more than the sum of its players. */
const TEAMWORK = {
  common: [1, 1.48, 1.83, 2.06, 2.2, 2.3, 2.38, 2.43],
  boss: [1, 1.1, 1.18, 1.22, 1.25, 1.27, 1.29, 1.3],
};

/** What each monster's health is multiplied by for a team. A boss comes alone, however many play. */
export function teamHealth(players: number, boss: boolean): number {
  if (boss) return players * TEAMWORK.boss[players - 1];
  return (players / crowdFactor(players)) * TEAMWORK.common[players - 1];
}

/** The size of a wave for one player, in Imps. */
export const waveSlots = (wave: number): number => 8 + 0.6 * wave;

/** What a wave's total health is multiplied by, for one player. */
export function healthFactor(wave: number, difficulty: Difficulty): number {
  const { step, curve } = HEALTH_GROWTH[difficulty];
  const past = wave - 1;
  return 1 + (step + curve * past) * past;
}
