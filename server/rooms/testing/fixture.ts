import { matchMaker } from "@colyseus/core";
import { afterAll, afterEach, beforeAll, vi } from "vitest";
import { startLocalServer } from "../../testing/local-server.ts";
import { leaveAll, until } from "./guests.ts";

/** One in-process server for a test file. */
export function useServer() {
  let running = { stop: async () => {} };
  const server = {
    url: "",
    data: undefined,
    async restart() {
      await running.stop();
      running = await startLocalServer({ data: server.data, args: ["--log-level", "silent"] });
      Object.assign(server, running);
    },
  };
  beforeAll(server.restart);
  afterEach(async () => {
    vi.restoreAllMocks();
    await leaveAll();
  });
  afterAll(() => running.stop());
  return server;
}

/** The room behind a guest, for what cannot be seen or brought about from outside. */
export const roomOf = ({ roomId }) => matchMaker.getLocalRoomById(roomId);

/** The last guest leaves, and so does the match from memory. */
export async function leaveUntilSaved(guest): Promise<void> {
  const { disposed } = roomOf(guest);
  await guest.room.leave();
  await disposed;
  await until(() => !roomOf(guest));
}
