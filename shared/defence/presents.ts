import type { Outcome } from "../core/mode.ts";
import { bySeat, PLAYER_IDS, type PlayerId } from "../core/players.ts";
import { below, createRandom } from "../core/random.ts";
import { refuse } from "../core/refusals.ts";
import { boardOf } from "./arena.ts";
import { touch } from "./changes.ts";
import { FRIEND_KINDS, TOP_LEVEL } from "./content/friends.ts";
import { CARD_WEIGHTS, NURIKABE_PRESENT, WALLS_PER_CARD } from "./content/kit.ts";
import { wallBudget } from "./quotas.ts";
import type { Card, Kit, World } from "./world.ts";

const HAND = 3;

/** Gives every player one more present. */
export function givePresent(world: World): void {
  world.presentsGiven++;
  for (const [player, kit] of bySeat(world.kits)) {
    kit.presents++;
    if (kit.cards.length === 0) deal(world, player, kit);
  }
}

function usableCards(world: World, kit: Kit): Card[] {
  const { plots } = boardOf(world);
  const cards: Card[] = [];
  for (const item of FRIEND_KINDS) {
    if ((world.sandbox || kit.owned[item] > 0) && kit.levels[item] < TOP_LEVEL) cards.push({ gives: "level", item });
    if (!world.sandbox && (item !== "nurikabe" || plots > 0)) cards.push({ gives: "friend", item });
  }
  if (wallBudget(world) < plots) cards.push({ gives: "walls", item: "wall" });
  if (!world.sandbox && kit.owned.pellet < plots) cards.push({ gives: "pellet", item: "pellet" });
  return cards;
}

/** Lays out the oldest unopened present. The draw depends on the seed, the seat and its picks, never on timing. */
export function deal(world: World, player: PlayerId, kit: Kit): void {
  world.teamRevision++;
  kit.cards = [];
  if (kit.presents === 0) return;
  const random = createRandom(world.seed, (kit.opened + 1) * PLAYER_IDS.length + PLAYER_IDS.indexOf(player));
  let deck = usableCards(world, kit).filter(({ item }) => item !== kit.lastCard?.item);
  const promised = kit.opened === NURIKABE_PRESENT && kit.owned.nurikabe === 0;
  while (kit.cards.length < HAND && deck.length > 0) {
    const tickets = deck.flatMap((card) => new Array<Card>(CARD_WEIGHTS[card.gives]).fill(card));
    const forced = promised && kit.cards.length === HAND - 1 && deck.find(({ item }) => item === "nurikabe");
    const card = forced || tickets[below(random, tickets.length)];
    kit.cards.push(card);
    deck = deck.filter(({ item }) => item !== card.item);
  }
  // A sandbox player who has every level has nothing left to win.
  if (kit.cards.length === 0) kit.presents = 0;
}

export function pickCard(world: World, player: PlayerId, kit: Kit, index: number): Outcome {
  const card = kit.cards[index];
  if (!card) return refuse("not-found");
  if (card.gives === "level") {
    kit.levels[card.item]++;
    for (const friend of world.friends) if (friend.owner === player && friend.kind === card.item) touch(world, friend);
  } else kit.owned[card.item] += card.gives === "walls" ? WALLS_PER_CARD : 1;
  kit.lastCard = card;
  kit.presents--;
  kit.opened++;
  deal(world, player, kit);
  return {};
}

/** Opens every waiting present, taking levels for kinds held in numbers, then friends that need no steering. */
export function pickForPlayer(world: World, player: PlayerId, kit: Kit): Outcome {
  if (kit.presents === 0) return refuse("not-found");
  const worth = ({ gives, item }: Card) => {
    if (item === "nurikabe") return 0;
    if (gives === "level") return kit.owned[item];
    return gives === "friend" ? 1.5 : 0.5;
  };
  while (kit.presents > 0) {
    const worths = kit.cards.map(worth);
    pickCard(world, player, kit, worths.indexOf(Math.max(...worths)));
  }
  return {};
}
