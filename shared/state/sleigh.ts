import { type SchemaType, schema, t } from "@colyseus/schema";
import type { PlayerId } from "../core/players.ts";
import type { MonsterKind } from "../sleigh/paths.ts";

/** A `Launch`: pass it to `monsterAt`, `presentAt` or `bombAt` for its position. */
const launch = () => ({ tick: t.number(), x: t.number(), y: t.number() });

/** A `Runner` as he was at `tick`. `stepRunner` gives every tick since, until he is sent again. */
export const SantaState = schema(
  {
    tick: t.number(),
    x: t.number(),
    height: t.uint8(),
    rise: t.int8(),
    held: t.uint8(),
    threwAt: t.number(),
    downAt: t.number(),
    safeUntil: t.number(),
    /** The stamp of the last `keys` that was applied. */
    heard: t.number(),
    lives: t.uint8(),
    score: t.number(),
  },
  "Santa",
);
export type SantaState = SchemaType<typeof SantaState>;

export const SleighMonsterState = schema(
  { kind: t.string<MonsterKind>(), ...launch(), speed: t.uint8(), phase: t.uint8() },
  "SleighMonster",
);
export const BombState = schema(launch(), "SleighBomb");
export const PresentState = schema({ owner: t.string<PlayerId>(), ...launch() }, "SleighPresent");

export const SleighState = schema(
  {
    santas: t.map(SantaState),
    monsters: t.map(SleighMonsterState),
    bombs: t.map(BombState),
    presents: t.map(PresentState),
    holes: t.array("number"),
    score: t.number(),
  },
  "Sleigh",
);
export type SleighState = SchemaType<typeof SleighState>;
