import { ErrorCode, ServerError } from "@colyseus/core";
import type { Logger } from "pino";
import { LIMITS } from "../../shared/core/limits.ts";
import type { JoinFailure } from "../../shared/match/protocol.ts";
import type { Metrics } from "../metrics.ts";

const STATUS: Record<JoinFailure, number> = {
  invalid: 400,
  "bad-map": 400,
  removed: 403,
  "other-site": 403,
  "not-found": 404,
  "damaged-save": 409,
  "newer-save": 409,
  "too-large": 413,
  "too-fast": 429,
  "too-many-rooms": 429,
  "too-many-connections": 429,
  "too-many-spectators": 429,
  "server-full": 503,
  unavailable: 503,
  "store-full": 507,
};

export const failure = (code: JoinFailure, explanation: string) =>
  new ServerError(STATUS[code], `${code}: ${explanation}`);

export const tooLarge = () => failure("too-large", `a request may hold ${LIMITS.requestBytes} bytes`);

/** What Express's body reader and router, and Colyseus's matchmaker, add to their errors. */
type Thrown = Error & { status?: number; code?: unknown };

const codeOf = ({ message }: Error) => message.split(":")[0];

function recognise(error: Thrown): Error | undefined {
  if (Object.hasOwn(STATUS, codeOf(error))) return error;
  if (error.status === 413) return tooLarge();
  if (error.status && error.status < 500) return failure("invalid", "the request cannot be read");
  if (error.code === ErrorCode.MATCHMAKE_EXPIRED) return failure("not-found", "that connection cannot be resumed");
  if (error.code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID)
    return failure("unavailable", "the match is moving; try again");
}

/**
 * Turns whatever was thrown into an answer in the shape that the SDK reads. The status follows from the message,
 * because Colyseus uses an error's `code` as it comes, and loses it between processes.
 */
export function answerFor(thrown: Thrown, { log, metrics }: { log: Logger; metrics: Metrics }) {
  const known = recognise(thrown);
  if (!known) log.error({ err: thrown }, "a request failed");
  const error = known ?? failure("unavailable", "the server could not do that; try again");
  const code = codeOf(error) as JoinFailure;
  metrics.refused(code);
  return { code: STATUS[code], error: error.message };
}
