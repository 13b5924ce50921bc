import { type SchemaType, schema, t } from "@colyseus/schema";
import type { PlayerId } from "../core/players.ts";
import type { FriendKind } from "../defence/content/friends.ts";
import type { MonsterKind } from "../defence/content/monsters.ts";
import type { Card, Item, Omen, Status } from "../defence/world.ts";

/** A `Leg`: pass the enemy or friend to `locate` for its position. */
const leg = () => ({
  tick: t.number(),
  cell: t.uint16(),
  offset: t.uint8(),
  speed: t.uint8(),
  steps: t.uint32(),
  slow: t.number(),
});

export const EnemyState = schema(
  {
    kind: t.string<MonsterKind>(),
    ...leg(),
    status: t.uint8<Status>(),
    /** Eighths, rounded up. */
    health: t.uint8(),
    /** A Ghost's colour, as an index into `GHOSTS`. */
    variant: t.uint8().optional(),
    /** The tick at which its fright ends. One that waits in the nest is frightened too until then. */
    until: t.number().optional(),
    /** Where eyes are going, as an index into the board's nests. */
    nest: t.uint16().optional(),
  },
  "Enemy",
);
export type EnemyState = SchemaType<typeof EnemyState>;

export const FriendState = schema(
  {
    kind: t.string<FriendKind>(),
    owner: t.string<PlayerId>(),
    /** Its post. A sentry's leg has no steps. */
    x: t.uint8(),
    y: t.uint8(),
    level: t.uint8(),
    ...leg(),
    /** Where a Nurikabe goes next. */
    heading: t.uint8(),
    /** The cells of a Nurikabe's trail. */
    trail: t.array("uint16").optional(),
    /** A Reindeer is charging, or a Nurikabe gliding. */
    rushing: t.boolean(),
    wakeAt: t.number(),
    stunnedUntil: t.number(),
    /** The stun is Yuki-onna's frost, not a bomb. */
    frozen: t.boolean(),
    /** The id of the Krampus that carries it, or 0. */
    bagged: t.number(),
    /** Its last throw or bite, and the point aimed at in units of `CELL`. */
    shotTick: t.number(),
    shotX: t.uint16(),
    shotY: t.uint16(),
  },
  "Friend",
);
export type FriendState = SchemaType<typeof FriendState>;

export const OmenState = schema(
  {
    kind: t.string<Omen["kind"]>(),
    monster: t.number(),
    from: t.uint16(),
    cell: t.uint16(),
    tick: t.number(),
    until: t.number(),
  },
  "Omen",
);
export type OmenState = SchemaType<typeof OmenState>;

export const CardState = schema({ gives: t.string<Card["gives"]>(), item: t.string<Item>() }, "Card");
export type CardState = SchemaType<typeof CardState>;

/** One player's hold on one kind of friend or tile. */
export const QuotaState = schema(
  {
    used: t.uint16(),
    limit: t.uint16(),
    level: t.uint8(),
    /** Dealt by these friends, as of the last whole second. */
    damage: t.number(),
  },
  "Quota",
);
export type QuotaState = SchemaType<typeof QuotaState>;

export const KitState = schema(
  {
    /** By `Item`: every kind of friend, `wall` and `pellet`. */
    items: t.map(QuotaState),
    /** Unopened presents, and the oldest one's cards. */
    presents: t.uint16(),
    cards: t.array(CardState),
    lastCard: t.ref(CardState).optional(),
    /** The tick from which the player may toss again. */
    tossAt: t.number(),
    /** All damage dealt, tosses included, as of the last whole second. */
    damage: t.number(),
  },
  "Kit",
);
export type KitState = SchemaType<typeof KitState>;

export const SquadState = schema({ kind: t.string<MonsterKind>(), count: t.uint16(), nest: t.uint16() }, "Squad");
export type SquadState = SchemaType<typeof SquadState>;

export const DefenceState = schema(
  {
    width: t.uint8(),
    height: t.uint8(),
    /** See `Tile`. */
    grid: t.array("uint8"),
    enemies: t.map(EnemyState),
    friends: t.map(FriendState),
    omens: t.map(OmenState),
    /** The wave under way or, while building, the last one cleared. */
    wave: t.uint16(),
    /** How many the wave under way began with. */
    waveSize: t.uint16(),
    nextWave: t.array(SquadState),
    endless: t.boolean(),
    lives: t.uint8(),
    livesByWave: t.array("uint8"),
    /** By player. */
    quotas: t.map(KitState),
    /** The team's walls, and its budget. */
    walls: t.uint16(),
    wallBudget: t.uint16(),
  },
  "Defence",
);
export type DefenceState = SchemaType<typeof DefenceState>;
