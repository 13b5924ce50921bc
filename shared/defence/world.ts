import type { Heading, TileMap } from "../core/grid.ts";
import type { Leg } from "../core/legs.ts";
import type { ByPlayer, PlayerId } from "../core/players.ts";
import type { Random } from "../core/random.ts";
import type { Difficulty } from "../core/settings.ts";
import type { FriendKind } from "./content/friends.ts";
import type { MonsterKind } from "./content/monsters.ts";

export interface World extends TileMap {
  tick: number;
  seed: number;
  random: Random;
  difficulty: Difficulty;
  sandbox: boolean;
  ownWallsOnly: boolean;
  /** Ghosts choose evenly at every junction. */
  arcade: boolean;
  /** The match starts each wave. The world ends it. */
  stage: "build" | "wave" | "won" | "lost";
  /** The wave under way or, while building, the last one cleared: 0 at first. */
  wave: number;
  /** How many monsters the wave under way began with. */
  waveSize: number;
  /** Play goes on after the win. */
  endless: boolean;
  /** Mites take an eighth each. Show it rounded up. */
  lives: number;
  /** Lives after each finished wave. */
  livesByWave: number[];
  /** Presents that everyone has been given, which a late joiner gets too. */
  presentsGiven: number;
  kits: ByPlayer<Kit>;
  /** Each of these lists is in the order of its ids. */
  monsters: Monster[];
  friends: Friend[];
  omens: Omen[];
  shots: Shot[];
  /** Red Ghosts, which start outside the nest when their time comes. */
  arrivals: Arrival[];
  frights: Fright[];
  nextId: number;
  /** Counts changes to friends, each of which is stamped with it. */
  revision: number;
  /** These count changes to the grid, and to kits, the list of friends and the wave. */
  gridRevision: number;
  teamRevision: number;
}

export type Item = FriendKind | "wall" | "pellet";

/** What one player owns. */
export interface Kit {
  /** Friends and pellets allowed. For walls, those won on top of the even share. */
  owned: Record<Item, number>;
  levels: Record<FriendKind, number>;
  /** Pellets laid that count against the quota. */
  pelletsLaid: number;
  hasPlaced: boolean;
  /** Unopened. */
  presents: number;
  opened: number;
  /** The oldest unopened present's three. */
  cards: Card[];
  lastCard: Card | null;
  tossAt: number;
  /** What recalled friends had still to wait out. The next one placed of that kind takes it over. */
  rests: Rest[];
  /** Damage dealt, by friend or by hand. */
  damage: Record<FriendKind | "toss", number>;
  /** Other friends' damage that these made possible, by haste, chill or fright. */
  enabled: Record<FriendKind, number>;
}

export type Rest = Pick<Friend, "kind" | "stunnedUntil" | "readyAt" | "frozen">;

export type Card =
  | { gives: "friend" | "level"; item: FriendKind }
  | { gives: "walls"; item: "wall" }
  | { gives: "pellet"; item: "pellet" };

/** Its leg always starts at the step under way, which lands on `to`. */
export interface Walker extends Leg {
  id: number;
  to: number;
  heading: Heading;
  /** The tick at which it next needs attention. */
  due: number;
}

export const Status = {
  walking: 0,
  /** Bobbing in the nest, untouchable. */
  waiting: 1,
  frightened: 2,
  /** On the way home, harmless and untouchable. */
  eyes: 3,
  /** Standing still, about to tunnel. */
  digging: 4,
  /** Underground, untouchable. */
  tunnelling: 5,
} as const;
export type Status = (typeof Status)[keyof typeof Status];

export interface Monster extends Walker {
  kind: MonsterKind;
  variant: number;
  status: Status;
  /** The tick at which its fright ends. */
  until: number;
  health: number;
  fullHealth: number;
  /** An index into the board's nests. */
  nest: number;
  bobs: number;
  /** Still to pass the middle of its nest. */
  leaving: boolean;
  /** A Ghost strays until this tick. */
  straysUntil: number;
  /** The id of the fright that it is in, and how many it has had. */
  fright: number;
  frights: number;
  /** The tick from which it can play its trick again, and how many it has played. */
  trickAt: number;
  tricks: number;
  /** Where its tunnel comes up, or `NO_CELL`. */
  exit: number;
}

export interface Friend extends Walker {
  kind: FriendKind;
  owner: PlayerId;
  /** The cell where it was put. A Nurikabe's moves with it. */
  post: number;
  /** Where a Nurikabe goes next. */
  facing: Heading;
  /** It is asleep, stunned and reloading until these ticks. */
  wakeAt: number;
  stunnedUntil: number;
  readyAt: number;
  /** What stunned it last. */
  frozen: boolean;
  /** The id of the Krampus that carries it, or 0. */
  bagged: number;
  /** Its last attack, and the point aimed at in units of `CELL`. */
  shotTick: number;
  shotX: number;
  shotY: number;
  /** A Nurikabe's trail, or the ids that a Reindeer's charge has hit. */
  marks: number[];
  /** A Reindeer is charging, or a Nurikabe gliding. */
  rushing: boolean;
  /** A Snowman's chill lies on the ground. */
  chilling: boolean;
  /** When anything about it last changed, and when it was last given a new leg. */
  revision: number;
  legRevision: number;
}

/** A monster's trick, announced on the board from `tick` until it lands at `until`. */
export interface Omen {
  id: number;
  kind: "bomb" | "dig" | "split" | "bag" | "frost";
  monster: number;
  /** Where it was announced from and where it lands. A split lands wherever its monster is defeated. */
  from: number;
  cell: number;
  tick: number;
  until: number;
}

/** Something in the air, which comes down on a point. Units of `CELL`. */
export interface Shot {
  kind: "present" | "shell" | "toss";
  credit: Credit;
  x: number;
  y: number;
  lands: number;
  damage: number;
  /** Bounces or burns still to follow. */
  more: number;
  /** The monster that it was meant for. */
  target: number;
}

/** Who is behind a hit. */
export interface Credit {
  owner: PlayerId;
  source: FriendKind | "toss";
  /** The owner of the Elf that hastened it, and by what percent. */
  helper: PlayerId | null;
  haste: number;
}

export interface Arrival {
  tick: number;
  nest: number;
  health: number;
}

export interface Fright {
  id: number;
  owner: PlayerId;
  until: number;
  swallows: number;
}

/** Monsters of one kind from one nest. */
export interface Squad {
  kind: MonsterKind;
  count: number;
  nest: number;
}
