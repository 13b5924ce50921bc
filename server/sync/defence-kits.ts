import { bySeat, type PlayerId } from "../../shared/core/players.ts";
import { FRIEND_KINDS } from "../../shared/defence/content/friends.ts";
import { ITEMS } from "../../shared/defence/kit.ts";
import { quotaOf } from "../../shared/defence/quotas.ts";
import type { Card, World } from "../../shared/defence/world.ts";
import { CardState, type DefenceState, KitState, QuotaState } from "../../shared/state/defence.ts";

const sameCard = (card: Card | null, shown?: CardState): boolean =>
  card?.gives === shown?.gives && card?.item === shown?.item;

function createKitState(): KitState {
  const shown = new KitState();
  for (const item of ITEMS) shown.items.set(item, new QuotaState({ used: 0, limit: 0, level: 1, damage: 0 }));
  return shown;
}

export function syncKits(world: World, { quotas }: DefenceState): void {
  for (const player of [...quotas.keys()]) if (!world.kits[player as PlayerId]) quotas.delete(player);
  for (const [player, kit] of bySeat(world.kits)) {
    if (!quotas.has(player)) quotas.set(player, createKitState());
    const shown = quotas.get(player) as KitState;
    for (const item of ITEMS) {
      const quota = shown.items.get(item) as QuotaState;
      ({ used: quota.used, limit: quota.limit } = quotaOf(world, player, item));
      quota.level = item === "wall" || item === "pellet" ? 1 : kit.levels[item];
    }
    shown.presents = kit.presents;
    shown.tossAt = kit.tossAt;
    if (!sameCard(kit.lastCard, shown.lastCard))
      shown.lastCard = kit.lastCard ? new CardState(kit.lastCard) : undefined;
    if (
      kit.cards.length !== shown.cards.length ||
      !kit.cards.every((card, index) => sameCard(card, shown.cards[index]))
    ) {
      shown.cards.clear();
      for (const card of kit.cards) shown.cards.push(new CardState(card));
    }
  }
}

export function syncDamage(world: World, { quotas }: DefenceState): void {
  for (const [player, { damage }] of bySeat(world.kits)) {
    const shown = quotas.get(player) as KitState;
    let total = damage.toss;
    for (const kind of FRIEND_KINDS) {
      total += damage[kind];
      (shown.items.get(kind) as QuotaState).damage = damage[kind];
    }
    shown.damage = total;
  }
}
