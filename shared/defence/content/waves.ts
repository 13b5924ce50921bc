import type { Difficulty } from "../../core/settings.ts";
import type { MonsterKind } from "./monsters.ts";

export const LIVES = 20;
export const BUILD_SECONDS = 30;
export const BUILD_SECONDS_AFTER_BOSS = 45;
/** Seconds over which a wave leaves its nests. */
export const RELEASE_SECONDS = 15;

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

const HEALTH_STEP: Record<Difficulty, number> = { easy: 0.15, normal: 0.25, hard: 0.45 };

/** How many times as many monsters come for a team. */
export const crowdFactor = (players: number): number => 1 + 0.3 * (players - 1);

/** The size of a wave for one player, in Imps. */
export const waveSlots = (wave: number): number => 8 + 0.6 * wave;

/** What a wave's total health is multiplied by, for one player. */
export const healthFactor = (wave: number, difficulty: Difficulty): number => 1 + HEALTH_STEP[difficulty] * (wave - 1);
