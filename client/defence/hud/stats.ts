// The numbers that tooltips, cards and the guide show, all read from the content tables.
import { CELL, CHILLED_STEP } from "../../../shared/core/legs.ts";
import {
  FRIENDS,
  FRIGHT,
  type FriendKind,
  SPLASH_RADIUS,
  strengthOf,
} from "../../../shared/defence/content/friends.ts";
import { BOMB, FROST, MONSTERS, type MonsterKind } from "../../../shared/defence/content/monsters.ts";
import type { Item } from "../../../shared/defence/world.ts";
import { t } from "../../i18n/index.ts";

export interface Stat {
  name: string;
  value: string | number;
}

export const isFriend = (item: Item): item is FriendKind => item in FRIENDS;

/** What a level raises, at each of the given levels. */
export function strengthStat(kind: FriendKind, ...levels: number[]): Stat {
  const value = levels.map((level) => strengthOf(kind, level)).join(" / ");
  if (kind === "elf") return { name: t("stat.haste"), value: `${value}%` };
  return { name: t(kind === "nurikabe" ? "stat.trail" : "stat.damage"), value };
}

export function itemStats(item: Item, ...levels: number[]): Stat[] {
  if (item === "wall") return [];
  if (item === "pellet") {
    return [
      { name: t("stat.fright"), value: t("stat.seconds", FRIGHT.seconds) },
      { name: t("stat.range"), value: FRIGHT.radius },
    ];
  }
  const { range, period } = FRIENDS[item];
  const stats = [strengthStat(item, ...levels)];
  if (range > 0) stats.push({ name: t("stat.range"), value: range });
  if (period > 0) stats.push({ name: t("stat.period"), value: t("stat.seconds", period) });
  if (item === "cracker") stats.push({ name: t("stat.splash"), value: SPLASH_RADIUS });
  if (item === "snowman")
    stats.push({ name: t("stat.slow"), value: `${Math.round(100 * (1 - CELL / CHILLED_STEP))}%` });
  return stats;
}

const STUN_SECONDS: Partial<Record<MonsterKind, number>> = { bomber: BOMB.stun, "yuki-onna": FROST.freeze };

export function monsterStats(kind: MonsterKind): Stat[] {
  const { health, speed, armour, cost } = MONSTERS[kind];
  const stats: Stat[] = [
    { name: t("stat.health"), value: health },
    { name: t("stat.speed"), value: speed },
  ];
  const stun = STUN_SECONDS[kind];
  if (armour > 0) stats.push({ name: t("stat.armour"), value: armour });
  if (stun) stats.push({ name: t("stat.stun"), value: t("stat.seconds", stun) });
  if (cost !== 1) stats.push({ name: t("stat.cost"), value: cost < 1 ? `1/${Math.round(1 / cost)}` : cost });
  return stats;
}
