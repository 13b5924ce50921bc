import type { Client, Room } from "@colyseus/core";
import type { Outcome } from "../../shared/core/mode.ts";
import { isRefusal, refuse } from "../../shared/core/refusals.ts";
import { CloseCode } from "../../shared/match/protocol.ts";
import type { LiveMatch } from "./live-match.ts";
import { cursorShape, isSignal, MESSAGE_NAMES, type MessageName, obey } from "./messages.ts";
import type { Roster } from "./roster.ts";
import type { Runner } from "./runner.ts";
import type { RoomServices } from "./services.ts";
import { guardFrames } from "./sockets.ts";
import { type Visitor, visitorOf } from "./visitor.ts";

interface Parts extends Pick<RoomServices, "log" | "metrics"> {
  live: LiveMatch;
  roster: Roster;
  runner: Runner;
  onConfigured(): Promise<void>;
}

/** Takes each message from its socket to the match, and answers it: a refusal at once, the rest once confirmed. */
export function dispatchMessages(room: Room, { live, roster, runner, log, metrics, onConfigured }: Parts): void {
  const { pace } = runner;
  const { cursors } = live;

  function dismiss(visitor: Visitor, code: number): void {
    pace.wake();
    roster.dismiss(visitor, code);
  }

  function attempt(visitor: Visitor, name: MessageName, payload: unknown): Outcome {
    pace.wake();
    try {
      return obey(live, roster, visitor, name, payload);
    } catch (err) {
      log.error({ err, room: room.roomId, command: name }, "a command failed");
      // It may have changed the match in part, which no journal could replay.
      live.saver.forgetJournal();
      return refuse("invalid");
    }
  }

  async function acknowledge(visitor: Visitor, name: MessageName, reply: Outcome): Promise<Outcome> {
    await runner.confirm();
    if (name === "configure") await onConfigured();
    if (name === "leave") setImmediate(() => dismiss(visitor, CloseCode.left));
    return reply;
  }

  guardFrames(room, {
    isHost: ({ player }) => player === live.match.host,
    dismiss,
    onCursor({ player }, payload) {
      const at = player && cursorShape.safeParse(payload).data;
      if (!at) return metrics.refused(player ? "invalid" : "spectator");
      pace.wake();
      cursors.point(player, at);
    },
  });
  // The guard lets through no frame without one.
  const senderOf = (client: Client) => visitorOf(client) as Visitor;

  room.onMessage("whoami", (client) => roster.identify(senderOf(client)));
  for (const name of MESSAGE_NAMES) {
    room.onMessage(name, (client, payload, context) => {
      const visitor = senderOf(client);
      const outcome = attempt(visitor, name, payload);
      if (!isRefusal(outcome)) return isSignal(name) ? outcome : acknowledge(visitor, name, outcome);
      metrics.refused(outcome.code);
      return context.reject(outcome);
    });
  }
  // Without this, an unknown `send` closes the connection.
  room.onMessage("*", () => {});
}
