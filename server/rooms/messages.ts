import { z } from "zod";
import { LIMITS } from "../../shared/core/limits.ts";
import type { Outcome } from "../../shared/core/mode.ts";
import { type Refusal, refuse } from "../../shared/core/refusals.ts";
import { matchCommands } from "../../shared/match/commands.ts";
import { type GameCommand, MODES } from "../../shared/match/games.ts";
import type { MatchCommand, Signal } from "../../shared/match/protocol.ts";
import type { LiveMatch } from "./live-match.ts";
import { describeIssue } from "./options.ts";
import type { Roster } from "./roster.ts";
import type { Visitor } from "./visitor.ts";

type Message = MatchCommand | GameCommand | Signal;
export type MessageName = Message["type"];

const defence = MODES.defence.commands;

export const cursorShape = z.object({ x: z.number(), y: z.number() });

const SHAPES: Record<MessageName, z.ZodType<Message>> = {
  cursor: cursorShape.extend({ type: z.literal("cursor") }),
  keys: MODES.sleigh.commands,
  steer: MODES.paint.commands,
  place: defence,
  move: defence,
  recall: defence,
  turn: defence,
  edit: defence,
  toss: defence,
  ping: defence,
  pick: defence,
  "pick-for-me": defence,
  summon: defence,
  ready: matchCommands,
  rename: matchCommands,
  chat: matchCommands,
  leave: matchCommands,
  start: matchCommands,
  speed: matchCommands,
  configure: matchCommands,
  "add-bot": matchCommands,
  remove: matchCommands,
  "new-invite": matchCommands,
  "skip-bonus": matchCommands,
  endless: matchCommands,
  lobby: matchCommands,
};

export const MESSAGE_NAMES = Object.keys(SHAPES) as MessageName[];

/** Nobody waits for these: they are not counted as requests, and need no write or patch of their own. */
export const isSignal = (name: MessageName): boolean => name === "cursor" || name === "keys" || name === "steer";

const invalid = (detail: string): Refusal & { detail: string } => ({ code: "invalid", detail });

function read(type: MessageName, payload: unknown): Message | Refusal {
  const fields = payload ?? {};
  if (Object.getPrototypeOf(fields) !== Object.prototype) return invalid("the payload must be an object");
  // zod would check every item of a list before its length.
  for (const [name, value] of Object.entries(fields)) {
    const most = LIMITS.cellsPerEdit;
    if (Array.isArray(value) && value.length > most) return invalid(`${name.slice(0, 20)}: more than ${most} items`);
  }
  const { success, data, error } = SHAPES[type].safeParse(Object.assign(fields, { type }));
  return success ? data : invalid(describeIssue(error));
}

function isOpenToSpectators(live: LiveMatch, name: MessageName): boolean {
  return name === "rename" || name === "leave" || (name === "chat" && live.match.settings.spectatorChat);
}

/** Checks one message from a connection, and does what it asks. */
export function obey(live: LiveMatch, roster: Roster, from: Visitor, name: MessageName, payload: unknown): Outcome {
  const { player, allowed } = from;
  if (!player && !isOpenToSpectators(live, name)) return refuse("spectator");
  if (allowed.work.balance() < 0 || (!isSignal(name) && !allowed.requests.take())) return refuse("too-fast");
  const message = read(name, payload);
  if ("code" in message) return message;

  if (message.type === "ping" && !allowed.pings.take()) return refuse("too-fast");
  // A name is shown to everyone just as a line of chat is.
  if ((message.type === "chat" || message.type === "rename") && !allowed.chats.take()) return refuse("too-fast");

  if (message.type === "chat") {
    live.announce({ ...message, name: roster.nameOf(from), ...(player && { player }) });
  } else if (message.type === "leave") {
    roster.leave(from);
  } else if (!player) {
    if (message.type === "rename") roster.renameSpectator(from, message.name);
  } else if (message.type === "cursor") {
    live.cursors.point(player, message);
  } else if (message.type === "new-invite" || message.type === "remove") {
    if (player !== live.match.host) return refuse("not-host");
    if (message.type === "remove") return roster.remove(player, message.key);
    roster.voidInvite();
  } else {
    return live.apply(player, message);
  }
  return {};
}
