export const FRIEND_KINDS = ["santa", "snowman", "cracker", "elf", "reindeer", "muncher", "nurikabe"] as const;
export type FriendKind = (typeof FRIEND_KINDS)[number];

export interface FriendDefinition {
  stands: "sentry" | "roamer";
  /** At level 1: damage an attack, or for an Elf percent of haste, or for a Nurikabe cells of trail. */
  strength: number;
  /** Seconds between attacks. */
  period: number;
  /** Cells from its post. */
  range: number;
  /** Cells a second, of a roamer or of what a sentry throws. */
  speed: number;
}

export const FRIENDS: Record<FriendKind, FriendDefinition> = {
  santa: { stands: "sentry", strength: 10, period: 0.8, range: 3, speed: 8 },
  snowman: { stands: "sentry", strength: 5, period: 1, range: 1.6, speed: 0 },
  cracker: { stands: "sentry", strength: 18, period: 2, range: 3.5, speed: 5 },
  elf: { stands: "sentry", strength: 30, period: 0, range: 2.3, speed: 0 },
  reindeer: { stands: "roamer", strength: 25, period: 4, range: 8, speed: 12 },
  muncher: { stands: "roamer", strength: 6, period: 0.5, range: 3, speed: 4 },
  nurikabe: { stands: "roamer", strength: 10, period: 0, range: 0, speed: 2 },
};

export const TOP_LEVEL = 3;

/** Levels 1, 2 and 3 multiply strength by 1, 1.5 and 2. */
export const strengthOf = (kind: FriendKind, level: number): number =>
  Math.round((FRIENDS[kind].strength * (level + 1)) / 2);

/** Seconds that a friend placed or moved during a wave takes to wake. */
export const WAKE_SECONDS = 2;
/** Cells. A level 3 Santa's present goes on to a second monster this near. */
export const BOUNCE_RANGE = 2;
/** Cells round a Cracker's shell. */
export const SPLASH_RADIUS = 1.2;
/** What a level 3 Cracker's shell leaves on the ground: `damage` every `period` seconds. */
export const CONFETTI = { damage: 3, period: 0.5, seconds: 1.5 };
/** A player's own throw: `damage` within `radius` cells, every `period` seconds, landing after `flight` seconds. */
export const TOSS = { damage: 10, radius: 1, period: 2, flight: 0.4 };
export const FRIGHT = {
  /** Cells round the pellet. */
  radius: 5,
  seconds: 8,
  blinkSeconds: 5,
  blinkPeriod: 0.5,
  speedPercent: 60,
  swallows: 5,
  /** What each swallow by a level 3 Muncher adds. */
  secondsPerSwallow: 1,
  /** A monster is past fear after this many frights, so that a wave ends even with endless pellets. */
  mostPerMonster: 2,
};
