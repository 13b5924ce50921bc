import type { Arena } from "../arena.ts";
import type { MonsterKind } from "../content/monsters.ts";
import type { Omen } from "../world.ts";
import { bag } from "./bag.ts";
import { dig, greatDig } from "./dig.ts";
import { split } from "./split.ts";
import { bomb, frost } from "./stuns.ts";
import type { Trick } from "./trick.ts";

export const TRICKS: Partial<Record<MonsterKind, Trick>> = {
  bomber: bomb,
  mole: dig,
  "snowball-king": split,
  krampus: bag,
  "yuki-onna": frost,
  "great-mole": greatDig,
};

const BY_OMEN: Record<Omen["kind"], Trick> = { bomb, dig, split, bag, frost };

export function landOmens(arena: Arena): void {
  const { world } = arena;
  const { omens, tick } = world;
  if (!omens.some(({ until }) => until <= tick)) return;
  world.omens = omens.filter(({ until }) => until > tick);
  for (const omen of omens) if (omen.until <= tick) BY_OMEN[omen.kind].land?.(arena, omen);
}
