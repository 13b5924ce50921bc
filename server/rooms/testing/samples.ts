import type { MessageName } from "../messages.ts";

/** A payload of the right shape for every message. */
export const SAMPLES: Record<MessageName, object> = {
  cursor: { x: 1.5, y: 2 },
  keys: { tick: 1, held: ["left"] },
  steer: { tick: 1 },
  place: { kind: "santa", x: 8, y: 8, heading: "east" },
  move: { id: "1", x: 9, y: 9 },
  recall: { id: "1" },
  turn: { id: "1" },
  edit: { tile: "wall", cells: [{ x: 6, y: 6 }] },
  toss: { x: 5, y: 5 },
  ping: { x: 5, y: 5 },
  pick: { card: 0 },
  "pick-for-me": {},
  summon: { kind: "imp", count: 1 },
  ready: { ready: true },
  rename: { name: "Zed" },
  chat: { text: "hello" },
  start: {},
  speed: { speed: 2 },
  configure: { settings: { listed: true } },
  "add-bot": {},
  remove: { key: "moon" },
  "new-invite": {},
  "skip-bonus": {},
  endless: {},
  lobby: {},
  leave: {},
};

/** An open field with a nest and a hearth in opposite corners. */
export const LARGEST_MAP = `N${".".repeat(128 * 128 - 2)}H`.replace(/.{128}(?!$)/g, "$&\n");
