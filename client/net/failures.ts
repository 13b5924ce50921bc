import { CloseCode, type JoinFailure } from "../../shared/match/protocol.ts";

/** Why this page is not in a match. */
export type Failure = JoinFailure | "replaced" | "flooding" | "broken" | "unreachable" | "page-broken";

/** Whether each refused join passes by itself, so that a page that lost its connection keeps trying. */
const PASSES: Record<JoinFailure, boolean> = {
  "not-found": false,
  invalid: false,
  "bad-map": false,
  removed: false,
  "server-full": true,
  "store-full": false,
  "too-many-rooms": true,
  "too-many-connections": true,
  "too-many-spectators": true,
  "too-fast": true,
  "too-large": false,
  "other-site": false,
  "damaged-save": false,
  "newer-save": false,
  unavailable: true,
};

const isJoinFailure = (code: string): code is JoinFailure => Object.hasOwn(PASSES, code);

/** Anything but the server's own `CODE: explanation` came from the network or a proxy. */
export function failureOfError(error: unknown): Failure {
  const code = error instanceof Error ? (error.message?.split(":")[0] ?? "") : "";
  return isJoinFailure(code) ? code : "unreachable";
}

export const isOutage = (failure: Failure): boolean => failure === "unreachable" || failure === "unavailable";
export const passes = (failure: Failure): boolean => (isJoinFailure(failure) ? PASSES[failure] : isOutage(failure));

/** Undefined for a drop, which the page comes back from. */
export function endingOfClose(code: number): keyof typeof CloseCode | undefined {
  return (Object.keys(CloseCode) as (keyof typeof CloseCode)[]).find((ending) => CloseCode[ending] === code);
}
