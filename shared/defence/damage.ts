import { CELL, CHILLED_STEP } from "../core/legs.ts";
import type { PlayerId } from "../core/players.ts";
import type { Arena } from "./arena.ts";
import { reportLook } from "./changes.ts";
import { chilledBy, stripsArmour } from "./chill.ts";
import { FRIGHT, type FriendKind } from "./content/friends.ts";
import { MONSTERS } from "./content/monsters.ts";
import type { Credit, Monster, World } from "./world.ts";

/** The health of a monster that reached the hearth, until the end of that tick. */
export const LEAKED = -1;

export const healthInEighths = ({ health, fullHealth }: Monster): number => Math.ceil((health * 8) / fullHealth);

/** A hit that armour softens. */
export function hit(arena: Arena, monster: Monster, damage: number, credit: Credit): void {
  const armour = stripsArmour(arena.chill[monster.cell]) ? 0 : MONSTERS[monster.kind].armour;
  wound(arena, monster, Math.max(1, damage - armour), credit);
}

export function wound(arena: Arena, monster: Monster, damage: number, credit: Credit): void {
  const { world } = arena;
  const dealt = Math.min(damage, monster.health);
  const shown = healthInEighths(monster);
  monster.health -= dealt;
  if (monster.health === 0) arena.gone.push(monster);
  else if (healthInEighths(monster) !== shown) reportLook(arena, monster);

  const kit = world.kits[credit.owner];
  if (kit) kit.damage[credit.source] += dealt;
  // Each helper is owed the share of the hit that would not have landed in the time without it.
  if (credit.helper) enable(world, credit.helper, "elf", (dealt * credit.haste) / (100 + credit.haste));
  const chill = arena.chill[monster.cell];
  if (chill !== 0 && credit.source !== "snowman") {
    enable(world, chilledBy(chill), "snowman", (dealt * (CHILLED_STEP - CELL)) / CHILLED_STEP);
  }
  const fright = monster.fright !== 0 && world.frights.find(({ id }) => id === monster.fright);
  if (fright && credit.source !== "muncher") {
    enable(world, fright.owner, "muncher", (dealt * (100 - FRIGHT.speedPercent)) / 100);
  }
}

function enable(world: World, owner: PlayerId, kind: FriendKind, share: number): void {
  const kit = world.kits[owner];
  // Whole numbers add up the same in any order.
  if (kit) kit.enabled[kind] += Math.round(share);
}
