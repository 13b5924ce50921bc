import { matchMaker } from "@colyseus/core";
import express, { type RequestHandler, Router } from "express";
import { LIMITS } from "../../shared/core/limits.ts";
import { ROOM_NAME } from "../../shared/match/protocol.ts";
import { ensureRunning } from "./api.ts";
import { addressOf } from "./caller.ts";
import type { Context } from "./context.ts";
import { failure, tooLarge } from "./failures.ts";

/** Colyseus copies options recursively and by assignment, which a deep body or a `__proto__` key would subvert. */
function checkNesting(value: unknown, depth = 0): void {
  if (typeof value !== "object" || value === null) return;
  if (depth >= LIMITS.requestDepth) throw failure("too-large", `a request may nest ${LIMITS.requestDepth} deep`);
  if (Object.hasOwn(value, "__proto__")) throw failure("invalid", "__proto__ is not an option");
  for (const member of Object.values(value)) checkNesting(member, depth + 1);
}

const parseJson = express.json({ limit: LIMITS.requestBytes, inflate: false, type: () => true });

/** Express would wait for the whole of an oversized body before refusing it. */
const readJson: RequestHandler<Record<string, string>> = (request, response, next) =>
  Number(request.headers["content-length"]) > LIMITS.requestBytes
    ? next(tooLarge())
    : parseJson(request, response, next);

/**
 * Colyseus's matchmaking, at the addresses that its SDK calls. Its own HTTP route is not mounted: that one exits the
 * process on an odd Host or X-Forwarded-Proto, reads a body of any size, and allows every origin.
 */
export function matchmakeRoutes(context: Context): Router {
  const { admission, config } = context;
  // `join` and `joinOrCreate` would put a stranger into somebody's match.
  matchMaker.controller.exposedMethods = ["create", "joinById", "reconnect"];

  return Router().post("/:method/:target", readJson, async (request, response) => {
    const { method, target } = request.params;
    const options = request.body ?? {};
    const address = addressOf(request, config);
    const methods = matchMaker.controller.exposedMethods;
    if (!methods.includes(method)) throw failure("invalid", `the ways to join are ${methods.join(", ")}`);
    if (Array.isArray(options)) throw failure("invalid", "the options must be an object");
    checkNesting(options);

    async function reserve() {
      await admission.checkConnections(address, 1);
      // Headers stay out of it: rooms have no use for them.
      return matchMaker.controller.invokeMethod(method, target, options, { ip: address, headers: new Headers() });
    }

    if (method === "create") {
      if (target !== ROOM_NAME) throw failure("invalid", `the only kind of room is "${ROOM_NAME}"`);
      await admission.countNewRoom(address);
      return response.json(await admission.openRoom(address, Symbol("new room"), reserve));
    }
    if (method === "reconnect" && (typeof options.reconnectionToken !== "string" || !options.reconnectionToken)) {
      throw failure("invalid", "reconnectionToken is missing");
    }
    await ensureRunning(target, request, context);
    response.json(await reserve());
  });
}
