export const MONSTER_KINDS = [
  "imp",
  "ghost",
  "hare",
  "mite",
  "yeti",
  "bomber",
  "mole",
  "snowball-king",
  "krampus",
  "yuki-onna",
  "great-mole",
  "snowball",
] as const;
export type MonsterKind = (typeof MONSTER_KINDS)[number];

export interface MonsterDefinition {
  /** In wave 1, for one player. */
  health: number;
  /** Cells a second. */
  speed: number;
  /** Taken off each hit, though never to nothing. */
  armour: number;
  /** Width in cells, drawn and for hits. */
  size: number;
  /** How many come in the place of one Imp. */
  pack: number;
  /** Lives that it costs at the hearth. */
  cost: number;
  boss: boolean;
}

const COMMON = { armour: 0, size: 1, pack: 1, cost: 1, boss: false };
const BOSS = { ...COMMON, health: 130, speed: 3, size: 2, cost: 5, boss: true };

export const MONSTERS: Record<MonsterKind, MonsterDefinition> = {
  imp: { ...COMMON, health: 30, speed: 3.5 },
  ghost: { ...COMMON, health: 35, speed: 3.5 },
  hare: { ...COMMON, health: 18, speed: 5 },
  mite: { ...COMMON, health: 6, speed: 3.5, size: 0.55, pack: 8, cost: 1 / 8 },
  yeti: { ...COMMON, health: 80, speed: 3, armour: 4, pack: 1 / 3 },
  bomber: { ...COMMON, health: 40, speed: 3.5 },
  mole: { ...COMMON, health: 35, speed: 3.5 },
  "snowball-king": { ...BOSS, health: 160 },
  krampus: { ...BOSS, health: 130 },
  "yuki-onna": { ...BOSS, health: 100 },
  "great-mole": { ...BOSS, health: 60 },
  snowball: { ...COMMON, health: 15, speed: 3.5, size: 0.9 },
};

/** A Ghost's `variant` is an index into these. `stray` is the percent of junctions at which it strays. */
export const GHOSTS = [
  { colour: "red", stray: 0 },
  { colour: "pink", stray: 10 },
  { colour: "cyan", stray: 25 },
  { colour: "orange", stray: 50 },
] as const;

// Below, times are in seconds and lengths in cells.
export const STRAYING = { seconds: 20, arcadeSeconds: 45 };
/** One bob in the nest. */
export const BOB_SECONDS = 0.5;
export const EYES_SPEED = 10;
export const BOMB = { range: 3, period: 7, flight: 1.2, radius: 0.6, stun: 3 };
/** `depth` is the most walls in a row that one tunnel passes under. */
export const DIG = { warning: 1.5, depth: 1, bossDepth: 1 };
/** The King announces his split once his health is below `warnPercent`. */
export const SPLIT = { count: 4, warnPercent: 25 };
export const BAG = { range: 2.5, warning: 2, period: 4 };
export const FROST = { range: 5, radius: 2.5, warning: 3, freeze: 5, period: 9 };
