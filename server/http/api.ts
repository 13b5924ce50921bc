import { type Request, Router } from "express";
import { addressOf } from "./caller.ts";
import { type Context, requireService } from "./context.ts";
import { failure } from "./failures.ts";

/** The list is the same for everyone and reads every room's listing, so callers share one for this long. */
const LIST_FRESH_MS = 500;

/** Colyseus keeps its rooms in a plain object, where "constructor" would find something. */
export const isRoomId = (text: string) => /^[\w-]{1,64}$/.test(text) && !(text in Object.prototype);

const noSuchMatch = () => failure("not-found", "there is no such match");

/** Makes sure that a match is in memory, in this process or another. Reviving one counts as opening it. */
export async function ensureRunning(roomId: string, request: Request, context: Context): Promise<void> {
  if (!isRoomId(roomId)) throw noSuchMatch();
  if (await context.backend.isRunning(roomId)) return;
  await context.admission.openRoom(addressOf(request, context.config), roomId, async () => {
    if (!(await context.matches.revive(roomId))) throw noSuchMatch();
    return { roomId };
  });
}

export function apiRoutes(context: Context): Router {
  let list = { json: Promise.resolve("[]"), staleAt: 0 };
  return Router()
    .get("/info", (_request, response) => response.json(context.info()))
    .get("/matches", async (_request, response) => {
      if (performance.now() >= list.staleAt) {
        list = { json: context.matches.list().then(JSON.stringify), staleAt: performance.now() + LIST_FRESH_MS };
      }
      response.type("json").send(await list.json);
    })
    .get("/matches/:roomId", async (request, response) => {
      await ensureRunning(request.params.roomId, request, context);
      response.json({ roomId: request.params.roomId });
    });
}

export async function checkHealth(context: Context): Promise<void> {
  requireService(context);
  await context.backend.store.ping().catch(() => {
    throw failure("unavailable", "the store does not answer");
  });
}
